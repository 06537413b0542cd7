"""Opens the zip file that a workbook is, and holds it to the limits before any library reads it."""

import io
import zipfile
from xml.parsers import expat

from doorkick.packs.limits import MAX_NESTING
from doorkick.packs.sheets.grid import Allowance, refusal

_MOST_PARTS = 2000
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".tif", ".tiff", ".emf", ".wmf", ".svg", ".webp")


def unpack(data: bytes, file: str, left: Allowance) -> dict[str, bytes]:
    """Each part by its name. Pictures are left empty, so that card art does not count."""
    parts = {}
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        if len(members) > _MOST_PARTS:
            raise refusal(file, f"A workbook may have at most {_MOST_PARTS:,} parts.")
        wanted = [member for member in members if not member.filename.lower().endswith(_PICTURES)]
        left.unpack(file, max(len(data), sum(member.file_size for member in wanted)))
        for member in wanted:
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile("no spreadsheet program packs in this way")
            with archive.open(member) as part:
                parts[member.filename] = part.read(
                    member.file_size
                )  # The stated size is not trusted further.
            _check_xml(parts[member.filename], file)
    return dict.fromkeys((member.filename for member in members), b"") | parts


def repack(parts: dict[str, bytes]) -> io.BytesIO:
    """An archive of just what was checked."""
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    out.seek(0)
    return out


def _check_xml(part: bytes, file: str) -> None:
    depth = 0

    def enter(name: str, attributes: object) -> None:
        nonlocal depth
        depth += 1
        if depth > MAX_NESTING:
            raise refusal(file, f"A workbook's XML may be nested at most {MAX_NESTING} levels deep.")

    def leave(name: str) -> None:
        nonlocal depth
        depth -= 1

    def refuse_entity(*declaration: object) -> None:
        raise refusal(file, "This workbook declares XML entities, which no spreadsheet program does.")

    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = enter, leave
    parser.EntityDeclHandler = refuse_entity
    try:
        parser.Parse(part, True)
    except expat.ExpatError:
        if part.lstrip(b"\xef\xbb\xbf \r\n\t").startswith(b"<"):  # Other parts are not XML at all.
            raise
