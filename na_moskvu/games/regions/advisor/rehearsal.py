"""The campaign's rehearsal, played with the moves of the map."""

from typing import cast

from na_moskvu.games.campaign import state as campaign
from na_moskvu.games.campaign.actions import CampaignAction, Confirm
from na_moskvu.games.campaign.advisor import rehearsal
from na_moskvu.games.regions import land, turn
from na_moskvu.games.regions.advisor.appraisal import RegionsAppraiser
from na_moskvu.games.regions.advisor.candidates import candidates
from na_moskvu.games.regions.advisor.drafts import cleared
from na_moskvu.games.regions.state import Position
from na_moskvu.games.regions.tables import Tables
from na_moskvu.games.search.playouts import best_first
from na_moskvu.games.search.value import Manner, Model

_RANDOM_MOVES = 0.06


class Rehearsal(rehearsal.Rehearsal):
    _tables: Tables
    _appraiser: RegionsAppraiser

    def __init__(self, tables: Tables, model: Model, seed: str, manner: Manner) -> None:
        # The whole advisor is the model's wide search, so it too rehearses by drafts.
        self._wide = manner == "advised"
        super().__init__(tables, turn.STEPS, model, seed, "quick" if self._wide else manner)
        self._appraiser = RegionsAppraiser(self._tables, model)

    def _draft(self, state: campaign.State) -> list[CampaignAction]:
        astray = self._jolted and self._random.random() < _RANDOM_MOVES
        position = cleared(self._tables, cast(Position, state.position))
        found = candidates(self._appraiser, position, wide=self._wide or astray)
        move = (self._random.choice(found) if astray else best_first(found)[0]).move
        self._follows &= not astray
        state.position = move.after
        return [move.scout or Confirm()]

    def _jolt(self, position: campaign.Position) -> None:
        super()._jolt(position)
        # A jolt may take works from the Urals, but none that stand in a region.
        for resource, amount in land.rear(self._tables, cast(Position, position)).items():
            position.stock[resource] -= min(0, amount)
