"""What it is worth to stand in one cell rather than another."""

from na_moskvu.games.advice import Reason
from na_moskvu.games.grid.cells import Cell, name_of
from na_moskvu.games.skirmish.players.field import Field
from na_moskvu.games.skirmish.state import Unit
from na_moskvu.games.skirmish.terms import HALF_CELL

_MISSION = 2.0
_MISSION_PULL = 0.25
_IMPATIENCE = 0.25
"""Each cycle without a lead adds this share to the pull, so that two careful sides still meet."""
_RESTLESS = 0.02
"""A move must gain more than this."""


class March:
    """One unit's choice of a cell."""

    def __init__(self, field: Field, unit: Unit) -> None:
        self.field, self.unit = field, unit
        self.errand = field.errands.get(unit.id)
        self.goal = self.errand.cell if self.errand else field.quarry(unit)
        own, position = field.type_of(unit), field.position
        self.near_enough = own.range // (2 * HALF_CELL) if own.area and not self.errand else 0
        self.takes_cover = not own.vehicle
        self.pull = _MISSION_PULL if self.errand else field.style.pull
        if field.style.caution and not self.errand:
            self.pull *= 0.5 if field.lead > 0 else 1 + _IMPATIENCE * position.turn
        last_word = position.mover != position.first
        over = last_word and position.turn >= field.tables.cycles[position.mode]
        self.caution = 0 if over or unit.hidden else field.style.caution
        self.here = self.terms(unit.cell)

    def terms(self, cell: Cell) -> dict[str, float]:
        """The parts of its worth, each under the reason that it gives."""
        field, unit, position = self.field, self.unit, self.field.position
        offence = field.offence(unit, cell)
        way = max(self.near_enough, field.way_left(unit, cell, self.goal))
        sheltered = self.takes_cover and (cell in field.terrain.cover or cell in position.forts)
        # With nobody to fire at, cover is worth less than a step, or a squad would never leave it.
        shelter = field.style.shelter if offence else field.style.pull / 2
        terms = {"engage": offence, "shelter": shelter * sheltered}
        if self.errand:
            cells = self.errand.hold.cells(position, position.mover)
            terms["mission"] = _MISSION if cell in cells else -self.pull * way
        else:
            terms["advance"] = 0 if offence else -self.pull * way
        if self.caution:
            # Whoever fires first, or fulfils a mission, has something to show for the reply.
            nerve = field.style.nerve if (offence and field.lead <= 0) or self.errand else 1
            terms["evade"] = -self.caution * nerve * field.danger(unit, cell)
        return terms

    def gain(self, cell: Cell) -> tuple[float, Reason]:
        changes = {key: worth - self.here[key] for key, worth in self.terms(cell).items()}
        key = max(changes, key=changes.__getitem__)
        if key == "advance" and changes["engage"] > 0:
            key = "engage"
        return sum(changes.values()) - _RESTLESS, Reason(key, {"cell": name_of(cell)})
