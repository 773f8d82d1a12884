"""The computer's players. Each gives one action at a time, from the view alone."""

from collections.abc import Mapping
from functools import partial
from random import Random
from typing import Protocol

from na_moskvu.games.battle_1812 import forecast
from na_moskvu.games.battle_1812.actions import BattleAction
from na_moskvu.games.battle_1812.players.plain import plain
from na_moskvu.games.battle_1812.players.staff import Staff
from na_moskvu.games.battle_1812.state import View
from na_moskvu.games.battle_1812.tables import Tables
from na_moskvu.games.protocol import Policy
from na_moskvu.games.search.doctrine import load_doctrine


class _Game(Protocol):
    @property
    def tables(self) -> Tables: ...


def advisor(game: _Game) -> Staff:
    return Staff(game.tables, load_doctrine("battle_1812", game.tables.version))


def policies(game: _Game) -> Mapping[str, Policy[View, BattleAction]]:
    tables = game.tables
    return {
        "random": partial(_at_random, tables),
        "plain": partial(plain, tables),
        "advisor": lambda view, _: [advisor(game).order(view)],
        "deputy": partial(plain, tables),
    }


def _at_random(tables: Tables, view: View, random: Random) -> list[BattleAction]:
    return [random.choice(list(forecast.offers(tables, view.position)))]
