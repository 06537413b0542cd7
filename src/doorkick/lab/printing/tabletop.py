"""Card sheets for Tabletop Simulator: the same drawings, as pictures.

A sheet is a grid of at most 10 by 7 faces in one RGB image of at most 4,096 pixels a side. Its last place
holds what rivals see of a card in a hand.
"""

import math
import zipfile
from collections.abc import Sequence
from io import BytesIO
from itertools import groupby
from typing import Final

import pypdfium2
from reportlab.pdfgen.canvas import Canvas

from doorkick.lab.looks import INK
from doorkick.lab.printing import shapes
from doorkick.lab.printing.pen import POINTS_PER_PIXEL, Pen
from doorkick.lab.printing.pieces import Drawing, Piece, Size
from doorkick.lab.printing.proofs import CREDIT, Proofs
from doorkick.lab.printing.shapes import Box

_MOST_COLUMNS: Final = 10
_MOST_ROWS: Final = 7
_MOST_PIXELS: Final = 4096
_MOST_ZOOM: Final = 2.5

_STEPS: Final = """\
In Tabletop Simulator, choose Objects > Components > Custom > Deck, and fill in the settings of one sheet.
Do that for each sheet, then drop the sheets of one deck on each other to join them.
For others to see the cards, upload the pictures to the Steam Cloud when it asks."""


def archive(title: str, pieces: Sequence[Piece], proofs: Proofs) -> bytes:
    """A zip of the sheets, their backs, and a note of the settings that import each."""
    files: dict[str, bytes] = {}
    notes = [title, _STEPS]
    most = _MOST_COLUMNS * _MOST_ROWS - 1
    for deck, group in groupby(pieces, lambda piece: piece.deck):
        alike = list(group)
        for number, start in enumerate(range(0, len(alike), most), 1):
            some = alike[start : start + most]
            notes.append(_add_sheet(files, deck, number, some, proofs))
            proofs.advance(len(some))
    files["README.txt"] = "\n\n".join([*notes, f"{CREDIT}\n"]).encode()
    data = BytesIO()
    with zipfile.ZipFile(data, "w") as zipped:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            zipped.writestr(entry, content)
    return data.getvalue()


def _add_sheet(files: dict[str, bytes], deck: str, number: int, pieces: list[Piece], proofs: Proofs) -> str:
    """Returns its settings."""
    size = pieces[0].size
    columns, rows = _grid(len(pieces) + 1)
    face, back = f"{deck}-{number}.jpg", f"{deck}-back.jpg"
    blanks: list[Drawing | None] = [None] * (columns * rows - len(pieces) - 1)
    unique = any(piece.two_faced for piece in pieces)
    hidden = None if unique else pieces[0].back
    files[face] = _picture([*(piece.front for piece in pieces), *blanks, hidden], size, columns, proofs)
    if unique:
        back = f"{deck}-{number}-backs.jpg"
        files[back] = _picture([*(piece.back for piece in pieces), *blanks, None], size, columns, proofs)
    elif back not in files:
        files[back] = _picture([pieces[0].back], size, 1, proofs)
    settings = {
        "Face": face,
        "Unique Backs": "on" if unique else "off",
        "Back": back,
        "Width": columns,
        "Height": rows,
        "Number": len(pieces),
        "Back is Hidden": "on",
    }
    return "\n".join(f"{name}: {value}" for name, value in settings.items())


def _grid(places: int) -> tuple[int, int]:
    """Near the 10 to 7 of a full sheet, and at least 2 by 2."""
    columns = min(_MOST_COLUMNS, max(2, math.ceil(math.sqrt(places * _MOST_COLUMNS / _MOST_ROWS))))
    return columns, max(2, math.ceil(places / columns))


def _picture(drawings: list[Drawing | None], size: Size, columns: int, proofs: Proofs) -> bytes:
    rows = len(drawings) // columns
    whole = Box(0, 0, columns * size.width, rows * size.height)
    pdf = BytesIO()
    canvas = Canvas(pdf, pageCompression=0)
    pen = Pen(canvas, proofs)
    with pen.page(whole.width, whole.height):
        pen.fill(shapes.rectangles(whole.inset(-2)), INK)
        for place, drawing in enumerate(drawings):
            if drawing:
                drawing(pen, Box(place % columns * size.width, place // columns * size.height, *size))
    canvas.save()
    zoom = min(_MOST_ZOOM, (_MOST_PIXELS - 1) / max(whole.width, whole.height))
    with pypdfium2.PdfDocument(pdf.getvalue()) as document:
        image = document[0].render(zoom / POINTS_PER_PIXEL).to_pil().convert("RGB")
    jpeg = BytesIO()
    image.save(jpeg, "JPEG", quality=88, subsampling=0)
    return jpeg.getvalue()
