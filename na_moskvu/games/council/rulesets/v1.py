"""The first version of the council's tables."""

from msgspec.structs import replace

from na_moskvu.games.campaign.rulesets import v1 as campaign
from na_moskvu.games.council.tables import Charter

TABLES = replace(campaign.TABLES, version=1, start_hand=0)
CHARTER = Charter(decks={2: 20, 3: 30, 4: 30})
