"""The `GameScreens` of «Области». What the map doesn't change is the campaign's."""

from collections.abc import Callable, Sequence

from na_moskvu.games.advice import Reason
from na_moskvu.games.campaign.state import Options
from na_moskvu.games.campaign.terms import Step
from na_moskvu.games.protocol import Refused
from na_moskvu.games.regions.actions import RegionsAction
from na_moskvu.games.regions.events import Battle, RegionsEvent
from na_moskvu.games.regions.state import View
from na_moskvu.games.regions.tables import Tables
from na_moskvu.screens.campaign import screens as campaign
from na_moskvu.screens.campaign.desk import OVERVIEW_PAGE
from na_moskvu.screens.campaign.report import headline
from na_moskvu.screens.regions import atlas, battle, land, placement, rulebook
from na_moskvu.screens.regions.describing import describe
from na_moskvu.screens.regions.desk import RegionsDesk
from na_moskvu.screens.regions.reasons import reason_text
from na_moskvu.screens.regions.report import report
from na_moskvu.screens.screen import STEP_TOPIC, Chapter, Scene, Screen
from na_moskvu.screens.wording import Html, has_wording, label, paragraphs, say

_PANELS: dict[Step, Callable[[RegionsDesk], Screen]] = {
    **campaign.PANELS,
    "battle": battle.battle_panel,
    "saves": battle.saves_panel,
    "placement": placement.placement_panel,
}
_PAGES: dict[str, Callable[[RegionsDesk], Screen | None]] = {
    OVERVIEW_PAGE: atlas.overview_page,
    atlas.ATLAS_PAGE: atlas.atlas_page,
    placement.MOVES_PAGE: placement.moves_page,
}


class RegionsScreens:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._campaign = shared = campaign.CampaignScreens(tables)
        self.level_name, self.summary = shared.level_name, shared.summary
        self.moment, self.luck = shared.moment, shared.luck

    def title(self) -> str:
        return label("regions-title")

    def briefing(self, options: Options) -> Html:
        return rulebook.briefing(self._tables, options.level)

    def panel(self, scene: Scene[View, RegionsEvent], page: str) -> Screen:
        if scene.view.step == "over":
            return Screen(self.ending(scene.view))
        desk = self._desk(scene)
        turned_to = _PAGES[page](desk) if page in _PAGES else campaign.turn_to(desk, page)
        return turned_to or _PANELS[scene.view.step](desk)

    def popup(self, scene: Scene[View, RegionsEvent], topic: str) -> str | None:
        tables, key = self._tables, f"regions-explain-{scene.view.step}"
        if topic == STEP_TOPIC and has_wording(key):
            return label(key, limit=tables.march_limit, margin=tables.breakthrough)
        if topic in tables.regions:
            return atlas.region_popup(self._desk(scene), topic)
        return campaign.popup(self._desk(scene), topic)

    def refusal(self, refused: Refused) -> str:
        key, values = f"regions-refusal-{refused.reason}", dict(refused.details)
        if not has_wording(key):
            return self._campaign.refusal(refused)
        for detail in values.keys() & {"region", "other"}:
            values[detail] = land.name(str(values[detail]))
        return label(key, **values)

    def report(self, event: RegionsEvent) -> Screen:
        assert isinstance(event, Battle), "only a battle is reported"
        return report(self._tables, event)

    def headline(self, event: Battle) -> str:
        return headline(self._tables, event)

    def ending(self, view: View) -> Html:
        lost = land.names(view.occupied)
        regions = say("regions-ending-lost", regions=lost) if lost else say("regions-ending-held")
        return paragraphs(self._campaign.ending(view), regions)

    def describe(self, view: View, actions: Sequence[RegionsAction]) -> str:
        return describe(self._tables, view, actions)

    def reason(self, reason: Reason) -> str:
        return reason_text(reason)

    def chapters(self) -> Sequence[Chapter]:
        return rulebook.chapters(self._tables)

    def _desk(self, scene: Scene[View, RegionsEvent]) -> RegionsDesk:
        return RegionsDesk(self._tables, scene.view, scene.news, scene.controls)
