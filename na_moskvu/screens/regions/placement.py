"""Placement by region, and the page of moves between neighbours."""

from dataclasses import replace

from na_moskvu.games.campaign.actions import ClearPlacement, PlaceEvenly
from na_moskvu.games.regions import forecast
from na_moskvu.games.regions.actions import Move
from na_moskvu.games.regions.terms import Region, Route
from na_moskvu.screens.campaign import placement, words
from na_moskvu.screens.campaign.cards import card_notes, card_rows
from na_moskvu.screens.campaign.header import heading, scouted_line
from na_moskvu.screens.campaign.news import news
from na_moskvu.screens.regions import land
from na_moskvu.screens.regions.atlas import threat_lines
from na_moskvu.screens.regions.desk import RegionsDesk
from na_moskvu.screens.screen import Button, Screen
from na_moskvu.screens.wording import Html, fold, label, lines, paragraphs, say

MOVES_PAGE = "moves"


def placement_panel(desk: RegionsDesk) -> Screen:
    tables, view, controls = desk.tables, desk.view, desk.controls
    has_reserve = view.stock["reserve"] > 0 or any(view.placed.values())
    # Six rows of buttons leave no room to repeat the report that stands just above.
    products = replace(desk, news=[event for event in desk.news if not event.reported])
    text = paragraphs(
        lines(heading(desk), news(products)),
        None if has_reserve else land.grid(tables, view.fronts, view.occupied),
        lines(threat_lines(desk), scouted_line(desk), card_notes(desk)),
        _draft(desk),
    )
    held = [region for region in land.in_map_order(tables) if region not in view.occupied]
    shortcuts = [
        controls.move(label("regions-clear"), ClearPlacement()),
        *([controls.move(label("regions-by-threat"), PlaceEvenly())] if has_reserve else []),
        controls.page(label("regions-moves"), MOVES_PAGE),
    ]
    steppers = [placement.stepper(desk, region) for region in held if has_reserve]
    footer = desk.footer(label("placement-confirm"))
    return Screen(text, [*card_rows(desk), *steppers, shortcuts, *footer])


def moves_page(desk: RegionsDesk) -> Screen | None:
    if desk.view.step != "placement":
        return None
    keyboard = [
        [_mover(desk, one, other, "right"), _mover(desk, other, one, "left")]
        for one, other in _borders(desk)
    ]
    cost = words.amount("industry", desk.tables.march_cost)
    text = paragraphs(
        lines(
            words.bold(label("regions-moves")),
            say("regions-moves-intro", cost=cost) if keyboard else say("regions-no-moves"),
        ),
        threat_lines(desk),
        _draft(desk),
    )
    return Screen(text, [*keyboard, desk.way_back()])


def _borders(desk: RegionsDesk) -> list[Route]:
    """Each pair of neighbours that are both held, once."""
    held = forecast.held(desk.tables, desk.view)
    return [
        (one, other)
        for one, other in forecast.routes(desk.tables)
        if one in held and other in held[held.index(one) :]
    ]


def _mover(desk: RegionsDesk, source: Region, to: Region, side: str) -> Button:
    """Against a move already drafted, it takes that one back."""
    action = Move(to, source, -1) if (to, source) in desk.view.moved else Move(source, to, 1)
    garrison = words.counted(land.name(source), desk.view.fronts[source])
    return desk.controls.move(label(f"regions-move-{side}", garrison=garrison), action)


def _draft(desk: RegionsDesk) -> Html:
    view = desk.view
    sent = words.changes((land.name(region), corps) for region, corps in view.placed.items())
    return lines(
        fold(say("placement-placed", corps=sent)) if sent else None,
        *land.routes(view.moved),
        None if sent or view.moved else say("placement-none"),
        say("regions-left", reserve=view.stock["reserve"], industry=view.stock["industry"]),
        None if view.stock["propaganda"] else say("placement-desertion"),
    )
