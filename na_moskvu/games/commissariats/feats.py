"""The feats of «Наркоматы»."""

from na_moskvu.games.feats import Feats
from na_moskvu.games.table.feats import foremost_in

FEATS: Feats = {"commissar": foremost_in("batches")}
