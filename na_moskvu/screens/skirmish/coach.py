"""The first battle's guide: one idea at a time, when it first matters."""

from na_moskvu.games.skirmish import actions as act
from na_moskvu.games.skirmish.tables import Tables
from na_moskvu.games.skirmish.terms import Mode
from na_moskvu.screens.skirmish.desk import Desk
from na_moskvu.screens.wording import Html, say

# One for each cycle's first order, in turn.
_MARCH_LESSONS = ("advance", "cover", "armour", "staff")
# Fire is taught until the reader has struck down so many.
_NOVICE_WOUNDS = 4


def is_guided(tables: Tables, mode: Mode, map_name: str) -> bool:
    return mode == "battle" and map_name == next(iter(tables.maps))


def coach_line(desk: Desk) -> Html | None:
    guided = desk.commands and is_guided(desk.tables, desk.position.mode, desk.position.map)
    idea = _idea(desk) if guided else None
    return say("skirmish-aside", text=say(f"skirmish-coach.{idea}")) if idea else None


def _idea(desk: Desk) -> str | None:
    position, army = desk.position, desk.army
    own = position.fielded(desk.side)
    match position.phase:
        case "muster":
            return None if own else "muster"
        case "deploy":
            return "deploy"
        case "move" if position.turn <= len(_MARCH_LESSONS):
            is_first = not any(map(desk.survey.has_moved, own))
            return _MARCH_LESSONS[position.turn - 1] if is_first else None
        case "support" if not army.tally("restored"):
            heals = any(isinstance(a, act.Use) and a.ability == "heal" for a in desk.legal)
            return "heal" if heals else None
        case "fire" if army.tally("wounds") < _NOVICE_WOUNDS and not any(u.attacked for u in own):
            return "focus" if army.tally("wounds") else "fire"
        case "melee" if not army.tally("wounds:melee"):
            return "melee"
        case _:
            return None
