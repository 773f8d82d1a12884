"""What both panels have: where the game stands, and the row of tools."""

from na_moskvu.games.blitz.state import View
from na_moskvu.games.blitz.tables import Tables
from na_moskvu.screens.campaign import words
from na_moskvu.screens.campaign.header import track_line
from na_moskvu.screens.screen import Button, Controls
from na_moskvu.screens.wording import Html, join, label, lines, say


def turn_heading(tables: Tables, turn: int) -> str:
    return label("blitz-heading", turn=turn, turns=tables.turns)


def step_name(view: View) -> str:
    return label(f"blitz-step-{view.step}")


def header(tables: Tables, view: View) -> Html:
    return lines(
        join(" · ", turn_heading(tables, view.turn), words.bold(step_name(view))),
        track_line(tables.base, view.track),
        say("blitz-reserve", reserve=view.stock["reserve"], routed=view.stock["routed"]),
    )


def tools(controls: Controls) -> list[Button]:
    return [controls.resign(), *controls.hint(), controls.explain()]
