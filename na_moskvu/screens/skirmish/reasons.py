"""The advisor's reasons in a player's words."""

from na_moskvu.games.advice import Reason
from na_moskvu.screens.wording import label


def reason_text(reason: Reason) -> str:
    return label(f"skirmish-reason.{reason.key}", **reason.details)
