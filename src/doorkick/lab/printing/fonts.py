"""The page's typefaces, ready for a PDF, and which of them prints each character."""

import hashlib
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import Final, Literal, NamedTuple

from fontTools import ttLib
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

Style = Literal["display", "text", "bold", "italic"]

BOX_WIDTH: Final = 0.7
"""In ems, of the box that stands for a character that no font has."""

_ALPHABETS: Final = ("latin", "latin-ext", "cyrillic", "cyrillic-ext", "vietnamese")
_LILITA: Final = ("lilita-one-latin-400-normal", "lilita-one-latin-ext-400-normal")
_NUNITO: Final = {"display": "900-normal", "bold": "900-normal", "text": "700-normal", "italic": "700-italic"}
_LOOKALIKES: Final = str.maketrans("\u2010\u2011\u2012\u2015", "--–—")


class Run(NamedTuple):
    """Characters that one font prints. `font` is empty if none does."""

    font: str
    text: str
    width: float
    """In ems."""


class Fonts:
    def __init__(self, extra: Sequence[Path] = ()) -> None:
        self._extra = [_users_font(path) for path in extra]
        self._runs: dict[tuple[str, Style], list[Run]] = {}

    def style_for_title(self, text: str) -> Style:
        """Lilita One has few accents and no Cyrillic, and a name looks best all in one face."""
        fonts = [_our_font(name) for name in _LILITA]
        return "display" if all(_first_with(fonts, each) for each in _visible(text)) else "bold"

    def runs(self, text: str, style: Style) -> list[Run]:
        if (text, style) not in self._runs:
            found = groupby(_visible(text), lambda each: self._font_for(each, style))
            self._runs[text, style] = [_run(font, "".join(characters)) for font, characters in found]
        return self._runs[text, style]

    def width(self, text: str, style: Style) -> float:
        return sum(run.width for run in self.runs(text, style))

    def _font_for(self, character: str, style: Style) -> TTFont | None:
        nunito = [f"nunito-{alphabet}-{_NUNITO[style]}" for alphabet in _ALPHABETS]
        for name in [*_LILITA, *nunito] if style == "display" else nunito:
            if font := _first_with([_our_font(name)], character):
                return font
        return _first_with(self._extra, character)


def _visible(text: str) -> str:
    """Without joiners, soft hyphens and variation selectors, which have no ink."""
    composed = unicodedata.normalize("NFC", text).translate(_LOOKALIKES)
    return "".join(
        each for each in composed if unicodedata.category(each) != "Cf" and not "\ufe00" <= each <= "\ufe0f"
    )


def _first_with(fonts: Sequence[TTFont], character: str) -> TTFont | None:
    if character < " ":  # Some fonts map these to a blank.
        return None
    return next((font for font in fonts if font.face.charToGlyph.get(ord(character))), None)


def _run(font: TTFont | None, text: str) -> Run:
    if font is None:
        return Run("", text, BOX_WIDTH * len(text))
    return Run(font.fontName, text, font.stringWidth(text, 1))


@cache
def _our_font(name: str) -> TTFont:
    return _registered(name, files("doorkick.lab").joinpath("fonts", f"{name}.woff").read_bytes())


def _users_font(path: Path) -> TTFont:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise ValueError(f"Cannot read the font {path}: {error.strerror}.") from error
    try:
        return _registered(f"extra-{hashlib.sha256(data).hexdigest()[:12]}", data)
    except Exception as error:  # A broken font can fail anywhere in either library.
        raise ValueError(f"Cannot print with {path}. It must be a TrueType font (.ttf): {error}") from error


@lru_cache(maxsize=64)
def _registered(name: str, data: bytes) -> TTFont:
    source = ttLib.TTFont(BytesIO(data), fontNumber=0, recalcBBoxes=False, recalcTimestamp=False)
    source.flavor = None
    # ReportLab takes fonts of one PostScript name for the same font, and a face's alphabets share theirs.
    source["name"].removeNames(nameID=6)
    source["name"].setName(name, 6, 3, 1, 0x409)
    plain = BytesIO()
    source.save(plain)
    plain.seek(0)
    font = TTFont(name, plain)
    pdfmetrics.registerFont(font)
    return font
