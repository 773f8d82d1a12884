"""The computer's players. Each gives one action at a time, from the view alone."""

from collections.abc import Mapping
from functools import partial
from random import Random
from typing import Protocol

from na_moskvu.games.protocol import Policy
from na_moskvu.games.skirmish import forecast
from na_moskvu.games.skirmish.actions import Next, Pick, SkirmishAction
from na_moskvu.games.skirmish.muster import ready_forces
from na_moskvu.games.skirmish.players.appraisal import best_order
from na_moskvu.games.skirmish.players.field import Field
from na_moskvu.games.skirmish.players.staff import Staff
from na_moskvu.games.skirmish.players.style import PLAIN
from na_moskvu.games.skirmish.state import View
from na_moskvu.games.skirmish.tables import Tables


class _Game(Protocol):
    @property
    def tables(self) -> Tables: ...


def advisor(game: _Game) -> Staff:
    return Staff(game.tables)


def policies(game: _Game) -> Mapping[str, Policy[View, SkirmishAction]]:
    return {
        "random": partial(_at_random, game.tables),
        "plain": partial(_plain, game.tables),
        "advisor": lambda view, _: advisor(game).advise(view).actions,
        "deputy": _forfeit,
    }


def _at_random(tables: Tables, view: View, random: Random) -> list[SkirmishAction]:
    return [random.choice(forecast.offers(tables, view.position))]


def _plain(tables: Tables, view: View, random: Random) -> list[SkirmishAction]:
    """It takes any ready-made force, so that no two battles with it start alike."""
    field = Field(tables, view.position, PLAIN)
    if view.position.phase == "muster" and (forces := ready_forces(field)):
        return [Pick(random.choice(forces))]
    return [best_order(field).action]


def _forfeit(view: View, random: Random) -> list[SkirmishAction]:
    return [Next()]
