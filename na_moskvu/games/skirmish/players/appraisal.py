"""A price for each order on offer, and the best of them."""

from collections.abc import Iterable

from na_moskvu.games.advice import Reason
from na_moskvu.games.skirmish import actions
from na_moskvu.games.skirmish.actions import Order, SkirmishAction
from na_moskvu.games.skirmish.fire import volley
from na_moskvu.games.skirmish.melee import blows
from na_moskvu.games.skirmish.odds import odds_of
from na_moskvu.games.skirmish.offers import general_orders, orders_for
from na_moskvu.games.skirmish.players.buying import force_worth, purchase_worth
from na_moskvu.games.skirmish.players.field import Field
from na_moskvu.games.skirmish.players.marches import March
from na_moskvu.games.skirmish.players.ploys import ploy_worth
from na_moskvu.games.skirmish.players.style import Rated
from na_moskvu.games.skirmish.state import Unit
from na_moskvu.games.skirmish.terms import HALF_CELL

_FIRST = 100.0
"""Puts an order ahead of all others."""
_WORTH_A_RIDE = 70
_TIME_TO_ALIGHT = 45
"""Distances to the enemy."""


def best_order(field: Field) -> Rated:
    """Units move one after another; in the other phases the best order of all goes first."""
    if best := _best(_general(field, action) for action in general_orders(field)):
        return best
    units = field.commanded()
    if field.position.phase in ("deploy", "move"):
        units.sort(key=lambda unit: _marching_order(field, unit))
        best = next(filter(None, (best_for(field, unit) for unit in units)), None)
    else:
        best = _best(filter(None, (best_for(field, unit) for unit in units)))
    return best or Rated(0, actions.Next(), Reason(f"next-{field.position.phase}"))


def best_for(field: Field, unit: Unit) -> Rated | None:
    return _best(rate(field, unit, list(orders_for(field, unit))))


def _best(rated: Iterable[Rated]) -> Rated | None:
    return max((one for one in rated if one.gain > 0), key=lambda one: one.gain, default=None)


def _marching_order(field: Field, unit: Unit) -> tuple[bool, bool]:
    """Squads board and spot before vehicles move, and passengers get off last."""
    return unit.carrier is not None, not field.is_infantry(unit)


def _general(field: Field, action: SkirmishAction) -> Rated:
    match action:
        case actions.Call():
            return Rated(_FIRST * (field.lead > 0), action, Reason("call"))
        case actions.Pick():
            return Rated(_FIRST + force_worth(field, action.force), action, Reason("pick"))
        case actions.Buy():
            return Rated(purchase_worth(field, action.kind), action, Reason("buy"))
    return Rated(0, action, Reason("next-move"))


def rate(field: Field, unit: Unit, orders: list[Order]) -> Iterable[Rated]:
    march = None
    for order in orders:
        match order:
            case actions.Place() | actions.Move():
                march = march or March(field, unit)
                gain, reason = march.gain(order.to)
            case actions.Board():
                gain, reason = _ride(field, unit, order.carrier), Reason("board")
            case actions.Unload():
                gain, reason = _alight(field, unit, order.to), Reason("unload")
            case actions.Fire():
                gain, reason = _fire(field, unit, field.position.units[order.target])
            case actions.Melee():
                gain, reason = _melee(field, unit, field.position.units[order.target])
            case actions.Attach():
                gain, reason = purchase_worth(field, order.kind), Reason("attach")
            case actions.Use():
                chance = field.tables.abilities[order.ability].chance(field, unit, order)
                gain = ploy_worth(field, unit, order, chance)
                reason = Reason(
                    "use" if chance < 1 else "use-sure", {"chance": round(100 * chance)}
                )
        yield Rated(gain, order, reason)


def _gap(field: Field, unit: Unit) -> int:
    return min((field.distance(unit, foe) for foe in field.foes), default=0)


def _ride(field: Field, unit: Unit, carrier_id: int) -> float:
    carrier = field.position.units[carrier_id]
    ready = field.type_of(carrier).domain == "ground" and not field.has_moved(carrier)
    if not ready or unit.id in field.errands or _gap(field, unit) < _WORTH_A_RIDE:
        return 0
    faster = field.type_of(carrier).move - field.type_of(unit).move
    return 2 * field.style.pull * faster / HALF_CELL


def _alight(field: Field, unit: Unit, cell: int) -> float:
    carrier = field.position.units[unit.carrier or 0]
    driving = carrier.models and field.has_moved(carrier)
    if driving and _gap(field, unit) > _TIME_TO_ALIGHT:
        return 0
    return 0.1 + field.offence(unit, cell) + field.style.shelter * (cell in field.terrain.cover)


def _fire(field: Field, unit: Unit, target: Unit) -> tuple[float, Reason]:
    odds = odds_of(volley(field, unit, target), len(target.models))
    gain = odds.wounds * field.wound_worth(target)
    return gain, Reason("fire", {"chance": round(100 * odds.any_wound)})


def _melee(field: Field, unit: Unit, target: Unit) -> tuple[float, Reason]:
    dealt = odds_of(blows(field, unit, target), len(target.models))
    taken = odds_of(blows(field, target, unit), len(unit.models))
    ours = 1 if unit.side == field.position.mover else -1
    gain = dealt.wounds * field.wound_worth(target) - ours * taken.wounds * field.wound_worth(unit)
    gain += "bayonets" in field.position.army.missions
    chances: dict[str, int | str] = {
        "win": round(100 * dealt.any_wound),
        "lose": round(100 * taken.any_wound),
    }
    return gain, Reason("melee", chances)
