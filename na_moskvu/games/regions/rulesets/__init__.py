"""The tables, one module per version. A released version never changes."""

from na_moskvu.games.regions.game import Regions
from na_moskvu.games.regions.rulesets import v1

VERSIONS = (Regions(v1.TABLES),)
