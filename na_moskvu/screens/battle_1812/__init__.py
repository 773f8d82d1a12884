"""The screens of «1812»."""

from na_moskvu.games.battle_1812.game import Battle1812
from na_moskvu.screens.battle_1812.screens import BattleScreens

__all__ = ["BattleScreens", "screens_for"]


def screens_for(game: Battle1812) -> BattleScreens:
    return BattleScreens(game.tables)
