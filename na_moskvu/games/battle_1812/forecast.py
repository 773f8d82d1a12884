"""What screens and computer players ask of a position: its orders, their cost and their odds."""

from collections.abc import Collection
from typing import NamedTuple

from na_moskvu.games.battle_1812 import command, fire, melee, morale, turn
from na_moskvu.games.battle_1812.actions import (
    BattleAction,
    Challenge,
    Fire,
    Melee,
    Next,
    Pass,
    Who,
)
from na_moskvu.games.battle_1812.command import Offer as Offer
from na_moskvu.games.battle_1812.events import Tally
from na_moskvu.games.battle_1812.ladder import Die as Die
from na_moskvu.games.battle_1812.ladder import Shifts, edge
from na_moskvu.games.battle_1812.offers import ALL_VERBS, all_offers
from na_moskvu.games.battle_1812.refusals import accepted
from na_moskvu.games.battle_1812.state import Position, Unit
from na_moskvu.games.battle_1812.survey import Survey
from na_moskvu.games.battle_1812.tables import Tables
from na_moskvu.games.battle_1812.terms import ENEMY, Side, Verb


class FireOdds(NamedTuple):
    unit: int
    target: int
    die: Die
    shifts: Shifts
    """By range, stands, cover, disorder, flank, formation, target, card, heroic."""
    chance: float
    """Of at least one hit."""
    hits: float


class MeleeOdds(NamedTuple):
    unit: int
    target: int
    die: Die
    against: Die
    shifts: Shifts
    """By start, flank, stands, disorder, formation, cavalry, earthwork, heroic."""
    enemy_shifts: Shifts
    win: float
    lose: float
    hits: float
    hits_taken: float
    rout: float
    """The chance that the target routs."""
    routed: float
    """The chance that the unit does."""


def offers(
    tables: Tables, position: Position, who: Who | None = None, verbs: Collection[Verb] = ALL_VERBS
) -> dict[BattleAction, Offer]:
    """The mover's legal actions: all of them, or the orders to one unit or group."""
    return all_offers(Survey(tables, position), who, verbs)


def default_action(position: Position) -> Next | Pass:
    return Next() if position.points else Pass()


def offer_of(tables: Tables, position: Position, action: BattleAction) -> Offer:
    """Raises `Refused`, as do all that take an action here."""
    return accepted(tables, position, position.seat_of(position.mover), action)


def cost(tables: Tables, position: Position, action: BattleAction) -> int:
    return offer_of(tables, position, action).cost


def fire_odds(
    tables: Tables, position: Position, unit: Unit, target: Unit, crushing: bool = False
) -> FireOdds:
    """As if it were loaded, and bore on the target."""
    survey = Survey(tables, position)
    shifts = fire.fire_shifts(survey, unit, target, fire.card_shift(survey, unit, crushing))
    die = fire.fire_die(survey, unit, shifts)
    odds = edge(die, Die(tables.fire_against))
    return FireOdds(unit.id, target.id, die, shifts, odds.chance, odds.margin)


def shots(tables: Tables, position: Position, order: Fire) -> list[FireOdds]:
    units = position.units
    return [
        fire_odds(tables, position, units[id], units[order.target], order.crushing)
        for id in offer_of(tables, position, order).units
    ]


def melee_odds(tables: Tables, position: Position, unit: Unit, target: Unit) -> MeleeOdds:
    """If the unit starts it."""
    survey = Survey(tables, position)
    ours = melee.melee_shifts(survey, unit, target, starts=True)
    theirs = melee.melee_shifts(survey, target, unit, starts=False)
    die, against = melee.melee_die(survey, unit, ours), melee.melee_die(survey, target, theirs)
    won, lost = edge(die, against), edge(against, die)
    return MeleeOdds(
        unit.id,
        target.id,
        die,
        against,
        ours,
        theirs,
        win=won.chance,
        lose=lost.chance,
        hits=won.margin,
        hits_taken=lost.margin,
        rout=won.triple,
        routed=lost.triple,
    )


def clashes(tables: Tables, position: Position, order: Melee) -> list[MeleeOdds]:
    survey = Survey(tables, position)
    units = [position.units[id] for id in offer_of(tables, position, order).units]
    named = None if order.target is None else position.units[order.target]
    return [
        melee_odds(tables, position, unit, target)
        for unit in units
        if (target := named or melee.chosen_opponent(survey, unit))
    ]


def challenge_odds(tables: Tables, position: Position, challenge: Challenge) -> float:
    """That the target falls back."""
    survey = Survey(tables, position)
    offer_of(tables, position, challenge)
    against = morale.challenge_die(dict(position.just_hit)[challenge.target])
    return edge(against, morale.morale_die(survey, position.units[challenge.target])).chance


def rally_odds(tables: Tables, position: Position, unit: Unit) -> float:
    die = morale.rally_die(Survey(tables, position), unit)
    return 1 - edge(Die(tables.rally_against), die).chance


def exposed_to(tables: Tables, position: Position, action: BattleAction) -> list[int]:
    """The enemies whose standing orders would answer this move."""
    offer, after = offer_of(tables, position, action), position.copy()
    moved = []
    for id, end in zip(offer.units, offer.ends, strict=False):
        if after.units[id].cell != end:
            after.units[id].cell = end
            moved.append(after.units[id])
    survey, side = Survey(tables, after), ENEMY[position.mover]
    ready = [
        enemy.id
        for enemy in after.fighting(side)
        if any(fire.takes_opportunity(survey, enemy, unit) for unit in moved)
    ]
    return ready[: position.armies[side].opportunity]


def targets(tables: Tables, position: Position, unit: Unit) -> list[Unit]:
    """In its range, arc and sight, loaded or not."""
    return fire.targets(Survey(tables, position), unit)


def in_command(tables: Tables, position: Position, unit: Unit) -> bool:
    return command.in_command(Survey(tables, position), unit)


def tally(tables: Tables, position: Position, side: Side) -> Tally:
    return turn.tally(Survey(tables, position), side)
