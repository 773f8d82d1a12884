"""A position with its tables, and the look-ups that every rule needs."""

from collections.abc import Iterable

from na_moskvu.games.battle_1812.state import Position, Unit
from na_moskvu.games.battle_1812.tables import FormationRow, Tables
from na_moskvu.games.battle_1812.terms import ENEMY
from na_moskvu.games.grid.cells import Cell, beside, half_cells


class Survey:
    """Whoever moves or removes a unit keeps `occupants` true."""

    def __init__(self, tables: Tables, position: Position) -> None:
        self.tables = tables
        self.position = position
        self.scenario = tables.scenarios[position.scenario]
        self.scale = tables.scales[self.scenario.scale]
        self.terrain = position.terrain
        self.occupants = position.occupants()

    def formation(self, unit: Unit) -> FormationRow:
        return self.tables.formations[unit.formation]

    def lost_stands(self, unit: Unit) -> int:
        return self.tables.arms[unit.arm].stands - unit.stands

    def enemies(self, unit: Unit) -> list[Unit]:
        return self.position.fighting(ENEMY[unit.side])

    def touching(self, unit: Unit) -> list[Unit]:
        """The enemies in contact with it."""
        around = map(self.occupants.get, beside(unit.cell))
        return [other for other in around if other and other.side != unit.side]

    def element(self, unit: Unit) -> frozenset[Cell]:
        """The cells that it could ever stand on."""
        return self.terrain.water if unit.arm == "gunboat" else self.terrain.land

    def heroism(self, unit: Unit) -> int:
        position = self.position
        return int(unit.side == position.mover and position.army.heroic)


def nearest(cell: Cell, units: Iterable[Unit]) -> Unit | None:
    return min(units, key=lambda unit: half_cells(cell, unit.cell), default=None)
