"""Links, QR codes, and what a host may choose from."""

import itertools
from functools import lru_cache
from typing import Final, NamedTuple

import segno

from doorkick.bots import BOT_NAMES, TEMPERAMENTS
from doorkick.cards.card import Pack
from doorkick.cards.dungeon import PORTALS, GameName
from doorkick.engine.house_rules import HOUSE_RULES
from doorkick.tables import lengths
from doorkick.tables.box import SEAL_RULES, Box, has_seals, seats_of
from doorkick.tables.changes.presence import HANDOVER_SECONDS
from doorkick.tables.changes.talk import TAUNTS
from doorkick.tables.messages import Choice, GameChoice, Handover, Menu, Order, Qr, Venue
from doorkick.tables.table import Record, TableError

_MARGIN: Final = 4
_ABOUT_BOTS: Final = {
    "easy": "Friendly, and makes mistakes.",
    "normal": "Plays to win, and drives a bargain.",
    "hard": "Looks ahead, and remembers cards.",
    "random": "Does anything that is legal.",
}
_BOTS: Final = tuple(Choice(name, name.capitalize(), _ABOUT_BOTS.get(name, "")) for name in BOT_NAMES)
_TEMPERAMENTS: Final = tuple(Choice(name, name.capitalize(), it.blurb) for name, it in TEMPERAMENTS.items())
_RULES: Final = tuple(
    Choice(name, rule.title, rule.text, seals=name in SEAL_RULES, games=rule.games)
    for name, rule in HOUSE_RULES.items()
)
_GAMES: Final[dict[GameName, tuple[str, str]]] = {
    "cards": ("Card game", "Kick doors, fight what is behind them, and race to Level 10."),
    "quest": ("Quest", "Explore a dungeon, room by room, and fight your way back to the Boss."),
}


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
        qr=_recent_qr(link),
        loopback_only=site.loopback_only,
        packs=_packs(box),
        rules=_RULES,
        bots=_BOTS,
        taunts=TAUNTS,
        games=_games(box),
        temperaments=_TEMPERAMENTS,
    )


def menu(order: Order, box: Box, own: tuple[Choice, ...] = ()) -> Menu:
    """`own` are the asker's packs in the workshop."""
    game, packs, rules = chosen = box.choose(order.packs, order.rules)
    if order.seats not in (seats := seats_of(game)):
        title = "Quest" if game == "quest" else "A game"
        raise TableError(f"{title} has {seats[0]} to {seats[-1]} seats, not {order.seats}.")
    forecast = lengths.forecast(chosen, order.seats, tuple(box.bases.items()))
    # A loan tells more of a pack than its author's list does.
    choices = (*_packs(box), *own, *(loan.choice for loan in box.loans(packs)))
    offered = tuple({choice.name: choice for choice in choices}.values())
    return Menu(offered, _RULES, packs, rules, forecast, _games(box), game, _BOTS, box.usual_bot)


def _games(box: Box) -> tuple[GameChoice, ...]:
    return tuple(
        GameChoice(game, *words, seats_of(game)[0], seats_of(game)[-1], box.bases[game])
        for game, words in _GAMES.items()
    )


def _packs(box: Box) -> tuple[Choice, ...]:
    return tuple(pack_choice(name, pack) for name, pack in box.packs.items())


def pack_choice(name: str, pack: Pack) -> Choice:
    return Choice(name, pack.name, _size(pack), pack.about, has_seals(pack), (pack.game,))


def _size(pack: Pack) -> str:
    portals = sum(link.copies for link in pack.links if PORTALS.intersection(link.faces))
    counts = {
        "card": sum(card.copies for card in pack.cards if card.kind not in ("seal", "room")),
        "Seal": sum(card.copies for card in pack.cards if card.kind == "seal"),
        "room": len({card.tile or card.name for card in pack.cards if card.kind == "room" and not card.type}),
        "link": sum(link.copies for link in pack.links) - portals,
        "Portal": portals,
    }
    parts = [f"{count} {noun}{'s' * (count != 1)}" for noun, count in counts.items() if count]
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def handover(table: Record, secret: str, site: Site, ref: int) -> Handover:
    code = f"{table.code}-{secret}"
    # A browser keeps a link's fragment to itself, so no proxy logs it.
    link = f"{site.address}m#{code}"
    return Handover(ref, code, link, qr(link), HANDOVER_SECONDS)


def qr(text: str) -> Qr:
    # Any mask is valid, and trying all eight takes milliseconds that every table would wait for.
    rows = segno.make_qr(text, error="m", mask=2).matrix
    path = []
    for y, row in enumerate(rows, _MARGIN):
        x = _MARGIN
        for dark, run in itertools.groupby(row):
            width = len(list(run))
            if dark:
                path.append(f"M{x} {y}h{width}v1h-{width}z")
            x += width
    return Qr(len(rows) + 2 * _MARGIN, "".join(path))


_recent_qr: Final = lru_cache(maxsize=32)(qr)
"""Few will do, since a party arrives together."""
