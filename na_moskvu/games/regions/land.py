"""What regions yield, and how they are occupied, freed and evacuated."""

from na_moskvu.games.campaign import battle, cards, production
from na_moskvu.games.campaign.stock import gain, pay
from na_moskvu.games.campaign.tables import Effect
from na_moskvu.games.campaign.terms import Amounts
from na_moskvu.games.protocol import Refused
from na_moskvu.games.regions.refusals import refuse
from na_moskvu.games.regions.state import Position
from na_moskvu.games.regions.strikes import current_attack
from na_moskvu.games.regions.tables import Evacuation, Tables
from na_moskvu.games.regions.terms import Region


def held(tables: Tables, position: Position) -> list[Region]:
    return [region for region in tables.fronts if region not in position.occupied]


def held_refusal(position: Position, region: Region) -> Refused | None:
    return refuse("occupied", region=region) if region in position.occupied else None


def border_refusal(tables: Tables, region: Region, other: Region) -> Refused | None:
    if other in tables.regions[region].neighbours:
        return None
    return refuse("not_neighbours", region=region, other=other)


@production.people_income.under(Tables)
def people_income(tables: Tables, position: Position, turn: int) -> int:
    """What the regions now held give on that turn."""
    return sum([tables.regions[region].people(turn) for region in held(tables, position)])


@cards.aim_card.under(Tables)
def aim_card(tables: Tables, position: Position, effect: Effect, region: Region) -> None:
    if isinstance(effect, Evacuation):
        position.works[region]["factories"] -= 1
    cards.aim_card.usual(tables, position, effect, region)


def rear(tables: Tables, position: Position) -> Amounts:
    """The factories and raw limit of the Urals and Siberia: all that stand in no region."""
    stock = position.stock
    works: Amounts = {"factories": stock["factories"], "raw_limit": stock["raw_limit"]}
    for region in held(tables, position):
        pay(works, position.works[region])
    return works


def occupy(position: Position, region: Region) -> None:
    position.occupied += (region,)
    pay(position.stock, position.works[region])


def liberate(position: Position, region: Region) -> None:
    position.occupied = tuple([other for other in position.occupied if other != region])
    gain(position.stock, position.works[region])


def occupied_neighbours(tables: Tables, position: Position, region: Region) -> list[Region]:
    return [other for other in tables.regions[region].neighbours if other in position.occupied]


def _breaks_through(tables: Tables, position: Position) -> bool:
    odds = battle.odds(tables, position)
    return odds.result == "won" and odds.own - odds.enemy >= tables.breakthrough


def freeable(tables: Tables, position: Position) -> list[Region]:
    """The regions of which the battle, as it stands, frees one. The richest comes first."""
    regions = occupied_neighbours(tables, position, current_attack(position).front)
    if not regions or not _breaks_through(tables, position):
        return []

    def wealth(region: Region) -> tuple[int, int]:
        works, land = position.works[region], tables.regions[region]
        return works["factories"], land.people(1) + land.people(2) + works["raw_limit"]

    return sorted(regions, key=wealth, reverse=True)


def liberate_refusal(tables: Tables, position: Position, region: Region) -> Refused | None:
    if not _breaks_through(tables, position):
        return refuse("no_breakthrough", margin=tables.breakthrough)
    if region not in position.occupied:
        return refuse("not_occupied", region=region)
    return border_refusal(tables, current_attack(position).front, region)
