"""Six-sided dice."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from na_moskvu.screens.drawing.canvas import Sketch, Sprite
from na_moskvu.screens.drawing.geometry import Box
from na_moskvu.screens.drawing.palette import INK, RED, WHITE

_TWO = ((-1, 1), (1, -1))
_FOUR = (*_TWO, (-1, -1), (1, 1))
_PIPS = {
    1: ((0, 0),),
    2: _TWO,
    3: (*_TWO, (0, 0)),
    4: _FOUR,
    5: (*_FOUR, (0, 0)),
    6: (*_FOUR, (-1, 0), (1, 0)),
}
_PITCH = 1.18


class Die(NamedTuple):
    value: int
    failed: bool = False
    """A failed die is dark and struck through."""


@lru_cache(maxsize=96)
def die_face(die: Die, size: int) -> Sprite:
    body = Box.around((0, 0), size, size)
    sketch = Sketch(body.grown(size / 10))
    fill, pip = (INK, WHITE) if die.failed else (WHITE, INK)
    sketch.rectangle(body, fill, INK, max(size // 22, 1), radius=size / 6)
    if die.failed:
        reach = size * 0.53
        sketch.line([(-reach, -reach), (reach, reach)], RED, size / 8)
    for x, y in _PIPS[die.value]:
        sketch.disc((x * size * 0.25, y * size * 0.25), size * 0.095, pip)
    return sketch.sprite()


def draw_dice(picture: Image.Image, dice: Sequence[Die], tray: Box) -> None:
    """Fills the tray from the left, in as many rows as make the dice largest."""
    if not dice:
        return
    width, height = tray.right - tray.left, tray.bottom - tray.top
    pitches = {
        per_row: min(width / per_row, height / math.ceil(len(dice) / per_row))
        for per_row in range(1, len(dice) + 1)
    }
    per_row, pitch = max(pitches.items(), key=lambda choice: choice[1])
    top = tray.centre[1] - pitch * math.ceil(len(dice) / per_row) / 2
    size = max(int(pitch / _PITCH), 4)
    for at, die in enumerate(dice):
        row, column = divmod(at, per_row)
        centre = tray.left + size / 2 + column * pitch, top + (row + 0.5) * pitch
        die_face(die, size).paste(picture, centre)
