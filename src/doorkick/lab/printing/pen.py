"""Drawing on a PDF page in the page's own units: CSS pixels, with y running down.

Nothing is transparent, since printers flatten transparency badly: colours are mixed beforehand.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Final

from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas

from doorkick.lab.looks import INK
from doorkick.lab.printing import shapes
from doorkick.lab.printing.fonts import BOX_WIDTH, Style
from doorkick.lab.printing.proofs import Proofs
from doorkick.lab.printing.shapes import Box, Outline, Point

POINTS_PER_PIXEL: Final = 180 / 280
"""A whole card is 280 pixels wide on screen, and 2.5 inches on paper."""
_MIDDLE_TO_BASELINE: Final = 0.35
_NON_ZERO: Final = 1
"""SVG's rule for what lies inside an outline."""

Stops = Sequence[tuple[float, str]]


class Pen:
    def __init__(self, canvas: Canvas, proofs: Proofs) -> None:
        self._canvas = canvas
        self.proofs = proofs
        self.fonts = proofs.fonts

    @contextmanager
    def page(self, width: float, height: float) -> Iterator[None]:
        self._canvas.setPageSize((width * POINTS_PER_PIXEL, height * POINTS_PER_PIXEL))
        self._canvas.transform(POINTS_PER_PIXEL, 0, 0, -POINTS_PER_PIXEL, 0, height * POINTS_PER_PIXEL)
        self._canvas.setLineJoin(1)
        yield
        self._canvas.showPage()

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, degrees: float = 0) -> Iterator[None]:
        """Moves the origin, and turns clockwise about it."""
        self._canvas.saveState()
        self._canvas.translate(x, y)
        self._canvas.rotate(degrees)
        self._canvas.scale(scale, scale)
        yield
        self._canvas.restoreState()

    @contextmanager
    def within(self, outline: Outline) -> Iterator[None]:
        self._canvas.saveState()
        self._canvas.clipPath(outline, stroke=0, fill=0, fillMode=_NON_ZERO)
        yield
        self._canvas.restoreState()

    def fill(self, outline: Outline, colour: str, rim: float = 0) -> None:
        self._canvas.setFillColor(HexColor(colour))
        self._canvas.drawPath(outline, stroke=0, fill=1, fillMode=_NON_ZERO)
        if rim:
            self.stroke(outline, rim)

    def stroke(self, outline: Outline, width: float, colour: str = INK, dash: float = 0) -> None:
        self._canvas.setStrokeColor(HexColor(colour))
        self._canvas.setLineWidth(width)
        self._canvas.setDash([dash, dash * 0.7] if dash else [])
        self._canvas.drawPath(outline, stroke=1, fill=0)

    def line(self, start: Point, end: Point, width: float, colour: str = INK, dash: float = 0) -> None:
        outline = Outline()
        outline.moveTo(*start)
        outline.lineTo(*end)
        self.stroke(outline, width, colour, dash)

    def fade(self, outline: Outline, top: float, bottom: float, stops: Stops) -> None:
        places, colours = [place for place, _ in stops], [HexColor(colour) for _, colour in stops]
        with self.within(outline):
            self._canvas.linearGradient(0, top, 0, bottom, colours, places)

    def glow(self, outline: Outline, box: Box, stops: Stops) -> None:
        """As CSS's `radial-gradient`: an ellipse through the corners of the box."""
        places, colours = [place for place, _ in stops], [HexColor(colour) for _, colour in stops]
        with self.within(outline):
            self._canvas.transform(box.width, 0, 0, box.height, *box.centre)
            self._canvas.radialGradient(0, 0, 0.5**0.5, colours, places)

    def icon(self, name: str, centre: Point, size: float, colour: str, inked: float = 0) -> None:
        """`inked` is the width of its outline, in the icon's own units."""
        outline = shapes.icon(name)
        with self.at(centre[0] - size / 2, centre[1] - size / 2, size / shapes.ICON_SIZE):
            if inked:
                self.stroke(outline, inked)
            self.fill(outline, colour)

    def write(self, text: str, x: float, middle: float, style: Style, size: float, colour: str) -> None:
        """One line, from its left end."""
        baseline = middle + size * _MIDDLE_TO_BASELINE
        for run in self.fonts.runs(text, style):
            if run.font:
                words = self._canvas.beginText()
                words.setFont(run.font, size)
                words.setFillColor(HexColor(colour))
                words.setTextTransform(1, 0, 0, -1, x, baseline)
                words.textOut(run.text)
                self._canvas.drawText(words)
            else:
                for number, character in enumerate(run.text):
                    self.proofs.note_missing(character)
                    box = Box.around((x + (number + 0.5) * BOX_WIDTH * size, middle), size * 0.5, size * 0.65)
                    self.stroke(shapes.rectangles(box), size * 0.07, colour)
            x += run.width * size

    def label(self, text: str, box: Box, style: Style, size: float, colour: str, align: float = 0.5) -> None:
        """One line, made smaller if the box is too narrow. `align` is 0 for the left and 1 for the right."""
        ems = self.fonts.width(text, style)
        size = min(size, box.width / ems) if ems else size
        self.write(text, box.x + (box.width - ems * size) * align, box.centre[1], style, size, colour)
