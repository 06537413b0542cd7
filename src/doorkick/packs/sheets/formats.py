"""Tells a file's format from its bytes, whatever it is called, and reads its sheets."""

from collections.abc import Callable

from doorkick.packs.faults import PackError
from doorkick.packs.limits import MAX_UNPACKED
from doorkick.packs.sheets import archive, delimited
from doorkick.packs.sheets.grid import TOO_LARGE, Allowance, Grid, refusal

_SAVE_AS = "Save it as CSV, TSV, xlsx or ods."
_OTHERS = {
    b"\xd0\xcf\x11\xe0": f"This is an old Excel file (xls), or one with a password. {_SAVE_AS}",
    b"%PDF": f"This is a PDF, not a spreadsheet. Open the sheet that it was made from. {_SAVE_AS}",
    b"<?xml": f"This is XML. {_SAVE_AS}",
    b"<!DOCTYPE": f"This is a web page, not a spreadsheet. Download the sheet itself. {_SAVE_AS}",
    b"\x1f\x8b": "This file is compressed. Unpack it first.",
}


def read_grids(
    data: bytes, file: str, encoding: str, left: Allowance, is_heading: Callable[[str], bool]
) -> list[Grid]:
    if len(data) > MAX_UNPACKED:
        raise refusal(file, TOO_LARGE)
    for start, message in _OTHERS.items():
        if data[: len(start)].lower() == start.lower():
            raise refusal(file, message)
    if not data.startswith((b"PK\3\4", b"PK\5\6")):
        return [delimited.read(data, file, encoding, left, is_heading)]
    try:
        return _workbook(archive.unpack(data, file, left), file, left)
    except (PackError, ImportError):
        raise
    except Exception as error:  # The libraries raise whatever a damaged file leads them to.
        raise refusal(
            file, "This workbook is damaged, or has a password. Open it, and save it again."
        ) from error


def _workbook(parts: dict[str, bytes], file: str, left: Allowance) -> list[Grid]:
    if "content.xml" in parts:
        from doorkick.packs.sheets import ods

        return ods.read(parts, file, left)
    if "[Content_Types].xml" in parts and any(name.endswith("workbook.xml") for name in parts):
        from doorkick.packs.sheets import xlsx

        return xlsx.read(parts, file, left)
    raise refusal(file, f"This is a zip file, but not a workbook that can be read. {_SAVE_AS}")
