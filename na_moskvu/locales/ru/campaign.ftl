### The campaign's live panel.

campaign-briefing =
    Июнь 1941 года. Вы отвечаете за тыл и три фронта.
    Каждый ход враг наносит удар. Проиграете бой — он приблизится к Москве.
    Выстойте { $turns }–{ $most } ходов и не дайте ему пройти { amount-steps }.
campaign-briefing-level = <b>{ $level }</b>: { $strength ->
        [0] враг в обычной силе
       *[other] { $signed } к силе каждого удара
    }, очки за победу ×{ $factor }.
campaign-summary = Ход { $turn }, враг прошёл { $track } из { $end }

header-track = Враг { $bar } Москва · { $track } из { $end }
header-reserve = резерв
header-stock = Запас: { $stock }
header-strikes = { $total ->
        [0] Ударов больше не будет.
       *[other] Ударов впереди: { $total } — { $strikes }
    }
header-strikes-die = по кубику
header-scouted = Разведка: { $cards }
header-strength = сила { $n }

panel-cards = Карты { $n }
panel-overview = Сводка
panel-return = ▶ Вернуться к ходу
panel-chosen = ✓ { $text }

news-income = Доход: { $gains }
news-skipped = Это последний ход: производить уже поздно.
news-drawn = Новая карта: { $card }
news-dealt = Ваши карты: { $cards }
news-played = Сыграно: { $card }
news-discarded = Сброшено: { $card }
news-products = Тыл дал: { $gains }
news-top-up = Сырьё пополнено до лимита: +{ $n }
news-desertion = <b>Дезертирство:</b> пропаганды нет, { $where } вы потеряли { amount-corps }.

## Production

production-intro = План уже составлен: утвердите его или поправьте кнопками «−» и «+». Число на кнопке — сколько партий заказано. Главное — корпуса: их даёт призыв.
production-recipe = { $name }: { $takes } → { $gives }
production-gives = <b>Получите после боя:</b> { $gains }
production-idle = <b>План пуст:</b> тыл ничего не даст.
production-spare = <b>Останется:</b> { $stock }
production-drafted = Из тыла навсегда { $n ->
        [one] уйдёт
       *[other] уйдут
    } { amount-people }.
production-short = Неполная партия: { $chains }
production-slogans = Лозунги: { $chains }
production-reinforcements = { $n ->
        [0] На подкрепления не хватит промышленности.
        [one] Хватит на { $n } подкрепление в бою.
        [few] Хватит на { $n } подкрепления в бою.
       *[many] Хватит на { $n } подкреплений в бою.
    }
production-no-reserve = Подкреплений не будет: резерв пуст.
production-confirm = ▶ Утвердить план
production-popup =
    { $name }: { $takes } → { $gives }.
    Партий в плане: { $count } из { $limit }.
    { $use }

slogans-button = Лозунги
slogans-title = <b>Лозунги</b>
slogans-intro = Лозунг прибавляет { $bonus } к выпуску каждой полной партии в этот ход. Цена: { $cost }.
slogans-postponed = Отложены: { $chains }. Такой лозунг вернётся в план, когда хватит запасов.
slogans-dismiss = { $name }: не возвращать лозунг
slogans-on = ✓ { $name }: снять лозунг
slogans-off = { $name }: дать лозунг

## Cards

events-intro = Нажмите на карту, чтобы сыграть её, или приберегите на потом.
events-overfull = Карт больше { $limit }. Если идти дальше, в сброс уйдёт: { $cards }
events-confirm = ▶ Дальше: удар врага
events-confirm-discarding = ▶ Сбросить лишнее и дальше
events-choose-discard = Выбрать, что сбросить
discard-title = <b>Что сбросить?</b>
discard-button = Сбросить: { $name }
hand-title = <b>Ваши карты</b>
hand-empty = Карт на руке нет. Новая приходит каждый ход, после производства.
hand-when = Играется { $when }.

overview-title = <b>Сводка</b> · уровень «{ $level }»
overview-running = В работе: { $chains }
overview-permanents = <b>Действуют до конца игры</b>
overview-deck = Карт в колоде врага: { $n }
overview-battles = Бои: побед { $won }, ничьих { $draw }, поражений { $lost }

## Battle

battle-title =
    <b>Под ударом { $front }</b>
    { $name }
battle-by-die = Фронт выбран кубиком: выпало { $die }.
battle-last = Это последний удар врага.
battle-enemy = Сила врага <b>{ $n }</b>
battle-main-blow = удар { $n }
battle-parts = { $total } ({ $parts })
battle-own = Ваша сила <b>{ $n }</b>
battle-permanent = постоянные карты +{ $n }
battle-cards = боевые карты +{ $n }
battle-reinforced = Подкрепление: { amount-corps }
battle-withdrawn = Отведено в резерв: { amount-corps }
battle-verdict-won = <b>Будет победа.</b>
battle-verdict-draw = <b>Будет ничья.</b> Для победы нужно +{ $short } к силе.
battle-verdict-lost = <b>Будет поражение.</b> Для победы нужно +{ $short } к силе.
battle-verdict-undefended = <b>Фронт пуст:</b> без корпусов это поражение при любых картах.
battle-destroyed = { $n ->
        [one] Погибнет
       *[other] Погибнут
    } { amount-corps }{ $dice ->
        [0] , на фронте никого не останется.
        [1] , ещё за 1 бросим кубик.
       *[other] , ещё за { $dice } бросим кубики.
    }
battle-chance = Шанс сохранить хоть один: { $chance }.
battle-advance = { $n ->
        [0] Враг не продвинется.
       *[other] Враг пройдёт { amount-steps }.
    }
battle-advance-wiped = Если не устоит никто — пройдёт { amount-steps }.
battle-fatal = <b>Это будет падение Москвы.</b>
battle-may-be-fatal = <b>Тогда Москва падёт.</b>
battle-owed = Потери тыла: { $losses }.
battle-unpaid = Не хватит: { $missing }. Штраф за это учтён выше.
battle-breaks = Запаса мало: сорвётся часть производства.
battle-prices =
    Подкрепление из резерва (до { $limit } за бой): { $reinforcement } за корпус.
    Отвод в резерв: { $withdrawal } за корпус.
battle-reinforce = { $sign } Подкрепление
battle-withdraw = { $sign } Отвод
battle-confirm = { $result ->
        [undefended] ▶ Уступить без боя
       *[other] ▶ В бой: { $name }
    }

dice-line = Кубики: { $dice }
dice-stood = { $dice } — { $n ->
        [1] устоял
       *[other] устояли
    }
dice-routed = { $dice } — { $n ->
        [1] разбит
       *[other] разбиты
    }
corps-line = Корпуса: { $fates }
corps-destroyed = уничтожено { $n }
corps-routed = разбито { $n }
corps-saved = спасено { $n }
corps-left = в строю { $n }

saves-title = <b>{ $front }: { $result }, { $own } против { $enemy }</b>
saves-intro = Потерянные корпуса можно спасти и оставить на фронте: { $cost } за каждый. Сколько спасти?
saves-chosen = { $n ->
        [0] <b>Если никого не спасать</b>
       *[other] <b>Если спасти { amount-corps }</b>
    }
saves-better = { $n ->
        [0] Если никого не спасать
       *[other] Если спасти { amount-corps }
    }, враг { $steps ->
        [0] не продвинется
       *[other] пройдёт только { $distance }
    }.
saves-confirm = { $n ->
        [0] ▶ Никого не спасать
       *[other] ▶ Спасти { amount-corps }
    }
saves-spare = Свободной пропаганды: { $n }

## Placement

placement-first = Резерв уже распределён по фронтам: утвердите расстановку или поправьте её.
placement-intro = Отправка на фронт: { $cost } за корпус, а перед боем — { $later }.
placement-placed = <b>Отправлено:</b> { $corps }
placement-none = <b>Пока никто не отправлен.</b>
placement-left = Останется: резерв { $reserve }, промышленность { $industry }
placement-desertion = <b>Пропаганды нет:</b> в конце хода начнётся дезертирство.
placement-evenly = Поровну
placement-clear = Вернуть всех
placement-confirm = ▶ Завершить ход
placement-popup =
    { $front }: { amount-corps }.
    Ударов сюда впереди: { $strikes }. Ещё { $anywhere } — по кубику, на любой фронт.

## Why not

refusal-game_over = Кампания уже окончена.
refusal-not_your_turn = Сейчас не ваш ход.
refusal-wrong_step = На этом шаге так нельзя.
refusal-invalid = Такого хода нет.
refusal-lacks = { $resource ->
        [reserve] В резерве мало корпусов: нужно ещё { $missing }.
       *[other] Не хватает: { $amount }.
    }
refusal-batch_limit = { $chain }: предел партий за ход — { $limit }.
refusal-no_batches = { $chain }: в плане нет ни одной партии.
refusal-no_slogan_here = { $chain }: лозунг здесь не действует.
refusal-slogan_needs_batch = { $chain }: для лозунга нужна хотя бы одна полная партия.
refusal-not_in_hand = Этой карты уже нет на руке.
refusal-card_wrong_step = Эта карта играется { $when }.
refusal-needs_front = Выберите фронт для нового корпуса.
refusal-track_at_start = Враг ещё не продвинулся: отбрасывать его некуда.
refusal-no_local_card = В этом ударе нет местных карт.
refusal-already_scouted = Эти карты врага уже разведаны.
refusal-hand_not_full = Сбрасывать нужно, только когда карт больше { $limit }.
refusal-reinforcement_limit = Предел подкреплений за бой — { $limit }.
refusal-already_reinforcing = Либо подкрепление, либо отвод. Сначала отмените подкрепление.
refusal-already_withdrawing = Либо подкрепление, либо отвод. Сначала отмените отвод.
refusal-front_empty = На этом фронте не осталось корпусов.
refusal-nothing_to_take_back = Здесь нечего отменять.
refusal-too_many_saves = Спасти можно не больше { $limit }.
