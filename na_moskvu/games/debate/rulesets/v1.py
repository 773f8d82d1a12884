"""The first version of the debate's tables."""

from msgspec.structs import replace

from na_moskvu.games.campaign.rulesets import v1 as campaign
from na_moskvu.games.debate.tables import Procedure

TABLES = replace(campaign.TABLES, version=1, start_hand=0)
PROCEDURE = Procedure(hand=3, stakes=2, own_stakes=1, most_boost=3)
