"""Links, QR codes, and what a host may choose from."""

import itertools
from typing import Final, NamedTuple

import segno

from doorkick.bots import BOT_NAMES
from doorkick.engine.house_rules import HOUSE_RULES
from doorkick.tables.box import Box
from doorkick.tables.changes.presence import HANDOVER_SECONDS
from doorkick.tables.changes.talk import TAUNTS
from doorkick.tables.messages import Choice, Handover, Qr, Venue
from doorkick.tables.table import Record

_MARGIN: Final = 4
_BOTS: Final = {"normal": "Plays to win, and drives a bargain.", "random": "Does anything that is legal."}


class Site(NamedTuple):
    """Where friends find the server."""

    address: str = "http://localhost/"
    loopback_only: bool = True


def venue(table: Record, box: Box, site: Site) -> Venue:
    link = f"{site.address}j/{table.code}"
    sizes = {name: sum(card.copies for card in pack.cards) for name, pack in box.packs.items()}
    return Venue(
        table=table.id,
        code=table.code,
        link=link,
        qr=qr(link),
        loopback_only=site.loopback_only,
        packs=tuple(
            Choice(name, pack.name, f"{sizes[name]} card{'s' * (sizes[name] != 1)}")
            for name, pack in box.packs.items()
        ),
        rules=tuple(Choice(name, rule.title, rule.text) for name, rule in HOUSE_RULES.items()),
        bots=tuple(Choice(name, name.capitalize(), _BOTS.get(name, "")) for name in BOT_NAMES),
        taunts=TAUNTS,
    )


def handover(table: Record, secret: str, site: Site, ref: int) -> Handover:
    code = f"{table.code}-{secret}"
    # A browser keeps a link's fragment to itself, so no proxy logs it.
    link = f"{site.address}m#{code}"
    return Handover(ref, code, link, qr(link), HANDOVER_SECONDS)


def qr(text: str) -> Qr:
    rows = segno.make_qr(text, error="m").matrix
    path = []
    for y, row in enumerate(rows, _MARGIN):
        x = _MARGIN
        for dark, run in itertools.groupby(row):
            width = len(list(run))
            if dark:
                path.append(f"M{x} {y}h{width}v1h-{width}z")
            x += width
    return Qr(len(rows) + 2 * _MARGIN, "".join(path))
