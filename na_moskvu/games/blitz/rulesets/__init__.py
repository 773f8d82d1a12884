"""The tables, one module per version. A released version never changes."""

from na_moskvu.games.blitz.game import Blitz
from na_moskvu.games.blitz.rulesets import v1

VERSIONS = (Blitz(v1.TABLES),)
