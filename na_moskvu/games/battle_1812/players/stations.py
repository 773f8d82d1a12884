"""What it is worth to a unit of the mover's to stand on a cell, facing a way, in a formation."""

from msgspec.structs import replace

from na_moskvu.games.battle_1812 import forecast
from na_moskvu.games.battle_1812.fire import bears_on, takes_opportunity
from na_moskvu.games.battle_1812.forecast import MeleeOdds
from na_moskvu.games.battle_1812.players.bearings import Bearings
from na_moskvu.games.battle_1812.players.outlook import hit_worth, hits_left, time_left
from na_moskvu.games.battle_1812.players.weights import WEIGHTS as W
from na_moskvu.games.battle_1812.state import Army, Position, Unit
from na_moskvu.games.battle_1812.survey import Survey
from na_moskvu.games.battle_1812.tables import Tables
from na_moskvu.games.battle_1812.terms import ENEMY, Formation
from na_moskvu.games.grid.cells import Cell, beside, in_contact
from na_moskvu.games.grid.facing import Facing

_AMPLE_CHIPS = 12


def _melee_share(army: Army) -> float:
    """Of its cards still to be turned. Decks are reshuffled, so it never falls to nothing."""
    return (army.deck.count("melee") - army.turned.count("melee") + 0.5) / (army.cards_left + 5)


class Stations:
    def __init__(self, tables: Tables, position: Position) -> None:
        self._tables, self._position = tables, position
        self.bearings = Bearings(tables, position)
        self._survey = Survey(tables, position)
        self._touched = {cell for enemy in self.bearings.enemies for cell in beside(enemy.cell)}
        self._known: dict[tuple[int, Cell, Facing, Formation], float] = {}
        self._glances: dict[tuple[int, Cell], float] = {}
        left = time_left(tables, position)
        self.patience = min(1.0, 3 * left)
        chips = max(army.chips for army in position.armies.values())
        self.urgency = 1 + W.endgame * max(0, 1 - chips / _AMPLE_CHIPS)
        self._step = self.urgency * (W.step_ahead if self.bearings.ahead else W.step)
        ours, theirs = (
            _melee_share(position.army),
            _melee_share(position.armies[ENEMY[position.mover]]),
        )
        later = (1 - ours) ** max(0, position.points - 2)
        self._strike_first = 1 - later * theirs / (ours + theirs)

    def change(self, unit: Unit, cell: Cell, facing: Facing, formation: Formation) -> float:
        now = self._worth(unit, unit.cell, unit.facing, unit.formation)
        return self._worth(unit, cell, facing, formation) - now

    def glance(self, unit: Unit, cell: Cell) -> float:
        """A rough worth that needs no odds."""
        if (key := (unit.id, cell)) not in self._glances:
            self._glances[key] = self._place(unit, cell) + (cell in self._touched)
        return self._glances[key]

    def damage(self, target: Unit, hits: float) -> float:
        worth = hit_worth(self._tables, target) * (W.guns if target.arm == "artillery" else 1)
        if not self._position.armies[target.side].chips:
            worth *= W.broken
        return worth * min(hits, hits_left(self._tables, target))

    def clash(self, odds: MeleeOdds) -> float:
        """To the unit that starts it."""
        units = self._position.units
        unit, target = units[odds.unit], units[odds.target]
        dealt = self._beating(target, odds.win, odds.hits, odds.rout)
        return dealt - self._beating(unit, odds.lose, odds.hits_taken, odds.routed)

    def load(self, unit: Unit) -> float:
        return W.idle_load + W.aim * self._best_shot(unit)

    def exposure(self, unit: Unit) -> float:
        """What the enemy's standing orders would do to a unit that has just arrived."""
        tables, position = self._tables, self._position
        if not position.armies[ENEMY[unit.side]].opportunity:
            return 0
        return W.exposure * sum(
            self.damage(unit, forecast.fire_odds(tables, position, enemy, unit).hits)
            for enemy in self.bearings.enemies
            if takes_opportunity(self._survey, enemy, unit)
        )

    def _beating(self, unit: Unit, chance: float, hits: float, rout: float) -> float:
        rest = max(0, hits_left(self._tables, unit) - 4)
        held = self.urgency * W.eviction / 2 if unit.cell in self._position.holders else 0
        return self.damage(unit, hits + rout * rest) + chance * (W.beaten + held)

    def _place(self, unit: Unit, cell: Cell) -> float:
        bearings = self.bearings
        on_objective = cell in bearings.goals or bearings.guards(cell)
        if on_objective and unit.arm != "gunboat":
            return self.urgency * W.objective
        return -self._step * bearings.way_left(unit, cell)

    def _worth(self, unit: Unit, cell: Cell, facing: Facing, formation: Formation) -> float:
        if (key := (unit.id, cell, facing, formation)) not in self._known:
            there = replace(unit, cell=cell, facing=facing, formation=formation)
            self._known[key] = self._place(unit, cell) + self._poise(there) + self._fighting(there)
        return self._known[key]

    def _poise(self, unit: Unit) -> float:
        """How well it is set to go where it should."""
        bearings, row = self.bearings, self._tables.formations[unit.formation]
        worth = W.facing * (bearings.facing_for(unit, unit.cell, unit.facing) == unit.facing)
        if unit.arm in ("infantry", "cavalry") and not bearings.ahead:
            speed = row.move if row.moves else -3
            way = bearings.way_left(unit, unit.cell) * (not bearings.guards(unit.cell))
            worth += W.pace * speed * min(1.0, way / 3)
        return worth

    def _fighting(self, unit: Unit) -> float:
        tables, position = self._tables, self._position
        worth = W.aim * self._best_shot(unit) * (1 if unit.loaded else W.unloaded)
        blows = [0.0]
        for enemy in self.bearings.enemies:
            if bears_on(self._survey, enemy, unit):
                hits = forecast.fire_odds(tables, position, enemy, unit).hits
                worth -= W.threat * self.damage(unit, hits) * (1 if enemy.loaded else W.unloaded)
            if in_contact(unit.cell, enemy.cell):
                blows.append(self._blow(unit, enemy))
                worth -= W.contact * (1 - self._strike_first) * self._blow(enemy, unit)
        return worth + W.contact * self._strike_first * max(blows)

    def _blow(self, unit: Unit, target: Unit) -> float:
        if unit.arm not in ("infantry", "cavalry") or target.arm == "gunboat":
            return 0
        return max(0, self.clash(forecast.melee_odds(self._tables, self._position, unit, target)))

    def _best_shot(self, unit: Unit) -> float:
        return max(
            (
                self.damage(
                    enemy, forecast.fire_odds(self._tables, self._position, unit, enemy).hits
                )
                for enemy in self.bearings.enemies
                if bears_on(self._survey, unit, enemy)
            ),
            default=0,
        )
