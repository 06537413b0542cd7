"""Writes a draft as one sheet: a header, a row for the pack itself, and a row for each entry."""

import re
from typing import Final

from doorkick.packs.drafts import Draft, Entry
from doorkick.packs.faults import Fault, PackError
from doorkick.packs.limits import MAX_CARDS, MAX_ROWS
from doorkick.packs.sheets import cells, delimited
from doorkick.packs.sheets.grid import refusal
from doorkick.packs.sheets.names import KEYS, KIND, PACK
from doorkick.packs.sheets.remarks import quoted
from doorkick.packs.tables import STACKING

FORMATS: Final = ("csv", "tsv", "xlsx", "ods")
_ALWAYS = KEYS[: KEYS.index("type")]
"""These columns are there even if they are empty, for the cards that will be added."""
_UNWRITABLE = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def export_sheet(draft: Draft, format: str) -> bytes:
    """A file in one of FORMATS, which `import_sheets` turns back into the same pack."""
    if format not in FORMATS:
        raise refusal("", f"A sheet is {', '.join(FORMATS[:-1])} or {FORMATS[-1]}, not {quoted(format)}.")
    if len(draft.entries) > MAX_ROWS - 2:
        raise refusal(draft.name, f"A pack may have at most {MAX_CARDS:,} cards.")
    own = {"name": draft.name, "about": draft.about, "game": "" if draft.game == "cards" else draft.game}
    entries = [Entry(PACK, own), *draft.entries]
    typed = format in ("xlsx", "ods")
    records = [_record(draft, number, entry, typed) for number, entry in enumerate(entries)]
    keys = [key for key in KEYS if key in _ALWAYS or any(record.get(key, "") != "" for record in records)]
    rows: list[list[str | int]] = [[key.replace("_", " ").title() for key in keys]]
    rows += [[record.get(key, "") for key in keys] for record in records]
    if not typed:
        return delimited.write(rows, "," if format == "csv" else "\t")
    widths = [min(60, 3 + max(len(str(cell)) for cell in column)) for column in zip(*rows, strict=True)]
    if format == "xlsx":
        from doorkick.packs.sheets import xlsx

        return xlsx.write(rows, widths)
    from doorkick.packs.sheets import ods

    return ods.write(rows, widths)


def _record(draft: Draft, number: int, entry: Entry, typed: bool) -> dict[str, str | int]:
    record: dict[str, str | int] = {KIND: cells.guarded(entry.table.replace("_", " "), typed)}
    for key, value in entry.values.items():
        column = "name" if (entry.table, key) == (STACKING, "tag") else key
        record[column] = cells.cell_of(value, key, typed)
        unknown = column not in KEYS[1:]
        if unknown or _UNWRITABLE.search(str(record[column])):
            message = (
                "Unknown key, which no column can hold." if unknown else "May not hold control characters."
            )
            card = str(entry.values.get("name", ""))[:60]
            raise PackError([Fault(draft.name, number, message, card, key[:60])])
    return record
