"""What is too large is refused before the work is done, and broken input gets only clear errors."""

import random
import re

import pytest
from packs.workbooks import HEADER, ROWS, delimited, ods, ods_cell, ods_row, read, unzipped, xlsx, zipped

from doorkick.language.advice import examples
from doorkick.packs import PackError, load_text
from doorkick.packs.drafts import (
    Draft,
    Entry,
    check_card,
    complete,
    example_text,
    from_toml,
    load_draft,
    review,
    to_toml,
)
from doorkick.packs.sheets import FORMATS, export_sheet, import_sheets
from doorkick.packs.tables import TABLES

TOP = 'format = 1\nname = "P"\n'
BOOK = unzipped(xlsx({"Cards": [HEADER, *ROWS]}))
SHEET = "xl/worksheets/sheet1.xml"
HEADINGS = ods_row("Name", "Type")


def with_rows(rows, after=""):
    return zipped(BOOK | {SHEET: BOOK[SHEET].replace(b"</sheetData>", f"{rows}</sheetData>{after}".encode())})


def repeated(what, count):
    return f'table:number-{what}-repeated="{count}"'


TOO_LARGE = {
    "bytes": (lambda: b"x" * 10_000_001, "at most 10 MB"),
    "a zip bomb": (lambda: zipped(BOOK | {"xl/more.xml": b" " * 11_000_000}), "at most 10 MB"),
    "cards": (
        lambda: "Name,Type,Qty\n" + "".join(f"C{n},item,99\n" for n in range(51)),
        "at most 5,000 cards",
    ),
    "rows": (lambda: "Name,Type\n" + "Cap,item\n" * 10_000, "at most 10,000 rows"),
    "columns": (lambda: "Name,Type" + ",x" * 99, "at most 100 columns"),
    "one cell": (lambda: "Name,Type\n" + "x" * 200_000, "far too long"),
    "text": (
        lambda: "Name,Type,Rules\n" + "".join(f"C{n},door,{'x' * 99_000}\n" for n in range(21)),
        "2,000,000 bytes",
    ),
    "repeated rows": (
        lambda: ods(HEADINGS + ods_row("a", attributes=repeated("rows", 10**12))),
        "10,000 rows",
    ),
    "repeated cells": (lambda: ods(ods_row(ods_cell("a", repeated("columns", 10**12)))), "100 columns"),
    "repeated text": (lambda: ods(ods_row("a" * 99_000, attributes=repeated("rows", 9000))), "at most 10 MB"),
    "nesting": (lambda: ods(ods_row("<text:span>" * 20 + "</text:span>" * 20)), "at most 20 levels"),
    "entities": (lambda: ods(ods_row("&a;"), '<!DOCTYPE d [<!ENTITY a "aaaa">]>'), "XML entities"),
}


@pytest.mark.parametrize("name", TOO_LARGE)
def test_a_spreadsheet_past_a_limit_is_refused(name):
    make, says = TOO_LARGE[name]
    with pytest.raises(PackError, match=says):
        read(make())


def test_the_limits_are_for_all_the_files_together():
    with pytest.raises(PackError, match="at most 10,000 rows"):
        import_sheets([("a.csv", b"Name,Type\n" + b"Cap,item\n" * 5000)] * 2)


def test_a_far_cell_a_huge_merge_and_a_picture_cost_nothing():
    far = '<row r="1048576"><c r="XFD1048576" t="inlineStr"><is><t>boo</t></is></c></row>'
    book = unzipped(with_rows(far, '<mergeCells><mergeCell ref="A9:XFC1048575"/></mergeCells>'))
    imported = read(zipped(book | {"xl/media/art.png": bytes(11_000_000)}))
    assert (len(imported.draft.entries), [(one.row, one.column) for one in imported.questions]) == (
        3,
        [(1048576, "XFD")],
    )


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("a = " + "[" * 21 + "]" * 21, "at most 20 levels"),
        ("a." * 100_000 + "a = 1", "at most 20 levels"),
        ("item = [" + "{}," * 31_000 + "]", "at most 5,000 cards"),
        ("#" * 2_000_000, "at most 2,000,000 bytes"),
        ('\\"""' * 20_000, "not valid TOML"),
        (
            '[[curse]]\nname = "A"\nrules = "' + "Roll a die. On 1, 3 or 5, " * 6 + 'you die."',
            "at most 400 effects",
        ),
        ('[[curse]]\nname = "A"\nmanual = true\nrules = "' + "x" * 1001 + '"', "at most 1,000 characters"),
    ],
    ids=["lists", "keys", "tables", "bytes", "quotes", "rolls", "manual text"],
)
def test_a_pack_past_a_limit_is_refused(text, says):
    with pytest.raises(PackError, match=says):
        load_text(TOP + text)


def test_code_in_a_pack_is_only_text(tmp_path):
    code = f"__import__('os').mkdir('{tmp_path}/ran') {{0.__class__}} %s ${{x}}"
    [card] = load_draft(read(f'Name,Type,Rules\n"{{x}} %d",curse,"{code}"\n').draft).cards
    assert (card.name, card.rules, list(tmp_path.iterdir())) == ("{x} %d", code, [])


# Broken input, from a seed

SCRAPS = [
    *"\"',;\t|\n\r\0=+-.:<>&\\[]{}#",
    "é",
    "İ",
    "²",
    "٣",
    "\u202e",
    "\ufeff",
    "😀",
    "9" * 40,
    "none",
    "Name",
    "<br>",
    " ",
]
WORDS = sorted({word for example in examples() + examples(True) for word in re.findall(r"\w+|\S", example)})
ODD_VALUES = [None, "", " ", -1, 10**30, 1.5, float("nan"), True, [], [[]], ["x", 1], {"a": 1}, "\0", "rules"]


def mangled(text, rng, scraps):
    for _ in range(rng.randint(1, 4)):
        start = rng.randrange(len(text) + 1)
        end = start + rng.choice([0, 0, 1, 3, 12])
        text = text[:start] + rng.choice([*scraps, text[start:end] * 2]) + text[end:]
    return text


def broken_file(rng):
    if rng.random() < 0.7:
        text = mangled(delimited([HEADER, *ROWS], rng.choice(",;\t|")), rng, SCRAPS)
        data = text.encode(rng.choice(["utf-8", "utf-8", "utf-16", "cp1252"]), "replace")
    else:
        parts = BOOK if rng.random() < 0.6 else unzipped(ods(HEADINGS + ods_row("Cap", "item")))
        name = rng.choice([*parts, *[SHEET] * 9 * (SHEET in parts)])
        data = zipped(parts | {name: mangled(parts[name].decode(), rng, ["", "9", "99999", "x", "-"])})
    return mangled(data, rng, [b"", b"\xff", b"\0"]) if rng.random() < 0.2 else data


def assert_clear(remarks):
    for remark in remarks:
        assert re.search(r'\w \w.*[.?"]$', remark.message, re.DOTALL), remark
        assert str(remark).replace("\n", "").isprintable()
        assert 0 <= remark.start <= remark.end <= len(remark.text) + 1


def unless_refused(work):
    try:
        return work()
    except PackError as error:
        assert error.faults
        assert_clear(error.faults)
        return None


def check_import(rng):
    """Returns how it ended."""
    imported = unless_refused(lambda: read(broken_file(rng)))
    if imported is None:
        return "refused"
    assert_clear([*imported.notes, *imported.questions, *imported.faults, *imported.manual])
    if imported.faults or imported.questions:
        return "doubted"
    assert load_text(to_toml(imported.draft)) == load_draft(imported.draft)
    return "manual" if imported.manual else "read"


def check_sentence(rng):
    """Returns whether it could be read."""
    text = " ".join(rng.sample(examples() + examples(True), rng.randint(1, 2)))
    text = (
        mangled(text, rng, rng.choice([SCRAPS, [f" {word} " for word in WORDS]]))
        if rng.random() < 0.9
        else text
    )
    key = rng.choice(["rules", "rules", "bad_stuff"])
    table = "monster" if key == "bad_stuff" else rng.choice(list(TABLES))
    draft = Draft("P", game=TABLES[table].game or rng.choice(["cards", "quest"]))
    draft.entries.append(Entry(table, {"name": "Card", key: text}))
    faults = check_card(draft, 0).faults
    assert_clear(faults)
    if rng.random() < 0.03:
        assert all(
            one.start <= one.end <= len(text) for one in complete(draft, 0, key, rng.randint(0, len(text)))
        )
    return not any(fault.key == key for fault in faults)


def check_draft(rng):
    draft = unless_refused(lambda: from_toml(mangled(example_text(), rng, SCRAPS)))
    if draft and draft.entries:
        index = rng.randrange(len(draft.entries))
        key = rng.choice(["name", "rules", "tags", "copies", "manual", "icon", "type", "slot", "faces"])
        draft.entries[index].values[key] = rng.choice(ODD_VALUES)
        assert_clear(review(draft).faults + check_card(draft, index).faults)
        unless_refused(lambda: from_toml(to_toml(draft)))
        unless_refused(lambda: export_sheet(draft, rng.choice(FORMATS[:3])))
    return draft is not None


def test_the_importer_gives_cards_or_clear_errors():
    assert {check_import(random.Random(seed)) for seed in range(100)} == {
        "refused",
        "doubted",
        "manual",
        "read",
    }


def test_the_grammar_reads_a_text_or_says_where_it_stopped():
    assert {check_sentence(random.Random(seed)) for seed in range(100)} == {True, False}


def test_a_draft_may_hold_anything():
    assert {check_draft(random.Random(seed)) for seed in range(40)} == {True, False}
