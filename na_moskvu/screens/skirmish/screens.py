"""The `GameScreens` and `DuelScreens` of «Стычка»: picks the module that draws each screen."""

from collections.abc import Sequence

from na_moskvu.games.advice import Reason
from na_moskvu.games.protocol import Refused
from na_moskvu.games.skirmish.actions import SkirmishAction
from na_moskvu.games.skirmish.events import CycleEnded, SkirmishEvent
from na_moskvu.games.skirmish.state import Options, View
from na_moskvu.games.skirmish.tables import Tables
from na_moskvu.screens.screen import STEP_TOPIC, Chapter, Scene, Screen
from na_moskvu.screens.skirmish import counsel, picture, results, roster, rulebook, words
from na_moskvu.screens.skirmish.desk import Desk
from na_moskvu.screens.skirmish.panel import orders_panel
from na_moskvu.screens.skirmish.reasons import reason_text
from na_moskvu.screens.skirmish.staff import staff_page
from na_moskvu.screens.wording import Html, label


class SkirmishScreens:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    def title(self) -> str:
        return label("skirmish-title")

    def level_name(self, level: str) -> str:
        return label(f"level-{level}")

    def setting_name(self, setting: str) -> str:
        return label(f"skirmish-setting.{setting}")

    def value_name(self, setting: str, value: str) -> str:
        if setting == "points":
            return words.points(int(value)) if value.isdigit() else label("skirmish-points.none")
        return label(f"skirmish-map.{value}" if setting == "map" else f"skirmish-mode-{value}")

    def briefing(self, options: Options) -> Html:
        return rulebook.briefing(self._tables, options)

    def summary(self, view: View) -> str:
        desk, mode = Desk(self._tables, view), label(f"skirmish-mode-{view.position.mode}")
        return label(
            "skirmish-summary", mode=mode, cycle=roster.cycle(desk), score=roster.score(desk)
        )

    def panel(self, scene: Scene[View, SkirmishEvent], page: str) -> Screen:
        desk, controls = Desk(self._tables, scene.view), scene.controls
        if desk.position.ending:
            shown = picture.with_recap(picture.field(desk), desk)
            return picture.with_board(desk, results.ending(desk), (), shown)
        return staff_page(desk, controls, page) or orders_panel(desk, controls, page)

    def popup(self, scene: Scene[View, SkirmishEvent], topic: str) -> str | None:
        phase = scene.view.position.phase
        return label(f"skirmish-explain.{phase}") if topic == STEP_TOPIC else None

    def refusal(self, refused: Refused) -> str:
        return label(f"skirmish-refusal.{refused.reason}", **refused.details)

    def report(self, event: SkirmishEvent) -> Screen:
        assert isinstance(event, CycleEnded), "only a cycle's end is reported"
        return results.report(event)

    def ending(self, view: View) -> Html:
        return results.ending(Desk(self._tables, view))

    def moment(self, view: View) -> str:
        phase = label(f"skirmish-phase.{view.position.phase}").lower()
        return label("skirmish-moment", turn=view.position.turn, phase=phase)

    def describe(self, view: View, actions: Sequence[SkirmishAction]) -> str:
        return counsel.describe(Desk(self._tables, view), actions)

    def reason(self, reason: Reason) -> str:
        return reason_text(reason)

    def luck(self, events: Sequence[SkirmishEvent]) -> str:
        return results.luck(events)

    def chapters(self) -> Sequence[Chapter]:
        return rulebook.chapters(self._tables)
