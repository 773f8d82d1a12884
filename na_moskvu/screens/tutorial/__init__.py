"""The tutorial's screens: a coach's line with as much of the campaign's panel as it needs."""

from na_moskvu.games.tutorial.game import Tutorial
from na_moskvu.screens import campaign
from na_moskvu.screens.tutorial.screens import TutorialScreens

__all__ = ["TutorialScreens", "screens_for"]


def screens_for(game: Tutorial) -> TutorialScreens:
    return TutorialScreens(game.campaign.tables, campaign.screens_for(game.campaign))
