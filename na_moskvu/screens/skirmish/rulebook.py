"""The briefing and the rulebook, with their numbers taken from the tables."""

from typing import get_args

from na_moskvu.games.skirmish.state import Options
from na_moskvu.games.skirmish.tables import Force, Tables
from na_moskvu.games.skirmish.terms import Mode
from na_moskvu.screens.screen import Chapter
from na_moskvu.screens.skirmish import roster, words
from na_moskvu.screens.skirmish.coach import is_guided
from na_moskvu.screens.wording import Html, Value, label, lines, paragraphs, say


def goal(tables: Tables, mode: Mode) -> str:
    return label(
        f"skirmish-mode-{mode}.goal",
        cycles=label("skirmish-cycles", n=tables.cycles[mode]),
        held=tables.missions_held,
        to_win=tables.missions_to_win,
        call_after=tables.call_after,
    )


def briefing(tables: Tables, options: Options) -> Html:
    guided = is_guided(tables, options.mode, options.map)
    return lines(goal(tables, options.mode), say("skirmish-guided") if guided else None)


def chapters(tables: Tables) -> list[Chapter]:
    units = [
        say(
            "skirmish-rules-unit",
            name=words.kind(kind),
            cost=words.points(row.cost),
            figures=roster.figures(row),
        )
        for kind, row in tables.units.items()
    ]
    ways = [
        say("skirmish-rules-entry", name=label(f"skirmish-mode-{mode}"), rule=goal(tables, mode))
        for mode in get_args(Mode)
    ]
    return [
        _chapter("goal"),
        _chapter("ways", ways=paragraphs(*ways), most=tables.most_units),
        _chapter("field"),
        _chapter("fire", sight=tables.sight),
        _chapter("troops", units=lines(*units)),
        _chapter("infantry", abilities=_abilities(tables, of_vehicles=False)),
        _chapter("vehicles", abilities=_abilities(tables, of_vehicles=True)),
        _chapter("forces", forces=lines(*(_force(*each) for each in tables.forces.items()))),
        _chapter("missions", missions=lines(*(f"• {words.mission(m)}" for m in tables.missions))),
    ]


def _chapter(name: str, /, **values: Value) -> Chapter:
    key = f"skirmish-rules-{name}"
    return Chapter(name, label(key), say(f"{key}.text", **values))


def _force(name: str, force: Force) -> Html:
    units = (" + ".join(words.kinds([k]) for k in (r.kind, *r.support)) for r in force.units)
    title, cost = label(f"skirmish-force.{name}"), words.points(force.points)
    return say("skirmish-rules-unit", name=title, cost=cost, figures=", ".join(units))


def _abilities(tables: Tables, *, of_vehicles: bool) -> Html:
    return paragraphs(
        *(
            say("skirmish-rules-entry", name=words.kind(k), rule=label(f"skirmish-unit-{k}.rule"))
            for k, row in tables.units.items()
            if row.vehicle == of_vehicles
        )
    )
