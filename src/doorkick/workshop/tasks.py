"""What the workshop does in worker processes. Each raises `ValueError`, with words for the author."""

from collections.abc import Sequence
from typing import Final

from doorkick.cards.card import Pack
from doorkick.packs import drafts
from doorkick.workshop import documents
from doorkick.workshop.jobs import Product, Progress
from doorkick.workshop.messages import Document, FileFormat, ImportNote, ImportRequest, ImportResult, Print

_MEDIA_TYPES: Final[dict[FileFormat, str]] = {
    "toml": "application/toml",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "ods": "application/vnd.oasis.opendocument.spreadsheet",
    "csv": "text/csv",
    "tsv": "text/tab-separated-values",
}
_LONGEST_LABEL: Final = 200


def import_files(request: ImportRequest) -> ImportResult:
    """A file's name is only a label: all that is read is the bytes that came with it."""
    from doorkick.packs.sheets import Remark, import_sheets

    def notes(remarks: list[Remark]) -> tuple[ImportNote, ...]:
        return tuple(
            ImportNote(
                each.message,
                _place(each.file, each.sheet, each.row, each.column),
                each.card,
                each.subject,
                each.choices,
            )
            for each in remarks
        )

    files = [(file.name[-_LONGEST_LABEL:], file.data) for file in request.files]
    if any(name.lower().endswith(".toml") for name, _ in files):
        if len(files) > 1:
            raise ValueError("Bring in a .toml file on its own, and then any other files.")
        return ImportResult(_kept(drafts.from_toml(files[0][1], files[0][0])), (), (), ())
    found = import_sheets(files, request.answers, game=request.game or "")
    return ImportResult(_kept(found.draft), notes(found.questions), notes(found.notes), notes(found.faults))


def _kept(draft: drafts.Draft) -> Document:
    document = documents.from_draft(draft)
    documents.encoded(document)  # Too large a pack is refused now, and not once its questions are answered.
    return document


def _place(file: str, sheet: str, row: int, column: str) -> str:
    parts = [file, sheet and f"sheet “{sheet}”", f"row {row}" if row else "", column and f"column {column}"]
    return ", ".join(filter(None, parts))


def export(document: Document, format: FileFormat) -> Product:
    """Cards with faults go into the file too."""
    from doorkick.packs.sheets import export_sheet

    draft = documents.as_draft(document)
    data = drafts.to_toml(draft).encode() if format == "toml" else export_sheet(draft, format)
    return Product(f"{_stem(document.name)}.{format}", _MEDIA_TYPES[format], data)


def print_cards(pack: Pack, order: Print, on_progress: Progress) -> Product:
    from doorkick.lab.printing import print_pack

    if order.format == "tts":
        printed = print_pack(pack, "tts", on_progress=on_progress)
    else:
        printed = print_pack(pack, "pdf", order.format, order.backs, on_progress=on_progress)
    return Product(_stem(pack.name) + printed.suffix, printed.media_type, printed.data, printed.warnings)


def balance(pack: Pack, base: Sequence[Pack], games: int, on_progress: Progress) -> Product:
    from doorkick.lab import balance

    report = balance.balance(pack, base, games, on_progress=on_progress)
    return Product(f"{_stem(pack.name)} balance.html", "text/html", balance.page(report).encode())


def _stem(name: str) -> str:
    """A pack's name, without what a file's name cannot hold or what could disguise its ending."""
    words = "".join(
        char if char.isprintable() and char not in '\\/:*?"<>|.' else " " for char in name
    ).split()
    return " ".join(words)[:60].strip() or "pack"
