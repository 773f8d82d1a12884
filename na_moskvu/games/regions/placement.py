"""Placement by region: moves between neighbours, and the draft that is offered."""

from na_moskvu.games.campaign import placement
from na_moskvu.games.campaign.events import Log
from na_moskvu.games.campaign.stock import shortfall
from na_moskvu.games.protocol import Refused
from na_moskvu.games.regions import strikes
from na_moskvu.games.regions.events import Placed
from na_moskvu.games.regions.land import held, held_refusal
from na_moskvu.games.regions.marches import departure_refusal, shift
from na_moskvu.games.regions.refusals import refuse
from na_moskvu.games.regions.state import Position
from na_moskvu.games.regions.tables import Tables
from na_moskvu.games.regions.terms import Region, Route


def routes(tables: Tables) -> list[Route]:
    return [(source, to) for source, land in tables.regions.items() for to in land.neighbours]


def movable(position: Position, region: Region) -> int:
    """A corps takes one step a turn: those that have just come stay."""
    arrived = sum([to == region for _, to in position.moved])
    return position.fronts[region] - position.placed[region] - arrived


def move_refusal(
    tables: Tables, position: Position, source: Region, to: Region, by: int
) -> Refused | None:
    if by < 0:
        return None if (source, to) in position.moved else refuse("nothing_to_take_back")
    if refusal := departure_refusal(tables, position, source, to):
        return refusal
    if (to, source) in position.moved:
        return refuse("opposite_move", region=source, other=to)
    if not movable(position, source):
        return refuse("just_arrived", region=source)
    return shortfall(position.stock, {"industry": tables.march_cost})


def can_move(tables: Tables, position: Position) -> bool:
    return not all(move_refusal(tables, position, *route, 1) for route in routes(tables))


def move(tables: Tables, position: Position, source: Region, to: Region, by: int) -> None:
    moved = list(position.moved)
    if by > 0:
        moved.append((source, to))
    else:
        moved.remove((source, to))
    position.moved = tuple(moved)
    shift(tables, position, source, to, by)


@placement.place_refusal.under(Tables)
def place_refusal(tables: Tables, position: Position, region: Region, by: int) -> Refused | None:
    usual = placement.place_refusal.usual
    return held_refusal(position, region) or usual(tables, position, region, by)


@placement.clear_placement.under(Tables)
def clear_placement(tables: Tables, position: Position) -> None:
    placement.clear_placement.usual(tables, position)
    for source, to in position.moved:
        move(tables, position, source, to, -1)


def threats(tables: Tables, position: Position) -> dict[Region, float]:
    """Each region's chance of the next strike, and half its chance of the one after."""
    soon = strikes.next_strike_chances(tables, position)
    cards = strikes.cards_ahead(tables, position)
    if len(cards) < 2:
        return soon
    season = tables.season(strikes.next_attack_turn(position) + 1)
    later = strikes.chances(tables, position, cards, season)
    return {region: soon[region] + later[region] / 2 for region in soon}


@placement.place_evenly.under(Tables)
def place_by_threat(tables: Tables, position: Position) -> None:
    """Each corps goes where the most threat falls on the fewest. Drafted moves stay."""
    placement.clear_placement.usual(tables, position)
    threat, regions = threats(tables, position), held(tables, position)
    for _ in range(placement.placeable(tables, position)):
        region = max(regions, key=lambda region: threat[region] / (position.fronts[region] + 1))
        placement.place(tables, position, region, 1)


def finish_placement(position: Position, log: Log) -> None:
    placed = {region: corps for region, corps in position.placed.items() if corps}
    if placed or position.moved:
        log.append(Placed(position.turn, placed, position.moved))
        position.placed, position.moved = dict.fromkeys(position.placed, 0), ()
