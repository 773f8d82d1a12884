"""«Генштаб» for «Стычка»: each order by its exact odds, each cell by the enemy's reply."""

from collections.abc import Sequence

from na_moskvu.games.advice import Advice, Weighed
from na_moskvu.games.skirmish.actions import Next, Order, SkirmishAction
from na_moskvu.games.skirmish.offers import is_offered
from na_moskvu.games.skirmish.players.appraisal import best_for, best_order, rate
from na_moskvu.games.skirmish.players.field import Field
from na_moskvu.games.skirmish.players.outlook import chance
from na_moskvu.games.skirmish.players.style import STAFF
from na_moskvu.games.skirmish.state import View
from na_moskvu.games.skirmish.tables import Tables


class Staff:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    def advise(self, view: View) -> Advice[SkirmishAction]:
        return self.weigh(view, ()).best

    def weigh(self, view: View, actions: Sequence[SkirmishAction]) -> Weighed[SkirmishAction]:
        tables, position = self._tables, view.position
        field = Field(tables, position, STAFF)
        best = best_order(field)
        advice = Advice((best.action,), chance(tables, position, position.mover), best.reason)
        if not actions or actions[0] == best.action or not is_offered(field, actions[0]):
            return Weighed(advice, advice.chance)
        return Weighed(advice, chance(tables, position, position.mover, -_loss(field, actions[0])))


def _best_gain(field: Field, number: int) -> float:
    best = best_for(field, field.position.units[number])
    return best.gain if best else 0


def _loss(field: Field, action: SkirmishAction) -> float:
    """An order is compared with its own unit's best, since the others may still act."""
    if isinstance(action, Next):
        return sum(_best_gain(field, unit.id) for unit in field.commanded())
    if not isinstance(action, Order):
        return 0
    (given,) = rate(field, field.position.units[action.unit], [action])
    return max(0, _best_gain(field, action.unit) - given.gain)
