"""The advisor: every move worth a look, rated by the value model. It guesses at no deck."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any, Self, cast

from na_moskvu.games.advice import Advice, Reason, Weighed
from na_moskvu.games.campaign.actions import Confirm, PlayCard
from na_moskvu.games.campaign.advisor.candidates import rate
from na_moskvu.games.campaign.advisor.drafts import scouts
from na_moskvu.games.regions.actions import RegionsAction
from na_moskvu.games.regions.advisor.appraisal import RegionsAppraiser
from na_moskvu.games.regions.advisor.candidates import candidates
from na_moskvu.games.regions.advisor.drafts import cleared, tapped, taps_for
from na_moskvu.games.regions.advisor.reasons import reason_for
from na_moskvu.games.regions.advisor.rehearsal import Rehearsal
from na_moskvu.games.regions.state import View
from na_moskvu.games.regions.tables import Tables
from na_moskvu.games.search.playouts import best_first
from na_moskvu.games.search.value import Manner, Model, Sample


class RegionsAdvisor:
    def __init__(self, tables: Tables, model: Model) -> None:
        self._tables = tables
        self._model = model
        self._appraiser = RegionsAppraiser(tables, model)
        self.inputs = self._appraiser.inputs
        self.track_end = tables.track_end

    def advise(self, view: View) -> Advice[RegionsAction]:
        if view.won is not None:
            return Advice((), float(view.won), Reason("over"))
        found = candidates(self._appraiser, cleared(self._tables, view), wide=True)
        move, estimate = best_first(found)[0]
        actions = (move.scout,) if move.scout else (*taps_for(self._tables, view, move), Confirm())
        return Advice(actions, estimate.chance, reason_for(self._appraiser, move))

    def weigh(self, view: View, actions: Sequence[RegionsAction]) -> Weighed[RegionsAction]:
        """Actions that stop short of the step's end are weighed as if confirmed there."""
        advice = self.advise(view)
        taps = list(takewhile(lambda tap: not self._reveals(tap), actions))
        ending = actions[len(taps)] if len(taps) < len(actions) else Confirm()
        # Scouting commits to no placement, and the model can't tell what it will show.
        if view.won is not None or isinstance(ending, PlayCard):
            return Weighed(advice, advice.chance)
        if (*taps, ending) == advice.actions:
            return Weighed(advice, advice.chance)
        return Weighed(advice, rate(self._appraiser, tapped(self._tables, view, taps)).chance)

    def _reveals(self, tap: RegionsAction) -> bool:
        return tap == Confirm() or (isinstance(tap, PlayCard) and scouts(self._tables, tap))

    def with_model(self, model: Model) -> Self:
        return type(self)(self._tables, model)

    def rehearse(self, level: str, seed: str, manner: Manner) -> list[Sample]:
        return Rehearsal(self._tables, self._model, seed, manner).play(level, cast(Any, self))
