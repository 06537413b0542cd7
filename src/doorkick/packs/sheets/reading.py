"""Finds the header of a sheet, and makes an entry of each row below it. Every row is accounted for."""

import re
from collections import Counter
from pathlib import PurePath
from typing import Any, NamedTuple

from msgspec import Struct

from doorkick.packs.drafts import Entry
from doorkick.packs.faults import did_you_mean
from doorkick.packs.fields import TEXTS, BadValue
from doorkick.packs.sheets import cells
from doorkick.packs.sheets.grid import Grid, Row, Spoiled
from doorkick.packs.sheets.names import (
    CARD_KEYS,
    IGNORE,
    KEYS,
    KIND,
    KINDS,
    PACK,
    Names,
    keys_of,
    path_of,
    plain,
)
from doorkick.packs.sheets.remarks import Remark, letter, quoted
from doorkick.packs.tables import LINK, STACKING, TABLES

_RULE = re.compile(r"[-:=_+ ]+")
_TOTAL = re.compile(r"(grand |sub)?totals?\b.{0,20}|sum:?", re.IGNORECASE)


class Source(NamedTuple):
    """Where an entry came from."""

    grid: Grid
    row: int
    columns: dict[str, int]

    def remark(self, message: str, key: str = "", **detail: Any) -> Remark:
        column = self.columns.get("name" if key == "tag" else key)
        place = self.grid.file, self.grid.sheet, self.row, "" if column is None else letter(column)
        return Remark(message, *place, key=key, **detail)


class Harvest(Struct):
    """What the sheets read so far have given."""

    rows: list[tuple[Entry, Source]] = []
    notes: list[Remark] = []
    questions: dict[str, Remark] = {}
    """By subject, since one answer settles it everywhere."""
    faults: list[Remark] = []
    bad_cells: dict[tuple[int, str], str] = {}
    """Why a cell could not be read, by the id of its entry and its key."""
    by_lines: dict[tuple[int, str], str] = {}
    """Likewise, a text of several lines as it would be if each ended a sentence."""
    headless: list[Remark] = []
    """Sheets that have no header. Beside others that have, they are only worth a note."""


def title_of(grid: Grid) -> str:
    return grid.sheet or PurePath(grid.file).stem


class SheetReader:
    def __init__(self, grid: Grid, names: Names, harvest: Harvest, titles: Counter[str]) -> None:
        """`titles` counts the sheets of the whole import, by their plain titles."""
        self.grid, self.names, self.harvest = grid, names, harvest
        self.title = title_of(grid)
        file = PurePath(grid.file).name
        self.places = tuple(
            dict.fromkeys([f"{grid.file}!{grid.sheet}", f"{file}!{grid.sheet}", self.title, file])
        )
        """What a mapping may call this sheet, the most exact first."""
        own = self.title if titles[plain(self.title)] == 1 else self.places[0].removesuffix("!")
        self.prefix = f"{own}!" if titles.total() > 1 else ""
        """What makes a question's subject this sheet's alone."""
        self.misfits: set[int] = set()
        """The columns whose heading is mapped, for all sheets, to a key that this one's cards lack."""
        self.headings: Row = {}
        self.header_row = 0
        self.keys: dict[int, str] = {}
        self.columns: dict[str, int] = {}
        self.doubts: dict[int, str] = {}
        """The columns whose key is not known, each with any advice. An empty one is never asked about."""
        self.section = ""
        """The kind that a row of its own, such as "Monsters", has given to the rows below."""
        self.ignored: set[int] = set()

    def remark(self, message: str, row: int = 0, column: int | None = None, **detail: Any) -> Remark:
        place = self.grid.file, self.grid.sheet, row, "" if column is None else letter(column)
        return Remark(message, *place, **detail)

    def note(self, message: str, row: int = 0, column: int | None = None) -> None:
        self.harvest.notes.append(self.remark(message, row, column))

    def ask(self, message: str, row: int, column: int | None, subject: str, choices: tuple[str, ...]) -> None:
        question = self.remark(message, row, column, subject=subject, choices=(*choices, IGNORE))
        self.harvest.questions.setdefault(path_of(subject), question)

    def read(self) -> None:
        for note in self.grid.notes:
            self.note(note)
        rows = {number: row for number, row in map(self._tidied, sorted(self.grid.rows)) if row}
        mapped = self.names.mapped_kind(self.title)
        if rows and self.grid.sheet and (mapped == IGNORE or (self.grid.hidden and not mapped)):
            self.note("This sheet was left out" + (", as asked." if mapped else ", since it is hidden."))
            return
        first = self._first_header(rows)
        if first is None:
            if rows:
                message = "No row here has headings such as Name, Type and Rules, so no cards were read."
                self.harvest.headless.append(self.remark(message))
            return
        for number, row in rows.items():
            self._restore_name(number, row)
            if number == first or (number > first and self._is_header(row)):
                self._take_header(number, row)
            elif len(row) == 1 and (kind := self._section(row, number < first)):
                self.section = kind
                self.note(f"{quoted(kind)} was taken for a heading over the rows below it.", number)
            elif number < first:
                self.note(f"Passed over, as it is above the header: {_shown(row)}.", number)
            else:
                self._take_row(number, row)

    def _tidied(self, number: int) -> tuple[int, Row]:
        row = {column: cells.tidy(cell) for column, cell in sorted(self.grid.rows[number].items())}
        row = {column: text for column, text in row.items() if text}
        return number, {} if all(_RULE.fullmatch(text) for text in row.values()) else row

    def _restore_name(self, number: int, row: Row) -> None:
        """A card may be called None or Nil."""
        column = self.columns.get("name", -1)
        typed = self.grid.rows[number].get(column, "").strip()
        if column not in row and typed.isalpha():
            row[column] = typed

    # The header

    def _known(self, row: Row) -> int:
        return len({plain(text) for text in row.values() if self.names.is_heading(text)})

    def _first_header(self, rows: dict[int, Row]) -> int | None:
        """A row that is plainly one. Failing that, the first of those that come closest."""
        plainly = next((number for number, row in rows.items() if self._is_header(row)), None)
        wide = [number for number, row in rows.items() if len(row) > 1][:20]
        if plainly is not None or not wide:
            return plainly
        best = max(wide, key=lambda number: (self._looks(rows[number]), -number))
        return best if self._looks(rows[best])[0] and (best == wide[0] or self._known(rows[best])) else None

    def _looks(self, row: Row) -> tuple[bool, int]:
        """Whether the row could be a header, and how many of its headings are known."""
        is_card = any(text.isdigit() or text.endswith(".") for text in row.values())
        is_lone = not self.grid.sheet or len(row) > 2 or bool(self._known(row))
        return is_lone and not is_card, self._known(row)

    def _is_header(self, row: Row) -> bool:
        """Mostly known headings, the name among them. A card called Title that is a Treasure is not one."""
        if self.headings and any(text.isdigit() or text.endswith(".") for text in row.values()):
            return False
        keys = [self._mapped_key(text, -1) or self.names.usual_key(text) for text in row.values()]
        known = set(keys) - {"", IGNORE}
        is_card = len(known) < 3 and self.names.kind(row.get(self.columns.get(KIND, -1), ""))[0]
        return "name" in known and len(known) >= max(2, keys.count("")) and not is_card

    def _mapped_key(self, heading: str, column: int) -> str:
        return self.names.key_in(self.places, heading, column) or self.names.mapped_key(heading, column)

    def _mapped_keys(self, row: Row) -> dict[int, str]:
        """An answer about another sheet's column holds here only if this one's kind of card has that key."""
        mapped = {at: self._mapped_key(row.get(at, ""), at) for at in sorted(self.grid.columns)}
        has_kinds = any(self.names.usual_key(text) in (KIND, "type") for text in row.values())
        table = "" if has_kinds or KIND in mapped.values() else self.names.kind(self.section or self.title)[0]
        self.misfits = {
            at
            for at, key in mapped.items()
            if self.prefix and table in TABLES and key not in ("", IGNORE, *keys_of(table))
            if not self.names.key_in(self.places, row.get(at, ""), at)
        }
        return mapped | dict.fromkeys(self.misfits, "")

    def _take_header(self, number: int, row: Row) -> None:
        self.headings, self.header_row, self.doubts, self.columns = row, number, {}, {}
        mapped = self._mapped_keys(row)
        self.keys = {at: key or self.names.usual_key(row.get(at, "")) for at, key in mapped.items()}
        for column, key in self.keys.items():
            if key == "type" and not mapped[column] and "character" not in plain(row[column]):
                self.keys[column] = key if KIND in self.keys.values() else KIND

        def claim(column: int) -> tuple[bool, bool]:
            """Of two columns for one key, a mapped one comes first, and then one with the key's own name."""
            return not mapped[column], plain(row.get(column, "")) != plain(self.keys[column])

        for column in sorted(self.keys, key=claim):
            key = self.keys[column]
            if key in self.columns:
                first = self.columns[key]
                self.doubts[column] = f" Column {letter(first)} is the {key.replace('_', ' ')} already."
            elif not key:
                self.doubts[column] = did_you_mean(row.get(column, ""), KEYS, 75)
            elif key != IGNORE:
                self.columns[key] = column
            elif mapped[column]:
                self.ignored.add(column)

    def _may_matter(self, column: int, text: str) -> bool:
        """Whether a cell under an unknown heading could be part of a card, and not just someone's remark."""
        needed = {"name", "rules", *(["bad_stuff"] if "level" in self.columns else [])}
        is_whole = needed <= self.columns.keys() and (KIND in self.columns or self.names.kind(self.title)[0])
        is_named = column in self.headings and not self.doubts[column] and column not in self.misfits
        return not is_whole or not is_named or cells.looks_like_a_value(text)

    def _ask_about(self, column: int, number: int, text: str) -> None:
        heading = self.headings.get(column, "")
        alike = [other for other in self.headings.values() if plain(other) == plain(heading)]
        subject = heading if len(alike) == 1 else letter(column)
        # A heading most likely means the same in every sheet, but not if it is in doubt only in this one.
        if len(alike) != 1 or column in self.misfits or self.keys[column]:
            subject = self.prefix + subject
        if path_of(subject) in self.harvest.questions:
            return
        what = f"the column {quoted(heading)}" if heading else "this column, which has no heading"
        message = f"What is {what}? Row {number} has {quoted(text)} in it.{self.doubts[column]}"
        if not heading and not self.grid.sheet:
            message += " If a cell of that row holds the separator, put the cell in quotes."
        free = tuple(key for key in CARD_KEYS if key not in self.columns)
        self.ask(message, self.header_row if heading else number, column, subject, free)

    # The rows below it

    def _section(self, row: Row, above_header: bool) -> str:
        [(column, text)] = row.items()
        kind = self.names.kind(text)[0]
        is_label = above_header or column in (
            min(self.headings),
            self.columns.get("name"),
            self.columns.get(KIND),
        )
        return text if is_label and kind in TABLES else ""

    def _take_row(self, number: int, row: Row) -> None:
        found: dict[str, str] = {}
        for column, text in row.items():
            if column in self.doubts and (self.keys[column] or self._may_matter(column, text)):
                self._ask_about(column, number, text)
            elif self.keys[column] not in ("", IGNORE):
                found[self.keys[column]] = text
            elif column not in self.ignored:
                self.ignored.add(column)
                heading = quoted(self.headings[column])
                self.note(
                    f"The column {heading} is not part of a card, and was left out.", self.header_row, column
                )
        if self._is_aside(row, found):
            self.note(f"Passed over, as it is not a card: {_shown(row)}.", number)
            return
        table, implied = self._kind(number, found)
        if table == IGNORE:
            self.note(f"Left out, as asked: {_shown(row)}.", number)
        elif table:
            self._add(Entry(table), implied, found, Source(self.grid, number, self.columns))

    def _is_aside(self, row: Row, found: dict[str, str]) -> bool:
        """A remark, a heading or a total among the cards."""
        first = next(iter(row.values()))
        has_kind = self.names.kind(found.get(KIND, ""))[0]
        if not has_kind and not found.keys() & {"rules", "bad_stuff"} and _TOTAL.fullmatch(first):
            return KIND in self.columns or len(first.split()) == 1
        if not has_kind and first.startswith(("# ", "//")):
            return True
        return not found or (len(row) == 1 and KIND in self.columns and not self.section)

    def _kind(self, number: int, found: dict[str, str]) -> tuple[str, dict[str, object]]:
        word, column = found.pop(KIND, ""), self.columns.get(KIND)
        around = self.names.kind(self.section or self.title)
        if isinstance(word, Spoiled):
            self.harvest.faults.append(self.remark(str(word), number, column))
            return "", {}
        table, implied = self.names.kind(word) if word else around
        if table:
            return table, implied
        name = found.get("name", "")
        if word:
            guess = did_you_mean(word, KINDS, 75) if path_of(word) not in self.harvest.questions else ""
            message = f"What kind of card is {quoted(word)}? Its rows are left out until that is settled."
            self.ask(message + guess, number, column, word, tuple(TABLES))
        elif column is None:
            message = f"What kind of cards are in {quoted(self.title)}? It has no Type column to say."
            self.ask(message, self.header_row, None, self.title, tuple(TABLES))
        else:
            message = "This row does not say what kind of card it is, such as monster or item."
            self.harvest.faults.append(self.remark(message, number, column, card=name[:60]))
        return "", {}

    def _add(self, entry: Entry, implied: dict[str, object], found: dict[str, str], source: Source) -> None:
        if entry.table == STACKING and "name" in found:
            found["tag"] = found.pop("name")
        allowed = keys_of(entry.table)
        for key in sorted(found, key=lambda key: KEYS.index(key) if key in KEYS else 0):
            try:
                value = cells.value_of(found[key], key)
            except BadValue as error:
                value = "" if isinstance(found[key], Spoiled) else found[key]
                self.harvest.bad_cells[id(entry), key] = str(error)
            if value is not None and (key in allowed or not _says_nothing(entry.table, key, value)):
                entry.values[key] = value
        for key in found.keys() & TEXTS:
            stopped = cells.with_full_stops(self.grid.rows[source.row][self.columns[key]])
            if stopped != found[key]:
                self.harvest.by_lines[id(entry), key] = stopped
        if "rules" in implied and "rules" not in entry.values:
            message = f'It has no rules, so it was given "{implied["rules"]}"'
            self.harvest.notes.append(source.remark(message, "rules", card=found.get("name", "")[:60]))
        entry.values |= {key: value for key, value in implied.items() if key not in entry.values}
        self.harvest.rows.append((entry, source))


def _says_nothing(table: str, key: str, value: object) -> bool:
    """Whether a cell in a column that is for other kinds of card only repeats what is so anyway."""
    if key == "deck" and table in TABLES:
        return value == ("treasure" if table in ("item", "one_shot", "treasure") else "door")
    if key == "big" and table in ("steed", "ship", "vehicle"):
        return value is True
    return (
        value in (0, False) or (key == "name" and table == LINK) or (key, value, table) == ("copies", 1, PACK)
    )


def _shown(row: Row) -> str:
    return quoted(", ".join(row.values()))
