"""From the bytes of spreadsheets to a draft, with all that its author should know."""

from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path, PurePath

from msgspec import Struct
from msgspec.structs import replace

from doorkick.language.reader import MAX_LENGTH
from doorkick.packs import fields
from doorkick.packs.drafts import Draft, Entry, findings, manual_value, title_from, to_toml
from doorkick.packs.faults import Fault, did_you_mean
from doorkick.packs.icons import icon_body, icon_names
from doorkick.packs.limits import MAX_CARDS, MAX_FILES, MAX_UNPACKED
from doorkick.packs.sheets.formats import read_grids
from doorkick.packs.sheets.grid import Allowance, refusal
from doorkick.packs.sheets.names import PACK, Names, keys_of, plain
from doorkick.packs.sheets.phrases import without_stock_phrases
from doorkick.packs.sheets.reading import Harvest, SheetReader, Source, title_of
from doorkick.packs.sheets.remarks import Remark, quoted
from doorkick.packs.source import read_bytes
from doorkick.packs.tables import LINK, STACKING, TABLES

_BONUS_AS_RULES = {"one_shot": "{:+} to either side.", "enhancer": "{:+} to a monster."}


class Imported(Struct):
    """The draft is a sound pack, with every card of the sheets, if there are no questions and no faults."""

    draft: Draft
    notes: list[Remark] = []
    """What was passed over, guessed or changed."""
    questions: list[Remark] = []
    faults: list[Remark] = []
    manual: list[Remark] = []
    """What could not be read on the cards that came in as manual, with the nearest sentences that could."""


def read_files(paths: Iterable[Path]) -> list[tuple[str, bytes]]:
    """For `import_sheets`. No more is read than it takes to see that they are too large."""
    files, left = [], Allowance()
    for path in paths:
        files.append((str(path), read_bytes(path, MAX_UNPACKED)))
        left.unpack(str(path), len(files[-1][1]))
    return files


def import_sheets(
    files: Iterable[tuple[str, bytes]],
    mapping: Mapping[str, str] | None = None,
    name: str = "",
    game: str = "",
    encoding: str = "",
    stem: str | None = None,
) -> Imported:
    """Reads files, each a name and its bytes. Raises PackError if one is unreadable or over a limit.

    `mapping` settles questions. `name` and `game` overrule what the sheets say. If nothing names the pack, it
    is called after `stem`, or after the first file.
    """
    files, names, harvest, left = list(files), Names(mapping or {}), Harvest(), Allowance()
    if not 0 < len(files) <= MAX_FILES:
        raise refusal("", f"An import takes from 1 to {MAX_FILES} files.")
    grids = [
        grid for file, data in files for grid in read_grids(data, file, encoding, left, names.is_heading)
    ]
    titles = Counter(plain(title_of(grid)) for grid in grids if grid.rows)
    for grid in grids:
        SheetReader(grid, names, harvest, titles).read()
    _account_for_files([file for file, _ in files], harvest)
    harvest.notes += [
        Remark(f"Nothing is called {quoted(one)}, so its mapping was not used.") for one in names.unused()
    ]
    draft = _header(harvest, stem or PurePath(files[0][0]).stem)
    draft.name, draft.game = name or draft.name, game or draft.game
    rows = _merged([row for row in harvest.rows if row[0].table != PACK], harvest)
    if (count := sum(_copies(entry) for entry, _ in rows if entry.table != STACKING)) > MAX_CARDS:
        raise refusal(
            files[0][0], f"A pack may have at most {MAX_CARDS:,} cards, and this one has {count:,}."
        )
    for entry, source in rows:
        _mend(entry, source, harvest)
    draft.entries = [entry for entry, _ in rows]
    to_toml(draft)  # It refuses a pack that is too large, before all that text is parsed.
    imported = Imported(draft, harvest.notes, list(harvest.questions.values()), harvest.faults)
    _add_full_stops(draft, harvest.by_lines)
    _judge(imported, [source for _, source in rows], harvest.bad_cells)
    return imported


def _account_for_files(files: list[str], harvest: Harvest) -> None:
    fruitful = {source.grid.file for _, source in harvest.rows}
    fruitful |= {remark.file for remark in [*harvest.questions.values(), *harvest.faults]}
    for remark in harvest.headless:
        (harvest.notes if remark.file in fruitful else harvest.faults).append(remark)
    explained = fruitful | {remark.file for remark in harvest.headless}
    empty = [Remark("This file has no cards.", file) for file in files if file not in explained]
    (harvest.notes if fruitful else harvest.faults).extend(empty)


def _header(harvest: Harvest, stem: str) -> Draft:
    """The pack's own keys. Without a row to say so, it is for Quest if it has a piece that only Quest has."""
    tables = {entry.table for entry, _ in harvest.rows}
    is_quest = LINK in tables or any(TABLES[table].game == "quest" for table in tables & TABLES.keys())
    draft = Draft(title_from(stem), game="quest" if is_quest else "cards")
    rows = [row for row in harvest.rows if row[0].table == PACK]
    for entry, source in rows[:1]:
        for key, value in entry.values.items():
            if message := harvest.bad_cells.get((id(entry), key)):
                harvest.faults.append(source.remark(message, key))
            elif key in keys_of(PACK):
                setattr(draft, key, value)
            else:
                harvest.faults.append(
                    source.remark("The pack's row holds only its name, about and game.", key)
                )
    harvest.notes += [
        source.remark("Passed over, as an earlier row names the pack.") for _, source in rows[1:]
    ]
    return draft


def _copies(entry: Entry) -> int:
    copies = entry.values.get("copies", 1)
    return copies if isinstance(copies, int) and 0 <= copies <= 99 else 1


def _merged(rows: list[tuple[Entry, Source]], harvest: Harvest) -> list[tuple[Entry, Source]]:
    """Rows that are the same card become its copies, as when a box is listed card by card."""
    kept: dict[object, tuple[Entry, Source]] = {}
    for entry, source in rows:
        copies, card = entry.values.get("copies", 1), _name(entry)
        likeness = (entry.table, repr(sorted(item for item in entry.values.items() if item[0] != "copies")))
        if copies == 0:
            harvest.notes.append(source.remark("Left out, as it has 0 copies.", "copies", card=card))
        elif not card or copies != _copies(entry) or entry.table == STACKING:
            kept[id(entry)] = entry, source
        elif likeness in kept:
            first, place = kept[likeness]
            first.values["copies"] = first.values.get("copies", 1) + copies
            message = f"Counted among the copies of the same card in {_row(place, source)}."
            harvest.notes.append(source.remark(message, card=card))
        else:
            kept[likeness] = entry, source
    return list(kept.values())


def _row(place: Source, seen_from: Source) -> str:
    where = place.grid.sheet if place.grid.file == seen_from.grid.file else place.grid.file
    return f"row {place.row}" + ("" if place.grid is seen_from.grid else f" of {quoted(where)}")


def _name(entry: Entry) -> str:
    return str(entry.values.get("name", entry.values.get("tag", "")))[: fields.MAX_NAME]


def _mend(entry: Entry, source: Source, harvest: Harvest) -> None:
    """Settles what a sheet may leave unsaid, and a pack may not. Each change gets a note."""
    values = entry.values

    def note(key: str, message: str) -> None:
        harvest.notes.append(source.remark(message, key, card=_name(entry)))

    if entry.table == "monster" and "bad_stuff" not in values and "bad_stuff" in source.columns:
        values["bad_stuff"] = "Nothing happens."
        note("bad_stuff", 'It has no Bad Stuff, so it was given "Nothing happens."')
    if entry.table == "one_shot" and "rules" in values and not values.get("manual"):
        text = harvest.by_lines.get((id(entry), "rules"), values["rules"])
        rest, dropped = without_stock_phrases(text, "bonus" in values)
        if dropped:
            note("rules", f"Left out, as it goes without saying: {quoted(' '.join(dropped))}")
            if harvest.by_lines.pop((id(entry), "rules"), None):
                harvest.by_lines[id(entry), "rules"] = rest
                # Its other line breaks may yet be in mid-sentence.
                plain, same = without_stock_phrases(values["rules"], "bonus" in values)
                rest = plain if same == dropped else rest
            values["rules"] = rest
            if not rest:
                del values["rules"]
    if entry.table in _BONUS_AS_RULES and isinstance(bonus := values.get("bonus"), int):
        if "rules" not in values:
            values["rules"] = _BONUS_AS_RULES[entry.table].format(bonus)
            note("bonus", f'Its bonus became the rules "{values["rules"]}"')
        if f"{bonus:+} " in values["rules"]:
            del values["bonus"]
    if (icon := values.get("icon")) and icon_body(icon) is None:
        values["icon"] = "-".join(icon.casefold().replace("_", " ").split())
        if icon_body(values["icon"]) is None:
            del values["icon"]
            note(
                "icon",
                f"There is no icon called {quoted(icon)}, so it has none.{did_you_mean(icon, icon_names())}",
            )


def _add_full_stops(draft: Draft, by_lines: dict[tuple[int, str], str]) -> None:
    """A line break in a cell ends a sentence, if the text can be read in that way and in no other."""
    if not by_lines:
        return
    stopped = [
        Entry(entry.table, {key: by_lines.get((id(entry), key), it) for key, it in entry.values.items()})
        for entry in draft.entries
    ]
    before, after = (
        {(fault.line, fault.key) for fault in findings(one)}
        for one in (draft, replace(draft, entries=stopped))
    )
    for line, key in before - after:
        if key in fields.TEXTS:
            draft.entries[line - 1].values[key] = stopped[line - 1].values[key]


def _judge(imported: Imported, sources: list[Source], bad_cells: dict[tuple[int, str], str]) -> None:
    """Marks what cannot be read as manual, and places every fault in its sheet."""
    entries = imported.draft.entries
    unread: dict[int, list[Fault]] = {}
    faults = {}
    for fault in findings(imported.draft):
        if fault.text and len(fault.text) <= MAX_LENGTH:
            unread.setdefault(fault.line - 1, []).append(fault)
        else:
            faults[fault.line - 1, fault.key, fault.message if not fault.line else ""] = fault
    firsts: dict[str, Source] = {}
    for index, (entry, source) in enumerate(zip(entries, sources, strict=True)):
        firsts.setdefault(_name(entry).casefold(), source)
        for key in entry.values:
            if message := bad_cells.get((id(entry), key)):
                faults[index, key, ""] = Fault("", index + 1, message, key=key)
        _mark(imported, index, source, unread.get(index, []))
    columns_in_question = any("monster" not in remark.choices for remark in imported.questions)
    for (index, key, _), fault in sorted(faults.items(), key=lambda item: item[0][0]):
        if index < 0:
            if entries or key:
                imported.faults.append(Remark(fault.message, key=key))
            continue
        entry, source = entries[index], sources[index]
        if key not in source.columns and key not in entry.values and columns_in_question:
            continue  # One of those may turn out to be this key's.
        message = _for_a_sheet(fault, entry, source, firsts[_name(entry).casefold()])
        imported.faults.append(_placed(replace(fault, message=message), index, entry, source))
    if not entries and not imported.faults and not imported.questions:
        imported.faults.append(Remark("There are no cards in these sheets."))


def _mark(imported: Imported, index: int, source: Source, unread: list[Fault]) -> None:
    entry = imported.draft.entries[index]
    stated = entry.values.get("manual")
    marked = fields.TEXTS if stated is True else stated if isinstance(stated, list) else ()
    if readable := [
        key for key in marked if entry.values.get(key) and key not in {one.key for one in unread}
    ]:
        message = "This text can be read, but its row marks it as manual. Clear that cell to have it run."
        imported.notes.append(source.remark(message, readable[0], card=_name(entry), entry=index))
    if any(fault.key not in marked for fault in unread) and not isinstance(stated, str):
        kept = [Fault("", 0, "", key=key, text=key) for key in readable]
        entry.values["manual"] = manual_value(entry, [*unread, *kept])
    imported.manual += [_placed(fault, index, entry, source) for fault in unread]


def _placed(fault: Fault, index: int, entry: Entry, source: Source) -> Remark:
    span = {"text": fault.text, "start": fault.start, "end": fault.end, "nearest": fault.nearest}
    message = fault.message.replace('put game = "quest" at the top of the file', 'give its Game as "quest"')
    return source.remark(message, fault.key, card=_name(entry), entry=index, **span)


def _for_a_sheet(fault: Fault, entry: Entry, source: Source, first: Source) -> str:
    """A pack's faults speak of keys and tables, and a sheet has columns and kinds."""
    kind, key = entry.table.replace("_", " "), fault.key.replace("_", " ")
    if fault.key == "name" and first is not source and "has this name" in fault.message:
        return f"A different card in {_row(first, source)} has this name. Rename one of them."
    if fault.key in entry.values and fault.key not in keys_of(entry.table):
        return f"This column is not for the kind {quoted(kind)}. Empty this cell, or say it in the rules."
    if fault.key not in entry.values and "is missing" in fault.message:
        lack = "This cell is empty" if fault.key in source.columns else "There is no column for this"
        return f"{lack}, and every {kind} needs its {key}."
    return fault.message
