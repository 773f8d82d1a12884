"""The placement step: corps go from the reserve to the fronts."""

from na_moskvu.games.campaign import forecast
from na_moskvu.games.campaign.actions import ClearPlacement, Place, PlaceEvenly
from na_moskvu.games.campaign.terms import FRONTS, Front
from na_moskvu.screens.campaign import words
from na_moskvu.screens.campaign.cards import card_notes, card_rows
from na_moskvu.screens.campaign.desk import Desk
from na_moskvu.screens.campaign.header import header, scouted_line, strikes_line
from na_moskvu.screens.campaign.news import news
from na_moskvu.screens.screen import Button, Screen
from na_moskvu.screens.wording import Html, label, lines, paragraphs, say


def placement_panel(desk: Desk) -> Screen:
    tables, controls = desk.tables, desk.controls
    price = say("placement-intro", cost=words.amount("industry", tables.placement_cost))
    text = paragraphs(
        header(desk),
        news(desk),
        lines(strikes_line(desk), scouted_line(desk), card_notes(desk)),
        lines(
            say("placement-first") if desk.view.turn == 1 and _has_placed(desk) else None,
            price,
            _consequences(desk),
        ),
    )
    shortcuts = [
        controls.move(label("placement-clear"), ClearPlacement()),
        controls.move(label("placement-evenly"), PlaceEvenly()),
    ]
    steppers = [stepper(desk, front) for front in FRONTS]
    footer = desk.footer(label("placement-confirm"))
    return Screen(text, [*card_rows(desk), *steppers, shortcuts, *footer])


def front_popup(desk: Desk, front: Front) -> str:
    ahead = forecast.strikes_ahead(desk.tables, desk.view)
    return label(
        "placement-popup",
        front=words.front_name(front),
        n=desk.view.fronts[front],
        strikes=ahead[front],
        anywhere=ahead["die"],
    )


def _has_placed(desk: Desk) -> bool:
    return any(desk.view.placed.values())


def _consequences(desk: Desk) -> Html:
    stock, placed = desk.view.stock, desk.view.placed
    sent = words.changes((words.front_name(at), corps) for at, corps in placed.items())
    return lines(
        say("placement-placed", corps=sent) if sent else say("placement-none"),
        say("placement-left", industry=stock["industry"]),
        None if stock["propaganda"] else say("placement-desertion"),
    )


def stepper(desk: Desk, front: Front) -> list[Button]:
    controls, name = desk.controls, label(words.short(f"front-{front}"))
    return [
        controls.move(words.MINUS, Place(front, -1)),
        controls.popup(words.counted(name, desk.view.fronts[front]), front),
        controls.move("+", Place(front, 1)),
    ]
