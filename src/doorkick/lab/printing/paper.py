"""Laying pieces out on paper, with cut marks, and with backs that line up when it is turned over."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import groupby
from typing import Final, NamedTuple

from reportlab.lib import pagesizes
from reportlab.pdfgen.canvas import Canvas

from doorkick.lab.looks import BLACK, CREAM, INK, INK_SOFT
from doorkick.lab.printing import shapes
from doorkick.lab.printing.pen import POINTS_PER_PIXEL, Pen
from doorkick.lab.printing.pieces import POKER, Piece, Size
from doorkick.lab.printing.proofs import CREDIT, Proofs
from doorkick.lab.printing.shapes import Box

SIZES: Final = {
    name: Size(width / POINTS_PER_PIXEL, height / POINTS_PER_PIXEL)
    for name, (width, height) in {"a4": pagesizes.A4, "letter": pagesizes.LETTER}.items()
}

_PRINTABLE: Final = Size(3 * POKER.width, 3 * POKER.height)
"""What both papers have room for."""
_FRONT_BLEED: Final = 4
_BACK_BLEED: Final = 10
_MARK: Final = 20


class Sheet(NamedTuple):
    pieces: Sequence[Piece]
    boxes: list[Box]
    """Pieces touch, so that one cut parts two of them."""


def document(title: str, pieces: Sequence[Piece], paper: str, backs: bool, proofs: Proofs) -> bytes:
    page = SIZES[paper]
    data = BytesIO()
    canvas = Canvas(data, invariant=True)
    canvas.setTitle(title)
    canvas.setCreator("Doorkick")
    canvas.setAuthor("")
    canvas.setSubject(CREDIT)
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge" if backs else "Simplex")
    pen = Pen(canvas, proofs)
    sheets = list(_sheets(pieces if backs else _one_sided(pieces), page))
    advice = "Print at actual size" + (", on both sides, flipped on the long edge." if backs else ".")
    done = 0
    for number, sheet in enumerate(sheets, 1):
        with pen.page(*page):
            _draw_ground(pen, sheet.boxes, _FRONT_BLEED)
            for piece, box in zip(sheet.pieces, sheet.boxes, strict=True):
                piece.front(pen, box)
            _draw_cut_marks(pen, sheet.boxes)
            proofs.subject = title
            _draw_caption(pen, page, f"{title}, sheet {number} of {len(sheets)}. {advice} {CREDIT}")
        if backs:
            with pen.page(*page):
                behind = [box._replace(x=page.width - box.right) for box in sheet.boxes]
                _draw_ground(pen, behind, _BACK_BLEED)
                for piece, box in zip(sheet.pieces, behind, strict=True):
                    piece.back(pen, box)
        before, done = done, len(pieces) * number // len(sheets)
        proofs.advance(done - before)
    canvas.save()
    return data.getvalue()


def _one_sided(pieces: Sequence[Piece]) -> list[Piece]:
    """The two faces of a tile or a link come side by side, to be glued together."""
    return [
        side
        for piece in pieces
        for side in ([piece, piece._replace(front=piece.back)] if piece.two_faced else [piece])
    ]


def _sheets(pieces: Sequence[Piece], page: Size) -> Iterator[Sheet]:
    for size, group in groupby(pieces, lambda piece: piece.size):
        alike = list(group)
        columns, rows = int(_PRINTABLE.width // size.width), int(_PRINTABLE.height // size.height)
        left, top = (page.width - columns * size.width) / 2, (page.height - rows * size.height) / 2
        boxes = [
            Box(left + column * size.width, top + row * size.height, *size)
            for row in range(rows)
            for column in range(columns)
        ]
        for start in range(0, len(alike), len(boxes)):
            some = alike[start : start + len(boxes)]
            yield Sheet(some, boxes[: len(some)])


def _draw_ground(pen: Pen, boxes: list[Box], bleed: float) -> None:
    pen.fill(shapes.rectangles(*(box.inset(-bleed) for box in boxes)), INK)


def _draw_cut_marks(pen: Pen, boxes: list[Box]) -> None:
    """In the margins, and as a pale cross at each corner, which is still there once the margins are gone."""
    corners = sorted({(x, y) for box in boxes for x in (box.x, box.right) for y in (box.y, box.bottom)})
    xs, ys = sorted({x for x, _ in corners}), sorted({y for _, y in corners})
    for x in xs:
        pen.line((x, ys[0] - _FRONT_BLEED), (x, ys[0] - _MARK), 0.7, BLACK)
        pen.line((x, ys[-1] + _FRONT_BLEED), (x, ys[-1] + _MARK), 0.7, BLACK)
    for y in ys:
        pen.line((xs[0] - _FRONT_BLEED, y), (xs[0] - _MARK, y), 0.7, BLACK)
        pen.line((xs[-1] + _FRONT_BLEED, y), (xs[-1] + _MARK, y), 0.7, BLACK)
    for x, y in corners:
        pen.line((x - _FRONT_BLEED, y), (x + _FRONT_BLEED, y), 0.7, CREAM)
        pen.line((x, y - _FRONT_BLEED), (x, y + _FRONT_BLEED), 0.7, CREAM)


def _draw_caption(pen: Pen, page: Size, text: str) -> None:
    """In whichever margin is wider: below the pieces on A4, and beside them on Letter."""
    grid = Box.around((page.width / 2, page.height / 2), *_PRINTABLE)
    below = grid.y > grid.x
    x, y = (grid.x, grid.bottom + _MARK + 8) if below else (grid.x - _MARK - 8, grid.bottom)
    with pen.at(x, y, degrees=0 if below else -90):
        pen.label(text, Box(0, 0, grid.width if below else grid.height, 0), "text", 9.5, INK_SOFT)
