"""The computer's players. Each gives one action at a time, from the view alone."""

from collections.abc import Mapping
from functools import partial
from random import Random
from typing import Protocol

from na_moskvu.games.protocol import Policy
from na_moskvu.games.search.doctrine import load_doctrine
from na_moskvu.games.skirmish import forecast
from na_moskvu.games.skirmish.actions import Next, SkirmishAction
from na_moskvu.games.skirmish.players.plain import plain
from na_moskvu.games.skirmish.players.staff import Staff
from na_moskvu.games.skirmish.state import View
from na_moskvu.games.skirmish.tables import Tables


class _Game(Protocol):
    @property
    def tables(self) -> Tables: ...


def advisor(game: _Game) -> Staff:
    return Staff(game.tables, load_doctrine("skirmish", game.tables.version))


def policies(game: _Game) -> Mapping[str, Policy[View, SkirmishAction]]:
    return {
        "random": partial(_at_random, game.tables),
        "plain": partial(plain, game.tables),
        "advisor": lambda view, _: [advisor(game).order(view)],
        "deputy": _forfeit,
    }


def _at_random(tables: Tables, view: View, random: Random) -> list[SkirmishAction]:
    return [random.choice(forecast.offers(tables, view.position))]


def _forfeit(view: View, random: Random) -> list[SkirmishAction]:
    return [Next()]
