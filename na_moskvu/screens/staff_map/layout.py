"""Where the counters and the arrow stand: by the line, and off the cities."""

import math
from functools import cache
from itertools import product
from typing import NamedTuple

from PIL import Image

from na_moskvu.screens.drawing.arrows import spine
from na_moskvu.screens.drawing.counters import COUNTER_SIZE, TOKEN_RADIUS
from na_moskvu.screens.drawing.geometry import Box, Point, bearing, between, step
from na_moskvu.screens.staff_map.background import soviet_land, west_of
from na_moskvu.screens.staff_map.cities import NamedCity, cities, name_cities
from na_moskvu.screens.staff_map.front_line import course
from na_moskvu.screens.staff_map.geography import CAPITAL, geography
from na_moskvu.screens.staff_map.projection import FIELD, project

RESERVE = project(47.6, 54.0)

# Each front's line of retreat: where its counter would stand at the first and last stages.
_RETREATS = (
    (project(25.5, 56.4), project(36.5, 58.7)),
    (project(26.0, 52.9), project(41.3, 53.9)),
    (project(27.5, 49.4), project(41.0, 49.6)),
)
_SHIFTS = sorted(product(range(-132, 133, 12), range(-72, 73, 12)), key=lambda s: math.hypot(*s))


class Thrust(NamedTuple):
    tail: Point
    tip: Point
    bend: float

    @property
    def heading(self) -> float:
        """Where the head points."""
        return bearing(spine(*self)[-5], self.tip)

    def boxes(self) -> list[Box]:
        """Cover the arrow, its token, and the rampart that may stand at its tip."""
        middle = spine(*self)
        token = Box.around(self.tail, 2 * TOKEN_RADIUS, 2 * TOKEN_RADIUS)
        shaft = [Box.around(point, 46, 46) for point in middle[3:12:2]]
        return [token, *shaft, Box.around(middle[-3], 68, 74)]


class Layout(NamedTuple):
    counters: tuple[Point, ...]
    thrust: Thrust
    cities: tuple[NamedCity, ...]


@cache
def layout(stage: int, front: int) -> Layout:
    counters = _counters(stage)
    pieces = [counter_box(at) for at in (*counters, RESERVE)]
    thrust = _thrust(stage, counters[front], pieces)
    return Layout(counters, thrust, name_cities(pieces + thrust.boxes(), course(stage)))


def counter_box(at: Point) -> Box:
    """With room for the stack beneath the top counter."""
    return Box.around(at, COUNTER_SIZE + 10, COUNTER_SIZE + 10).moved(4, 4)


@cache
def _counters(stage: int) -> tuple[Point, ...]:
    held = soviet_land().copy()
    west_of(geography().front_lines[stage]).paint(held, "black")
    progress = stage / (len(geography().front_lines) - 1)
    placed: list[Point] = []
    for retreat in _RETREATS:
        placed.append(_post(stage, between(*retreat, progress), held, placed))
    return tuple(placed)


def _post(stage: int, ideal: Point, held: Image.Image, placed: list[Point]) -> Point:
    """The best spot near `ideal` on land still held."""
    best, least = ideal, math.inf
    for dx, dy in _SHIFTS:
        at = ideal[0] + dx, ideal[1] + dy
        box = counter_box(at)
        if not FIELD.grown(-6).encloses(box) or not held.getpixel((round(at[0]), round(at[1]))):
            continue
        cost = math.hypot(dx / 3, dy) + _hidden([box])
        if cost >= least or any(box.meets(counter_box(other)) for other in placed):
            continue
        cost += min(math.dist(at, point) for point in course(stage))
        if cost < least and not any(map(box.grown(8).holds, course(stage))):
            best, least = at, cost
    return best


def _thrust(stage: int, target: Point, pieces: list[Box]) -> Thrust:
    """An arrow out of the enemy's rear that meets the line before the counter at `target`."""
    tips = sorted(course(stage)[::2], key=lambda point: math.dist(point, target))[:14]
    options = []
    for tip, turn, length in product(tips, (-0.5, -0.25, 0, 0.25, 0.5), (165, 195)):
        thrust = Thrust(step(tip, turn, -length), tip, -0.09 if turn <= 0 else 0.09)
        boxes = thrust.boxes()
        astray = abs(thrust.heading - bearing(tip, target))
        cost = math.dist(tip, target) + 70 * astray - length / 4 + _hidden(boxes)
        cost += 400 * any(box.meets(piece) for box in boxes for piece in pieces)
        cost += 400 * (not FIELD.encloses(boxes[0]))
        cost += 150 * any(map(boxes[0].holds, course(stage)))
        options.append((cost, thrust))
    return min(options)[1]


def _hidden(boxes: list[Box]) -> float:
    """How much it matters that these boxes cover cities, in pixels worth moving to avoid it."""
    bounds = Box.bounding([corner for box in boxes for corner in (box[:2], box[2:])])
    return sum(
        weight for area, weight in _landmarks() if area.meets(bounds) and any(map(area.meets, boxes))
    )


@cache
def _landmarks() -> list[tuple[Box, int]]:
    capital = next(city for city in cities() if city.id == CAPITAL)
    marks = [(city.mark.grown(4), 260 if city.great else 35) for city in cities()]
    return [(capital.mark, 5000), (capital.places[0], 5000), *marks]
