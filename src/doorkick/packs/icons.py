"""The glyphs that a card's `icon` can name."""

import gzip
from functools import cache
from importlib.resources import files

import msgspec


@cache
def _icons() -> dict[str, str]:
    packed = files("doorkick.packs").joinpath("icons.json.gz").read_bytes()
    return msgspec.json.decode(gzip.decompress(packed), type=dict[str, str])


def icon_body(name: str) -> str | None:
    """The inside of the glyph's SVG element, or None if there is no such glyph."""
    return _icons().get(name)


def icon_names() -> list[str]:
    return list(_icons())
