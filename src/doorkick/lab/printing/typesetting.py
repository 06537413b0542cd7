"""Breaking text into centred lines, and making it fit."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Final, NamedTuple

from doorkick.lab.looks import INK, INK_SOFT
from doorkick.lab.printing.fonts import Fonts, Style
from doorkick.lab.printing.pen import Pen

_LEADING: Final = 1.18
_GAP: Final = 0.35
"""Between paragraphs, in ems. A ruled one has twice as much."""
_SHRINK: Final = 0.96
_WORD: Final = re.compile(r"[-+−]?\d[\d,]{0,6}(?<!,) \S+|\S+")
"""A number stays on one line with the word after it."""


class Span(NamedTuple):
    text: str
    style: Style = "text"
    colour: str = INK


class Paragraph(NamedTuple):
    spans: list[Span]
    scale: float = 1
    ruled: bool = False
    """Under a dotted line."""


Line = list[Span]


class Block:
    """Paragraphs set at one size, in a column of one width."""

    def __init__(
        self,
        fonts: Fonts,
        paragraphs: Sequence[Paragraph],
        width: float,
        size: float,
        leading: float = _LEADING,
    ) -> None:
        self.size = size
        self.height = 0.0
        self._width = width
        self._lines: list[tuple[float, float, Line]] = []
        self._rules: list[float] = []
        for paragraph in paragraphs:
            self.height += _GAP * size if self._lines else 0
            if paragraph.ruled:
                self._rules.append(self.height)
                self.height += _GAP * size
            own = size * paragraph.scale
            for line in _evenly_wrapped(fonts, paragraph.spans, width / own):
                self._lines.append((self.height + own * leading / 2, own, line))
                self.height += own * leading

    def draw(self, pen: Pen, left: float, top: float) -> None:
        for y in self._rules:
            pen.line((left, top + y), (left + self._width, top + y), 1.2, INK_SOFT, dash=3)
        for middle, size, line in self._lines:
            spans = _joined(line)
            widths = [pen.fonts.width(span.text, span.style) * size for span in spans]
            x = left + (self._width - sum(widths)) / 2
            for span, width in zip(spans, widths, strict=True):
                pen.write(span.text, x, top + middle, span.style, size, span.colour)
                x += width


def fitted(fonts: Fonts, paragraphs: Sequence[Paragraph], width: float, height: float, size: float) -> Block:
    """At `size`, or as much smaller as it takes."""
    while (block := Block(fonts, paragraphs, width, size)).height > height:
        # Height goes with the square of the size, so the cube root never overshoots by much.
        size *= min(_SHRINK, (height / block.height) ** (1 / 3))
    return block


def title(fonts: Fonts, text: str, width: float, size: float) -> Block:
    """On one line if a little shrinking does it, and otherwise no taller than two, with its words whole."""
    style = fonts.style_for_title(text)
    paragraphs = [Paragraph([Span(text, style)])]
    room = width * 0.999
    on_one_line = room / max(fonts.width(text, style), 1)
    if on_one_line >= size * 0.84:
        return Block(fonts, paragraphs, width, min(size, on_one_line), 1.05)
    longest = max(fonts.width(word, style) for word in text.split())
    trial = max(size * 0.55, min(size * 0.92, room / longest))
    while (block := Block(fonts, paragraphs, width, trial, 1.05)).height > size * 2.1:
        trial *= _SHRINK
    return block


def _evenly_wrapped(fonts: Fonts, spans: list[Span], ems: float) -> list[Line]:
    """As narrow as its number of lines allows, so that no word is left alone on the last."""
    words = list(_words(fonts, spans, ems))
    lines = _wrapped(fonts, words, ems)
    if not 1 < len(lines) <= 6:
        return lines
    for _ in range(12):
        ems *= 0.95
        if len(narrower := _wrapped(fonts, words, ems)) > len(lines):
            break
        lines = narrower
    return lines


def _words(fonts: Fonts, spans: list[Span], ems: float) -> Iterator[Span]:
    """Each with the space before it. One too long for a line comes as its letters, so it can break."""
    for span in spans:
        text = " ".join(span.text.split())
        is_label = span.style == "bold" and text.endswith(":") and fonts.width(text, span.style) <= ems
        for word in [text] if is_label else _WORD.findall(text):
            first, *others = [word] if fonts.width(word, span.style) <= ems else list(word)
            yield from (span._replace(text=part) for part in [f" {first}", *others])


def _wrapped(fonts: Fonts, words: list[Span], ems: float) -> list[Line]:
    lines: list[Line] = []
    used = 0.0
    for word in words:
        width = fonts.width(word.text, word.style)
        if lines and used + width <= ems:
            lines[-1].append(word)
            used += width
        else:
            lines.append([word._replace(text=word.text.lstrip())])
            used = fonts.width(word.text.lstrip(), word.style)
    return lines


def _joined(line: Line) -> list[Span]:
    groups = groupby(line, lambda span: (span.style, span.colour))
    return [Span("".join(span.text for span in spans), *look) for look, spans in groups]
