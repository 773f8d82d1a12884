"""For each lesson, the lines and the rows of buttons that it takes from the campaign's panel."""

from collections.abc import Callable
from typing import NamedTuple

from na_moskvu.games.campaign import forecast
from na_moskvu.games.campaign.actions import (
    CampaignAction,
    ChangeBatches,
    Place,
    PlayCard,
    Reinforce,
    SetSaves,
)
from na_moskvu.games.campaign.battle import current_attack
from na_moskvu.games.campaign.events import Products
from na_moskvu.games.campaign.terms import FRONTS
from na_moskvu.games.tutorial.script import BATTLE_CARD
from na_moskvu.screens.campaign import fighting, header, words
from na_moskvu.screens.campaign.desk import Desk
from na_moskvu.screens.wording import Html, lines, say


class Excerpt(NamedTuple):
    lines: tuple[Callable[[Desk], Html | None], ...]
    rows: tuple[CampaignAction, ...] = ()
    """A row is shown if it has a button for one of these."""
    confirms: bool = False
    """Its ▶ is the campaign's own."""


def _track(desk: Desk) -> Html:
    return header.track_line(desk.tables, desk.view.track)


def _forces(desk: Desk) -> Html:
    attack, odds = current_attack(desk.view), forecast.odds(desk.tables, desk.view)
    name = words.enemy_name(desk.tables.enemy_cards[attack.cards[-1]], desk.season)
    return lines(
        say("battle-title", front=words.front_name(attack.front), name=name),
        fighting.enemy_line(desk.tables, attack.cards, desk.season, odds.enemy),
        fighting.own_line(odds.corps, odds.permanent, odds.cards),
        say(f"battle-verdict-{odds.result}", short=odds.enemy - odds.own + 1),
    )


def _dice(desk: Desk) -> Html | None:
    return fighting.dice_line(current_attack(desk.view).dice)


def _reckoning(desk: Desk) -> forecast.Reckoning:
    return forecast.reckon(desk.tables, desk.view, current_attack(desk.view).saves)


def _losses(desk: Desk) -> Html:
    end = _reckoning(desk)
    return fighting.corps_line(end.destroyed, end.routed, end.saved, end.left)


def _advance(desk: Desk) -> Html:
    return say("battle-advance", n=_reckoning(desk).steps)


def _plan(desk: Desk) -> Html:
    plan = forecast.plan_forecast(desk.tables, desk.view)
    return say("production-gives", gains=words.amounts(plan.gives))


def _products(desk: Desk) -> Html:
    arrived = [event.gains for event in desk.news if isinstance(event, Products)]
    return lines(*(say("news-products", gains=words.amounts(gains, "+")) for gains in arrived))


def _placed(desk: Desk) -> Html:
    placed = desk.view.placed
    sent = ", ".join(f"{words.front_name(at)} +{corps}" for at, corps in placed.items() if corps)
    return say("placement-placed", corps=sent)


_PLACE = tuple(Place(front, 1) for front in FRONTS)
_DRAFT = (ChangeBatches("draft", 1),)
_SAVES = (SetSaves(1),)

EXCERPTS = {
    "goal": Excerpt((_track,)),
    "strength": Excerpt((_forces,), confirms=True),
    "dice": Excerpt((_dice,)),
    "place": Excerpt((), _PLACE),
    "placed": Excerpt((_placed,), _PLACE, confirms=True),
    "draft": Excerpt((), _DRAFT),
    "plan": Excerpt((_plan,), _DRAFT, confirms=True),
    "reinforce": Excerpt((_forces,), (Reinforce(1),)),
    "card": Excerpt((_forces,), (PlayCard(BATTLE_CARD),)),
    "fight": Excerpt((_forces,), confirms=True),
    "products": Excerpt((_products, _placed), confirms=True),
    "defeat": Excerpt((_forces,), confirms=True),
    "save": Excerpt((_losses, _advance), _SAVES),
    "saved": Excerpt((_losses, _advance), _SAVES, confirms=True),
}
