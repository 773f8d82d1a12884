"""What a unit of the advisor's has by standing in one cell rather than another."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from na_moskvu.games.grid.cells import STRAIGHT, Cell, half_cells, xy
from na_moskvu.games.grid.reach import ways_to
from na_moskvu.games.search.doctrine import Amounts, change
from na_moskvu.games.skirmish.content.missions import SIZE, Hold
from na_moskvu.games.skirmish.placement import footing
from na_moskvu.games.skirmish.players.field import Field
from na_moskvu.games.skirmish.state import Unit
from na_moskvu.games.skirmish.terms import HALF_CELL, centimetres
from na_moskvu.games.skirmish.victory import undrawn_missions

_TOO_LONG = 4
"""Turns."""
_PATIENT_CYCLES = 2
_HASTE = 5
"""How much more a step towards the enemy is worth once patience has run out."""
_ON_ITS_OWN = 5
"""Cells from the nearest friend."""


class Post(NamedTuple):
    """Harm is in points of a unit's cost, and ways are in cells."""

    offence: float
    """Its best fire and melee from there."""
    finish: float
    """Its best shot at an enemy, by how nearly losses and the others' fire already destroy it."""
    engaged: float
    stalk: float
    """With nobody to attack now, the best that it could do after one more move."""
    spot: float
    """What our area fire gains by its seeing the enemy."""
    danger: float
    """What the enemy's best reply gains by its standing there."""
    danger_engaged: float
    exposure: float
    """All that the enemy could do to it, were it the only target."""
    drill_wasted: float
    """Its fire from cover, where its sergeant is of no use."""
    cover: float
    cover_engaged: float
    way: float
    """To its quarry, while it has nobody to attack."""
    range: float
    """To its quarry, while it has."""
    apart: float
    """From the nearest friend."""
    strayed: float
    """From the others, on average by their cost."""
    off_centre: float
    errand_way: float
    """To the ground of the mission that falls to it."""
    errand_next: float
    """That ground is within one more move."""
    holds: float
    """The missions that it counts for there."""
    fulfils: float
    """Those of them that need no other unit to come."""
    poised: float
    """The turns that it would save on the missions not yet drawn."""


def _turns(field: Field, unit: Unit, cell: Cell, ground: frozenset[Cell]) -> float:
    """To get there. A new mission is first asked a turn later, so less than one is no better."""
    way = _ways_to_any(ground, footing(field, unit)).get(cell)
    if way is None or not field.holds_ground(unit):
        return _TOO_LONG
    return min(_TOO_LONG, max(1, HALF_CELL * way / field.type_of(unit).move))


@lru_cache(maxsize=256)
def _ways_to_any(goals: frozenset[Cell], ground: frozenset[Cell]) -> dict[Cell, int]:
    nearest: dict[Cell, int] = {}
    for goal in goals & ground:
        for cell, way in ways_to(goal, ground).items():
            nearest[cell] = min(way, nearest.get(cell, way))
    return nearest


def _impatience(field: Field, unit: Unit) -> float:
    """From 0 to 1. Waiting pays against an enemy who comes, but two who wait would never meet."""
    if field.lead > 0 or 2 * len(unit.models) < field.type_of(unit).models:
        return 0
    return min(1, max(0, field.position.turn - _PATIENT_CYCLES) / 2)


class Posts:
    """One unit's choice of a cell."""

    def __init__(self, field: Field, unit: Unit) -> None:
        self._field, self._unit = field, unit
        position = field.position
        self._errand, self._heading = field.errands.get(unit.id), field.heading(unit)
        self._friends = [friend for friend in field.ours if friend is not unit]
        self._guns = [u for u in self._friends if field.type_of(u).area and field.has(unit, "spot")]
        last_word = position.mover != position.first and position.phase != "deploy"
        self._safe = unit.hidden or (
            last_word and position.turn >= field.tables.cycles[position.mode]
        )
        self._wanted = self._grounds() if field.holds_ground(unit) else []
        self._undrawn = list(self._future_grounds()) if position.mode == "missions" else []
        self._host = 3 * STRAIGHT * (sum(friend.cost for friend in self._friends) or 1)
        self._impatience = _impatience(field, unit)
        self._here = self._post(unit.cell)

    def merits(self, cell: Cell) -> Amounts:
        return change(Post._fields, self._here, self._post(cell))

    def _grounds(self) -> list[tuple[frozenset[Cell], int]]:
        """Each mission's cells, and the units that it lacks without this one."""
        field, position, grounds = self._field, self._field.position, []
        for name in position.army.missions:
            if isinstance(hold := field.tables.missions[name].fulfilled, Hold):
                cells = hold.cells(position, position.mover)
                there = sum(u.cell in cells and field.holds_ground(u) for u in self._friends)
                grounds.append((cells, hold.units - there))
        return grounds

    def _future_grounds(self) -> Iterator[tuple[frozenset[Cell], float]]:
        """The cells of each mission that may be drawn, and the turns it would take the others."""
        field, position = self._field, self._field.position
        for name in undrawn_missions(field.tables, position, position.mover):
            if isinstance(hold := field.tables.missions[name].fulfilled, Hold):
                cells = hold.cells(position, position.mover)
                turns = sorted(_turns(field, unit, unit.cell, cells) for unit in self._friends)
                yield cells, turns[hold.units - 1] if len(turns) >= hold.units else _TOO_LONG

    def _post(self, cell: Cell) -> Post:
        field, unit = self._field, self._unit
        offence, cover = field.offence(unit, cell), field.shelters(unit, cell)
        engaged, danger = offence > 0, 0 if self._safe else field.danger(unit, cell)
        exposure = sum(field.menace(foe, unit, cell) for foe in field.foes) if danger else 0
        goal, near_enough = self._heading
        way = max(near_enough, field.way_left(unit, cell, goal)) / STRAIGHT * (not self._errand)
        lacking = [short for cells, short in self._wanted if cell in cells and short > 0]
        to_go = self._errand_way(cell)
        apart = min((half_cells(cell, friend.cell) for friend in self._friends), default=0)
        return Post(
            offence=offence,
            finish=self._finish(cell) if engaged else 0,
            engaged=engaged,
            stalk=0 if engaged else self._stalk(cell),
            spot=sum(self._spotted_for(gun, cell) for gun in self._guns),
            danger=danger * (not engaged) * (1 - self._impatience),
            danger_engaged=danger * engaged * (1 - self._impatience / 2),
            exposure=min(exposure, 2 * unit.cost) * (1 - self._impatience),
            drill_wasted=offence * (cover and "sergeant" in unit.models),
            cover=cover and not engaged,
            cover_engaged=cover and engaged,
            way=way * (not engaged) * (1 + _HASTE * self._impatience) / 2,
            range=way * engaged / 4,
            apart=min(apart / STRAIGHT, _ON_ITS_OWN) / 4,
            strayed=sum(f.cost * half_cells(cell, f.cell) for f in self._friends) / self._host,
            off_centre=sum(abs(2 * along + 1 - SIZE) for along in xy(cell)) / 8,
            errand_way=to_go / STRAIGHT,
            errand_next=bool(self._errand) and HALF_CELL * to_go <= field.type_of(unit).move,
            holds=len(lacking),
            fulfils=lacking.count(1),
            poised=sum(max(0, others - _turns(field, unit, cell, c)) for c, others in self._undrawn)
            / 4,
        )

    def _errand_way(self, cell: Cell) -> int:
        field, errand = self._field, self._errand
        if not errand:
            return 0
        ground = errand.hold.cells(field.position, field.position.mover)
        free = ground.difference(other for other in field.occupants if other != self._unit.cell)
        way = _ways_to_any(free, footing(field, self._unit)).get(cell)
        return half_cells(cell, errand.cell) if way is None else way

    @cached_property
    def _doom(self) -> list[float]:
        """For each foe, the share of its cost that is lost or under the others' fire."""
        field, shares = self._field, []
        for foe in field.foes:
            lost = max(0, 1 - len(foe.models) / field.type_of(foe).models)
            fire = sum(field.shot(friend, friend.cell, foe) for friend in self._friends)
            shares.append(min(1, lost + fire / foe.cost))
        return shares

    def _finish(self, cell: Cell) -> float:
        foes = zip(self._field.foes, self._doom, strict=True)
        return 2 * max(
            (doom * self._field.shot(self._unit, cell, e) for e, doom in foes if doom), default=0
        )

    def _stalk(self, cell: Cell) -> float:
        field = self._field
        return max((field.prospect(self._unit, cell, e, e.cell) for e in field.foes), default=0)

    def _spotted_for(self, gun: Unit, cell: Cell) -> float:
        field = self._field
        own = field.type_of(gun)
        targets = (
            field.fire_worth(gun, foe, foe.cell)
            for foe in field.foes
            if field.distance(gun, foe) <= own.range + own.move
            and centimetres(cell, foe.cell) <= field.tables.sight
            and field.has_line(self._unit, cell, foe, foe.cell)
        )
        return max(targets, default=0)
