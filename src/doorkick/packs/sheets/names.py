"""The words that people use for columns and for kinds of card, and the mapping that settles the rest."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Final

from doorkick.cards.terms import CHARACTER_TYPES
from doorkick.packs import fields
from doorkick.packs.faults import did_you_mean
from doorkick.packs.sheets.grid import refusal
from doorkick.packs.sheets.remarks import letter, quoted
from doorkick.packs.tables import LINK, STACKING, TABLES

KIND: Final = "kind"
IGNORE: Final = "ignore"
PACK: Final = "pack"
"""The kind of the row that holds the pack's own name, `about` and `game`."""

KINDS: Final = (*TABLES, STACKING, LINK, PACK)
KEYS: Final = (
    *(KIND, "name", "level", "treasures", "levels", "bonus", "slot", "big", "gold", "rules", "bad_stuff"),
    *("tags", "copies", "manual", "flavor", "icon", "type", "epic", "rank", "deck", "tile", "arrows", "hue"),
    *("faces", "who", "most", "in_turn", "by_name", "granted", "about", "game"),
)
"""In the order of an exported sheet's columns."""
CARD_KEYS: Final = KEYS[: KEYS.index("faces")]

_COLUMNS = {
    KIND: "card type, card kind, category, type of card, kind of card",
    "name": "title, card, card name, card title",
    "level": "lvl, lv, monster level",
    "treasures": "treasure, loot, treasure count, number of treasures, treasure cards",
    "levels": "levels gained, level gain, levels won, level reward, reward levels",
    "bonus": "combat bonus, modifier, item bonus, plus",
    "slot": "body part, item slot, equipment slot, equip slot, worn on",
    "big": "big item, is big, size",
    "gold": "gp, gold pieces, gold value, value, price, cost, worth",
    "rules": "rule, effect, effects, text, card text, rules text, rule text, ability, abilities, "
    "description, special, special rules, effect text",
    "bad_stuff": "bad, bad stuff text, penalty",
    "tags": "tag, keywords, keyword, traits",
    "copies": "qty, quantity, count, amount, copy, number of copies, how many, card count",
    "flavor": "flavour, flavor text, flavour text, quote, fluff, lore",
    "type": "character type",
    "epic": "epic rules",
    IGNORE: "notes, note, remarks, comments, comment, id, card id, no, nr, number, index, row, "
    "artist, author, art, image, picture, status, date, "
    "updated, created, source, set, expansion, url, link",
}
_KINDS = {
    "monster": "creature, enemy, enemies",
    "enhancer": "monster enhancer, monster modifier, modifier",
    "door": "other door",
    "item": "equipment, gear, weapon",
    "one_shot": "one shot item, 1 shot, usable once, single use, one use, consumable, potion",
    "treasure": "other treasure, go up a level, gual, level up",
    "character": "character enhancer",
    "steed": "mount",
    "dxm": "deus ex munchkin",
}
_SLOTS = ("headgear", "armor", "armour", "footgear")
_HOW_MANY = re.compile(r"(?:#|(?:no|nr|num|number|amount|count|qty)\b\.?) ?(?:of )?(.+)|(.+?) ?(?:#|count)")
_COUNTED = {"copies": "copies", "cards": "copies", "treasures": "treasures", "levels": "levels"}
_LEVEL_UP = ("go up a level", "gual", "level up")


def plain(text: str) -> str:
    """Letters and digits alone, so that "Bad Stuff:" and "bad_stuff" are one word."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text[:200]).casefold()) or text[:200].strip()


def _index(own: tuple[str, ...], others: dict[str, str]) -> dict[str, str]:
    words = {plain(word): meaning for meaning, listed in others.items() for word in listed.split(", ")}
    return words | {plain(word): word for word in own}


_COLUMN_WORDS = _index(KEYS, _COLUMNS) | {"#": IGNORE}
_KIND_WORDS = _index(KINDS, _KINDS)
_IMPLIED: dict[str, tuple[str, dict[str, object]]] = {
    **{slot: ("item", {"slot": slot.replace("our", "or")}) for slot in _SLOTS},
    **{plain(name): ("character", {"type": name}) for name in CHARACTER_TYPES},
    "bigitem": ("item", {"big": True}),
    **{plain(word): ("treasure", {"rules": "Go up a level."}) for word in _LEVEL_UP},
}


def _counted_key(heading: str) -> str:
    """The key of a heading such as "# of copies" or "No. Treasures", or ""."""
    found = _HOW_MANY.fullmatch(" ".join(heading[:60].casefold().replace("_", " ").split()))
    what = plain(found[1] or found[2]) if found else ""
    return _COUNTED.get(what) or _COUNTED.get(_COLUMN_WORDS.get(what, ""), "")


def keys_of(table: str) -> tuple[str, ...]:
    others = {STACKING: tuple(fields.STACKING_READERS), LINK: tuple(fields.LINK_READERS)}
    return TABLES[table].keys if table in TABLES else others.get(table, ("name", "about", "game"))


def path_of(subject: str) -> str:
    """As `plain`, but for the marks that part a sheet from its column, as in "Monsters!F"."""
    return "!".join(plain(part) for part in subject.split("!") if part.strip()) or plain(subject)


class Names:
    """`mapping` takes a heading or a column's letter to a key, and a word or a sheet's title to a kind.

    A column may be that of one sheet or file alone: "Monsters!F", or "cards.xlsx!Monsters!Oomph".
    """

    def __init__(self, mapping: Mapping[str, str]) -> None:
        self._mapping = {path_of(subject): plain(meaning) for subject, meaning in mapping.items()}
        self._unused = {path_of(subject): subject for subject in mapping}
        self._in_some_sheet = {
            path.rpartition("!")[2]
            for path, meaning in self._mapping.items()
            if "!" in path and _COLUMN_WORDS.get(meaning, IGNORE) != IGNORE
        }
        for subject, meaning in mapping.items():
            if plain(meaning) not in (*_COLUMN_WORDS, *_KIND_WORDS, IGNORE, "skip"):
                advice = did_you_mean(meaning, [*KEYS, *KINDS]) or f" The keys are {', '.join(KEYS)}."
                message = (
                    f"{quoted(subject)} is mapped to {quoted(meaning)}, which is no key or kind of card."
                )
                raise refusal("", message + advice)

    def unused(self) -> list[str]:
        return list(self._unused.values())

    def _mapped(self, subject: str, words: dict[str, str]) -> str:
        if not self._mapping:
            return ""
        path = path if (path := path_of(subject)) in self._mapping else plain(subject)
        meaning = self._mapping.get(path, "")
        found = IGNORE if meaning in (IGNORE, "skip") else words.get(meaning, "")
        if found:
            self._unused.pop(path, None)
        return found

    def mapped_key(self, heading: str, column: int) -> str:
        return self._mapped(letter(column), _COLUMN_WORDS) or self._mapped(heading, _COLUMN_WORDS)

    def key_in(self, places: Iterable[str], heading: str, column: int) -> str:
        """What the column is mapped to in the first of these sheets or files that has a mapping for it."""
        paths = (f"{place}!{name}" for place in places for name in (letter(column), heading) if name)
        mapped = (self._mapped(path, _COLUMN_WORDS) for path in paths if path_of(path) in self._mapping)
        return next(filter(None, mapped), "") if self._mapping else ""

    def usual_key(self, heading: str) -> str:
        """A remark in brackets, as in "Gold (GP)", is passed over."""
        bare = heading.partition("(")[0]
        return _COLUMN_WORDS.get(plain(heading)) or _COLUMN_WORDS.get(plain(bare)) or _counted_key(bare)

    def is_heading(self, text: str) -> bool:
        key = self._mapped(text, _COLUMN_WORDS) or self.usual_key(text)
        return key not in ("", IGNORE) or plain(text) in self._in_some_sheet

    def mapped_kind(self, word: str) -> str:
        return self._mapped(word, _KIND_WORDS)

    def kind(self, word: str) -> tuple[str, dict[str, object]]:
        """The table that this word means, or "", and the keys that it implies, as "Headgear" does."""
        if mapped := self.mapped_kind(word):
            return mapped, {}
        whole = plain(word)
        bare = whole.removesuffix("cards").removesuffix("card")
        for form in (whole, bare, bare.removesuffix("s"), bare.removesuffix("es")):
            if form in _IMPLIED:
                return _IMPLIED[form]
            if form in _KIND_WORDS:
                return _KIND_WORDS[form], {}
        return "", {}
