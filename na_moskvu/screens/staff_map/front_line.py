"""The front line at each stage of the advance, and the land lost behind it."""

from functools import cache

from PIL import Image, ImageChops, ImageDraw

from na_moskvu.screens.drawing.canvas import Sketch, Stencil
from na_moskvu.screens.drawing.geometry import Box, Path, beside, dashes, spaced
from na_moskvu.screens.drawing.palette import BLUE, INK, RED
from na_moskvu.screens.staff_map.background import land, soviet_land, west_of
from na_moskvu.screens.staff_map.geography import geography
from na_moskvu.screens.staff_map.projection import SIZE


def stage_of(track: int, track_end: int) -> int:
    """Which front line stands for a place on a track of any length."""
    last = len(geography().front_lines) - 1
    return round(last * min(max(track / track_end, 0), 1))


def draw_front(picture: Image.Image, stage: int, stage_before: int) -> None:
    _occupied(stage).paint(picture, BLUE)
    if stage_before != stage:
        _dashed(stage_before).paint(picture, BLUE)
    _stroke(stage, 3, 5).paint(picture, BLUE)
    _stroke(stage, -3, 7).paint(picture, RED)


@cache
def course(stage: int) -> Path:
    """Evenly spaced points of the line, where it is on land."""
    points = spaced(geography().front_lines[stage], 6)
    return [(x, y) for x, y in points if land().getpixel((round(x), round(y)))]


@cache
def _occupied(stage: int) -> Stencil:
    hatching = Image.new("L", SIZE, 46)
    pen = ImageDraw.Draw(hatching)
    for x in range(0, sum(SIZE), 16):
        pen.line([(x, 0), (0, x)], 70, 2)
    lost = west_of(geography().front_lines[stage])
    return lost.within(ImageChops.multiply(soviet_land(), hatching))


@cache
def _stroke(stage: int, westward: int, width: int) -> Stencil:
    return _inked([beside(spaced(geography().front_lines[stage], 4), westward)], width)


@cache
def _dashed(stage: int) -> Stencil:
    return _inked(list(dashes(geography().front_lines[stage], 13, 9)), 4)


def _inked(paths: list[Path], width: int) -> Stencil:
    sketch = Sketch(Box.bounding([point for path in paths for point in path]).grown(width), zoom=2)
    for path in paths:
        sketch.line(path, INK, width)
    return sketch.stencil().within(land())
