"""Cardboard counters."""

from functools import cache, lru_cache

from PIL import Image

from na_moskvu.screens.drawing.canvas import Sketch, Sprite
from na_moskvu.screens.drawing.geometry import Box, Point
from na_moskvu.screens.drawing.palette import GOLD, INK, SHADOW, WHITE
from na_moskvu.screens.drawing.text import Style, lettering

COUNTER_SIZE = 112
TOKEN_RADIUS = 39


def draw_counter(picture: Image.Image, at: Point, title: str, count: int, colour: str) -> None:
    """A stack of units, `COUNTER_SIZE` square. An empty one is only an outline."""
    x, y = at
    ink = WHITE if count else colour
    _stack(colour, min(count, 3)).paste(picture, at)
    lettering(title, Style(32, ink, bold=True), "ms", 98).paste(picture, (x, y - 22))
    lettering(str(count), Style(70, ink, bold=True), "ms", 52).paste(picture, (x + 23, y + 42))


def draw_token(picture: Image.Image, at: Point, number: int, colour: str) -> None:
    """A round marker that carries a number."""
    _token(colour).paste(picture, at)
    lettering(str(number), Style(58, WHITE, bold=True), "mm", 56).paste(picture, at)


@lru_cache(maxsize=24)
def _stack(colour: str, depth: int) -> Sprite:
    face = Box.around((0, 0), COUNTER_SIZE, COUNTER_SIZE)
    sketch = Sketch(face.grown(14))
    if depth:
        sketch.rectangle(face.moved(depth * 3, depth * 3 + 1), SHADOW, radius=10)
        for layer in reversed(range(depth)):
            sketch.rectangle(face.moved(layer * 3, layer * 3), colour, INK, 1, radius=9)
    else:
        sketch.rectangle(face, WHITE, colour, 3, radius=9)
    ink = WHITE if depth else colour
    sketch.line([(-46, -14), (46, -14)], ink, 1.5)
    infantry = Box(-46, 12, -8, 40)
    sketch.rectangle(infantry, None, ink, 3)
    left, top, right, bottom = infantry.grown(-2)
    sketch.line([(left, top), (right, bottom)], ink, 2.5)
    sketch.line([(left, bottom), (right, top)], ink, 2.5)
    for x in (-39, -27, -15):  # three crosses: a corps
        sketch.line([(x - 4, -3), (x + 4, 7)], ink, 2)
        sketch.line([(x - 4, 7), (x + 4, -3)], ink, 2)
    return sketch.sprite()


@cache
def highlight() -> Sprite:
    """Goes under the counter that the picture is about."""
    box = Box.around((3, 3), COUNTER_SIZE + 22, COUNTER_SIZE + 22)
    sketch = Sketch(box.grown(1))
    sketch.rectangle(box, GOLD, INK, radius=16)
    return sketch.sprite()


@lru_cache(maxsize=8)
def _token(colour: str) -> Sprite:
    sketch = Sketch(Box(0, 0, 0, 0).grown(TOKEN_RADIUS + 6))
    sketch.disc((3, 4), TOKEN_RADIUS, SHADOW)
    sketch.disc((0, 0), TOKEN_RADIUS, colour, WHITE, 3)
    return sketch.sprite()
