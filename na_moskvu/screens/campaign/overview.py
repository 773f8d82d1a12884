"""The page with all that the step's panel leaves out. Resigning is here, out of the thumb's way."""

from na_moskvu.games.campaign import forecast
from na_moskvu.games.campaign.terms import RESOURCES
from na_moskvu.screens.campaign import effects, words
from na_moskvu.screens.campaign.desk import HAND_PAGE, Desk
from na_moskvu.screens.campaign.ending import battles_line
from na_moskvu.screens.campaign.header import scouted_line, strikes_line, track_line
from na_moskvu.screens.screen import Button, Screen
from na_moskvu.screens.wording import Html, capital, label, lines, paragraphs, say


def overview_page(desk: Desk, *tools: Button, strikes: Html | None = None) -> Screen:
    tables, view = desk.tables, desk.view
    running = words.chain_names(batch.chain for batch in view.running)
    stock = [
        words.pair(capital(label(f"resource-{name}")), str(view.stock[name])) for name in RESOURCES
    ]
    text = paragraphs(
        lines(
            say("overview-title", level=words.level_name(view.level)),
            track_line(tables, view.track),
            desk.forces_line(in_full=True),
            battles_line(view),
        ),
        lines(*stock, say("overview-running", chains=running) if running else None),
        _permanents(desk),
        lines(
            say("overview-deck", n=forecast.enemy_cards_left(tables, view)),
            strikes or strikes_line(desk),
            scouted_line(desk),
        ),
    )
    hand = desk.controls.page(label("panel-cards", n=len(view.hand)), HAND_PAGE)
    return Screen(text, [[desk.controls.resign(), hand, *tools], desk.way_back()])


def _permanents(desk: Desk) -> Html | None:
    cards = [desk.tables.player_cards[card] for card in desk.view.permanents]
    told = [
        words.pair(words.card_name(card.id), effects.effect_gist(card.effects[0], desk.season))
        for card in cards
    ]
    return lines(say("overview-permanents"), *told) if told else None
