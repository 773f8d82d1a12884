"""The arrows of a staff map."""

import math
from functools import lru_cache

from na_moskvu.screens.drawing.canvas import Sketch, Sprite
from na_moskvu.screens.drawing.geometry import Box, Point, bearing, between, step
from na_moskvu.screens.drawing.palette import SHADOW, WHITE

_HEAD_LENGTH, _HEAD_REACH = 54, 35
_TAIL_REACH, _NECK_REACH = 31, 13
_SEGMENTS = 16


def spine(tail: Point, tip: Point, bend: float) -> list[Point]:
    """An arrow's middle line. It bows to the left by `bend` of its length."""
    aside = bearing(tail, tip) - math.pi / 2
    pull = step(between(tail, tip, 0.5), aside, 2 * bend * math.dist(tail, tip))
    shares = (at / _SEGMENTS for at in range(_SEGMENTS + 1))
    return [between(between(tail, pull, s), between(pull, tip, s), s) for s in shares]


@lru_cache(maxsize=36)
def arrow(tail: Point, tip: Point, bend: float, colour: str) -> Sprite:
    """A curved arrow that tapers to a barbed head. It lies in the picture's own coordinates."""
    middle = spine(tail, tip, bend)
    shaft = middle[:2] + [p for p in middle[2:] if math.dist(p, tip) > _HEAD_LENGTH * 0.8]
    heading = bearing(shaft[-1], tip)
    ways = [*map(bearing, shaft, shaft[1:]), heading]

    def edge(side: float) -> list[Point]:
        narrowing = (_TAIL_REACH - _NECK_REACH) / (len(shaft) - 1)
        flank = [
            step(point, way + side, _TAIL_REACH - narrowing * at)
            for at, (point, way) in enumerate(zip(shaft, ways, strict=True))
        ]
        return [*flank, step(step(shaft[-1], heading, -11), heading + side, _HEAD_REACH)]

    outline = [*edge(-math.pi / 2), tip, *reversed(edge(math.pi / 2))]
    sketch = Sketch(Box.bounding(outline).grown(9))
    sketch.polygon([(x + 4, y + 6) for x, y in outline], SHADOW)
    sketch.polygon(outline, colour, WHITE)
    return sketch.sprite()


@lru_cache(maxsize=36)
def rampart(tip: Point, heading: float, colour: str) -> Sprite:
    """A toothed arc across an arrow's way: the sign of an attack held."""
    centre = step(tip, heading, -52)
    arc = [step(centre, heading + at / 20, 58) for at in range(-14, 15)]
    sketch = Sketch(Box.bounding(arc).grown(20))
    for ink, extra in ((WHITE, 4), (colour, 0)):
        sketch.line(arc, ink, 8 + extra)
        for point in (arc[1], arc[7], arc[-8], arc[-2]):
            sketch.line([point, step(point, bearing(point, centre), 15)], ink, 5 + extra)
    return sketch.sprite()
