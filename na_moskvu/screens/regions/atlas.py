"""What there is to know of each region: its pop-up, its threat, and the page of them all."""

from na_moskvu.games.regions import forecast
from na_moskvu.games.regions.terms import Region
from na_moskvu.screens.campaign import overview, words
from na_moskvu.screens.regions import land
from na_moskvu.screens.regions.desk import RegionsDesk
from na_moskvu.screens.screen import Screen
from na_moskvu.screens.wording import Html, join, label, lines, paragraphs, say

ATLAS_PAGE = "atlas"


def threat_lines(desk: RegionsDesk) -> Html:
    chances = land.grid(desk.tables, desk.threats(), desk.view.occupied)
    return lines(say("regions-threats"), chances)


def overview_page(desk: RegionsDesk) -> Screen:
    atlas = desk.controls.page(label("regions-atlas"), ATLAS_PAGE)
    ending = desk.view.attack and desk.view.attack.last
    strikes = say("header-strikes", total=0) if ending else threat_lines(desk)
    return overview.overview_page(desk, atlas, strikes=strikes)


def atlas_page(desk: RegionsDesk) -> Screen:
    entries = [_entry(desk, region) for region in land.in_map_order(desk.tables)]
    rear = say("regions-rear", gives=words.amounts(forecast.rear(desk.tables, desk.view)))
    return Screen(paragraphs(*entries, rear), [desk.way_back()])


def region_popup(desk: RegionsDesk, region: Region) -> str:
    row = desk.tables.regions[region]
    return label(
        "regions-popup",
        name=land.name(region),
        n=desk.view.fronts[region],
        gives=land.yields(row, desk.view.works[region]),
        neighbours=land.names(row.neighbours),
        chance=desk.threats()[region],
    )


def _entry(desk: RegionsDesk, region: Region) -> Html:
    row, view = desk.tables.regions[region], desk.view
    gives = land.yields(row, view.works[region])
    if region in view.occupied:
        return lines(words.bold(land.fallen(region)), say("regions-would-give", gives=gives))
    return lines(
        join(" · ", words.bold(land.name(region)), label("amount-corps", n=view.fronts[region])),
        say("regions-gives", gives=gives),
        say("regions-neighbours", regions=land.names(row.neighbours)),
    )
