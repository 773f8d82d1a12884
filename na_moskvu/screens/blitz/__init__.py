"""The screens of «Блиц»."""

from na_moskvu.games.blitz.game import Blitz
from na_moskvu.screens.blitz.ending import squares
from na_moskvu.screens.blitz.screens import BlitzScreens

__all__ = ["BlitzScreens", "screens_for", "squares"]


def screens_for(game: Blitz) -> BlitzScreens:
    return BlitzScreens(game.tables)
