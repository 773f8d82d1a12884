"""The printed sheet: land, water, the graticule and the frame. It knows no scenario."""

from functools import cache
from random import Random
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from na_moskvu.screens.drawing.canvas import Sketch, Stencil
from na_moskvu.screens.drawing.geometry import Path
from na_moskvu.screens.drawing.palette import FADED_INK, INK, PAPER
from na_moskvu.screens.drawing.text import Style, lettering, turned
from na_moskvu.screens.staff_map.geography import geography
from na_moskvu.screens.staff_map.projection import FIELD, SHEET, SIZE, project, project_all
from na_moskvu.screens.wording import label


class Season(NamedTuple):
    land: str
    stain: str
    abroad: str
    sea: str
    shallows: str


SUMMER = Season("#f3ebcb", "#d5d6a0", "#d8d1bd", "#b7d2d6", "#8fb8c4")
AUTUMN = Season("#f2e3c2", "#e0bf88", "#d6ccbb", "#b3c5cb", "#8ba7b5")

_WATER = "#4f86a6"
_WATER_NAME = "#39698a"
_SEAS = (("baltic", 19.3, 56.45, 66), ("black", 31.0, 44.75, 0))
_RIVERS = (
    ("volga", 46.3, 56.55, -4),
    ("don", 41.9, 49.95, -4),
    ("danube", 24.6, 44.1, -8),
    ("vistula", 20.9, 49.9, 22),
)
_FIELD_PIXELS = (round(FIELD.left), round(FIELD.top), round(FIELD.right), round(FIELD.bottom))


def blank_map(autumn: bool) -> Image.Image:
    """A fresh sheet to draw on."""
    return _printed(AUTUMN if autumn else SUMMER).copy()


@cache
def land() -> Image.Image:
    """A mask of the dry land inside the frame."""
    sketch = Sketch(SHEET, zoom=2)
    for ring in geography().land:
        sketch.polygon(ring, INK)
    for ring in geography().lakes:
        sketch.polygon(ring, "#00000000")
    framed = Image.new("L", SIZE)
    framed.paste(sketch.stencil().mask.crop(_FIELD_PIXELS), _FIELD_PIXELS)
    return framed


@cache
def soviet_land() -> Image.Image:
    return ImageChops.subtract(land(), west_of(geography().border).mask)


def west_of(line: Path) -> Stencil:
    """All of the sheet to the west of a line that runs from north to south."""
    (_, top), (end_x, _) = line[0], line[-1]
    sketch = Sketch(SHEET, zoom=1)
    sketch.polygon([(0, top), *line, (end_x, SHEET.bottom), (0, SHEET.bottom)], INK)
    return sketch.stencil()


@cache
def _printed(season: Season) -> Image.Image:
    field = _terrain(season)
    _rivers().within(land()).paint(field, _WATER)
    field.paste(_WATER, mask=land().filter(ImageFilter.FIND_EDGES))
    _graticule().paint(field, FADED_INK)
    _border().within(land()).paint(field, FADED_INK)
    _name_waters(field)
    sheet = Image.new("RGB", SIZE, PAPER)
    sheet.paste(field.crop(_FIELD_PIXELS), _FIELD_PIXELS)
    frame = ImageDraw.Draw(sheet)
    frame.rectangle(FIELD, outline=INK, width=2)
    frame.rectangle(FIELD.grown(8), outline=INK, width=4)
    return sheet


def _terrain(season: Season) -> Image.Image:
    field = Image.new("RGB", SIZE, season.sea)
    field.paste(season.shallows, mask=land().filter(ImageFilter.GaussianBlur(9)))
    field.paste(season.abroad, mask=land())
    ground = Image.new("RGB", SIZE, season.land)
    for cells, strength in ((9, 0.3), (40, 0.16), (160, 0.1)):
        ground.paste(season.stain, mask=_mottle(cells, strength))
    field.paste(ground, mask=soviet_land())
    return field


def _mottle(cells: int, strength: float) -> Image.Image:
    """The unevenness of old paper: seeded, so that it is the same every time."""
    noise = Image.frombytes("L", (cells, cells), Random(cells).randbytes(cells * cells))
    return noise.point(lambda value: value * strength).resize(SIZE, Image.Resampling.BICUBIC)


def _rivers() -> Stencil:
    sketch = Sketch(FIELD, zoom=2)
    for river in geography().small_rivers:
        sketch.line(river, "#000000b0", 1.5)
    for river in geography().rivers:
        sketch.line(river, "#000000e0", 2.5)
    return sketch.stencil()


def _graticule() -> Stencil:
    sketch = Sketch(FIELD, zoom=2)
    for lon in range(10, 60, 5):
        sketch.line(project_all([(lon, 40), (lon, 63)]), "#00000048", 1)
    for lat in range(45, 65, 5):
        sketch.line(project_all((lon, lat) for lon in range(8, 60)), "#00000048", 1)
    return sketch.stencil()


def _border() -> Stencil:
    sketch = Sketch(FIELD, zoom=2)
    sketch.line(geography().border, "#00000040", 7)
    sketch.line(geography().border, INK, 1.5)
    return sketch.stencil()


def _name_waters(field: Image.Image) -> None:
    for kind, names, size in (("sea", _SEAS, 28), ("river", _RIVERS, 27)):
        for name, lon, lat, degrees in names:
            words = lettering(label(f"map-{kind}.{name}"), Style(size, _WATER_NAME))
            turned(words, degrees).paste(field, project(lon, lat))
