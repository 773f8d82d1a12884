"""The `GameScreens` of «Блиц»: picks the module that draws each screen."""

from collections.abc import Sequence

from na_moskvu.games.advice import Reason
from na_moskvu.games.blitz.actions import BlitzAction
from na_moskvu.games.blitz.events import Battle, BlitzEvent
from na_moskvu.games.blitz.state import View
from na_moskvu.games.blitz.tables import Tables
from na_moskvu.games.campaign.state import Options
from na_moskvu.games.protocol import Refused
from na_moskvu.screens.blitz import counsel, rulebook
from na_moskvu.screens.blitz.battle import battle_panel
from na_moskvu.screens.blitz.ending import ending
from na_moskvu.screens.blitz.header import step_name
from na_moskvu.screens.blitz.production import chain_popup, production_panel
from na_moskvu.screens.blitz.report import report
from na_moskvu.screens.campaign import words
from na_moskvu.screens.campaign.refusals import refusal_text
from na_moskvu.screens.screen import STEP_TOPIC, Chapter, Scene, Screen
from na_moskvu.screens.wording import Html, label


class BlitzScreens:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    def title(self) -> str:
        return label("blitz-title")

    def level_name(self, level: str) -> str:
        return words.level_name(level)

    def briefing(self, options: Options) -> Html:
        return rulebook.briefing(self._tables, options.level)

    def summary(self, view: View) -> str:
        end, turns = self._tables.base.track_end, self._tables.turns
        track = min(view.track, end)
        return label("blitz-summary", turn=view.turn, turns=turns, track=track, end=end)

    def panel(self, scene: Scene[View, BlitzEvent], page: str) -> Screen:
        if scene.view.step == "over":
            return Screen(self.ending(scene.view))
        draw = battle_panel if scene.view.step == "battle" else production_panel
        return draw(self._tables, scene.view, scene.controls)

    def popup(self, scene: Scene[View, BlitzEvent], topic: str) -> str | None:
        view = scene.view
        if topic == STEP_TOPIC and view.step != "over":
            return label(f"blitz-step-{view.step}.help")
        for chain in self._tables.chains:
            if topic == chain:
                return chain_popup(self._tables, view, chain)
        return None

    def refusal(self, refused: Refused) -> str:
        return label("blitz-game-over") if refused.reason == "game_over" else refusal_text(refused)

    def report(self, event: BlitzEvent) -> Screen:
        assert isinstance(event, Battle), "only a battle is reported"
        return report(self._tables, event)

    def ending(self, view: View) -> Html:
        return ending(self._tables, view)

    def moment(self, view: View) -> str:
        return label("blitz-moment", turn=view.turn, step=step_name(view).lower())

    def describe(self, view: View, actions: Sequence[BlitzAction]) -> str:
        return counsel.describe(self._tables, view, actions)

    def reason(self, reason: Reason) -> str:
        return label(f"blitz-reason.{reason.key}", **reason.details)

    def luck(self, events: Sequence[BlitzEvent]) -> str:
        return counsel.luck(events)

    def chapters(self) -> Sequence[Chapter]:
        return rulebook.chapters(self._tables)
