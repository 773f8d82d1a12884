"""The campaign's desk, with the seats' points and hands on it."""

from collections.abc import Sequence
from dataclasses import dataclass

from na_moskvu.games.campaign.actions import Confirm
from na_moskvu.games.commissariats.game import JOINT_STEPS
from na_moskvu.games.commissariats.state import View
from na_moskvu.games.commissariats.tables import Charter
from na_moskvu.screens.campaign.desk import OVERVIEW_PAGE
from na_moskvu.screens.screen import Button
from na_moskvu.screens.table.desk import TableDesk
from na_moskvu.screens.wording import label

HAND_TOPIC = "hand"
OVERVIEW_TOPIC = "overview"


@dataclass(frozen=True, slots=True)
class SharedDesk(TableDesk):
    charter: Charter
    table: View
    names: Sequence[str]

    def hand_button(self) -> Button:
        return self.controls.popup(label("commissariats-hand"), HAND_TOPIC)

    def reference(self) -> list[Button]:
        """Pop-ups, since a page would turn for all who are acting."""
        overview = self.controls.popup(label("panel-overview"), OVERVIEW_TOPIC)
        return [overview, self.controls.explain()]

    def ready_button(self) -> Button:
        return self.controls.move(label("commissariats-ready"), Confirm())

    def footer(self, confirm: str, *tools: Button) -> list[list[Button]]:
        if self.view.step in JOINT_STEPS:
            return [[*self.reference(), self.ready_button()]]
        overview = self.controls.page(label("panel-overview"), OVERVIEW_PAGE)
        return [
            [self.hand_button(), overview, self.controls.explain()],
            [*self.controls.undo(), self.controls.move(confirm, Confirm())],
        ]
