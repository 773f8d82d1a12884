"""The tables, one module per version. A released version never changes."""

from na_moskvu.games.debate.game import Debate
from na_moskvu.games.debate.rulesets import v1

VERSIONS = (Debate(v1.TABLES, v1.PROCEDURE),)
