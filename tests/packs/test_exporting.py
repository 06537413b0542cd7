"""A pack goes to a sheet and back whole, and its text stays text."""

import csv
import io
from pathlib import Path

import pytest
from openpyxl import load_workbook
from packs.workbooks import read, unzipped

from doorkick.packs import fields, shipped_packs
from doorkick.packs.drafts import Draft, Entry, example, read_draft
from doorkick.packs.sheets import FORMATS, export_sheet
from doorkick.packs.sheets.names import KEYS

FIXTURES = Path(__file__).parent / "fixtures"
TRICKY = [
    "=1+1",
    "+A1",
    "-2",
    "@SUM(A1)",
    "'=x",
    "''+x",
    "'Tis",
    "none",
    "N/A",
    "-",
    "<b>x</b>",
    "a<br/>b",
    "&amp;",
]
TRICKY += [
    "#REF!",
    "# One",
    "007",
    "1.0",
    '="x"',
    '"q", "r"',
    'a" ,b',
    "Name",
    "Total",
    "Monsters",
    "a_x000D_b",
    "Ünï 龍",
]


def round_trip(draft, format):
    imported = read(export_sheet(draft, format), f"other.{format}")
    assert (imported.faults, imported.questions) == ([], [])
    return imported.draft


@pytest.mark.parametrize("name", shipped_packs())
def test_a_shipped_pack_loses_nothing(name):
    draft = read_draft(name)
    assert round_trip(draft, "csv") == draft


@pytest.mark.parametrize("format", FORMATS)
def test_no_format_loses_any_key(format):
    stacking = {
        "tag": "Pest",
        "who": "rivals",
        "most": 2,
        "in_turn": True,
        "by_name": False,
        "granted": False,
    }
    half = {"name": "Half", "level": 1, "treasures": 0, "rules": "+1 to Run Away.\n+2 against  Elves."}
    mine = example()
    mine.entries += [
        Entry("stacking", stacking),
        Entry("monster", half | {"bad_stuff": "Hum.", "manual": ["bad_stuff"]}),
    ]
    for draft in (mine, read_draft(str(FIXTURES / "family.toml")), read_draft(str(FIXTURES / "quest.toml"))):
        assert round_trip(draft, format) == draft


def test_every_key_has_a_column():
    assert {*fields.READERS, *fields.LINK_READERS, *fields.STACKING_READERS} - {"tag"} <= set(KEYS)


@pytest.mark.parametrize("format", FORMATS)
def test_text_that_looks_like_something_else_comes_back_unchanged(format):
    draft = Draft(
        "=Pack", "-about", entries=[Entry("item", {"name": text, "flavor": text}) for text in TRICKY]
    )
    assert round_trip(draft, format) == draft


def test_no_spreadsheet_would_run_a_name():
    draft = Draft("P", entries=[Entry("item", {"name": text, "bonus": -1}) for text in TRICKY])
    rows = list(csv.reader(io.StringIO(export_sheet(draft, "csv").decode("utf-8-sig"))))
    assert {cell for row in rows for cell in row if cell.startswith(("=", "+", "-", "@"))} == {"-1"}
    sheet = load_workbook(io.BytesIO(export_sheet(draft, "xlsx"))).active
    assert (sheet["B3"].value, {cell.data_type for cell in sheet["B"]}) == ("=1+1", {"s"})
    content = unzipped(export_sheet(draft, "ods"))["content.xml"].decode()
    assert ("<text:p>=1+1</text:p>" in content, "table:formula" in content) == (True, False)


def test_csv_guards_what_a_spreadsheet_would_take_for_a_number_or_a_date():
    retyped = ["007", "1.50", "1/2", "1e5", "50%", "$5", "(5)", "12:30 pm", "Jan 5", "2024-01-02", "TRUE"]
    plain = ["May", "'80s Hair", "2 Left Feet", "Mach 5"]
    draft = Draft("Odd", entries=[Entry("item", {"name": name}) for name in retyped + plain])
    rows = list(csv.reader(io.StringIO(export_sheet(draft, "csv").decode("utf-8-sig"))))
    column = rows[0].index("Name")
    assert [row[column] for row in rows[2:]] == [f"'{name}" for name in retyped] + plain
    assert round_trip(draft, "csv") == draft
