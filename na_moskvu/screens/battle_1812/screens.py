"""The `GameScreens` and `DuelScreens` of «1812»: picks the module that draws each screen."""

from collections.abc import Sequence

from na_moskvu.games.advice import Reason
from na_moskvu.games.battle_1812.actions import BattleAction
from na_moskvu.games.battle_1812.events import BattleEvent, TurnEnded
from na_moskvu.games.battle_1812.state import Options, View
from na_moskvu.games.battle_1812.tables import Tables
from na_moskvu.games.protocol import Refused
from na_moskvu.screens.battle_1812 import counsel, picture, results, rulebook, words
from na_moskvu.screens.battle_1812.desk import Desk
from na_moskvu.screens.battle_1812.panel import STRATAGEM_TOPIC, orders_panel, with_board
from na_moskvu.screens.battle_1812.reasons import reason_text
from na_moskvu.screens.battle_1812.staff import staff_page, stratagem_popup
from na_moskvu.screens.screen import STEP_TOPIC, Chapter, Scene, Screen
from na_moskvu.screens.wording import Html, label


class BattleScreens:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    def title(self) -> str:
        return label("b1812-title")

    def level_name(self, level: str) -> str:
        return label(f"level-{level}")

    def setting_name(self, setting: str) -> str:
        return label(f"b1812-setting.{setting}")

    def value_name(self, setting: str, value: str) -> str:
        return label(f"b1812-{setting}-{value}")

    def briefing(self, options: Options) -> Html:
        return rulebook.briefing(self._tables, options)

    def summary(self, view: View) -> str:
        position = view.position
        name = label(f"b1812-scenario-{position.scenario}.short")
        turns = self._tables.scenarios[position.scenario].turns
        return label("b1812-summary", name=name, turn=position.turn, turns=turns)

    def panel(self, scene: Scene[View, BattleEvent], page: str) -> Screen:
        desk, controls = Desk(self._tables, scene.view), scene.controls
        if desk.position.ending:
            shown = picture.with_recap(picture.field(desk), desk)
            return with_board(desk, results.ending(desk), (), shown)
        return staff_page(desk, controls, page) or orders_panel(desk, controls, page)

    def popup(self, scene: Scene[View, BattleEvent], topic: str) -> str | None:
        if topic == STRATAGEM_TOPIC:
            return stratagem_popup(Desk(self._tables, scene.view))
        if topic != STEP_TOPIC:
            return None
        card = scene.view.position.army.card
        if card is None:
            return label("b1812-explain.no-card")
        return label("b1812-explain", card=words.card(card), rule=label(f"b1812-card-{card}.rule"))

    def refusal(self, refused: Refused) -> str:
        return label(f"b1812-refusal.{refused.reason}", **refused.details)

    def report(self, event: BattleEvent) -> Screen:
        assert isinstance(event, TurnEnded), "only a turn's end is reported"
        return results.report(event)

    def ending(self, view: View) -> Html:
        return results.ending(Desk(self._tables, view))

    def moment(self, view: View) -> str:
        position = view.position
        card, points = position.army.card, words.points(position.points)
        if card is None:
            return label("b1812-moment.no-card", turn=position.turn, points=points)
        return label("b1812-moment", turn=position.turn, card=words.card(card), points=points)

    def describe(self, view: View, actions: Sequence[BattleAction]) -> str:
        return counsel.describe(Desk(self._tables, view), actions)

    def reason(self, reason: Reason) -> str:
        return reason_text(reason)

    def luck(self, events: Sequence[BattleEvent]) -> str:
        return results.luck(events)

    def chapters(self) -> Sequence[Chapter]:
        return rulebook.chapters(self._tables)
