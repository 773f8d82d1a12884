"""Each legal order as an offer to pick: its buttons, and its line of cost and odds."""

from math import prod
from typing import NamedTuple, assert_never

from na_moskvu.games.battle_1812 import actions as act
from na_moskvu.games.battle_1812 import forecast
from na_moskvu.games.battle_1812.terms import ENEMY
from na_moskvu.games.battle_1812.terrain import WORKED
from na_moskvu.games.grid.cells import Cell, half_cells, xy
from na_moskvu.games.grid.facing import Facing
from na_moskvu.screens.battle_1812 import words
from na_moskvu.screens.battle_1812.desk import Desk
from na_moskvu.screens.duel_text import percent, tenths
from na_moskvu.screens.picking import Actor, Offer, Order
from na_moskvu.screens.wording import Value, label

STANDING_PREFIX = "s"
"""Keeps the pages of standing orders apart from those of other orders."""
_PRECEDENCE = (act.Melee, act.Fire, act.Reload, act.Rally, act.Work)


class _Worded(NamedTuple):
    order: Order
    target: str
    line: str
    cell: Cell | None = None
    victim: int | None = None


def field_offers(desk: Desk) -> list[Offer]:
    """Groups before units; blows before marches; marches towards the enemy first."""
    orders = [a for a in desk.legal if isinstance(a, act.Order) and not isinstance(a, act.Brief)]
    return [offer_of(desk, order) for order in sorted(orders, key=lambda a: _rank(desk, a))]


def standing_offers(desk: Desk) -> list[Offer]:
    orders = [action for action in desk.legal if isinstance(action, act.Brief)]
    return [offer_of(desk, order) for order in sorted(orders, key=lambda a: _rank(desk, a))]


def offer_of(desk: Desk, action: act.Order) -> Offer:
    order, target, line, cell, victim = _word(desk, action)
    at = None if cell is None else xy(cell)
    return Offer(_actor(desk, action), order, target, action, line, at, victim)


def challenge_line(desk: Desk, action: act.Challenge) -> str:
    chance = forecast.challenge_odds(desk.tables, desk.position, action)
    target = words.marked(desk.position, action.target)
    return label("b1812-order-challenge.line", target=target, percent=percent(chance))


def _rank(desk: Desk, action: act.Order) -> tuple[bool, int, int, float]:
    kind = type(action)
    precedence = _PRECEDENCE.index(kind) if kind in _PRECEDENCE else len(_PRECEDENCE)
    enemies = desk.position.fighting(ENEMY[desk.position.mover])
    ends = desk.legal[action].ends
    gaps = [min((half_cells(end, enemy.cell) for enemy in enemies), default=0) for end in ends]
    return (
        not act.is_group(action.who),
        int(action.who[1:]),
        precedence,
        sum(gaps) / (len(gaps) or 1),
    )


def _actor(desk: Desk, action: act.Order) -> Actor:
    position, place = desk.position, int(action.who[1:])
    key = STANDING_PREFIX + action.who if isinstance(action, act.Brief) else action.who
    if not act.is_group(action.who):
        return Actor(key, words.unit_button(position.units[place]), (place,))
    members = tuple(unit.id for unit in position.members(place))
    return Actor(key, label("b1812-button.group", units=words.numbers(members)), members)


def _word(desk: Desk, action: act.Order) -> _Worded:
    match action:
        case act.Move() | act.March() | act.Horizon() | act.Wheel():
            return _movement(desk, action)
        case act.Fire():
            return _fire(desk, action)
        case act.Melee():
            return _melee(desk, action)
        case act.Face(facing=facing):
            return _plain(desk, action, "face", _facing(desk, facing))
        case act.Deploy():
            return _deploy(desk, action)
        case act.Reload():
            return _plain(desk, action, "reload")
        case act.Rally():
            units = [desk.position.units[unit] for unit in desk.legal[action].units]
            odds = [forecast.rally_odds(desk.tables, desk.position, unit) for unit in units]
            return _plain(desk, action, "rally", odds=_span(odds))
        case act.Work(site=site):
            becomes = WORKED[desk.position.terrain.ground[site]]
            step = 2 if site in desk.position.half_built else 1
            work, at = label(f"b1812-work.{becomes}"), words.cell(site)
            return _plain(desk, action, "work", at, work=work, at=at, step=step)._replace(cell=site)
        case act.Brief(stance=stance):
            line = label("b1812-order-brief.line")
            return _Worded(_order("brief"), label(f"b1812-stance.{stance}"), line)
        case _:
            assert_never(action)


def _order(verb: str) -> Order:
    return Order(verb, label(f"b1812-order-{verb}"))


def _plain(desk: Desk, action: act.Order, verb: str, aim: str = "", /, **values: Value) -> _Worded:
    terms = desk.legal[action]
    who = words.marked(desk.position, *terms.units)
    line = label(f"b1812-order-{verb}.line", who=who, cost=terms.cost, **values)
    return _Worded(_order(verb), aim, line)


def _facing(desk: Desk, facing: Facing) -> str:
    return f"{desk.arrow(facing)} {label(f'b1812-facing.{facing}')}"


def _span(chances: list[float]) -> str:
    low, high = percent(min(chances)), percent(max(chances))
    return str(low) if low == high else f"{low}–{high}"


def _movement(desk: Desk, action: act.Movement) -> _Worded:
    """A group's button names the cell where its foremost unit arrives."""
    terms = desk.legal[action]
    end, verb, way = terms.ends[0], "move", ""
    match action:
        case act.March():
            way = f"{desk.arrow(action.way)}{action.steps} "
        case act.Horizon():
            verb, way = "horizon", f"{desk.arrow(action.way)} "
        case act.Wheel():
            verb, way = "wheel", f"{desk.arrow(action.facing)} "
    order, target = _order(verb), way + words.cell(end)
    if forecast.exposed_to(desk.tables, desk.position, action):
        line = label("b1812-march-line.exposed", order=order.label, cost=terms.cost)
        return _Worded(order, f"{target}!", line, end)
    return _Worded(
        order, target, label("b1812-march-line", order=order.label, cost=terms.cost), end
    )


def _deploy(desk: Desk, action: act.Deploy) -> _Worded:
    key = f"b1812-formation-{action.formation}"
    order = Order(action.formation, label(f"{key}.into"))
    cost = desk.legal[action].cost
    line = label("b1812-deploy-line", order=order.label, gist=label(f"{key}.gist"), cost=cost)
    return _Worded(order, _facing(desk, action.facing) if action.facing else "", line)


def _fire(desk: Desk, action: act.Fire) -> _Worded:
    shots = forecast.shots(desk.tables, desk.position, action)
    worded = _plain(
        desk,
        action,
        "volley" if action.crushing else "fire",
        label("b1812-order-fire.target", target=words.marked(desk.position, action.target)),
        target=words.marked(desk.position, action.target),
        percent=percent(1 - prod(1 - shot.chance for shot in shots)),
        hits=tenths(sum(shot.hits for shot in shots)),
    )
    return worded._replace(victim=action.target)


def _melee(desk: Desk, action: act.Melee) -> _Worded:
    clashes = forecast.clashes(desk.tables, desk.position, action)
    aim = ""
    if action.target is not None:
        aim = label("b1812-order-melee.target", target=words.number(action.target))
    worded = _plain(
        desk,
        action,
        "melee",
        aim,
        target=words.marked(desk.position, *(clash.target for clash in clashes)),
        win=_span([clash.win for clash in clashes]),
        lose=_span([clash.lose for clash in clashes]),
    )
    return worded._replace(victim=clashes[0].target)
