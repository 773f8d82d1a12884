"""The tables, one module per version. A released version never changes."""

from na_moskvu.games.commissariats.game import Commissariats
from na_moskvu.games.commissariats.rulesets import v1

VERSIONS = (Commissariats(v1.TABLES, v1.CHARTER),)
