### «Дебаты»: the group variant in which cards are proposed face down and backed with stakes.

debate-title = Дебаты
debate-briefing =
    У каждого на руке тайные карты. Каждый ход все вносят по одной рубашкой вверх и просят под неё ресурс. Спорьте, обещайте, блефуйте: чем больше на карте ставок, тем вернее её выберет жребий.

    Побеждают все вместе, но председателем ГКО станет самый влиятельный.

debate-stage-proposals = Предложения
debate-stage-stakes = Ставки
debate-stage-verdict = Жребий
debate-moment = Ход { $turn }, { $stage }

debate-stakes = { $n } { $n ->
        [one] ставка
        [few] ставки
       *[many] ставок
    }
debate-asks-people = людей
debate-asks-raw = сырьё
debate-asks-industry = промышленность
debate-asks-propaganda = пропаганду
debate-asks-materiel = материалы
debate-resource-people = Люди
debate-resource-raw = Сырьё
debate-resource-industry = Промышленность
debate-resource-propaganda = Пропаганда
debate-resource-materiel = Материалы
debate-influence = Влияние: { $scores }
debate-common-hand = Общая рука: { $cards }

## Proposals

debate-proposals-intro =
    Посмотрите свои карты (👁), выберите одну и ресурс, который под неё просите. Карту никто не увидит до жребия.
debate-proposals-default = Если не выбрать: карта 1, { $resource }.
debate-peek = 👁 Карта { $n }
debate-pick = Внести { $n }
debate-propose = ▶ Внести предложение
debate-card = { $name }
    { $text }
debate-card-picked = ✓ { $name }
    { $text }
debate-no-cards = Карты видят только те, кто сидит за столом.
debate-toast-draft = Карта: { $card }. Просите { $resource }. Подтвердите кнопкой ▶.
debate-toast-proposed = Внесено: { $card }. Просите { $resource }.

## Stakes

debate-stakes-intro = Спорьте и ставьте: у каждого { debate-stakes }, на свою карту — не больше { $own }.
debate-motion = <b>{ $number }. { $name }</b> просит { $resource }
debate-motion-odds = Шанс { $chance }% · { $backers }
debate-no-stakes = ставок нет
debate-stake = { $number }. { $name } ×{ $n }
debate-withdraw = Снять ставки
debate-mine = 👁 Моя
debate-ready = ▶ Готово
debate-own-card = { $name }
    { $text } { $surplus }
debate-surplus-boosts = Лишние ставки усилят её.
debate-surplus-returns = Лишние ставки вернутся.
debate-toast-stake = №{ $number } ×{ $n } ({ $resource })
debate-toast-stakes = Ваши ставки: { $stakes }.
debate-toast-no-stakes = Ваших ставок нет.
debate-toast-ready = Готово. { $stakes }

## The draw

debate-drawn = 🎲 Жребий: <b>{ $roll }</b> из { $total }
debate-shown = { $mark } { $lots } · { $name }: { $card }
debate-shown-stakes = { $resource }: { $backers }
debate-passed = <b>Принято: { $card }</b>
debate-failed = <b>Не принято: { $card }</b>
debate-paid-by-stakes = Цену покрыли ставки.
debate-paid-from-stock = Из запаса: { $cost }.
debate-boost = Ставки усилили карту на { $n }.
debate-refund = Лишние ставки вернутся в запас: { $amount }.
debate-stakes-lost = Ставки пропали: { $amount }.
debate-to-hand = Уйдёт в общую руку оплаченной.
debate-earned = { $name }: влияние +{ $n }
debate-frozen = Вернётся при расстановке: { $amounts }.
debate-author-chooses = Как сыграть карту, решает автор.
debate-enact = ▶ Исполнить
debate-enact-way = ▶ { $way }
debate-go-on = ▶ Дальше
debate-way-front = { $gist }, { $front }
debate-toast-enacted = Принято: { $card }. Влияние +{ $n }.
debate-toast-failed = Не принято: { $card }.
debate-news-passed = Дебаты: { $card } — { $effect }.
debate-news-kept = Дебаты: { $card } — в общую руку.
debate-news-failed = Дебаты: { $card } — не принято.
debate-news-returned = Вернулись ставки: { $amounts }.
debate-minutes-button = Протокол дебатов
debate-minutes-line = { $mark } { $name }: { $card }, { $n } ст.
debate-no-minutes = Карты этого хода ещё не вскрыты.

debate-explain-proposals = Каждый втайне вносит одну карту и просит под неё любой ресурс. Остальные увидят только автора и ресурс. Ставки оплатят карту, а лишние — усилят её.
debate-explain-stakes = Ставка берёт из запаса 1 ресурс и добавляет карте жребий. На выбранной карте ставки тратятся, с остальных вернутся лишь при расстановке, после производства и боя.
debate-explain-verdict = У карты один жребий и ещё по одному за ставку; числа слева — её жребии. Выпавшая карта играется, прочие уходят в сброс. Автор получает 1 влияние и по 1 за чужие ставки.

debate-refusal-stake_limit = У вас только { debate-stakes }. Сначала снимите прежние.
debate-refusal-own_stake_limit = Ставок на свою карту — не больше { $n }.
debate-refusal-already_ready = Вы уже подтвердили своё решение.
debate-refusal-author_decides = Как сыграть карту, решает её автор.

debate-describe-proposals = Предложение внесено
debate-describe-stakes = Ставки сделаны
debate-describe-verdict = Итог дебатов оглашён

## The end

debate-chairman = 🎖 { $n ->
        [1] Председатель ГКО
       *[other] Сопредседатели ГКО
    }: <b>{ $names }</b>
debate-credit = { $name }: влияние { $influence }, принято карт — { $passed }, ставок — { $staked }

## The rulebook

debate-rules = Дебаты
    .text =
        <b>Дебаты</b>

        Ход начинается с дебатов: они идут до производства и заменяют шаг «События». У каждого на руке тайные карты, их всегда { $hand }. Свою карту можно посмотреть кнопкой 👁: окошко видно только вам.

        <b>1. Предложения.</b> Каждый вносит одну карту рубашкой вверх и просит под неё ресурс: людей, сырьё, промышленность, пропаганду или материалы. С ценой карты он совпадать не обязан. Все видят только автора и ресурс.

        <b>2. Ставки.</b> Спорьте в чате; блефовать можно. У каждого { debate-stakes }, на свою карту — не больше { $own }. Ставка переносит на карту единицу её ресурса из общего запаса. Пока вы не нажали «Готово», ставки можно переставлять.

        <b>3. Жребий.</b> У каждой карты один жребий и ещё по одному за ставку. Выпавшая карта играется, остальные вскрываются и уходят в сброс. Когда колода кончается, сброс тасуют.

        <b>4. Оплата.</b> Каждая ставка на выпавшей карте оплачивает единицу её цены, каким бы ни был ресурс. Остаток берут из запаса. Если его не хватает или карте нечего делать, она не принята, а ставки на ней пропадают.

        Каждая ставка сверх цены добавляет 1 к первому приросту или к силе карты, всего до +{ $boost }. Заводы, лимит сырья, путь врага, разведку и постоянные карты усилить нельзя. Ставки, которые ничего не дали, сразу возвращаются.

        Сторону карты «или — или» автор выбирает после жребия. Карта для боя или расстановки уходит в общую руку уже оплаченной; там помещается { $limit }, лишняя сбрасывается.

        <b>5. Остальные ставки</b> вернутся только при расстановке: в производстве и в бою этого хода их не будет.

        <b>Влияние.</b> Автор принятой карты получает 1 влияние и ещё по 1 за каждую чужую ставку на ней. Если страна выстоит, самый влиятельный станет председателем ГКО.

        <i>Пример.</i> На «Катюшах» ценой в 1 материал лежат 3 ставки сырьём, из них 2 чужие. Одна оплачивает карту, две добавляют +2 к силе. Автор получает 3 влияния.
