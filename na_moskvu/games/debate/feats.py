"""The feats of «Дебаты»."""

from na_moskvu.games.feats import Feats
from na_moskvu.games.table.feats import foremost_in

FEATS: Feats = {"orator": foremost_in("influence")}
