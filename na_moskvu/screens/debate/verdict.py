"""The reveal: every card face up, who backed it, the lot, and what comes of the drawn one."""

from msgspec.structs import replace

from na_moskvu.games.debate import verdict
from na_moskvu.games.debate.actions import Enact
from na_moskvu.games.debate.events import Enacted
from na_moskvu.games.debate.policies import best_way
from na_moskvu.games.debate.stakes import frozen
from na_moskvu.games.protocol import Seat
from na_moskvu.screens.campaign import effects, header, words
from na_moskvu.screens.campaign.refusals import refusal_text
from na_moskvu.screens.debate.chamber import Chamber, card_text, clipped
from na_moskvu.screens.screen import Button, Screen, rows
from na_moskvu.screens.wording import Html, fold, join, label, lines, paragraphs, say

MINUTES_TOPIC = "minutes"
HISTORY_TOPIC = "history"
_NAME_IN_MINUTES = 12


def verdict_panel(chamber: Chamber) -> Screen:
    floor, controls = chamber.view.floor, chamber.desk.controls
    ways = _way_buttons(chamber)
    away = words.brief_amounts(frozen(floor))
    text = paragraphs(
        lines(chamber.heading(), header.stock_line(chamber.desk) if len(ways) > 1 else None),
        lines(
            say("debate-drawn", roll=floor.roll, total=floor.lots),
            *(_shown(chamber, author) for author in range(chamber.view.seats)),
        ),
        lines(_outcome(chamber), say("debate-frozen", amounts=away) if away else None),
    )
    tools = [controls.popup(label("debate-history"), HISTORY_TOPIC), controls.explain()]
    return Screen(text, [tools, *rows(ways[:-1], 2), ways[-1:]])


def minutes(chamber: Chamber) -> str:
    """The reveal in brief, for whoever missed its panel."""
    floor = chamber.view.floor
    return "\n".join(
        label(
            "debate-minutes-line",
            mark=_mark(chamber, author),
            name=clipped(chamber.names[author], _NAME_IN_MINUTES),
            card=label(words.short(f"card-{motion.card}")),
            n=motion.stakes,
        )
        for author, motion in enumerate(floor.motions)
    )


def enacted_news(chamber: Chamber, event: Enacted) -> Html:
    effect = verdict.boosted(
        chamber.tables.player_cards[event.card].effects[event.side], event.boost
    )
    card = words.bold(label(words.short(f"card-{event.card}")))
    if effect.step != "events":
        return say("debate-news-kept", card=card)
    gist = effects.effect_gist(effect, chamber.desk.season)
    where = words.front_name(event.front) if event.front else None
    return say("debate-news-passed", card=card, effect=join(", ", gist, where))


def _mark(chamber: Chamber, author: Seat) -> str:
    return label("debate-mark-drawn" if author == chamber.view.floor.author else "debate-mark-left")


def _shown(chamber: Chamber, author: Seat) -> Html:
    floor = chamber.view.floor
    motion, lots = floor.motions[author], floor.lots_of(author)
    card = label(words.short(f"card-{motion.card}"))
    shown = say(
        "debate-shown",
        mark=_mark(chamber, author),
        lots=f"{lots[0]}–{lots[-1]}" if motion.stakes else str(lots[0]),
        name=chamber.names[author],
        card=words.bold(card) if author == floor.author else card,
    )
    if not motion.stakes:
        return shown
    resource = label(f"resource-{motion.resource}")
    return lines(
        shown, say("debate-shown-stakes", resource=resource, backers=chamber.backers(motion))
    )


def _outcome(chamber: Chamber) -> Html:
    tables, floor = chamber.tables, chamber.view.floor
    card, name = tables.player_cards[floor.card], words.card_name(floor.card)
    if refused := verdict.failure(tables, chamber.view.position, floor):
        lost = words.amounts({floor.drawn.resource: floor.drawn.stakes})
        return lines(
            say("debate-failed", card=name),
            refusal_text(refused),
            say("debate-stakes-lost", amount=lost) if lost else None,
        )
    deals = [verdict.terms(tables, chamber.procedure, floor, at) for at in range(len(card.effects))]
    as_played = replace(card, cost={}, effects=tuple(deal.effect for deal in deals))
    for_later = all(deal.effect.step != "events" for deal in deals)
    return lines(
        say("debate-passed", card=name),
        card_text(as_played),
        _spending(chamber, deals),
        say("debate-to-hand") if for_later else None,
        fold(say("debate-earned", name=chamber.names[floor.author], n=verdict.influence(floor))),
    )


def _payment(chamber: Chamber) -> Html | None:
    floor = chamber.view.floor
    card = chamber.tables.player_cards[floor.card]
    if rest := verdict.owed(chamber.tables, floor):
        key = "debate-paid-in-part" if floor.drawn.stakes else "debate-paid-from-stock"
        return say(key, cost=words.amounts(rest))
    return say("debate-paid-by-stakes") if card.cost else None


def _spending(chamber: Chamber, deals: list[verdict.Terms]) -> Html:
    boost = max(deal.boost for deal in deals)
    refund = words.amounts({chamber.view.floor.drawn.resource: min(deal.refund for deal in deals)})
    return lines(
        say("debate-boost", n=boost) if boost else None,
        _payment(chamber),
        say("debate-refund", amount=refund) if refund else None,
    )


def _way_buttons(chamber: Chamber) -> list[Button]:
    """▶ comes last, on the way that the deputy would take."""
    view, move = chamber.view, chamber.desk.controls.move
    default = best_way(chamber.tables, view)
    others = [
        way for way in verdict.ways(chamber.tables, view.position, view.floor) if way != default
    ]
    if not others:
        return [move(label("debate-go-on"), default)]
    return [
        *(move(_way(chamber, way), way) for way in others),
        move(label("debate-default-way", way=_way(chamber, default)), default),
    ]


def _way(chamber: Chamber, way: Enact) -> str:
    effect = verdict.terms(chamber.tables, chamber.procedure, chamber.view.floor, way.side).effect
    if way.front:
        return label("debate-way-front", front=words.front_name(way.front), n=effect.front_corps)
    gist = effects.effect_gist(effect, chamber.desk.season)
    return gist if effect.step == "events" else label("debate-way-later", gist=gist)
