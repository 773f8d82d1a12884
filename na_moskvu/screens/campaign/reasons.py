"""The advisor's reasons, in a player's words."""

from na_moskvu.games.advice import Reason
from na_moskvu.screens.campaign.words import card_name
from na_moskvu.screens.wording import label


def reason_text(reason: Reason) -> str:
    """One line of plain text."""
    values = dict(reason.details)
    if "card" in values:
        # A name that has quotation marks of its own doesn't get a second pair.
        values["card"] = card_name(str(values["card"])).strip("«»")
    if "front" in values:
        values["front"] = label(f"front-{values['front']}.on")
    return label(f"reason-{reason.key}", **values)
