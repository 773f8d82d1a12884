"""The computer's players. Each gives one action at a time, from the view alone."""

from collections.abc import Mapping
from functools import partial
from random import Random
from typing import Protocol

from na_moskvu.games.advice import Advisor
from na_moskvu.games.protocol import Policy, Seat
from na_moskvu.games.skirmish.actions import Next, SkirmishAction
from na_moskvu.games.skirmish.state import State, View
from na_moskvu.games.skirmish.tables import Tables


class _Game(Protocol):
    @property
    def tables(self) -> Tables: ...

    def legal(self, state: State, seat: Seat) -> list[SkirmishAction]: ...


def advisor(game: _Game) -> Advisor[View, SkirmishAction] | None:
    return None


def policies(game: _Game) -> Mapping[str, Policy[View, SkirmishAction]]:
    at_random = partial(_at_random, game)
    return {"random": at_random, "plain": at_random, "advisor": at_random, "deputy": _forfeit}


def _at_random(game: _Game, view: View, random: Random) -> list[SkirmishAction]:
    return [random.choice(game.legal(State(view.position), view.position.mover))]


def _forfeit(view: View, random: Random) -> list[SkirmishAction]:
    return [Next()]
