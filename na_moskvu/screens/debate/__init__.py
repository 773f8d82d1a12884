"""The screens of «Дебаты»."""

from na_moskvu.games.debate.game import Debate
from na_moskvu.screens.debate.screens import DebateScreens


def screens_for(game: Debate) -> DebateScreens:
    return DebateScreens(game)
