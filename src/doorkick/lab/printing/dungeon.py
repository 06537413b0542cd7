"""Quest's room tiles, and the links that lie between them."""

import colorsys
from typing import Final

from doorkick.cards.card import Card
from doorkick.cards.dungeon import COLORS, PORTALS, LinkFace
from doorkick.lab.looks import BLACK, COLOURS, CREAM, GOLD, INK, PAPER, PAPER_DEEP, WHITE, mix
from doorkick.lab.printing import shapes, typesetting, wording
from doorkick.lab.printing.cards import BORDER
from doorkick.lab.printing.pen import POINTS_PER_PIXEL, Pen
from doorkick.lab.printing.shapes import Box
from doorkick.tables.messages import CardInfo

_ARROW: Final = "polygon(50% 0, 100% 42%, 90% 100%, 10% 100%, 0 42%)"
_ARROW_SIZE: Final = 32
_LEAST_ART: Final = 70

_LINKS: Final = {
    "open": ("Open passage", "#dcc08c", "footprint", CREAM),
    "door": ("Door", "#c87f38", "wooden-door", CREAM),
    "locked": ("Locked door", "#5f6d86", "padlock", GOLD),
    "hidden": ("Hidden door", "#342946", "eye-target", "#efe6ff"),
    "wall": ("Wall", "#8b8390", "brick-wall", CREAM),
}


def draw_room(card: Card, info: CardInfo, pen: Pen, box: Box) -> None:
    pen.proofs.subject = card.name
    floor = box.inset(BORDER)
    _draw_floor(pen, floor, card.hue)
    inside = floor.inset(_ARROW_SIZE + 14)
    width = inside.width - 20
    name = typesetting.title(pen.fonts, card.name, width, 26)
    room = inside.height - _LEAST_ART - name.height - 32
    text = typesetting.fitted(pen.fonts, wording.paragraphs(card, info), width, room, 16)
    pen.proofs.note_size(text.size * POINTS_PER_PIXEL)
    height = name.height + text.height + 24
    plate = Box(inside.x, inside.bottom - height, inside.width, height)
    art = inside._replace(height=inside.height - height - 8)
    pen.icon(card.icon or "wooden-door", art.centre, min(art.height * 0.9, 170), "#ffeec2", inked=32)
    outline = shapes.rounded(plate, 10)
    pen.glow(outline, plate, [(0, PAPER), (0.55, PAPER), (1, PAPER_DEEP)])
    pen.stroke(outline, 2.5)
    name.draw(pen, plate.x + 10, plate.y + 10)
    text.draw(pen, plate.x + 10, plate.y + 14 + name.height)
    for side in range(4):
        _draw_arrows(pen, floor, side, [COLORS[n] for n, each in enumerate(card.arrows) if each == side])


def _draw_floor(pen: Pen, floor: Box, hue: int) -> None:
    stone = "#" + bytes(round(part * 255) for part in colorsys.hls_to_rgb(hue / 360, 0.43, 0.42)).hex()
    steps = [floor.width * n / 6 - 1.5 for n in range(1, 6)]
    seams = [Box(floor.x + step, floor.y, 3, floor.height) for step in steps]
    seams += [Box(floor.x, floor.y + step, floor.width, 3) for step in steps]
    outline = shapes.rounded(floor, 14)
    for part, colour in (outline, stone), (shapes.rectangles(*seams), mix(stone, BLACK, 0.13)):
        pen.glow(
            part, floor, [(0, mix(colour, "#fff0c4", 0.33)), (0.55, colour), (1, mix(colour, BLACK, 0.27))]
        )


def _draw_arrows(pen: Pen, floor: Box, side: int, colours: list[str]) -> None:
    """`side` counts clockwise from the north. Each arrow bears its colour's initial, upright."""
    for number, colour in enumerate(colours):
        along = (number - (len(colours) - 1) / 2) * (_ARROW_SIZE + 6)
        out = floor.height / 2 - _ARROW_SIZE / 2 - 6
        with pen.at(*floor.centre, degrees=90 * side):
            arrow = Box.around((along, -out), _ARROW_SIZE, _ARROW_SIZE)
            pen.fill(shapes.shape(_ARROW, arrow), COLOURS[colour], rim=2.5)
            with pen.at(along, 2 - out, degrees=-90 * side):
                pen.label(colour[0].upper(), Box.around((0, 0), 24, 24), "bold", 18, INK)


def draw_link(face: LinkFace, pen: Pen, box: Box) -> None:
    if face in PORTALS:
        name, colour, glyph, tint = f"{face.title()} Portal", COLOURS.get(face, WHITE), "vortex", WHITE
    else:
        name, colour, glyph, tint = _LINKS[face]
    field = box.inset(BORDER)
    outline = shapes.rounded(field, 9)
    pen.fill(outline, colour)
    if face == "wild":
        bands = list(COLOURS.values())
        pen.fade(
            outline, field.y, field.bottom, [(n / (len(bands) - 1), band) for n, band in enumerate(bands)]
        )
    pen.icon(glyph, (field.x + 37, field.centre[1]), 54, tint, inked=40)
    plate = Box(field.x + 74, field.y + 12, field.width - 82, field.height - 24)
    pen.fill(shapes.rounded(plate, 7), PAPER, rim=2)
    words = name.split()
    for number, word in enumerate(words):
        middle = plate.centre[1] + (number - (len(words) - 1) / 2) * 21
        pen.label(word, Box.around((plate.centre[0], middle), plate.width - 10, 21), "display", 21, INK)
