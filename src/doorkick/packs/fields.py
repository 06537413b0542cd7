"""What each key of a pack may hold."""

import unicodedata
from collections.abc import Callable
from typing import Any, get_args

from doorkick.cards.dungeon import COLORS, PORTALS, LinkFace
from doorkick.cards.selectors import Slot
from doorkick.language.faults import one_of
from doorkick.language.words import spelled
from doorkick.packs.faults import did_you_mean

MAX_NAME = 60
MAX_TAGS = 10
TEXTS = ("rules", "epic", "bad_stuff")
"""The keys that are written in the card language."""


class BadValue(Exception):
    pass


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a table"
    if isinstance(value, int) and abs(value) > 10**40:
        return "a huge number"
    text = str(value) if len(str(value)) <= 40 else str(value)[:40] + "…"
    return f'the text "{text}"' if isinstance(value, str) else text


def whole(least: int, most: int) -> Callable[[object], int]:
    def read(value: object) -> int:
        if not isinstance(value, int) or isinstance(value, bool):
            raise BadValue(f"Must be a whole number, with no quotes, not {_shown(value)}.")
        if not least <= value <= most:
            given = f", not {value:,}" if abs(value) < 10**18 else ""
            raise BadValue(f"Must be from {least} to {most:,}{given}.")
        return value

    return read


def text(value: object) -> str:
    if not isinstance(value, str):
        raise BadValue(f"Must be text in quotes, not {_shown(value)}.")
    return value.strip()


def _line(value: object, most: int) -> str:
    line = " ".join(unicodedata.normalize("NFC", text(value)).split())
    if len(line) > most:
        raise BadValue(f"May have at most {most} characters, and has {len(line):,}.")
    if any(ord(char) < 32 or 127 <= ord(char) < 160 for char in line):
        raise BadValue("May not hold control characters.")
    return line


def name(value: object) -> str:
    line = _line(value, MAX_NAME)
    if not line:
        raise BadValue("May not be empty.")
    return line


def _flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise BadValue(f"Must be true or false, with no quotes, not {_shown(value)}.")
    return value


def _tags(value: object) -> tuple[str, ...]:
    if not isinstance(value, list) or not all(isinstance(tag, str) for tag in value):
        raise BadValue('Must be a list of words in quotes, such as ["Undead"].')
    if len(value) > MAX_TAGS:
        raise BadValue(f"A card may have at most {MAX_TAGS} tags.")
    return tuple(map(name, value))


def _manual(value: object) -> bool | tuple[str, ...]:
    if isinstance(value, bool):
        return value
    if not isinstance(value, list) or not all(key in TEXTS for key in value):
        raise BadValue('Must be true, or a list of the texts to carry out by hand, such as ["bad_stuff"].')
    return tuple(value)


def _slot(value: object) -> str:
    slots = [slot for slot in get_args(Slot) if slot]
    slot = " ".join(spelled(text(value))).replace("one ", "1 ").replace("two ", "2 ")
    if slot in ("", "none"):
        return ""
    if slot not in slots:
        listed = one_of([f'"{known}"' for known in slots])
        raise BadValue(f"Must be {listed}, not {_shown(value)}.{did_you_mean(slot, slots)}")
    return slot


def _word_among(*words: str) -> Callable[[object], str]:
    def read(value: object) -> str:
        word = text(value).casefold()
        if word not in words:
            listed = one_of([f'"{known}"' for known in words])
            raise BadValue(f"Must be {listed}, not {_shown(value)}.")
        return word

    return read


def _arrows(value: object) -> tuple[int, ...]:
    example = '["red blue", "green", "yellow orange", "purple"]'
    if not isinstance(value, list) or len(value) != 4 or not all(isinstance(side, str) for side in value):
        raise BadValue(f"Must list the colours on the north, east, south and west sides, such as {example}.")
    named = [(color, side) for side, colors in enumerate(value) for color in spelled(colors) if color != ","]
    if sorted(color for color, _ in named) != sorted(COLORS):
        raise BadValue(f"Must name each of these once: {', '.join(COLORS)}.")
    return tuple(dict(named)[color] for color in COLORS)


def link_face(value: object) -> str:
    known = [f"{face} portal" if face in PORTALS else face for face in get_args(LinkFace)]
    return _word_among(*known)(value).removesuffix(" portal")


def _link_faces(value: object) -> tuple[str, ...]:
    if not isinstance(value, list) or len(value) != 2:
        raise BadValue('Must list the two faces of the link, such as ["door", "wall"].')
    return tuple(map(link_face, value))


game = _word_among("cards", "quest")


def remark(value: object) -> str:
    return _line(value, 300)


READERS: dict[str, Callable[[object], Any]] = {
    "name": name,
    "rules": text,
    "flavor": remark,
    "icon": text,
    "tags": _tags,
    "copies": whole(1, 99),
    "level": whole(1, 99),
    "treasures": whole(0, 20),
    "levels": whole(1, 9),
    "bad_stuff": text,
    "gold": whole(0, 100_000),
    "bonus": whole(-99, 99),
    "big": _flag,
    "slot": _slot,
    "type": name,
    "epic": text,
    "rank": whole(1, 3),
    "deck": _word_among("door", "treasure"),
    "tile": whole(1, 9999),
    "arrows": _arrows,
    "hue": whole(0, 359),
    "manual": _manual,
}

LINK_READERS: dict[str, Callable[[object], Any]] = {"faces": _link_faces, "copies": whole(1, 99)}

STACKING_READERS: dict[str, Callable[[object], Any]] = {
    "tag": name,
    "who": _word_among("anyone", "rivals", "munchkins"),
    "most": whole(1, 99),
    "in_turn": _flag,
    "by_name": _flag,
    "granted": _flag,
}
