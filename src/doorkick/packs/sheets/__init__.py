"""Packs from spreadsheets, and back."""

from doorkick.packs.sheets.exporting import FORMATS, export_sheet
from doorkick.packs.sheets.importing import Imported, import_sheets, read_files
from doorkick.packs.sheets.remarks import Remark

__all__ = ["FORMATS", "Imported", "Remark", "export_sheet", "import_sheets", "read_files"]
