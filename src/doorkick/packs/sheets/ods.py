"""Reads and writes OpenDocument spreadsheets."""

import io
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from lxml import etree  # type: ignore[import-untyped]
from odfdo import Cell, Column, Document, Row, Style, Table

from doorkick.packs.sheets.cells import A_DATE, NOT_WORKED_OUT, formula_error, number_text
from doorkick.packs.sheets.grid import Allowance, Grid

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}


def read(parts: dict[str, bytes], file: str, left: Allowance) -> list[Grid]:
    """The XML is walked here, since odfdo spells out every repeat, and a blank sheet has billions."""
    parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
    root = etree.fromstring(parts["content.xml"], parser)
    hidden = {
        properties.getparent().get(f"{_STYLE}name")
        for properties in root.iter(f"{_STYLE}table-properties")
        if properties.get(f"{_TABLE}display") == "false"
    }
    grids = []
    for table in root.iterfind(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table"):
        grid = Grid(file, table.get(f"{_TABLE}name", ""), left)
        grid.hidden = table.get(f"{_TABLE}style-name", "") in hidden
        _fill(grid, table)
        grids.append(grid)
    return grids


def _count(element: Any, name: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{name}", 1)))


def _fill(grid: Grid, table: Any) -> None:
    number, merges = 1, []
    for row in table.iter(f"{_TABLE}table-row"):
        height, column = _count(row, "rows-repeated"), 0
        for cell in row.iterchildren(f"{_TABLE}table-cell", f"{_TABLE}covered-table-cell"):
            width = _count(cell, "columns-repeated")
            if "covered" not in cell.tag and (text := _value(cell)).strip():
                for down in range(height):
                    for across in range(width):
                        grid.put(number + down, column + across, text)
                merges.append((number, number + _count(cell, "rows-spanned") - 1, column))
            column += width
        number += height
    for merge in merges:
        grid.merge(*merge)


def _value(cell: Any) -> str:
    kind = cell.get(f"{_OFFICE}value-type")
    if kind in ("float", "currency", "percentage") and cell.get(f"{_CALC}value-type") != "error":
        return number_text(float(cell.get(f"{_OFFICE}value")))
    if kind in ("date", "time"):
        return A_DATE
    if kind == "boolean":
        return str(cell.get(f"{_OFFICE}boolean-value"))
    text = "\n".join("".join(_pieces(line)) for line in cell.iterchildren(f"{_TEXT}p", f"{_TEXT}h"))
    if cell.get(f"{_CALC}value-type") == "error":
        return formula_error(text)
    if cell.get(f"{_TABLE}formula") and kind is None and cell.find(f"{_TEXT}p") is None:
        return NOT_WORKED_OUT
    return cell.get(f"{_OFFICE}string-value") or text


def _pieces(element: Any) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        if child.tag in _SPACES:
            yield _SPACES[child.tag] * min(int(child.get(f"{_TEXT}c", 1)), 100)
        elif child.tag != f"{_OFFICE}annotation":
            yield from _pieces(child)
        yield child.tail or ""


def write(rows: list[list[str | int]], widths: list[int]) -> bytes:
    document = Document("spreadsheet")
    document.body.clear()
    document.insert_style(Style("table-cell", name="heading", area="text", bold=True), automatic=True)
    table = Table("Cards")
    for number, width in enumerate(widths):
        style = Style("table-column", name=f"column{number}", width=f"{width * 0.2:.1f}cm")
        table.append_column(Column(style=document.insert_style(style, automatic=True)))
    document.body.append(table)  # While it is empty: the cost of moving a full one grows with its square.
    table.extend_rows([_row(row, "heading" if row is rows[0] else None) for row in rows])
    out = io.BytesIO()
    document.save(out)
    return out.getvalue()


def _row(values: list[str | int], style: str | None) -> Row:
    cells = []
    for is_empty, grouped in groupby(values, lambda value: value == ""):
        run = list(grouped)
        cells += [Cell(repeated=len(run))] if is_empty else [_cell(value, style) for value in run]
    row = Row()
    row.extend_cells(cells)
    return row


def _cell(value: str | int, style: str | None) -> Cell:
    """odfdo writes each text twice, which would take a large pack past what an import accepts."""
    cell = Cell(value, style=style)
    cell.del_attribute("calcext:value-type")
    if isinstance(value, str) and value == " ".join(value.split()):
        cell.del_attribute("office:string-value")
    return cell
