"""Outlines. A shape is written as the page's CSS writes it, so that the two can be compared."""

import math
from functools import lru_cache
from typing import Final, NamedTuple

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path
from reportlab.pdfgen.pathobject import PDFPathObject

from doorkick.packs.icons import icon_body

Point = tuple[float, float]
Outline = PDFPathObject

ICON_SIZE: Final = 512
_BEND: Final = 1 - 0.5523
"""How far from a corner, in radii, the control points of a quarter circle lie."""


class Box(NamedTuple):
    """From the top left corner, with y running down."""

    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Box":
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


def polygons(*rings: list[Point]) -> Outline:
    outline = Outline()
    for first, *others in rings:
        outline.moveTo(*first)
        for point in others:
            outline.lineTo(*point)
        outline.close()
    return outline


def rectangles(*boxes: Box) -> Outline:
    outline = Outline()
    for box in boxes:
        outline.rect(*box)
    return outline


def rounded(box: Box, radius: float) -> Outline:
    return _rounded(box, [radius] * 4, [radius] * 4)


def rays(box: Box, count: int) -> Outline:
    """Every other wedge of a sunburst that covers the box."""
    (x, y), reach = box.centre, math.hypot(box.width, box.height)
    angles = [math.pi * step / count for step in range(2 * count)]
    tips = [(x + reach * math.sin(angle), y - reach * math.cos(angle)) for angle in angles]
    return polygons(*([(x, y), *tips[step : step + 2]] for step in range(0, len(tips), 2)))


def shape(css: str, box: Box) -> Outline:
    """A `clip-path`: a polygon, a circle, or `inset(0 round ...)`."""
    kind, _, inside = css.removesuffix(")").partition("(")
    if kind == "polygon":
        pairs = [pair.split() for pair in inside.split(",")]
        return polygons([(box.x + _length(x, box.width), box.y + _length(y, box.height)) for x, y in pairs])
    radii = "50%" if kind == "circle" else inside.removeprefix("0 round")
    across, _, down = radii.partition("/")
    return _rounded(box, _corners(across, box.width), _corners(down or across, box.height))


def _length(css: str, whole: float) -> float:
    return float(css[:-1]) * whole / 100 if css.endswith("%") else float(css.removesuffix("px"))


def _corners(css: str, whole: float) -> list[float]:
    return ([_length(radius, whole) for radius in css.split()] * 4)[:4]


def _rounded(box: Box, across: list[float], down: list[float]) -> Outline:
    """The radii go clockwise from the top left."""
    corners = [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]
    outline = Outline()
    for number, (x, y) in enumerate(corners):
        dx = across[number] if x == box.x else -across[number]
        dy = down[number] if y == box.y else -down[number]
        curve = [(x, y + dy), (x, y + dy * _BEND), (x + dx * _BEND, y), (x + dx, y)]
        start, one, two, end = curve[::-1] if number % 2 else curve
        (outline.lineTo if number else outline.moveTo)(*start)
        outline.curveTo(*one, *two, *end)
    outline.close()
    return outline


@lru_cache(maxsize=256)
def icon(name: str) -> Outline:
    """In a square of `ICON_SIZE`. Every icon of the set is one path."""
    body = icon_body(name) or icon_body("sparkles") or ""
    tracer = _Tracer()
    parse_path(body.partition(' d="')[2].partition('"')[0], tracer)
    return tracer.outline


class _Tracer(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.outline = Outline()

    def _moveTo(self, point: Point) -> None:
        self.outline.moveTo(*_short(point))

    def _lineTo(self, point: Point) -> None:
        self.outline.lineTo(*_short(point))

    def _curveToOne(self, one: Point, two: Point, end: Point) -> None:
        self.outline.curveTo(*_short(one), *_short(two), *_short(end))

    def _closePath(self) -> None:
        self.outline.close()


def _short(point: Point) -> Point:
    return round(point[0], 1), round(point[1], 1)
