"""The field as a computer player judges it: what a unit may do from a cell, and suffer there."""

from functools import cached_property, lru_cache
from typing import NamedTuple

from na_moskvu.games.grid.cells import Cell, half_cells
from na_moskvu.games.grid.reach import reach
from na_moskvu.games.grid.sight import sees, sight_line
from na_moskvu.games.skirmish.content.missions import Hold
from na_moskvu.games.skirmish.movement import ACROSS_THE_MAP
from na_moskvu.games.skirmish.placement import footing
from na_moskvu.games.skirmish.players.matchups import fire_wounds, melee_wounds
from na_moskvu.games.skirmish.players.style import Style
from na_moskvu.games.skirmish.state import Position, Unit
from na_moskvu.games.skirmish.survey import Survey
from na_moskvu.games.skirmish.tables import Tables
from na_moskvu.games.skirmish.terms import ADJACENT, centimetres

_AFTER_A_MOVE = 0.75
"""An enemy that must move before it fires may find no clear line."""
_SHARED_FIRE = 0.35
"""Of fire that would otherwise fall on another unit, this much still counts."""

_distance = lru_cache(maxsize=None)(centimetres)
_sees = lru_cache(maxsize=1 << 16)(sees)


class Errand(NamedTuple):
    hold: Hold
    cell: Cell


@lru_cache(maxsize=1024)
def _way_to(goal: Cell, ground: frozenset[Cell]) -> dict[Cell, int]:
    return reach(goal, ACROSS_THE_MAP, ground)


class Field(Survey):
    def __init__(self, tables: Tables, position: Position, style: Style) -> None:
        super().__init__(tables, position)
        self.style = style
        standing = [unit for unit in self.occupants.values() if unit.models]
        self.ours = [unit for unit in standing if self.commander(unit) == position.mover]
        self.foes = [unit for unit in standing if self.commander(unit) != position.mover]
        self._spotted: dict[tuple[int, Cell], bool] = {}

    @property
    def lead(self) -> int:
        """In points destroyed."""
        return self.position.army.points - self.position.armies[1 - self.position.mover].points

    def wound_worth(self, unit: Unit) -> float:
        """Only a whole unit scores, so the last models of a squad are worth the most."""
        focus = self.style.focus
        left = len(unit.models) or 1
        return unit.cost * ((1 - focus) / max(left, self.type_of(unit).models) + focus / left)

    def fire_worth(self, unit: Unit, target: Unit, at: Cell) -> float:
        """Of a volley, with the target in that cell."""
        ground = "woods" if at in self.position.forts else self.terrain.ground[at]
        types, left = self.tables.units, len(target.models)
        wounds = fire_wounds(types[unit.kind], len(unit.models), types[target.kind], left, ground)
        return wounds * self.wound_worth(target)

    def melee_worth(self, unit: Unit, target: Unit) -> float:
        """Less what the answering blows cost."""
        own, other = self.type_of(unit), self.type_of(target)
        dealt = melee_wounds(own, len(unit.models), other, len(target.models))
        taken = melee_wounds(other, len(target.models), own, len(unit.models))
        return dealt * self.wound_worth(target) - taken * self.wound_worth(unit)

    def is_spotted(self, unit: Unit, cell: Cell) -> bool:
        key = (self.commander(unit), cell)
        if key not in self._spotted:
            self._spotted[key] = bool(self.spotters(*key))
        return self._spotted[key]

    def _clear(self, unit: Unit, start: Cell, target: Unit, end: Cell) -> bool:
        own = self.type_of(unit)
        if own.area:
            return self.is_spotted(unit, end)
        aloft = "air" in (own.domain, self.type_of(target).domain)
        return aloft or _sees(start, end, self.terrain.cover)

    def offence(self, unit: Unit, cell: Cell) -> float:
        """Its best fire and its best melee from there."""
        if self.has(unit, "bomb"):
            return self._bombing(unit, cell)
        limit, fire, melee = self.type_of(unit).range, 0.0, 0.0
        for foe in self.foes:
            distance = _distance(cell, foe.cell)
            if distance <= limit and self._clear(unit, cell, foe, foe.cell):
                fire = max(fire, self.fire_worth(unit, foe, foe.cell))
            if distance <= ADJACENT:
                melee = max(melee, self.melee_worth(unit, foe))
        return fire + melee

    def _bombing(self, unit: Unit, cell: Cell) -> float:
        """On a straight run to the cell, about one bomb falls on each cell passed."""
        run = {one for one, _ in sight_line(unit.cell, cell)}
        under = (foe for foe in self.foes if foe.cell in run and self.is_spotted(unit, foe.cell))
        return sum(self.fire_worth(unit, foe, foe.cell) for foe in under)

    def menace(self, foe: Unit, unit: Unit, cell: Cell) -> float:
        """What a foe may do in its next turn to the unit in that cell."""
        arms, distance = self.tables.units[foe.kind], _distance(foe.cell, cell)
        move = arms.empty_move or arms.move
        if distance > move + max(arms.range, ADJACENT):
            return 0
        melee = max(0, self.melee_worth(foe, unit)) if distance <= move + ADJACENT else 0
        if distance > move + arms.range:
            return melee
        fire = self.fire_worth(foe, unit, cell)
        if distance <= arms.range and self._clear(foe, foe.cell, unit, cell):
            return fire + melee
        unspotted = arms.area and not self.is_spotted(foe, cell)
        return fire * _AFTER_A_MOVE * (0.4 if unspotted else 1) + melee

    @cached_property
    def _prey(self) -> list[list[tuple[float, int]]]:
        """For each foe, its two best targets as we stand."""
        exposed = [unit for unit in self.ours if not unit.hidden]
        return [
            sorted(((self.menace(foe, u, u.cell), u.id) for u in exposed), reverse=True)[:2]
            for foe in self.foes
        ]

    def danger(self, unit: Unit, cell: Cell) -> float:
        """What the enemy's best reply gains by the unit's standing there."""
        total = 0.0
        for foe, prey in zip(self.foes, self._prey, strict=True):
            if menace := self.menace(foe, unit, cell):
                other = next((worth for worth, who in prey if who != unit.id), 0)
                total += max(menace - other, _SHARED_FIRE * menace)
        return min(total, unit.cost)

    def quarry(self, unit: Unit) -> Cell:
        """The enemy that it can hurt most for the way there."""

        def appeal(foe: Unit) -> float:
            worth = max(self.fire_worth(unit, foe, foe.cell), self.melee_worth(unit, foe))
            return (worth + 0.01) / (20 + _distance(unit.cell, foe.cell))

        if not self.foes:
            return self.terrain.zones[1 - self.position.mover][0]
        return max(self.foes, key=appeal).cell

    def way_left(self, unit: Unit, cell: Cell, goal: Cell) -> int:
        """In half cells; as the crow flies if there is no way round."""
        if self.type_of(unit).domain in ("air", "sea"):
            return half_cells(cell, goal)
        way = _way_to(goal, footing(self, unit))
        return way[cell] if cell in way and unit.cell in way else half_cells(cell, goal)

    @cached_property
    def errands(self) -> dict[int, Errand]:
        """By unit: each mission to hold ground goes to the nearest that are still free."""
        position, errands = self.position, dict[int, Errand]()
        for name in position.army.missions:
            hold = self.tables.missions[name].fulfilled
            if not isinstance(hold, Hold):
                continue
            cells = hold.cells(position, position.mover)
            for _, number, cell in sorted(self._bids(cells, errands))[: hold.units]:
                errands[number] = Errand(hold, cell)
        return errands

    def _bids(
        self, cells: frozenset[Cell], busy: dict[int, Errand]
    ) -> list[tuple[float, int, Cell]]:
        bids = []
        for unit in self.ours:
            own = self.type_of(unit)
            if unit.id in busy or unit.hidden or own.domain == "air":
                continue
            free = (cells & footing(self, unit)) - (self.occupants.keys() - {unit.cell})
            if free:
                distance, cell = min((_distance(unit.cell, cell), cell) for cell in free)
                bids.append((distance / own.move, unit.id, cell))
        return bids
