"""What the map adds to a battle: marches from neighbours, and regions lost or freed."""

from collections.abc import Sequence

from na_moskvu.games.campaign import forecast as campaign_forecast
from na_moskvu.games.regions import forecast
from na_moskvu.games.regions.actions import Liberate, March
from na_moskvu.games.regions.strikes import current_attack
from na_moskvu.games.regions.terms import CAPITAL, Region
from na_moskvu.screens.campaign import battle, fighting, words
from na_moskvu.screens.campaign.header import header
from na_moskvu.screens.regions import land
from na_moskvu.screens.regions.desk import RegionsDesk
from na_moskvu.screens.screen import Button, Screen
from na_moskvu.screens.wording import Html, label, lines, paragraphs, say

# The longest label in a row of three.
_NARROW_LABEL = 11


def battle_panel(desk: RegionsDesk) -> Screen:
    attack, marches = current_attack(desk.view), _march_rows(desk)
    cost = words.amount("industry", desk.tables.march_cost)
    additions = battle.Additions(
        forces=lines(passed_line(attack.passed), marched_line(attack.marched)),
        prospects=lines(_danger(desk), _breakthrough(desk)),
        price=say("regions-march-price", cost=cost) if marches else None,
        rows=marches,
    )
    return battle.battle_panel(desk, additions)


def saves_panel(desk: RegionsDesk) -> Screen:
    tables, view, attack = desk.tables, desk.view, current_attack(desk.view)
    odds = campaign_forecast.odds(tables, view)
    left = campaign_forecast.reckon(tables, view, attack.saves).left
    choices = forecast.freeable(tables, view)
    rows = [[_liberation(desk, region) for region in choices]] if len(choices) > 1 else []
    fate = lines(
        _fall(attack.front, "will") if forecast.overrun(tables, odds.result, left) else None,
        _freeing(desk, attack.freeing) if attack.freeing else None,
        say("regions-choose-freed") if rows else None,
    )
    if campaign_forecast.most_saves(tables, view):
        return battle.saves_panel(desk, battle.Additions(prospects=fate, rows=rows))
    result = fighting.result_line(attack.front, odds.result, odds.own, odds.enemy)
    text = paragraphs(header(desk), lines(result, fighting.dice_line(attack.dice)), fate)
    return Screen(text, [*rows, *desk.footer(label("regions-liberate-confirm"))])


def passed_line(passed: Sequence[Region]) -> Html | None:
    way = label("effect-and").join(label(f"front-{region}.through") for region in passed)
    return say("regions-passed", way=way) if passed else None


def marched_line(marched: Sequence[Region]) -> Html | None:
    return say("regions-marched", regions=land.names(marched)) if marched else None


def _fall(region: Region, certainty: str) -> Html | None:
    """Moscow's price is in steps, which the panel tells already."""
    return None if region == CAPITAL else say(f"regions-{certainty}-fall")


def _danger(desk: RegionsDesk) -> Html | None:
    odds = campaign_forecast.odds(desk.tables, desk.view)
    if not forecast.overrun(desk.tables, odds.result, 0):
        return None
    return _fall(current_attack(desk.view).front, "may" if odds.dice else "will")


def _breakthrough(desk: RegionsDesk) -> Html | None:
    tables, view = desk.tables, desk.view
    if freeable := forecast.freeable(tables, view):
        return say("regions-will-free", regions=label("effect-or").join(map(land.name, freeable)))
    odds = campaign_forecast.odds(tables, view)
    neighbours = forecast.occupied_neighbours(tables, view, current_attack(view).front)
    if odds.result == "won" and neighbours:
        return say("regions-to-free", n=odds.enemy + tables.breakthrough - odds.own)
    return None


def _freeing(desk: RegionsDesk, region: Region) -> Html:
    gives = land.yields(desk.tables.regions[region], desk.view.works[region])
    return say("regions-freeing", name=land.name(region), gives=gives)


def _liberation(desk: RegionsDesk, region: Region) -> Button:
    name = land.short_name(region)
    chosen = region == current_attack(desk.view).freeing
    text = label("panel-chosen", text=name) if chosen else name
    return desk.controls.move(text, Liberate(region))


def _march_rows(desk: RegionsDesk) -> list[list[Button]]:
    """Taking back stands above calling in, so that the lower row stays under the thumb."""
    tables, view, attack = desk.tables, desk.view, current_attack(desk.view)
    industry = view.stock["industry"] + attack.reinforced * tables.reinforcement_cost
    if not attack.marched and industry < tables.march_cost:
        return []
    neighbours = tables.regions[attack.front].neighbours
    sources = [at for at in neighbours if view.fronts[at] or at in attack.marched]
    back = [
        desk.controls.move(f"{words.MINUS} {land.name(at)}", March(at, -1))
        for at in sources
        if at in attack.marched
    ]
    forth = [desk.controls.move(_call(desk, at, len(sources)), March(at, 1)) for at in sources]
    return [row for row in (back, forth) if row]


def _call(desk: RegionsDesk, source: Region, in_row: int) -> str:
    corps = desk.view.fronts[source]
    if in_row == 1:
        return label("regions-march-from", name=land.name(source), n=corps)
    if in_row == 2:
        return f"+ {land.name(source)} {corps}"
    counted = f"+{land.short_name(source)} {corps}"
    return counted if len(counted) <= _NARROW_LABEL else f"+{land.short_name(source)}"
