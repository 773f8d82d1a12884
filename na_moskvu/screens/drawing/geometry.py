"""Points, boxes and curves, in pixels with y pointing down."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]
Path: TypeAlias = Sequence[Point]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Box":
        x, y = centre
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @classmethod
    def bounding(cls, points: Path) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.left + dx, self.top + dy, self.right + dx, self.bottom + dy)

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def encloses(self, other: "Box") -> bool:
        return self.holds((other.left, other.top)) and self.holds((other.right, other.bottom))

    def meets(self, other: "Box") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def step(start: Point, angle: float, distance: float) -> Point:
    return start[0] + math.cos(angle) * distance, start[1] + math.sin(angle) * distance


def bearing(start: Point, end: Point) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0])


def smoothed(path: Path, rounds: int = 3) -> list[Point]:
    """Chaikin's corner cutting; the ends stay where they are."""
    points = list(path)
    for _ in range(rounds):
        cut = [between(a, b, share) for a, b in pairwise(points) for share in (0.25, 0.75)]
        points = [points[0], *cut, points[-1]]
    return points


def spaced(path: Path, gap: float) -> list[Point]:
    """Points along the path, `gap` apart."""
    points, ahead = [path[0]], gap
    for start, end in pairwise(path):
        length = math.dist(start, end)
        while ahead <= length:
            points.append(between(start, end, ahead / length))
            ahead += gap
        ahead -= length
    return points


def beside(path: Path, distance: float) -> list[Point]:
    """The parallel path to the right of the way of travel, or to the left if negative."""
    last = len(path) - 1
    ways = (bearing(path[max(at - 1, 0)], path[min(at + 1, last)]) for at in range(last + 1))
    return [step(p, way + math.pi / 2, distance) for p, way in zip(path, ways, strict=True)]


def dashes(path: Path, dash: int, gap: int) -> list[list[Point]]:
    points = spaced(path, 1)
    return [points[at : at + dash + 1] for at in range(0, len(points) - 1, dash + gap)]


def star(centre: Point, radius: float) -> list[Point]:
    radii = (radius, radius * 0.4) * 5
    return [step(centre, math.pi * (at / 5 - 0.5), reach) for at, reach in enumerate(radii)]
