"""How a battle stands, and the chance of winning it."""

import math

from na_moskvu.games.battle_1812.players.bearings import lead
from na_moskvu.games.battle_1812.state import Position, Unit
from na_moskvu.games.battle_1812.tables import Tables
from na_moskvu.games.battle_1812.terms import Side

_ARM_WORTH = {"infantry": 1.0, "cavalry": 1.35, "artillery": 1.5, "gunboat": 1.4}
_REGULAR_DICE = 14
_HITS_PER_CHIP = 3

# Fitted by scripts/fit_1812_chance.py.
SLOPES: tuple[float, ...] = (-0.002, 0.866, -0.05, 1.342)
RUSSIAN_EDGE: dict[str, float] = {
    "shevardino": -0.102,
    "fleches": 0.23,
    "borodino": 0.142,
    "riga": -0.068,
    "berezina": -0.172,
}


def hits_left(tables: Tables, unit: Unit) -> int:
    row = tables.arms[unit.arm]
    return row.stands * row.hits_per_stand - unit.hits


def hit_worth(tables: Tables, unit: Unit) -> float:
    """Half of it is the morale that its army loses, which is the same for any quality."""
    dice = tables.qualities[unit.quality]
    return _ARM_WORTH[unit.arm] * (1 + (dice.fire + dice.melee) / _REGULAR_DICE) / 2


def time_left(tables: Tables, position: Position) -> float:
    """Roughly, in turns."""
    unturned = min(army.cards_left / len(army.deck) for army in position.armies.values())
    return tables.scenarios[position.scenario].turns - position.turn + unturned


def features(tables: Tables, position: Position) -> tuple[float, ...]:
    """For Russia: its lead in strength, morale and objectives, and the last as time runs out."""
    strength = sum(
        hits_left(tables, unit) * hit_worth(tables, unit) * (1 if unit.side == "russia" else -1)
        for unit in position.fighting()
    )
    armies = position.armies
    morale = math.sqrt(armies["russia"].chips) - math.sqrt(armies["france"].chips)
    points = lead(tables, position, "russia")
    return strength, morale, points, math.tanh(points) / (0.5 + time_left(tables, position))


def chance(tables: Tables, position: Position, side: Side, gain: float = 0) -> float:
    """Of that side's winning, were it better off by `gain` hits."""
    if position.ending:
        return float(position.winner == side)
    odds = RUSSIAN_EDGE.get(position.scenario, 0) + sum(
        slope * value for slope, value in zip(SLOPES, features(tables, position), strict=True)
    )
    # Hits tell mostly through the morale chips that they cost, so a gain is counted as those.
    per_chip = SLOPES[1] / (2 * math.sqrt(position.armies[side].chips + 1))
    odds = (odds if side == "russia" else -odds) + per_chip * gain / _HITS_PER_CHIP
    return 1 / (1 + math.exp(-odds))
