"""The steps in which cards are played, and the overview."""

from dataclasses import replace

from na_moskvu.games.campaign import forecast
from na_moskvu.games.protocol import Seat
from na_moskvu.games.table.duties import on_duty
from na_moskvu.screens.campaign import battle, placement, words
from na_moskvu.screens.campaign.header import header, scouted_line, stock_line
from na_moskvu.screens.campaign.news import news
from na_moskvu.screens.commissariats.desk import SharedDesk
from na_moskvu.screens.commissariats.hands import play_button, slot_rows
from na_moskvu.screens.screen import Screen
from na_moskvu.screens.wording import Html, label, lines, paragraphs, say


def events_panel(desk: SharedDesk) -> Screen:
    seats = range(desk.table.seats)
    intro = say("commissariats-events-intro", n=desk.charter.card_price)
    text = paragraphs(
        header(desk),
        news(desk),
        lines(say("commissariats-hands"), *(_seat_line(desk, seat) for seat in seats)),
        lines(stock_line(desk), scouted_line(desk)),
        intro if desk.view.turn == 1 else None,
    )
    return Screen(text, [*slot_rows(desk), *desk.footer("")])


def battle_panel(desk: SharedDesk) -> Screen:
    commander = say("commissariats-commander", name=desk.names[on_duty(desk.table)])
    more = battle.Additions(forces=commander, rows=slot_rows(desk))
    return battle.battle_panel(desk, more)


def placement_panel(desk: SharedDesk) -> Screen:
    """Only scouting is played here, so one row does: the footer's button shows the hand."""
    screen = placement.placement_panel(desk)
    slots = range(len(desk.table.held[on_duty(desk.table)]))
    plays = [play_button(desk, slot) for slot in slots]
    return replace(screen, keyboard=[plays, *screen.keyboard])


def overview_popup(desk: SharedDesk) -> str:
    stock, ahead = desk.view.stock, forecast.strikes_ahead(desk.tables, desk.view)
    return label(
        "commissariats-overview",
        strikes=", ".join(
            words.counted(label("header-strikes-die" if at == "die" else f"front-{at}"), n)
            for at, n in ahead.items()
        ),
        factories=stock["factories"],
        limit=stock["raw_limit"],
        routed=stock["routed"],
        permanents=len(desk.view.permanents),
    )


def _seat_line(desk: SharedDesk, seat: Seat) -> Html:
    table = desk.table
    key = "commissariats-seat" if seat in table.awaited else "commissariats-seat.ready"
    holds = label("commissariats-cards-held", n=sum(table.held[seat]))
    return say(key, name=desk.names[seat], n=table.points[seat], holds=holds)
