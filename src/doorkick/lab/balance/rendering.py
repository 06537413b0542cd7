"""A report as one page of HTML, which has no script and loads nothing."""

from base64 import b64encode
from importlib.resources import files
from typing import Final

from doorkick.lab.balance.report import Report
from doorkick.language.words import counted

_FONTS: Final = (
    ("Lilita One", 400, "lilita-one-latin-400-normal"),
    ("Nunito", 700, "nunito-latin-700-normal"),
    ("Nunito", 900, "nunito-latin-900-normal"),
)
_ENDINGS: Final = {
    "level": "The winning Level",
    "seventh_seal": "The Seventh Seal",
    "boss": "The Boss is beaten",
    "monsters": "The monsters win",
    "stalled": "Never ended",
}


def page(report: Report) -> str:
    from jinja2 import Environment, PackageLoader, StrictUndefined

    from doorkick.lab.balance import charts, findings

    templates = Environment(
        loader=PackageLoader("doorkick.lab.balance"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(percent=findings.percent, points=findings.points, counted=counted)
    folder = files("doorkick.lab") / "fonts"
    fonts = [
        (family, weight, b64encode((folder / f"{name}.woff").read_bytes()).decode())
        for family, weight, name in _FONTS
    ]
    decks = {"treasure": "Treasure", "door": "DxM card" if report.game == "quest" else "Door"}
    return templates.get_template("report.html").render(
        report=report, charts=charts, words=findings, fonts=fonts, endings=_ENDINGS, decks=decks
    )
