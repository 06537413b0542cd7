"""A card's face and its back."""

from typing import Final, NamedTuple

from doorkick.cards.card import Card
from doorkick.lab.looks import (
    BLACK,
    CREAM,
    GOLD,
    INK,
    LOOKS,
    PAPER,
    PAPER_DEEP,
    WHITE,
    Look,
    dress_of,
    mix,
    tint_of,
)
from doorkick.lab.printing import shapes, typesetting, wording
from doorkick.lab.printing.pen import POINTS_PER_PIXEL, Pen
from doorkick.lab.printing.shapes import Box
from doorkick.tables.messages import CardInfo

BORDER: Final = 9
"""Of plain ink, 2 mm, so that a cut a little off its mark does not show."""
_BACK_BORDER: Final = 14
"""Wider, since a printer's two sides are seldom in perfect register."""

_FOOT: Final = 29
_TEXT_SIZE: Final = 16
_MOST_ART: Final = 200
_ART_AND_SMALLEST_TEXT: Final = ((132, 15), (108, 13.5), (84, 11.5), (60, 0))
"""The picture and the text give way in turns."""


class Back(NamedTuple):
    name: str
    colour: str
    glyph: str
    tint: str = "#ffe2a8"


BACKS: Final = {
    "door": Back("Door", "#8c3f1e", "wooden-door"),
    "treasure": Back("Treasure", "#d4941c", "chest", "#fff1b8"),
    "monster": Back("Monster", "#9c241c", "monster-grasp"),
    "dxm": Back("DxM", "#5c3496", "sparkles"),
    "seal": Back("Seal", LOOKS["wax"].frame, "wax-seal"),
    "room": Back("Room", LOOKS["chamber"].frame, "wooden-door"),
}


def draw_face(card: Card, info: CardInfo, pen: Pen, box: Box) -> None:
    pen.proofs.subject = card.name
    dress = dress_of(card)
    look = LOOKS[dress.look]
    frame = box.inset(BORDER)
    sheen = [(0, mix(look.frame, WHITE, 0.13)), (1, look.frame)]
    pen.fade(shapes.rounded(frame, 11), frame.y, frame.y + frame.height * 0.3, sheen)
    sheet = frame.inset(7)._replace(height=frame.height - 7 - _FOOT)
    outline = shapes.shape("inset(0 round 36px 7px 0 0)", sheet)  # The badge covers the first corner.
    pen.glow(outline, sheet, [(0, PAPER), (0.55, PAPER), (1, PAPER_DEEP)])
    pen.stroke(outline, 2)

    inside = sheet.inset(8)
    column = inside.inset(3)
    name = typesetting.title(pen.fonts, card.name, column.width, 25)
    room = inside.height - name.height - 12
    paragraphs = wording.paragraphs(card, info)
    for least_art, smallest in _ART_AND_SMALLEST_TEXT:
        text = typesetting.fitted(pen.fonts, paragraphs, column.width, room - least_art, _TEXT_SIZE)
        if text.size >= smallest:
            break
    pen.proofs.note_size(text.size * POINTS_PER_PIXEL)
    art = inside._replace(height=min(_MOST_ART, room - text.height))
    spare = room - text.height - art.height

    _draw_art(pen, art, look, card.icon or dress.glyph, tint_of(card))
    _draw_marks(pen, art, info)
    _draw_badge(pen, frame, look, info, dress.glyph)
    name.draw(pen, column.x, art.bottom + 7 + spare / 3)
    text.draw(pen, column.x, art.bottom + 12 + spare / 3 + name.height)
    _draw_foot(pen, Box(inside.x, sheet.bottom, inside.width, _FOOT), card, dress.label)


def _draw_art(pen: Pen, box: Box, look: Look, glyph: str, tint: str) -> None:
    window = shapes.shape(look.window or look.badge, box.inset(1.5))
    with pen.within(window):
        for outline, sky in (window, look.sky), (shapes.rays(box, 18), mix(look.sky, WHITE, 0.2)):
            pen.glow(outline, box, [(0, mix(sky, WHITE, 0.53)), (0.6, sky), (1, mix(sky, BLACK, 0.2))])
    pen.stroke(window, 3)
    pen.icon(glyph, box.centre, min(box.height * 0.78, box.width * 0.84), tint, inked=36)


def _draw_marks(pen: Pen, art: Box, info: CardInfo) -> None:
    right, top = art.right + 2, art.bottom - 22
    for glyph, shown in ("stack", bool(info.stacks)), ("flame", "Fire" in info.tags):
        if shown:
            spot = Box(right - 23, top, 23, 23)
            pen.fill(shapes.rounded(spot, 11.5), INK)
            pen.icon(glyph, spot.centre, 17, GOLD)
            right -= 24
    if info.rank:
        spot = Box(right - 68, top, 68, 23)
        pen.fill(shapes.rounded(spot, 11.5), INK)
        pen.label(f"Rank {info.rank}", spot, "display", 18, CREAM)


def _draw_badge(pen: Pen, frame: Box, look: Look, info: CardInfo, glyph: str) -> None:
    """On screen it overhangs the card. Here it stays clear of the cut."""
    figure = wording.corner_figure(info)
    monster = info.kind == "monster"
    size = 62 if monster else 54
    box = Box(frame.x + 1, frame.y + 1, size, size)
    if look == LOOKS["power"]:  # Its points reach beyond their box.
        box = box._replace(x=box.x + 4, y=box.y + 4)
    if len(figure) > 3:
        box = box._replace(width=82, height=46)
    outline = shapes.rounded(box, 23) if len(figure) > 3 else shapes.shape(look.badge, box)
    fill = GOLD if monster else look.sky
    pen.fade(outline, box.y, box.y + box.height * 0.55, [(0, mix(fill, WHITE, 0.33)), (1, fill)])
    pen.stroke(outline, 3)
    if figure:
        pen.label(figure, box.inset(11 if monster else 6), "display", 30, INK)
    else:
        pen.icon(glyph, box.centre, 29, INK)


def _draw_foot(pen: Pen, box: Box, card: Card, label: str) -> None:
    worth: list[tuple[str, str]] = []
    if card.kind == "monster":
        worth = [("upgrade", str(card.levels))] * (card.levels > 1) + [("chest", str(card.treasures))]
    elif card.is_item or card.gold:
        worth = [("two-coins", f"{card.gold:,}" if card.is_item else wording.signed(card.gold))]
    right, middle = box.right, box.centre[1]
    for glyph, figure in reversed(worth):
        right -= pen.fonts.width(figure, "bold") * 16
        pen.write(figure, right, middle, "bold", 16, WHITE)
        pen.icon(glyph, (right - 13, middle), 19, GOLD)
        right -= 30
    pen.label(label, box._replace(width=right - box.x), "bold", 15, WHITE, align=0)


def draw_back(back: Back, pen: Pen, box: Box) -> None:
    field = box.inset(_BACK_BORDER)
    outline = shapes.rounded(field, 12)
    pen.fill(outline, back.colour)
    with pen.within(outline):
        if back == BACKS["door"]:
            seams = [Box(field.x + field.width * n / 6 - 2, field.y, 4, field.height) for n in range(1, 6)]
            pen.fill(shapes.rectangles(*seams), mix(back.colour, BLACK, 0.27))
        else:
            pen.fill(shapes.rays(field, 12), mix(back.colour, WHITE, 0.16))
        pen.stroke(outline, 12, mix(back.colour, "#ffd28a", 0.53))
    x, y = box.centre
    pen.icon(back.glyph, (x, y - 24), 164, back.tint, inked=36)
    plate = Box.around((x, y + 104), 164, 44)
    pen.fill(shapes.rounded(plate, 12), INK)
    pen.label(back.name, plate, "display", 30, back.tint)
