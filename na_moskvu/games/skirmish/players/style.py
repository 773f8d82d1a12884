"""What sets one computer player apart from another. Gains are in points of a unit's cost."""

from typing import NamedTuple

from na_moskvu.games.advice import Reason
from na_moskvu.games.skirmish.actions import SkirmishAction


class Style(NamedTuple):
    caution: float
    """How much the enemy's reply counts. At 0 it is not looked at."""
    pull: float
    """For each half cell gained towards a target."""
    shelter: float
    """For standing in cover."""
    focus: float
    """The share of a wound's worth that comes from bringing its unit nearer to its end."""
    nerve: float = 1
    """The share of its caution that is left in a cell from which it attacks."""


class Rated(NamedTuple):
    gain: float
    action: SkirmishAction
    reason: Reason


PLAIN = Style(caution=0, pull=0.05, shelter=0.2, focus=0.3)
STAFF = Style(caution=1.5, pull=0.03, shelter=0.15, focus=0.5, nerve=0.25)
