"""What a skirmish is played on and with: maps, ready-made forces and secret missions."""

from na_moskvu.games.skirmish.content.forces import FORCES
from na_moskvu.games.skirmish.content.maps import MAPS
from na_moskvu.games.skirmish.content.missions import MISSIONS

__all__ = ["FORCES", "MAPS", "MISSIONS"]
