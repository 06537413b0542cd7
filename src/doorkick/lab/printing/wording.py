"""What a card says, in the order and the emphasis of the page's whole card."""

import re
from typing import Final

from doorkick.cards.card import Card
from doorkick.lab.looks import BAD_INK, INK_SOFT, LOOKS, dress_of
from doorkick.lab.printing.typesetting import Paragraph, Span
from doorkick.tables.messages import CardInfo

_BEFORE_A_NAMED_ABILITY: Final = re.compile(r"(?<=\.)\s+(?=[A-Z][\w-]*(?: [A-Z][\w-]*)?: )|\n")


def signed(amount: int) -> str:
    return f"{amount:+,}".replace("-", "−")


def corner_figure(info: CardInfo) -> str:
    if info.kind == "monster":
        return str(info.level)
    return signed(info.bonus) if info.bonus else info.badge


def paragraphs(card: Card, info: CardInfo) -> list[Paragraph]:
    said: list[Paragraph] = []
    if traits := _traits(info):
        said.append(Paragraph([Span(" · ".join(traits), "bold", LOOKS[dress_of(card).look].frame)]))
    if card.kind == "attachment" and card.bonus:
        said.append(Paragraph([Span(f"{signed(card.bonus)} to the card that it is on.")]))
    said += [Paragraph(spans) for spans in _rules(card.rules, info)]
    if card.epic:
        spans = [span for spans in _rules(card.epic, info) for span in spans]
        said.append(Paragraph([Span("If Epic:", "bold", INK_SOFT), *spans], 0.92, ruled=True))
    if card.kind == "monster" and card.bad_stuff:
        said.append(Paragraph([Span("Bad Stuff, if it catches you:", "bold"), Span(card.bad_stuff)]))
    if card.kind == "steed":
        loot = f"{card.treasures} Treasure{'' if card.treasures == 1 else 's'}"
        wild = Span(f"As a monster: Level {card.level}, {loot}.", "bold", BAD_INK)
        said += [Paragraph([wild], 0.88, ruled=True), Paragraph([Span(f"Bad Stuff: {card.bad_stuff}")], 0.88)]
    if card.flavor:
        said.append(Paragraph([Span(card.flavor, "italic", INK_SOFT)], 0.9))
    return said


def _traits(info: CardInfo) -> list[str]:
    family = "Character enhancer" if info.kind == "character" else ""
    words = [family, info.slot.title(), "Big" if info.big else "", *info.tags, *info.stacks]
    return [word for word in dict.fromkeys([*words, "Stacking" if info.stacks else ""]) if word]


def _rules(text: str, info: CardInfo) -> list[list[Span]]:
    """A named ability starts a line, with its name in bold."""
    names = {ability.name for ability in info.abilities if ability.name}
    lines = []
    for line in filter(str.strip, _BEFORE_A_NAMED_ABILITY.split(text)):
        name, _, rest = line.partition(": ")
        lines.append([Span(f"{name}:", "bold"), Span(rest)] if name in names else [Span(line)])
    return lines
