"""The panels of a sitting: the secret vote, and the casting vote. They have pop-ups, no pages."""

from collections.abc import Sequence

from na_moskvu.games.campaign import forecast
from na_moskvu.games.campaign.stock import covers
from na_moskvu.games.council.actions import ABSTAIN, AGAINST_ALL, Vote
from na_moskvu.games.council.state import Sitting, View
from na_moskvu.games.council.voting import ballot
from na_moskvu.screens.campaign import effects, words
from na_moskvu.screens.campaign.desk import Desk
from na_moskvu.screens.campaign.header import (
    scouted_line,
    stock_line,
    track_line,
    turn_heading,
)
from na_moskvu.screens.campaign.news import news
from na_moskvu.screens.council.minutes import backers
from na_moskvu.screens.screen import Button, Screen, rows
from na_moskvu.screens.wording import Html, join, label, lines, paragraphs, say

HAND_TOPIC = "hand"
FRONTS_TOPIC = "fronts"
_HALF_ROW = 17


def ballot_panel(desk: Desk, view: View, sitting: Sitting, names: Sequence[str]) -> Screen:
    choices = [choice for choice in ballot(sitting) if choice >= 0]
    if sitting.tied:
        chair = names[view.casting_vote]
        notes = [
            lines(_note(desk, sitting.agenda[choice]), _backers(sitting, choice, names))
            for choice in choices
        ]
        against = _backers(sitting, AGAINST_ALL, names) if AGAINST_ALL in sitting.tied else None
        status = lines(against, say("council-tie", name=chair))
    else:
        notes = [_note(desk, card) for card in sitting.agenda]
        status = lines(
            say("council-intro") if desk.view.turn == 1 else None,
            say("council-votes", n=view.votes_cast, seats=view.seats),
            say("council-casting", name=names[view.casting_vote]),
        )
    text = paragraphs(
        lines(_header(desk, view), news(desk), stock_line(desk), scouted_line(desk)),
        lines(*notes),
        status,
    )
    return Screen(text, [*_card_rows(desk, sitting, choices), *_footer(desk, sitting)])


def hand_popup(desk: Desk) -> str:
    if not desk.view.hand:
        return label("table-hand-empty")
    return label("council-hand", cards=words.card_names(desk.view.hand))


def fronts_popup(desk: Desk) -> str:
    ahead = forecast.strikes_ahead(desk.tables, desk.view)
    return label("council-strikes", **ahead)


def _header(desk: Desk, view: View) -> Html:
    return lines(
        join(" · ", turn_heading(desk.view.turn), say("council-heading", n=view.councils_left)),
        track_line(desk.tables, desk.view.track),
        desk.forces_line(),
    )


def _note(desk: Desk, card_id: str) -> Html:
    card = desk.tables.player_cards[card_id]
    return join(
        " ",
        join(" · ", words.bold(_short_name(card_id)), effects.card_text(card)),
        None if covers(desk.view.stock, card.cost) else say("council-unaffordable"),
    )


def _backers(sitting: Sitting, choice: int, names: Sequence[str]) -> Html:
    key = "council-backers" if choice >= 0 else "council-opponents"
    return say(key, names=backers(sitting.votes, {choice}, names))


def _short_name(card: str) -> str:
    return label(words.short(f"card-{card}"))


def _card_rows(desk: Desk, sitting: Sitting, choices: list[int]) -> list[list[Button]]:
    buttons = [desk.controls.move(_short_name(sitting.agenda[at]), Vote(at)) for at in choices]
    return rows(buttons, 2 if all(len(button.label) <= _HALF_ROW for button in buttons) else 1)


def _footer(desk: Desk, sitting: Sitting) -> list[list[Button]]:
    controls = desk.controls
    tools = [
        controls.popup(label("panel-cards", n=len(desk.view.hand)), HAND_TOPIC),
        controls.popup(label("council-button-strikes"), FRONTS_TOPIC),
        controls.explain(),
    ]
    if sitting.tied:
        return [tools, [controls.move(label("council-button-reject"), Vote(AGAINST_ALL))]]
    # ▶ abstains, so that a player who only hurries on doesn't outvote those who have chosen.
    against = controls.move(label("council-button-against"), Vote(AGAINST_ALL))
    return [tools, [against, controls.move(label("council-button-abstain"), Vote(ABSTAIN))]]
