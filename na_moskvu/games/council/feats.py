"""The feats of «Совет»."""

from na_moskvu.games.feats import Feats
from na_moskvu.games.table.feats import foremost_in

FEATS: Feats = {"counsellor": foremost_in("resolutions")}
