"""Moving corps from the reserve to the fronts, and desertion at the end of the turn."""

from na_moskvu.games.campaign.enemy import strikes_ahead
from na_moskvu.games.campaign.events import Desertion, Log, Placed
from na_moskvu.games.campaign.refusals import refuse
from na_moskvu.games.campaign.state import Position
from na_moskvu.games.campaign.stock import shortfall
from na_moskvu.games.campaign.tables import Tables
from na_moskvu.games.campaign.terms import FRONTS, Front
from na_moskvu.games.campaign.variants import Variable
from na_moskvu.games.dice import Dice
from na_moskvu.games.protocol import Refused


def placeable(tables: Tables, position: Position) -> int:
    """How many more corps the reserve and the industry allow."""
    return min(position.stock["reserve"], position.stock["industry"] // tables.placement_cost)


@Variable
def place_refusal(tables: Tables, position: Position, front: Front, by: int) -> Refused | None:
    if by < 0:
        return None if position.placed[front] else refuse("nothing_to_take_back")
    return shortfall(position.stock, {"reserve": 1, "industry": tables.placement_cost})


def place(tables: Tables, position: Position, front: Front, by: int) -> None:
    position.placed[front] += by
    position.fronts[front] += by
    position.stock["reserve"] -= by
    position.stock["industry"] -= by * tables.placement_cost


@Variable
def clear_placement(tables: Tables, position: Position) -> None:
    for front, corps in position.placed.items():
        if corps:
            place(tables, position, front, -corps)


@Variable
def place_evenly(tables: Tables, position: Position) -> None:
    """Each corps goes to the weakest threatened front; of equals, to the more threatened."""
    clear_placement(tables, position)
    strikes = strikes_ahead(tables, position)
    threatened = [front for front in FRONTS if strikes[front] or strikes["die"]] or list(FRONTS)
    threatened.sort(key=strikes.__getitem__, reverse=True)
    for _ in range(placeable(tables, position)):
        place(tables, position, min(threatened, key=position.fronts.__getitem__), 1)


def finish_placement(position: Position, log: Log) -> None:
    if placed := {front: corps for front, corps in position.placed.items() if corps}:
        log.append(Placed(position.turn, placed))
        position.placed = dict.fromkeys(position.placed, 0)


def desert(tables: Tables, position: Position, dice: Dice, log: Log) -> None:
    """With no propaganda left, a corps is destroyed on a random front that has any."""
    if position.stock["propaganda"]:
        return
    if manned := [front for front in tables.fronts if position.fronts[front]]:
        # A shuffle of them all, so that where corps were placed doesn't change the throw.
        order = dice.shuffle(position.turn, "desertion", tables.fronts)
        front = min(manned, key=order.index)
        corps = min(tables.deserters, position.fronts[front])
        position.fronts[front] -= corps
        log.append(Desertion(position.turn, front, corps))
