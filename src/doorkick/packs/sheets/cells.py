"""Between what people type in a cell and the value of a pack's key, both ways."""

import html
import re
import unicodedata
from collections.abc import Callable
from typing import Any

from doorkick.language.words import spelled
from doorkick.packs.fields import TEXTS, BadValue
from doorkick.packs.sheets.grid import Spoiled
from doorkick.packs.sheets.remarks import quoted

A_DATE = Spoiled("The spreadsheet has turned this cell into a date. Format it as text, and type it again.")
NOT_WORKED_OUT = Spoiled("This formula has no result yet. Open the file in a spreadsheet, and save it again.")

_BLANKS = frozenset(
    ["", "none", "n/a", "na", "null", "nil", "nan", "-", "--", "---", "–", "—", "\\n", "(none)"]
)
_ERRORS = re.compile(r"#(NAME\?|REF!|VALUE!|DIV/0!|N/A|NUM!|NULL!|ERROR!)|#{3,}|Err:\d{3}")
_BREAK = re.compile(r"</?(?:br|p|div|li) {0,9}/?>|_x000[9AD]_|\\n(?=[A-Z+\d -])", re.IGNORECASE)
_MARKUP = re.compile(
    r"</?(?:b|i|u|em|strong)>|\x1b\[[\d;]{0,20}m|[\0\u200b\ufeff\u00ad\u2060\u200e\u200f]", re.IGNORECASE
)
_BOLD = re.compile(r"\*\*(\w[^*]{0,200})\*\*")
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#\d{2,6}|#x[0-9a-fA-F]{2,5});")
_AS_TEXT = re.compile(r'="([^"]*)"')
_FORMULA_STARTS = ("=", "+", "-", "@")
_MONTH = "(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?"
_RETYPED = re.compile(rf"true|false|(?=.*\d)(?:[\d .,:/%$€£()+-]|(?<=\d)e|[ap]m|{_MONTH})+", re.IGNORECASE)
"""What a spreadsheet takes for a number, a date or a truth value when it opens a CSV file."""
_WORDS = "zero one two three four five six seven eight nine ten"
_NUMBER = re.compile(r"([+-]?) ?(\d{1,3}(?:([,.' ’])\d{3})(?:\3\d{3}){0,3}|\d{1,15})(?:([.,])(\d{0,20}))?")
_EXPONENT = re.compile(r"[+-]?\d(\.\d{1,20})?e[+-]?\d{1,2}")
_THREE_ZEROS = re.compile(r"(\d{1,3})\.000")
_UNITS = {
    "gold": r"gold pieces?|gold|g\.?p\.?|g|coins?|[$€£]",
    "level": r"level|lvl?\.?",
    "levels": r"levels?",
    "treasures": r"treasures?",
    "bonus": r"bonus",
    "copies": r"copies|copy|x|×",
    "rank": r"rank",
}
_YES = ("yes", "y", "true", "t", "1", "1.0", "x", "✓", "✔", "☑", "wahr", "vrai", "verdadero", "on")
_NO = ("no", "n", "false", "f", "0", "0.0", "☐", "falsch", "faux", "falso", "off")
_SLOTS = {
    "headgear": "headgear, head, hat, helmet, helm",
    "armor": "armor, body, chest, torso",
    "footgear": "footgear, foot, feet, boots, shoes",
    "1 hand": "1hand, onehand, 1handed, onehanded, 1h, hand, 1hands",
    "2 hands": "2hands, twohands, 2handed, twohanded, 2h, 2hand, twohand, bothhands",
}
_SLOT_WORDS = {word: slot for slot, words in _SLOTS.items() for word in words.split(", ")}


def formula_error(text: str) -> Spoiled:
    advice = " If it is text that starts with + or -, type an apostrophe before it."
    was_text = text.startswith(("#NAME", "#ERROR", "Err:"))
    return Spoiled(f"This cell holds the error {text[:20]} in place of its value.{advice * was_text}")


def number_text(value: float) -> str:
    """A number that a workbook holds as one. It never has three decimals, which could be thousands."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = f"{value:.15g}"
    return text + "0" if re.search(r"\.\d{3}$", text) else text


def tidy(cell: str) -> str:
    """The cell's text on one line, or "" if it stands for nothing. An apostrophe keeps it as it is."""
    if isinstance(cell, Spoiled):
        return cell
    if cell[:1] == "'" and _needs_guard(cell[1:]):
        return cell[1:]
    return _tidied(cell)


def _tidied(cell: str) -> str:
    text = _BOLD.sub(r"\1", _MARKUP.sub("", _BREAK.sub(" ", cell)))
    text = " ".join(unicodedata.normalize("NFC", _ENTITY.sub(lambda it: html.unescape(it[0]), text)).split())
    if as_text := _AS_TEXT.fullmatch(text):
        text = as_text[1].strip()
    if _ERRORS.fullmatch(text):
        return formula_error(text)
    return "" if text.casefold() in _BLANKS else text


def with_full_stops(cell: str) -> str:
    """As `tidy`, but each line that ends with no mark gets a full stop."""
    lines = [" ".join(line.split()) for line in _BREAK.sub("\n", cell).splitlines() if line.strip()]
    if len(lines) < 2 or cell[0] == "'":
        return tidy(cell)
    return tidy(" ".join(line + "." * line[-1].isalnum() for line in lines))


def _needs_guard(text: str) -> bool:
    bare = text.lstrip("'")
    is_retyped = len(bare) < 60 and _RETYPED.fullmatch(bare)
    return bool(bare and (bare.startswith(_FORMULA_STARTS) or is_retyped or _tidied(bare) != bare))


def guarded(text: str, typed: bool) -> str:
    """The cell that gives this text back. Unless cells are `typed`, it must look like nothing but text."""
    harmless = typed and tidy(text) == text
    return "'" + text if _needs_guard(text) and not harmless else text


def _whole(text: str, key: str) -> int | None:
    plain = unicodedata.normalize("NFKC", text).casefold().translate(str.maketrans("−–—‐‑", "-----"))
    if key in _UNITS and len(plain) < 60:
        plain = re.sub(rf"^(?:{_UNITS[key]})(?![a-z]) ?| ?(?<![a-z])(?:{_UNITS[key]})$", "", plain)
    plain = plain.removeprefix("'")
    if key == "gold" and plain in ("no value", "worthless", "free", "no"):
        return None
    if plain in _WORDS.split():
        return _WORDS.split().index(plain)
    if _EXPONENT.fullmatch(plain):
        plain = number_text(float(plain))
    match = _NUMBER.fullmatch(plain)
    if not match or match[3] == match[4] is not None or (match[5] or "").strip("0"):
        raise BadValue(f"Must be a whole number, not {quoted(text)}.")
    sign, digits, separator = match[1], match[2], match[3] or " "
    if not match[4] and (short := _THREE_ZEROS.fullmatch(digits)):
        # Only gold reaches a thousand, nothing costs less than 10, and nothing more than 100,000.
        if key != "gold" or int(short[1]) > 100:
            return int(sign + short[1])
        if int(short[1]) >= 10:
            raise BadValue(f"Is {quoted(text)} {short[1]} or {short[1]}000? Write it without the dot.")
    return int(sign + digits.replace(separator, ""))


def looks_like_a_value(text: str) -> bool:
    """A number, a yes or no, a slot or a sentence."""
    is_number = len(text) < 20 and bool(re.fullmatch(r"\W?[\d.,]+ ?[a-zA-Z]{0,5}", text))
    return is_number or text.casefold() in (*_YES, *_NO) or _slot(text, "") in _SLOTS or text.endswith(".")


def _flag(text: str, key: str) -> bool:
    word = text.casefold()
    if word in (*_YES, key, f"{key} item"):
        return True
    if word in (*_NO, *(["small", "small item"] if key == "big" else [])):
        return False
    raise BadValue(f'Must be "yes" or "no", not {quoted(text)}.')


def _manual(text: str, key: str) -> bool | list[str]:
    keys = ["_".join(spelled(part.replace("_", " "))) for part in _listed(text, key)]
    return keys if keys and set(keys) <= set(TEXTS) else _flag(text, key)


def _slot(text: str, key: str) -> str | None:
    word = "".join(char for char in "".join(spelled(text)) if char.isalnum())
    return None if word in ("no", "noslot", "slotless", "0") else _SLOT_WORDS.get(word, text)


def _listed(text: str, key: str) -> list[str]:
    """A tag may hold a slash, and the colours on one side of a room may have commas between them."""
    separators = {"tags": "[,;]", "arrows": "[/;|]"}.get(key, "[,/;|]")
    parts = [part.strip() for part in re.split(separators, text)]
    return parts if key == "arrows" else list(filter(None, parts))


_NUMBERS = ("level", "treasures", "levels", "gold", "bonus", "copies", "rank", "tile", "hue", "most")
_READERS: dict[str, Callable[[str, str], Any]] = {
    **dict.fromkeys(_NUMBERS, _whole),
    **dict.fromkeys(("big", "in_turn", "by_name", "granted"), _flag),
    **dict.fromkeys(("tags", "arrows", "faces"), _listed),
    **dict.fromkeys(("deck", "who", "game"), lambda text, key: text.lower()),
    "manual": _manual,
    "slot": _slot,
}


def value_of(text: str, key: str) -> Any:
    """The key's value for a tidied cell, or None if it has none. Raises BadValue."""
    if isinstance(text, Spoiled):
        raise BadValue(str(text))
    return _READERS[key](text, key) if key in _READERS else text


def cell_of(value: object, key: str, typed: bool) -> str | int:
    if isinstance(value, bool) or value is None:
        return {True: "yes", False: "no", None: ""}[value]
    if isinstance(value, int) and abs(value) < 10**15:
        return value
    if isinstance(value, list | tuple):
        value = (" / " if key in ("arrows", "faces") else ", ").join(map(str, value))
    return guarded(str(value), typed)
