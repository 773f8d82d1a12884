"""The turn's report, under the map of the regions."""

from dataclasses import asdict
from functools import partial

from na_moskvu.games.regions.events import Battle
from na_moskvu.games.regions.tables import Tables
from na_moskvu.screens.campaign import report as campaign
from na_moskvu.screens.campaign import words
from na_moskvu.screens.regions import land
from na_moskvu.screens.regions.battle import marched_line, passed_line
from na_moskvu.screens.screen import Screen
from na_moskvu.screens.staff_map import Holding, RegionsSituation, draw_regions_map
from na_moskvu.screens.wording import Html, label, lines, say


def report(tables: Tables, battle: Battle) -> Screen:
    additions = campaign.Additions(
        standing=land.garrisons(tables, battle.fronts, battle.occupied, battle.reserve),
        momentum=battle.momentum,
        forces=lines(passed_line(battle.passed), marched_line(battle.marched)),
        aftermath=_aftermath(tables, battle),
    )
    text = campaign.caption(tables, battle, additions)
    return Screen(text, picture=partial(draw_regions_map, situation(tables, battle)))


def situation(tables: Tables, battle: Battle) -> RegionsSituation:
    holdings = tuple(
        Holding(at, battle.fronts[at], battle.works[at]["factories"], at in battle.occupied)
        for at in tables.regions
    )
    return RegionsSituation(
        **asdict(campaign.clash(tables, battle)),
        holdings=holdings,
        reserve=battle.reserve,
        ural_factories=battle.rear_factories,
        way=(*battle.passed, battle.front),
    )


def _aftermath(tables: Tables, battle: Battle) -> Html | None:
    if battle.capital_steps:
        return say("regions-capital-overrun", n=battle.capital_steps)
    region = battle.front if battle.fell else battle.freed
    if region is None:
        return None
    gives = land.yields(tables.regions[region], battle.works[region])
    if battle.fell:
        return lines(words.bold(land.fallen(region)), say("regions-lost-yield", gives=gives))
    return lines(words.bold(label(f"front-{region}.freed")), say("regions-gives", gives=gives))
