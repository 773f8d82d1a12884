"""The battle step: three answers, each with its price and what comes of it."""

from na_moskvu.games.blitz import battle, moves
from na_moskvu.games.blitz.actions import Answer
from na_moskvu.games.blitz.state import View
from na_moskvu.games.blitz.tables import CHOICES, Choice, Tables
from na_moskvu.games.campaign.production import products
from na_moskvu.games.campaign.terms import Level
from na_moskvu.screens.blitz.header import header, tools
from na_moskvu.screens.campaign import words
from na_moskvu.screens.screen import Button, Controls, Screen
from na_moskvu.screens.wording import Html, as_html, fold, label, lines, paragraphs, say


def battle_panel(tables: Tables, view: View, controls: Controls) -> Screen:
    open_choices = battle.affordable(tables, view)
    text = paragraphs(
        lines(header(tables, view), _outlook(tables, view)),
        _attack(tables, view),
        lines(*(_offer(tables, view, choice, choice in open_choices) for choice in CHOICES)),
        _losses(tables, view),
    )
    # The default comes last, under the thumb, where production has its ▶.
    answers = [[_button(tables, view, controls, choice)] for choice in reversed(open_choices)]
    return Screen(text, [tools(controls), *answers])


def price_line(tables: Tables, level: Level, die: int, price: int) -> Html:
    added = tables.base.levels[level].strength
    return say(
        "blitz-price",
        die=die,
        added=added,
        signed=words.signed(added),
        price=price,
        floored=int(price > die + added),
    )


def _outlook(tables: Tables, view: View) -> Html | None:
    if view.turn == tables.turns:
        return say("blitz-last-attack")
    coming = products(tables.base, view.running).get("reserve")
    return say("blitz-coming", n=coming) if coming else None


def _attack(tables: Tables, view: View) -> Html:
    threat = battle.current_threat(view)
    name = words.enemy_name(tables.base.enemy_cards[threat.card], tables.base.season(view.turn))
    return lines(
        say("blitz-attack", name=name, strength=_strength(tables, view)),
        price_line(tables, view.level, threat.die, battle.corps_for(tables, view, "beat")),
    )


def _strength(tables: Tables, view: View) -> int:
    return battle.side_of(tables, battle.current_threat(view).card, view.turn).strength


def _fatal(tables: Tables, view: View, deal: battle.Terms) -> bool:
    return view.track + deal.steps >= tables.base.track_end


def _offer(tables: Tables, view: View, choice: Choice, affordable: bool) -> Html:
    deal, name = battle.terms(tables, view, choice), label(f"blitz-choice.{choice}")
    if not affordable:
        return say("blitz-offer-short", name=name, n=deal.corps)
    fatal = _fatal(tables, view, deal)
    return lines(
        say("blitz-offer", name=name, n=deal.corps),
        say("blitz-offer-beat", n=_strength(tables, view))
        if choice == "beat"
        else say("battle-fatal" if fatal else "battle-advance", n=deal.steps),
    )


def _losses(tables: Tables, view: View) -> Html:
    deal = battle.terms(tables, view, "nothing")
    return lines(
        say("blitz-offer-losses", losses=fold(as_html(words.amounts(deal.losses)))),
        say("battle-unpaid", missing=words.amounts(deal.unpaid)) if deal.unpaid else None,
        say("battle-breaks") if deal.breaks_batches else None,
    )


def _button(tables: Tables, view: View, controls: Controls, choice: Choice) -> Button:
    deal, name = battle.terms(tables, view, choice), label(f"blitz-button-name.{choice}")
    key = "blitz-button-fatal" if _fatal(tables, view, deal) else "blitz-button"
    text = label(key, name=name, n=deal.corps, steps=deal.steps)
    if Answer(choice) == moves.default(tables, view):
        text = label("blitz-button-default", text=text)
    return controls.move(text, Answer(choice))
