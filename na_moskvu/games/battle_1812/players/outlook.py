"""How a battle stands: what its chance is read from, and what the price of an order depends on."""

import math

from na_moskvu.games.battle_1812.players.bearings import lead
from na_moskvu.games.battle_1812.state import Army, Position, Unit
from na_moskvu.games.battle_1812.tables import Tables
from na_moskvu.games.battle_1812.terms import ENEMY, Side
from na_moskvu.games.grid.cells import half_cells
from na_moskvu.games.search.doctrine import Amounts

_ARM_WORTH = {"infantry": 1.0, "cavalry": 1.35, "artillery": 1.5, "gunboat": 1.4}
_REGULAR_DICE = 14
_AMPLE_CHIPS = 8


def hits_left(tables: Tables, unit: Unit) -> int:
    row = tables.arms[unit.arm]
    return row.stands * row.hits_per_stand - unit.hits


def hit_worth(tables: Tables, unit: Unit) -> float:
    """Half of it is the morale that its army loses, which is the same for any quality."""
    dice = tables.qualities[unit.quality]
    return _ARM_WORTH[unit.arm] * (1 + (dice.fire + dice.melee) / _REGULAR_DICE) / 2


def _lateness(tables: Tables, position: Position) -> float:
    """Near 0 with turns to go, and 1 at the last card of the last."""
    unturned = min(army.cards_left / len(army.deck) for army in position.armies.values())
    return 1 / (1 + 2 * (tables.scenarios[position.scenario].turns - position.turn + unturned))


def _shaken(army: Army) -> float:
    return max(0, 1 - army.chips / _AMPLE_CHIPS)


def verdict(tables: Tables, position: Position, side: Side) -> int:
    """1 if that side would win were an army morale card turned now, -1 if it would lose."""
    ours, theirs = position.armies[side].chips, position.armies[ENEMY[side]].chips
    margin = bool(ours) - bool(theirs) if ours or theirs else lead(tables, position, side)
    return (margin > 0) - (margin < 0)


def circumstances(tables: Tables, position: Position) -> Amounts:
    army, enemy = position.army, position.armies[ENEMY[position.mover]]
    ahead = 1 if lead(tables, position, position.mover) > 0 else -1
    late = _lateness(tables, position)
    return {
        "always": 1,
        "ahead": ahead / 2,
        "late": late,
        "ahead_late": ahead * late,
        "shaken": _shaken(army),
        "enemy_shaken": _shaken(enemy),
        "ahead_enemy_shaken": ahead * _shaken(enemy) / 2,
        "last_points": 1 / max(1, position.points),
        f"{position.scenario}_{position.mover}": 1,
    }


def merits_of_turning(tables: Tables, position: Position) -> Amounts:
    army = position.army
    unseen = army.deck.count("army_morale") > army.turned.count("army_morale")
    ending = verdict(tables, position, position.mover)
    reach = min(1, position.points / army.cards_left) if unseen else 0
    return {
        "hasten_victory": (ending > 0) * (1 + reach),
        "hasten_defeat": (ending < 0) * (reach + unseen),
        "enemy_broken_and_card_gone": ending > 0 and not unseen,
    }


def features(tables: Tables, position: Position, side: Side) -> Amounts:
    """Each is that side's lead in something, so the two sides' chances add up to 1."""
    army, enemy = position.armies[side], position.armies[ENEMY[side]]
    strength = muskets = guns = disorder = 0.0
    nearness = dict.fromkeys(position.holders, 0.0)
    for unit in position.fighting():
        sign, left = 1 if unit.side == side else -1, hits_left(tables, unit)
        strength += sign * left * hit_worth(tables, unit)
        disorder += sign * unit.disordered
        muskets += sign * (unit.loaded and unit.arm == "infantry")
        guns += sign * (unit.loaded and unit.arm != "infantry")
        for cell in nearness:
            nearness[cell] += sign * left / (2 + half_cells(cell, unit.cell)) ** 2
    points, late = lead(tables, position, side), _lateness(tables, position)
    ahead, spent = (points > 0) - (points < 0), _shaken(army) * _shaken(enemy)
    morale = math.sqrt(army.chips) - math.sqrt(enemy.chips)
    return {
        position.scenario: 1 if side == "russia" else -1,
        "strength": strength / 10,
        "morale": morale,
        "morale_late": morale * late,
        "chips": (army.chips - enemy.chips) / 5,
        "verdict": verdict(tables, position, side),
        "objectives": points,
        "ahead": ahead,
        "ahead_late": ahead * late,
        "ahead_spent": ahead * spent,
        "grip": sum(map(math.tanh, nearness.values())),
        "muskets": muskets,
        "guns": guns,
        "disorder": disorder,
        "action_points": position.points / 5 * (1 if position.mover == side else -1),
    }
