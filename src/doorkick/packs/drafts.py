"""A pack that is being written: plain data that may still have faults, and the help that an editor needs."""

from collections.abc import Iterable
from importlib.resources import files
from typing import Any

import msgspec
import tomli_w
from msgspec import Struct

from doorkick.cards.card import Card, Pack, Program
from doorkick.language import Vocabulary
from doorkick.language.completion import Completion, completions
from doorkick.packs import fields, source
from doorkick.packs.checking import HEADER, Checker, Found
from doorkick.packs.faults import Fault, PackError
from doorkick.packs.limits import MAX_CARDS
from doorkick.packs.loading import FORMAT, check_format, find_pack, whole_pack
from doorkick.packs.tables import LINK, STACKING, TABLES

__all__ = [
    "CardCheck",
    "Completion",
    "Draft",
    "Entry",
    "Review",
    "check_card",
    "complete",
    "example",
    "from_toml",
    "load_draft",
    "review",
    "to_toml",
]

_UNTITLED = "My Pack"


class Entry(Struct):
    """One table of a pack's file: a card, a Stacking type or a link."""

    table: str
    values: dict[str, Any] = {}


class Draft(Struct):
    name: str
    about: str = ""
    game: str = "cards"
    entries: list[Entry] = []


class _Findings(Struct):
    """A fault's `line` is the number of its entry, from 1, or 0 for the pack itself."""

    faults: list[Fault]
    unread: list[Fault]
    """What cannot be read in the texts that are marked manual. It does not block the pack."""


class Review(_Findings):
    pack: Pack | None = None
    """The entries that have no fault, if they make a pack."""


class CardCheck(_Findings):
    card: Card | None = None
    """As much of it as could be read."""
    manual: bool | list[str] | None = None
    """The value of `manual` that marks just those of its texts which cannot be read."""


class _DraftChecker(Checker):
    """Places faults by entry. It reads manual texts too, to say what is in their way."""

    def __init__(self, draft: Draft, only: int | None = None, advise: bool = True) -> None:
        super().__init__(draft.name, "", check_icons=True)
        self.unread: list[Fault] = []
        self._draft_in_hand, self._only, self._advise = draft, only, advise
        self._numbers: dict[str, list[int]] = {}
        for number, entry in enumerate(draft.entries, 1):
            self._numbers.setdefault(entry.table, []).append(number)

    def run(self, known: Iterable[Card] = ()) -> Pack:
        tables = _header(self._draft_in_hand)
        for table, numbers in self._numbers.items():
            if table in HEADER:
                self.faults.append(Fault(self.file, numbers[0], f'"{table}" is not a kind of card.'))
            else:
                tables[table] = [self._draft_in_hand.entries[number - 1].values for number in numbers]
        pack = whole_pack(self, tables, known)
        self.faults.sort(key=lambda fault: fault.line)
        self.unread.sort(key=lambda fault: fault.line)
        return pack

    def line(self, table: str, number: int, key: str) -> int:
        return self._numbers[table][number] if table else self._numbers.get(key, [0])[0]

    def card_at(self, line: int) -> str:
        return "Another card"

    def _wants(self, draft: Found) -> bool:
        return self._only is None or self.line(draft.table, draft.number, "") == self._only + 1

    def _by_hand(self, draft: Found, key: str, values: dict[str, Any], vocabulary: Vocabulary) -> Program:
        if self._advise:
            before = len(self.faults)
            self._parsed(draft, key, values, vocabulary, wary=True)
            self.unread += self.faults[before:]
            del self.faults[before:]
        return super()._by_hand(draft, key, values, vocabulary)


def _header(draft: Draft) -> dict[str, Any]:
    header = {"format": FORMAT, "name": draft.name}
    return header | {key: value for key, value in _optional(draft).items() if value}


def _optional(draft: Draft) -> dict[str, str]:
    return {"game": "" if draft.game == "cards" else draft.game, "about": draft.about}


def load_draft(draft: Draft, known: Iterable[Card] = ()) -> Pack:
    """Raises PackError, whose faults are placed as a Review's are."""
    checker = _DraftChecker(draft, advise=False)
    pack = checker.run(known)
    if checker.faults:
        raise PackError(checker.faults)
    return pack


def review(draft: Draft) -> Review:
    checker = _DraftChecker(draft)
    pack = checker.run()
    return Review(
        checker.faults, checker.unread, _sound_part(draft, checker.faults) if checker.faults else pack
    )


def _sound_part(draft: Draft, faults: list[Fault]) -> Pack | None:
    """Leaving out a Class can spoil the cards that name it, so this takes a few rounds."""
    for _ in range(3):
        faulty = {fault.line for fault in faults}
        kept = [entry for number, entry in enumerate(draft.entries, 1) if number not in faulty]
        if 0 in faulty or not kept:
            break
        draft = msgspec.structs.replace(draft, entries=kept)
        try:
            return load_draft(draft)
        except PackError as error:
            faults = list(error.faults)
    return None


def findings(draft: Draft) -> list[Fault]:
    """Every fault and pitfall, and what cannot be read in manual texts. It costs less than a review."""
    checker = _DraftChecker(draft)
    checker.wary = True
    checker.run()
    return [*checker.faults, *checker.unread]


def check_card(draft: Draft, index: int) -> CardCheck:
    """Checks one entry. The others supply their names, Races, Classes and tags."""
    entry = _entry(draft, index)
    checker = _DraftChecker(draft, index)
    checker.wary = True
    cards = checker.run().cards
    faults = [fault for fault in checker.faults if fault.line == index + 1]
    manual = manual_value(entry, [*faults, *checker.unread])
    faults, unread = ([_as_typed(one, entry) for one in found] for found in (faults, checker.unread))
    return CardCheck(faults, unread, cards[0] if cards else None, manual)


def _as_typed(fault: Fault, entry: Entry) -> Fault:
    """A text is read without the spaces before it, and an editor underlines it with them."""
    if not fault.text:
        return fault
    typed = entry.values[fault.key]
    shift = len(typed) - len(typed.lstrip())
    return msgspec.structs.replace(fault, text=typed, start=fault.start + shift, end=fault.end + shift)


def manual_value(entry: Entry, faults: Iterable[Fault]) -> bool | list[str] | None:
    unreadable = {fault.key for fault in faults if fault.text}
    texts = [key for key in fields.TEXTS if entry.values.get(key)]
    marked = [key for key in texts if key in unreadable]
    return None if not marked else True if marked == texts else marked


def complete(draft: Draft, index: int, key: str, cursor: int) -> list[Completion]:
    """Ways to go on from the cursor in an entry's `rules`, `epic` or `bad_stuff`."""
    entry = _entry(draft, index)
    text = entry.values.get(key, "")
    if entry.table not in TABLES or key not in fields.TEXTS or not isinstance(text, str):
        return []
    checker = _DraftChecker(draft, only=-1)
    checker.run()
    if checker.vocabulary is None:
        return []
    before = text[: max(cursor, 0)]
    return completions(before, TABLES[entry.table].kind, checker.vocabulary, key == "bad_stuff")


def _entry(draft: Draft, index: int) -> Entry:
    if not 0 <= index < len(draft.entries):
        raise PackError([Fault(draft.name, 0, f"This pack has no card number {index + 1}.")])
    return draft.entries[index]


def to_toml(draft: Draft) -> str:
    """The pack's file. A draft's faults are written as they are, for `doorkick pack check` to find."""
    parts = [_keys(_header(draft))]
    for number, entry in enumerate(draft.entries, 1):
        if entry.table not in (*TABLES, STACKING, LINK):
            raise PackError([Fault(draft.name, number, f'"{entry.table[:60]}" is not a kind of card.')])
        parts.append(f"[[{entry.table}]]\n{_keys(entry.values)}")
    return source.decode("\n".join(parts), draft.name)


def _keys(values: dict[str, Any]) -> str:
    lines = []
    for key, value in values.items():
        if isinstance(value, list | tuple):  # Short lists read better on one line.
            line = tomli_w.dumps({key: list(map(_scalar, value))}, indent=0)
            lines.append(line.replace("[\n", "[").replace(",\n]", "]").replace(",\n", ", "))
        elif value is not None:
            lines.append(tomli_w.dumps({key: _scalar(value)}))
    return "".join(lines)


def _scalar(value: object) -> object:
    """What no key could hold is kept as text."""
    return value if isinstance(value, str | float | int) else str(value)


def from_toml(text: str | bytes, file: str = "pack.toml") -> Draft:
    """Raises PackError only if the file is not TOML, or not shaped like a pack. Its cards may have faults."""
    text = source.decode(text, file)
    checker = Checker(file, text, check_icons=False)
    tables, checker.faults = source.parse(text, file)
    check_format(checker, tables)
    draft = Draft("")
    for key, value in tables.items():
        if key in HEADER[1:] and isinstance(value, str):
            setattr(draft, key, value)
        elif key in HEADER[1:] and value is not None:
            checker.file_fault(key, "Must be text in quotes.")
        elif key in HEADER:
            continue
        elif key not in (*TABLES, STACKING, LINK):
            checker.file_fault(key, "Unknown key.")
        elif isinstance(value, list) and all(isinstance(table, dict | None) for table in value):
            draft.entries += [Entry(key, table) for table in value if table is not None]
        else:
            checker.file_fault(key, f"Start each card with [[{key}]], in double brackets.")
    if len(draft.entries) > 2 * MAX_CARDS:
        checker.file_fault("", f"A pack may have at most {MAX_CARDS:,} cards.")
    if checker.faults:
        raise PackError(checker.faults)
    return draft


def read_draft(name_or_path: str) -> Draft:
    """Of a shipped pack, or of the one in a file."""
    path = find_pack(name_or_path)
    return from_toml(source.read_text(path), str(path))


def title_from(stem: str) -> str:
    """A pack's name, from its file's."""
    words = "".join(char if char.isprintable() and char not in "-_" else " " for char in stem).split()
    return " ".join(word[0].upper() + word[1:] for word in words)[: fields.MAX_NAME].strip() or _UNTITLED


def example_text(name: str = _UNTITLED) -> str:
    text = files("doorkick.packs").joinpath("example.toml").read_text("utf-8")
    return text.replace(_keys({"name": _UNTITLED}), _keys({"name": name}), 1)


def example() -> Draft:
    """A few cards of the commonest kinds, to start a pack from."""
    return from_toml(example_text())
