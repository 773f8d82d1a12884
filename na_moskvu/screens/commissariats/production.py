"""The plan that all draw up at once, and each seat's portfolios and points."""

from collections.abc import Iterable

from na_moskvu.games.campaign import forecast
from na_moskvu.games.campaign.actions import SetSlogan
from na_moskvu.games.campaign.events import Desertion
from na_moskvu.games.campaign.terms import Amounts, ChainId
from na_moskvu.games.commissariats import planning
from na_moskvu.games.commissariats.actions import Recall
from na_moskvu.games.commissariats.state import Order
from na_moskvu.games.commissariats.tables import Portfolio
from na_moskvu.games.protocol import Seat
from na_moskvu.screens.campaign import production, words
from na_moskvu.screens.campaign.header import SPENDABLE, header, scouted_line
from na_moskvu.screens.commissariats.desk import SharedDesk
from na_moskvu.screens.screen import Button, Screen
from na_moskvu.screens.wording import Html, fold, label, lines, say

_TURNS_WITH_LEGEND = 2


def production_panel(desk: SharedDesk) -> Screen:
    chains = [chain for chain in desk.tables.chains if production.can_run(desk, chain)]
    prices = {"own": desk.charter.own_price, "foreign": desk.charter.foreign_price}
    text = lines(
        header(desk),
        say("commissariats-desertion") if _deserted(desk) else None,
        scouted_line(desk),
        say("commissariats-production-intro", **prices) if desk.view.turn == 1 else None,
        say("commissariats-portfolios") if desk.view.turn <= _TURNS_WITH_LEGEND else None,
        *(_seat_line(desk, seat) for seat in range(desk.table.seats)),
        _consequences(desk),
    )
    recall = desk.controls.move(label("commissariats-recall"), Recall())
    keyboard = [
        *(production.stepper(desk, chain) for chain in chains),
        [_slogan_button(desk, chain) for chain in chains if desk.tables.chains[chain].slogan],
        [desk.hand_button(), *desk.reference()],
        [recall, desk.ready_button()],
    ]
    return Screen(text, keyboard)


def chain_popup(desk: SharedDesk, chain: ChainId) -> str:
    told, seat = production.chain_popup(desk, chain), desk.table.seat
    if seat is None:
        return told
    price = planning.price(desk.charter, desk.table, Order(seat, chain))
    return f"{told}\n{label('commissariats-your-price', n=price)}"


def remit(portfolios: Iterable[Portfolio], *, brief: bool = False) -> str:
    """What those portfolios are in charge of."""
    keys: list[str] = []
    for row in portfolios:
        keys += [f"chain-{chain}" for chain in row.chains] + ["slogans-button"] * row.slogans
    return ", ".join(label(words.short(key) if brief else key).lower() for key in keys)


def brief_stock(stock: Amounts) -> str:
    return words.brief_amounts({resource: stock[resource] for resource in SPENDABLE})


def _deserted(desk: SharedDesk) -> bool:
    return any(isinstance(event, Desertion) for event in desk.news)


def _seat_line(desk: SharedDesk, seat: Seat) -> Html:
    held = remit(planning.portfolios(desk.charter, desk.table, seat), brief=True)
    key = "commissariats-seat" if seat in desk.table.awaited else "commissariats-seat.done"
    return say(key, name=desk.names[seat], n=desk.table.points[seat], holds=held)


def _consequences(desk: SharedDesk) -> Html:
    plan = forecast.plan_forecast(desk.tables, desk.view)
    gains, short = words.brief_amounts(plan.gives), words.chain_names(plan.short_handed)
    return lines(
        fold(say("production-gives", gains=gains)) if gains else None,
        say("production-short", chains=short) if short else None,
        fold(say("commissariats-spare", stock=brief_stock(plan.spare))),
    )


def _slogan_button(desk: SharedDesk, chain: ChainId) -> Button:
    key = "panel-chosen" if chain in desk.view.plan.slogans else "commissariats-slogan"
    return desk.controls.move(label(key, text=words.chain_name(chain)), SetSlogan(chain, True))
