"""The hand: its page, the buttons that play cards, and the events step."""

from collections.abc import Iterator

from na_moskvu.games.campaign import forecast
from na_moskvu.games.campaign.actions import Discard, PlayCard
from na_moskvu.games.campaign.events import CardDrawn
from na_moskvu.games.campaign.tables import PlayerCard
from na_moskvu.screens.campaign import effects, words
from na_moskvu.screens.campaign.desk import Desk
from na_moskvu.screens.campaign.header import header, scouted_line, stock_line
from na_moskvu.screens.campaign.news import news
from na_moskvu.screens.screen import Button, Screen, rows
from na_moskvu.screens.wording import Html, capital, join, label, lines, paragraphs, say

DISCARD_PAGE = "discard"
AIM_PAGE = "aim-"
"""Followed by a card's id."""
_WIDEST_LABEL = 34
_MOST_TARGETS_IN_PANEL = 3


def events_panel(desk: Desk) -> Screen:
    discards = forecast.default_discards(desk.tables, desk.view)
    keyboard = card_rows(desk)
    overfull = None
    if discards:
        keyboard.append([desk.controls.page(label("events-choose-discard"), DISCARD_PAGE)])
        limit = desk.tables.hand_limit
        overfull = say("events-overfull", limit=limit, cards=words.card_names(discards))
    text = paragraphs(
        header(desk),
        news(desk),
        card_notes(desk),
        lines(stock_line(desk), scouted_line(desk)),
        lines(say("events-intro") if desk.view.turn == 1 else None, overfull),
    )
    confirm = label("events-confirm-discarding" if discards else "events-confirm")
    return Screen(text, [*keyboard, *desk.footer(confirm)])


def discard_page(desk: Desk) -> Screen | None:
    if desk.view.step != "events" or not forecast.default_discards(desk.tables, desk.view):
        return None
    keyboard = [
        [desk.controls.move(label("discard-button", name=_short_name(card)), Discard(card.id))]
        for card in _hand(desk)
    ]
    text = paragraphs(say("discard-title"), *map(_note, _hand(desk)))
    return Screen(text, [*keyboard, desk.way_back()])


def aim_page(desk: Desk, card_id: str) -> Screen | None:
    """The targets of a card that has too many of them for the panel."""
    view = desk.view
    plays = [play for play in forecast.playable(desk.tables, view) if play.card == card_id]
    buttons = [
        desk.controls.move(
            words.counted(words.front_name(play.front), view.fronts[play.front]), play
        )
        for play in plays
        if play.front
    ]
    if not buttons:
        return None
    text = paragraphs(_note(desk.tables.player_cards[card_id]), say("aim-question"))
    return Screen(text, [*rows(buttons, 2), desk.way_back()])


def hand_page(desk: Desk) -> Screen:
    entries = [effects.card_entry(card) for card in _hand(desk)]
    text = paragraphs(say("hand-title"), *entries or [say("hand-empty")])
    return Screen(text, [desk.way_back()])


def card_rows(desk: Desk) -> list[list[Button]]:
    """A button for each way to play a card in this step, affordable or not."""
    return [[button] for card in _for_this_step(desk) for button in _buttons(desk, card)]


def card_notes(desk: Desk) -> Html:
    """The effect and price behind those buttons, where neither they nor the news tell them."""
    drawn = {event.card for event in desk.news if isinstance(event, CardDrawn)}
    told = set() if desk.view.step == "battle" else drawn
    return lines(*(_reminder(desk, card) for card in _for_this_step(desk) if card.id not in told))


def _hand(desk: Desk) -> list[PlayerCard]:
    return [desk.tables.player_cards[card] for card in desk.view.hand]


def _for_this_step(desk: Desk) -> list[PlayerCard]:
    step = desk.view.step
    return [card for card in _hand(desk) if any(way.step == step for way in card.effects)]


def _note(card: PlayerCard) -> Html:
    return join(" · ", words.bold(words.card_name(card.id)), effects.card_text(card))


def _reminder(desk: Desk, card: PlayerCard) -> Html | None:
    """What the card's button leaves unsaid."""
    ways = [way for way in card.effects if way.step == desk.view.step]
    # An event is where a card's use in a later step would be thrown away, so both are told.
    if desk.view.step == "events" and len(ways) < len(card.effects):
        return _note(card)
    gist = effects.effect_gist(ways[0], desk.season)
    if ways[0].step == "battle" and gist != effects.effect_text(ways[0], desk.season):
        gist = effects.effect_text(ways[0], desk.season)
    if ways[0].aimed:  # Its buttons name the targets instead.
        gist = effects.effect_text(ways[0], desk.season)
    unsaid = None if len(ways) > 1 or _label(card, gist).endswith(gist) else f"{gist}."
    note = join(" ", unsaid and capital(unsaid), effects.cost_text(card))
    return join(" · ", words.bold(_short_name(card)), note) if note else None


def _short_name(card: PlayerCard) -> str:
    return label(words.short(f"card-{card.id}"))


def _buttons(desk: Desk, card: PlayerCard) -> Iterator[Button]:
    for side, effect in enumerate(card.effects):
        if effect.step != desk.view.step:
            continue
        gist = effects.effect_gist(effect, desk.season)
        targets = desk.view.targets(desk.tables, effect) if effect.aimed else ()
        if len(targets) > _MOST_TARGETS_IN_PANEL:
            yield desk.controls.page(_label(card, gist), AIM_PAGE + card.id)
        elif targets:
            for front in targets:
                name = words.front_name(front)
                text = _label(card, f"{gist}, {name}" if effect.front_corps else name)
                yield desk.controls.move(text, PlayCard(card.id, side, front))
        else:
            yield desk.controls.move(_label(card, gist), PlayCard(card.id, side))


def _label(card: PlayerCard, gist: str) -> str:
    """The most that fits a row."""
    name = words.card_name(card.id)
    forms = (f"{name} · {gist}", f"{_short_name(card)} · {gist}", name)
    return next((form for form in forms if len(form) <= _WIDEST_LABEL), _short_name(card))
