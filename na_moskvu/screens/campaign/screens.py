"""The campaign's `GameScreens`: picks the module that draws each screen."""

from collections.abc import Callable, Sequence

from na_moskvu.games.advice import Reason
from na_moskvu.games.campaign.actions import CampaignAction
from na_moskvu.games.campaign.events import Battle, CampaignEvent
from na_moskvu.games.campaign.state import Options, View
from na_moskvu.games.campaign.tables import Tables
from na_moskvu.games.campaign.terms import Step
from na_moskvu.games.protocol import Refused
from na_moskvu.screens.campaign import battle, cards, placement, production, rulebook, words
from na_moskvu.screens.campaign.describing import describe, moment
from na_moskvu.screens.campaign.desk import HAND_PAGE, OVERVIEW_PAGE, Desk
from na_moskvu.screens.campaign.ending import ending
from na_moskvu.screens.campaign.luck import luck
from na_moskvu.screens.campaign.overview import overview_page
from na_moskvu.screens.campaign.reasons import reason_text
from na_moskvu.screens.campaign.refusals import refusal_text
from na_moskvu.screens.campaign.report import headline, report
from na_moskvu.screens.screen import STEP_TOPIC, Chapter, Scene, Screen
from na_moskvu.screens.wording import Html, label

PANELS: dict[Step, Callable[[Desk], Screen]] = {
    "production": production.production_panel,
    "events": cards.events_panel,
    "battle": battle.battle_panel,
    "saves": battle.saves_panel,
    "placement": placement.placement_panel,
}
# A page that has no place in the current step gives None.
_PAGES: dict[str, Callable[[Desk], Screen | None]] = {
    HAND_PAGE: cards.hand_page,
    OVERVIEW_PAGE: overview_page,
    cards.DISCARD_PAGE: cards.discard_page,
    production.SLOGANS_PAGE: production.slogans_page,
}


def turn_to(desk: Desk, page: str) -> Screen | None:
    if page.startswith(cards.AIM_PAGE):
        return cards.aim_page(desk, page.removeprefix(cards.AIM_PAGE))
    return _PAGES[page](desk) if page in _PAGES else None


def popup(desk: Desk, topic: str) -> str | None:
    if topic == STEP_TOPIC and desk.view.step != "over":
        return label(f"explain-{desk.view.step}", limit=desk.tables.hand_limit)
    for chain in desk.tables.chains:
        if topic == chain:
            return production.chain_popup(desk, chain)
    return placement.front_popup(desk, topic) if topic in desk.tables.fronts else None


class CampaignScreens:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    def title(self) -> str:
        return label("campaign-title")

    def level_name(self, level: str) -> str:
        return words.level_name(level)

    def briefing(self, options: Options) -> Html:
        return rulebook.briefing(self._tables, options.level)

    def summary(self, view: View) -> str:
        end = self._tables.track_end
        return label("campaign-summary", turn=view.turn, track=min(view.track, end), end=end)

    def panel(self, scene: Scene[View, CampaignEvent], page: str) -> Screen:
        if scene.view.step == "over":
            return Screen(self.ending(scene.view))
        desk = self._desk(scene)
        return turn_to(desk, page) or PANELS[scene.view.step](desk)

    def popup(self, scene: Scene[View, CampaignEvent], topic: str) -> str | None:
        return popup(self._desk(scene), topic)

    def refusal(self, refused: Refused) -> str:
        return refusal_text(refused)

    def report(self, event: CampaignEvent) -> Screen:
        assert isinstance(event, Battle), "only a battle is reported"
        return report(self._tables, event)

    def headline(self, event: Battle) -> str:
        return headline(self._tables, event)

    def ending(self, view: View) -> Html:
        return ending(self._tables, view)

    def moment(self, view: View) -> str:
        return moment(view.turn, view.step)

    def describe(self, view: View, actions: Sequence[CampaignAction]) -> str:
        return describe(self._tables, view, actions)

    def reason(self, reason: Reason) -> str:
        return reason_text(reason)

    def luck(self, events: Sequence[CampaignEvent]) -> str:
        return luck(events)

    def chapters(self) -> Sequence[Chapter]:
        return rulebook.chapters(self._tables)

    def _desk(self, scene: Scene[View, CampaignEvent]) -> Desk:
        return Desk(self._tables, scene.view, scene.news, scene.controls)
