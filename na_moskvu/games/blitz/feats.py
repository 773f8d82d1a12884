"""The feats of «Блиц»."""

from na_moskvu.games.blitz.game import Blitz
from na_moskvu.games.blitz.state import View
from na_moskvu.games.feats import Feats


def wall(game: Blitz, view: View) -> bool:
    return view.level in ("hard", "brutal") and all(
        answered.choice == "beat" for answered in view.rounds
    )


def lightning(game: Blitz, view: View) -> bool:
    return view.level == "brutal"


FEATS: Feats = {"wall": wall, "lightning": lightning}
