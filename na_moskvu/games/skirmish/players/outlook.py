"""How a skirmish stands, and the chance of winning it."""

import math

from na_moskvu.games.skirmish.state import Position, Unit
from na_moskvu.games.skirmish.tables import Tables
from na_moskvu.games.skirmish.terms import Side

# Fitted by scripts/fit_skirmish_chance.py.
SLOPES: tuple[float, ...] = (1.032, 3.895, 0.711, 0.242)


def _strength(tables: Tables, unit: Unit) -> float:
    return unit.cost * min(1, len(unit.models) / tables.units[unit.kind].models)


def features(tables: Tables, position: Position, side: Side, gain: float = 0) -> tuple[float, ...]:
    """Its lead in strength, in points as time runs out and in missions, and having the move."""
    own, other = position.armies[side], position.armies[1 - side]
    strength, points = gain, gain + own.points - other.points
    for unit in position.fielded():
        sign = 1 if unit.side == side else -1
        strength += sign * _strength(tables, unit)
        points -= sign * unit.cost * (not unit.models)
    if position.phase in ("muster", "deploy"):
        return 0, 0, 0, 0
    scale = math.sqrt(1 + sum(unit.cost for unit in position.fielded()))
    cycles = tables.call_after if position.mode == "endless" else tables.cycles[position.mode]
    left = max(0, cycles - position.turn)
    on_points = 0 if position.mode == "missions" else math.tanh(points / 3) / (1 + left)
    missions = len(own.fulfilled) - len(other.fulfilled)
    to_fire = (position.phase in ("move", "support")) * (1 if position.mover == side else -1)
    return strength / scale, on_points, missions, to_fire


def chance(tables: Tables, position: Position, side: Side, gain: float = 0) -> float:
    """Of that side's winning, were it better off by `gain` points."""
    if position.ending:
        return float(position.winner == side)
    values = features(tables, position, side, gain)
    return 1 / (1 + math.exp(-sum(s * v for s, v in zip(SLOPES, values, strict=True))))
