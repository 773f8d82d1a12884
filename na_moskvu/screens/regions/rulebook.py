"""The scenario's rulebook: the campaign's, with the chapters that the map changes or adds."""

from na_moskvu.games.campaign.tables import EnemyCard
from na_moskvu.games.campaign.terms import Level, Season
from na_moskvu.games.regions.tables import Tables
from na_moskvu.games.regions.terms import CAPITAL, Region
from na_moskvu.screens.campaign import rulebook as campaign
from na_moskvu.screens.campaign import words
from na_moskvu.screens.regions import land
from na_moskvu.screens.screen import Chapter
from na_moskvu.screens.wording import Html, Value, label, lines, paragraphs, say


def briefing(tables: Tables, level: Level) -> Html:
    intro = say("regions-briefing", **campaign.goal(tables))
    return paragraphs(intro, campaign.level_line(tables, level))


def chapters(tables: Tables) -> list[Chapter]:
    def target(card: EnemyCard, season: Season) -> str:
        return tables.aims[season].get(card.id, "die")

    own = _own_chapters(tables)
    return [
        chapter
        for shared in campaign.chapters(tables, target)
        for chapter in own.get(shared.id, [shared])
    ]


def _own_chapters(tables: Tables) -> dict[str, list[Chapter]]:
    """By the id of the campaign's chapter whose place they take."""
    march = words.amount("industry", tables.march_cost)
    entries = paragraphs(*(_region(tables, region) for region in land.in_map_order(tables)))
    in_regions = sum(row.factories for row in tables.regions.values())
    urals = words.amount("factories", tables.start_stock["factories"] - in_regions)
    faces = ", ".join(f"{face} — {land.name(at)}" for face, at in enumerate(tables.fronts, 1))
    return {
        "goal": [
            _chapter("goal", **campaign.goal(tables)),
            _chapter("map", regions=entries, urals=urals),
            _chapter(
                "occupation",
                momentum=tables.momentum,
                margin=tables.breakthrough,
                n=tables.fall_steps[CAPITAL],
            ),
        ],
        "stock": [_chapter("stock", **campaign.stock_figures(tables))],
        "battle": [
            _chapter(
                "battle",
                **campaign.battle_figures(tables),
                faces=faces,
                march=march,
                marchers=tables.march_limit,
            )
        ],
        "placement": [_chapter("placement", **campaign.placement_figures(tables), march=march)],
    }


def _chapter(name: str, /, **values: Value) -> Chapter:
    return campaign.chapter(name, f"regions-rules-{name}", **values)


def _region(tables: Tables, region: Region) -> Html:
    row = tables.regions[region]
    return lines(
        say("regions-rules-region", name=land.name(region), n=row.start_corps),
        say("regions-gives", gives=land.yields(row, row.works())),
        say("regions-neighbours", regions=land.names(row.neighbours)),
        words.italic(label(f"front-{region}.history")),
    )
