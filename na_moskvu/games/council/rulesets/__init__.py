"""The tables, one module per version. A released version never changes."""

from na_moskvu.games.council.game import Council
from na_moskvu.games.council.rulesets import v1

VERSIONS = (Council(v1.TABLES, v1.CHARTER),)
