"""Units, armies and the whole field in words."""

from na_moskvu.games.skirmish.state import Unit
from na_moskvu.games.skirmish.tables import UnitType
from na_moskvu.games.skirmish.terms import SIDES, Kind, Side
from na_moskvu.screens.skirmish import words
from na_moskvu.screens.skirmish.desk import Desk
from na_moskvu.screens.wording import Html, join, label, lines, paragraphs, say

_FIGURES = ("move", "range", "accuracy", "weapon", "armour", "morale", "carries")
_FEATURES = ("woods", "building", "water", "bridge")


def cycle(desk: Desk) -> str:
    position = desk.position
    key = "skirmish-cycle.endless" if position.mode == "endless" else "skirmish-cycle"
    return label(key, turn=position.turn, turns=desk.tables.cycles[position.mode])


def score(desk: Desk) -> str:
    """The reader's figure first."""
    armies = [desk.position.armies[side] for side in (desk.side, 1 - desk.side)]
    by_missions = desk.position.mode == "missions"
    return ":".join(str(len(army.fulfilled) if by_missions else army.points) for army in armies)


def figures(row: UnitType, *, with_size: bool = True) -> str:
    fires = bool(row.range or row.area)
    told = [label("skirmish-figure.models", n=row.models)] if with_size and row.models > 1 else []
    told += [
        label(f"skirmish-figure.{name}", n=getattr(row, name))
        for name in _FIGURES
        if getattr(row, name) and (fires or name != "accuracy")
    ]
    return ", ".join(told)


def support(desk: Desk, unit: Unit) -> list[Kind]:
    return [kind for kind in unit.models if desk.tables.units[kind].support]


def heading(desk: Desk, unit: Unit) -> Html:
    who = words.marked(desk.position, unit.id)
    return say("skirmish-heading", who=who, name=words.kind(unit.kind), state=_state(desk, unit))


def unit_sheet(desk: Desk, unit: Unit) -> Html:
    """The attached have pages of their own: all their rules would not fit one caption."""
    return lines(heading(desk, unit), kind_sheet(desk, unit.kind))


def kind_sheet(desk: Desk, kind: Kind) -> Html:
    told = figures(desk.tables.units[kind], with_size=False)
    return lines(f"{told[0].upper()}{told[1:]}.", label(f"skirmish-unit-{kind}.rule"))


def missions(desk: Desk) -> Html:
    return lines(*(f"• {words.mission(name)}" for name in desk.army.missions))


def field_list(desk: Desk) -> Html:
    """The board, for a reader without its picture."""
    position = desk.position
    ground = position.terrain.ground
    places = {name: [at for at in ground if ground[at] == name] for name in _FEATURES}
    places |= {"forts": list(position.forts), "mines": [mine.cell for mine in position.mines]}
    features = [
        say(f"skirmish-feature.{name}", cells=" ".join(map(words.cell, cells)))
        for name, cells in places.items()
        if cells
    ]
    title = say("skirmish-field", name=label(f"skirmish-map.{position.map}"))
    return paragraphs(lines(title, *features), *(_army(desk, side) for side in SIDES))


def _army(desk: Desk, side: Side) -> Html:
    return lines(
        *(
            f"{words.marked(desk.position, u.id)} {words.kind(u.kind)}: {_state(desk, u)}"
            for u in desk.seen(side)
        )
    )


def _state(desk: Desk, unit: Unit) -> Html:
    position, survey = desk.position, desk.survey
    told = [words.cell(unit.cell)]
    if unit.carrier is not None:
        told = [label("skirmish-state.aboard", carrier=words.marked(position, unit.carrier))]
    if survey.is_infantry(unit):
        told += [label("skirmish-figure.models", n=len(unit.models))]
        told += [words.kinds(support(desk, unit))]
    flags = {
        "wounded": bool(unit.fallen) and survey.is_infantry(unit),
        "critical": not unit.models and not survey.is_infantry(unit),
        "cover": survey.in_cover(unit) or survey.fortified(unit),
        "hidden": unit.hidden,
    }
    told += [label(f"skirmish-state.{name}", n=len(unit.fallen)) for name in flags if flags[name]]
    told += [label(f"skirmish-effect.{effect.name}") for effect in unit.effects]
    return join(", ", *told)
