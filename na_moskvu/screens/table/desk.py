"""The campaign's desk, at a table."""

from collections.abc import Callable
from dataclasses import dataclass

from na_moskvu.screens.campaign.desk import Desk
from na_moskvu.screens.wording import Html


@dataclass(frozen=True, slots=True)
class TableDesk(Desk):
    teller: Callable[[object], Html | None]
    """Words the variant's own events for the news."""

    # A table's panel needs the room, to name who is awaited.
    lists_recipes = False

    def retell(self, event: object) -> Html | None:
        return self.teller(event)
