"""Where the campaign stands: the turn, the track, the fronts, the stock and what is coming."""

from na_moskvu.games.campaign import forecast
from na_moskvu.games.campaign.tables import Tables
from na_moskvu.games.campaign.terms import Resource
from na_moskvu.screens.campaign import words
from na_moskvu.screens.campaign.desk import Desk
from na_moskvu.screens.wording import Html, fold, join, label, lines, say

SPENDABLE: tuple[Resource, ...] = ("people", "raw", "industry", "materiel", "propaganda")


def header(desk: Desk) -> Html:
    return lines(heading(desk), desk.forces_line())


def heading(desk: Desk) -> Html:
    view = desk.view
    return lines(
        join(" · ", turn_heading(view.turn), words.bold(label(f"step-{view.step}"))),
        track_line(desk.tables, view.track),
    )


def turn_heading(turn: int) -> str:
    return label("turn-heading", turn=turn)


def track_line(tables: Tables, track: int) -> Html:
    end = tables.track_end
    gone = min(track, end)
    return say("header-track", bar="▰" * gone + "▱" * (end - gone), track=gone, end=end)


def stock_line(desk: Desk, resources: tuple[Resource, ...] = SPENDABLE) -> Html:
    return fold(say("header-stock", stock=words.holdings(desk.view.stock, resources)))


def strikes_line(desk: Desk) -> Html:
    ahead = forecast.strikes_ahead(desk.tables, desk.view)
    strikes = " · ".join(
        words.counted(label("header-strikes-die" if at == "die" else f"front-{at}"), count)
        for at, count in ahead.items()
        if count or at != "die"
    )
    return say("header-strikes", total=sum(ahead.values()), strikes=strikes)


def scouted_line(desk: Desk) -> Html | None:
    view, tables = desk.view, desk.tables
    if not view.scouted:
        return None
    season = tables.season(view.turn + 1 if view.step == "placement" else view.turn)
    seen = []
    for card in (tables.enemy_cards[name] for name in view.scouted):
        target, momentum = desk.landing(card, season)
        strength = forecast.enemy_strength(tables, view, (card.id,), season) + momentum
        front = f"{words.front_name(target)}, " if target else ""
        seen.append(
            f"{words.enemy_name(card, season)} ({front}{label('header-strength', n=strength)})"
        )
    return say("header-scouted", cards=words.tally(seen))
