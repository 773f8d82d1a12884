"""The proposals: one panel for all, on which each seat works on a secret draft."""

from na_moskvu.games.campaign.terms import Resource
from na_moskvu.games.debate.actions import Ask, Pick, Ready
from na_moskvu.games.debate.proposals import default_resource, resource_of, slot_of
from na_moskvu.games.debate.verdict import can_boost
from na_moskvu.screens.campaign import header, words
from na_moskvu.screens.campaign.news import news
from na_moskvu.screens.debate.chamber import Chamber, asked, card_text, influence_line
from na_moskvu.screens.screen import Screen
from na_moskvu.screens.wording import capital, fold, label, lines, paragraphs, say

SLOT_TOPIC = "slot-"
"""Followed by the slot, from 0."""
_RESOURCE_ROWS: tuple[tuple[Resource, ...], ...] = (
    ("people", "raw", "materiel"),
    ("industry", "propaganda"),
)


def proposals_panel(chamber: Chamber) -> Screen:
    desk, position = chamber.desk, chamber.view.position
    controls, slots = desk.controls, range(chamber.procedure.hand)
    common = words.card_names(position.hand)
    text = paragraphs(
        chamber.heading(),
        lines(
            news(desk),
            header.stock_line(desk),
            header.scouted_line(desk),
            fold(say("debate-common-hand", cards=common)) if common else None,
            influence_line(chamber.view, chamber.names),
        ),
        lines(
            say("debate-proposals-intro" if position.turn == 1 else "debate-proposals-call"),
            say("debate-proposals-default", resource=asked(default_resource(position.stock))),
        ),
    )
    keyboard = [
        [controls.popup(label("debate-peek", n=at + 1), f"{SLOT_TOPIC}{at}") for at in slots],
        [controls.move(label("debate-pick", n=at + 1), Pick(at)) for at in slots],
        *(
            [controls.move(capital(label(f"resource-{name}")), Ask(name)) for name in row]
            for row in _RESOURCE_ROWS
        ),
        [controls.explain(), controls.move(label("debate-propose"), Ready())],
    ]
    return Screen(text, keyboard)


def card_popup(chamber: Chamber, slot: int) -> str:
    """A card of the tapper's own hand."""
    if not chamber.view.hand:
        return label("debate-no-cards")
    card = chamber.tables.player_cards[chamber.view.hand[slot]]
    name = words.card_name(card.id)
    boosts = any(map(can_boost, card.effects))
    return label(
        "debate-card",
        name=label("debate-picked", name=name) if slot == chamber.view.draft.slot else name,
        text=card_text(card),
        surplus=label("debate-surplus-boosts" if boosts else "debate-surplus-returns"),
    )


def draft_toast(chamber: Chamber, *, final: bool) -> str:
    view = chamber.view
    return label(
        "debate-toast-proposed" if final else "debate-toast-draft",
        card=words.card_name(view.hand[slot_of(view.draft)]),
        resource=asked(resource_of(view.draft, view.position.stock)),
    )
