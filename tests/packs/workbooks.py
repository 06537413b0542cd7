"""Spreadsheets for the tests to import."""

import io
import zipfile

from openpyxl import Workbook

from doorkick.packs.drafts import load_draft
from doorkick.packs.sheets import import_sheets

HEADER = [
    "Name",
    "Type",
    "Level",
    "Treasures",
    "Bonus",
    "Slot",
    "Big",
    "Gold",
    "Rules",
    "Bad Stuff",
    "Copies",
]
ROWS = [
    ["Señor Café", "monster", 8, 2, "", "", "", "", "+2 against Elves. -1 to Run Away.", "Lose 1 level.", 1],
    ["Wardrobe, Portable", "item", "", "", 3, "2 hands", "yes", 1000, "Not usable by Thieves.", "", 2],
    ["Fizz", "one-shot", "", "", "", "", "", 100, "+2 to either side.", "", 1],
]
CARDS = [
    ("monster", "Señor Café", 8, 2, 0, "", False, 0, "+2 against Elves. -1 to Run Away.", "Lose 1 level.", 1),
    ("item", "Wardrobe, Portable", 0, 0, 3, "2 hands", True, 1000, "Not usable by Thieves.", "", 2),
    ("one_shot", "Fizz", 0, 0, 0, "", False, 100, "+2 to either side.", "", 1),
]
_FIELDS = (
    "kind",
    "name",
    "level",
    "treasures",
    "bonus",
    "slot",
    "big",
    "gold",
    "rules",
    "bad_stuff",
    "copies",
)


def delimited(rows, separator=",", ending="\n"):
    def cell(value):
        return f'"{value}"' if separator in str(value) or "\n" in str(value) else str(value)

    return "".join(separator.join(map(cell, row)) + ending for row in rows)


def xlsx(sheets, change=lambda book: None):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append([None if cell == "" else cell for cell in row])
    change(book)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def zipped(parts):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return out.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def ods(rows, prolog=""):
    """`rows` is the XML inside the table."""
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    table = f'<table:table table:name="Cards">{rows}</table:table>'
    body = f"<office:body><office:spreadsheet>{table}</office:spreadsheet></office:body>"
    return zipped(
        {"content.xml": f"{prolog}<office:document-content {spaces}>{body}</office:document-content>"}
    )


def ods_cell(text, attributes=""):
    return f"<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>"


def ods_row(*cells, attributes=""):
    inside = "".join(cell if cell.startswith("<table:") else ods_cell(cell) for cell in cells)
    return f"<table:table-row {attributes}>{inside}</table:table-row>"


def read(data, file="cards.csv", **options):
    return import_sheets([(file, data.encode() if isinstance(data, str) else data)], **options)


def cards_of(imported):
    assert (imported.questions, imported.faults) == ([], [])
    return [tuple(getattr(card, field) for field in _FIELDS) for card in load_draft(imported.draft).cards]


def places(remarks):
    return [(remark.row, remark.column) for remark in remarks]
