"""The variant's `GameScreens`: picks the module that draws each screen."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from na_moskvu.games.campaign import events
from na_moskvu.games.campaign.terms import Step
from na_moskvu.games.commissariats.events import CardDealt, CardShown
from na_moskvu.games.commissariats.game import JOINT_STEPS, Commissariats
from na_moskvu.games.commissariats.state import View
from na_moskvu.games.protocol import Action, Seat
from na_moskvu.screens.campaign import words
from na_moskvu.screens.campaign.desk import OVERVIEW_PAGE
from na_moskvu.screens.commissariats import hands, panels, production
from na_moskvu.screens.commissariats.desk import HAND_TOPIC, OVERVIEW_TOPIC, SharedDesk
from na_moskvu.screens.commissariats.toasts import toast
from na_moskvu.screens.screen import MAIN_PAGE, Scene, Screen
from na_moskvu.screens.table.screens import DutyScreens
from na_moskvu.screens.wording import Html, Value, label, lines, say

_PANELS: dict[Step, Callable[[SharedDesk], Screen]] = {
    "production": production.production_panel,
    "events": panels.events_panel,
    "battle": panels.battle_panel,
    "placement": panels.placement_panel,
}


class CommissariatsScreens(DutyScreens[View]):
    duties = ("battle", "placement")

    def __init__(self, game: Commissariats) -> None:
        super().__init__(game)
        self._charter = game.charter

    def panel(self, scene: Scene[View, Any], page: str) -> Screen:
        step, desk = scene.view.position.step, self.desk(scene)
        if page == OVERVIEW_PAGE and step not in (*JOINT_STEPS, "over"):
            keyboard = [[scene.controls.resign(), desk.hand_button()], desk.way_back()]
            return replace(super().panel(scene, page), keyboard=keyboard)
        return _PANELS[step](desk) if step in _PANELS else super().panel(scene, MAIN_PAGE)

    def popup(self, scene: Scene[View, Any], topic: str) -> str | None:
        desk = self.desk(scene)
        if topic == HAND_TOPIC:
            return hands.hand_popup(desk)
        if topic == OVERVIEW_TOPIC:
            return panels.overview_popup(desk)
        for slot in range(self._charter.hand_limit):
            if topic == f"{hands.SLOT_TOPIC}{slot}":
                return hands.slot_popup(desk, slot)
        for chain in self.tables.chains:
            if topic == chain:
                return production.chain_popup(desk, chain)
        return super().popup(scene, topic)

    def acknowledge(self, scene: Scene[View, Any], seat: Seat, action: Action) -> str:
        return toast(self.desk(scene), seat, action)

    def figures(self) -> dict[str, Value]:
        charter = self._charter
        portfolios = (
            words.pair(label(f"commissariats-portfolio-{row.id}"), production.remit([row]))
            for row in charter.portfolios
        )
        return {
            "portfolios": lines(*portfolios),
            **{f"points{seats}": points for seats, points in charter.points.items()},
            "levy": "; ".join(
                label(f"commissariats-levy-{seats}", less=words.amounts(less, words.MINUS))
                for seats, less in charter.levy.items()
            ),
            "kept": charter.points_kept,
            "own": charter.own_price,
            "foreign": charter.foreign_price,
            "card": charter.card_price,
            "start": charter.start_hand,
            "limit": charter.hand_limit,
            "bonus": self.tables.slogan_bonus,
            "slogan": words.amount("propaganda", self.tables.slogan_cost),
        }

    def retell(self, scene: Scene[View, Any], event: object) -> Html | None:
        step = scene.view.position.step
        match event:
            case CardDealt(seat=seat) if step == "events":
                return say("commissariats-news-dealt", name=scene.names[seat], n=event.slot + 1)
            case CardShown(seat=seat):
                name, card = scene.names[seat], hands.short_name(event.card)
                if self.tables.player_cards[event.card].effects[event.side].step == "battle":
                    return say("commissariats-news-played.brief", name=name, card=card)
                does = hands.gist(self.desk(scene), event.card, event.side, event.front)
                return say("commissariats-news-played", name=name, card=card, does=does)
            case events.CardPlayed():
                return Html("")
        return None

    def desk(self, scene: Scene[View, Any]) -> SharedDesk:
        return SharedDesk(
            self.tables,
            scene.view.position,
            scene.news,
            scene.controls,
            partial(self.retell, scene),
            self._charter,
            scene.view,
            scene.names,
        )
