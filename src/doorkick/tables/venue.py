"""Links, QR codes, and what a host may choose from."""

import itertools
from typing import Final, NamedTuple

import segno

from doorkick.bots import BOT_NAMES
from doorkick.cards.card import Pack
from doorkick.engine.house_rules import HOUSE_RULES
from doorkick.rules.card_game import FEWEST_PLAYERS, MOST_PLAYERS
from doorkick.tables import lengths
from doorkick.tables.box import SEAL_RULES, Box, has_seals
from doorkick.tables.changes.presence import HANDOVER_SECONDS
from doorkick.tables.changes.talk import TAUNTS
from doorkick.tables.messages import Choice, Handover, Menu, Order, Qr, Venue
from doorkick.tables.table import Record, TableError

_MARGIN: Final = 4
_BOTS: Final = {"normal": "Plays to win, and drives a bargain.", "random": "Does anything that is legal."}
_RULES: Final = tuple(
    Choice(name, rule.title, rule.text, seals=name in SEAL_RULES) for name, rule in HOUSE_RULES.items()
)


class Site(NamedTuple):
    """Where friends find the server."""

    address: str = "http://localhost/"
    loopback_only: bool = True


def venue(table: Record, box: Box, site: Site) -> Venue:
    link = f"{site.address}j/{table.code}"
    return Venue(
        table=table.id,
        code=table.code,
        link=link,
        qr=qr(link),
        loopback_only=site.loopback_only,
        packs=_packs(box),
        rules=_RULES,
        bots=tuple(Choice(name, name.capitalize(), _BOTS.get(name, "")) for name in BOT_NAMES),
        taunts=TAUNTS,
    )


def menu(order: Order, box: Box) -> Menu:
    if not FEWEST_PLAYERS <= order.seats <= MOST_PLAYERS:
        raise TableError(f"A game has {FEWEST_PLAYERS} to {MOST_PLAYERS} seats, not {order.seats}.")
    packs, rules = box.choose(order.packs, order.rules)
    return Menu(_packs(box), _RULES, packs, rules, lengths.forecast(packs, rules, order.seats))


def _packs(box: Box) -> tuple[Choice, ...]:
    return tuple(
        Choice(name, pack.name, _size(pack), pack.about, has_seals(pack)) for name, pack in box.packs.items()
    )


def _size(pack: Pack) -> str:
    seals = sum(card.copies for card in pack.cards if card.kind == "seal")
    counts = {"card": sum(card.copies for card in pack.cards) - seals, "Seal": seals}
    return " and ".join(f"{count} {noun}{'s' * (count != 1)}" for noun, count in counts.items() if count)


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
