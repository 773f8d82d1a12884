"""The advisor's reasons that belong to the map, in a player's words."""

from na_moskvu.games.advice import Reason
from na_moskvu.screens.campaign import reasons as campaign
from na_moskvu.screens.wording import has_wording, label


def reason_text(reason: Reason) -> str:
    """One line of plain text. The campaign's words serve where the scenario has none."""
    key = f"regions-reason-{reason.key}"
    if not has_wording(key):
        return campaign.reason_text(reason)
    values = dict(reason.details)
    if region := values.get("front"):
        values |= {"on": label(f"front-{region}.on"), "name": label(f"front-{region}")}
    return label(key, **values)
