"""The staff map in a turn's report."""

from na_moskvu.screens.staff_map.report import draw_map
from na_moskvu.screens.staff_map.situation import Situation

__all__ = ["Situation", "draw_map"]
