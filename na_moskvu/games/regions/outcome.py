"""What a battle does to the map."""

from msgspec.structs import asdict

from na_moskvu.games.campaign import outcome
from na_moskvu.games.campaign.events import Log
from na_moskvu.games.campaign.terms import Result
from na_moskvu.games.dice import Dice
from na_moskvu.games.regions import land
from na_moskvu.games.regions.events import Battle
from na_moskvu.games.regions.state import Position
from na_moskvu.games.regions.strikes import current_attack
from na_moskvu.games.regions.tables import Tables
from na_moskvu.games.regions.terms import CAPITAL


def overrun(tables: Tables, result: Result, left: int) -> bool:
    """Whether that end, with so many corps left, gives the region up. Moscow pays in steps."""
    return tables.results[result].defeat and not left


@outcome.settle_battle.under(Tables)
def settle_battle(tables: Tables, position: Position, dice: Dice, log: Log) -> None:
    attack = current_attack(position)
    region, works = attack.front, position.works[attack.front]
    freed = attack.freeing or next(iter(land.freeable(tables, position)), None)
    battle = outcome.take_losses(tables, position, dice, exposed=works)
    for resource in works:
        works[resource] -= battle.lasting.get(resource, 0)

    lost = overrun(tables, battle.result, battle.left)
    if lost and region != CAPITAL:
        land.occupy(position, region)
    if freed:
        land.liberate(position, freed)

    report = Battle(
        **asdict(battle),
        passed=attack.passed,
        momentum=attack.momentum,
        marched=attack.marched,
        fell=region in position.occupied,
        capital_steps=tables.fall_steps.get(region, 0) if lost else 0,
        freed=freed,
        occupied=position.occupied,
        works={region: works.copy() for region, works in position.works.items()},
        rear_factories=land.rear(tables, position)["factories"],
    )
    outcome.conclude(tables, position, report, log)
