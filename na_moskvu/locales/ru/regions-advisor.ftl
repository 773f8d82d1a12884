### Why «Генштаб» advises a move in «Области». `$on` is «в Прибалтике», `$which` is «Прибалтику».

regions-reason-evacuate = Завод { $on } под угрозой, а на Урале враг его не достанет.

regions-reason-march-won = С корпусами соседей выйдет победа: { $own } против { $enemy }.
regions-reason-march-draw = С корпусами соседей выйдет ничья, { $own } против { $enemy }: область уцелеет.
regions-reason-march-hold = Победы не будет, но с корпусами соседей проще удержать { $which }.
regions-reason-break-through = Перевеса хватит, чтобы освободить соседнюю область: { $own } против { $enemy }.

regions-reason-liberate = Полезнее всего вернуть { $which }.
regions-reason-keep-region = Пока { $on } стоит хоть один корпус, область ваша.
regions-reason-keep-capital = Если оставить { $which } без войск, враг пройдёт гораздо дальше.
regions-reason-save-front = Если в области останется хоть один корпус, враг пройдёт меньше.

regions-reason-regroup = Войска нужнее { $on }: переведите их туда заранее.
