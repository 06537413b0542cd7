"""A recording, and its file. `docs/replays.md` gives the format.

Nothing here is read back into the engine's types, which change from release to release: events, tables and
card faces stay plain JSON, so a file opens whatever fields and kinds they gain.
"""

import gzip
import re
import zlib
from collections.abc import Iterable
from hashlib import sha256
from typing import Annotated, Any, Final

import msgspec
from msgspec import Meta, Struct, structs

from doorkick.engine.chance import Chance
from doorkick.engine.events import EVERYONE, Event
from doorkick.engine.game import HostedGame
from doorkick.engine.library import Library
from doorkick.engine.moves import NONE
from doorkick.packs.icons import icon_body

FORMAT: Final = "doorkick-replay"
VERSION: Final = 3
"""That of an arranged game. Older releases open the others: format 2 for Quest, and 1 for the card game."""
SUFFIX: Final = ".doorkick"
LARGEST: Final = 64 * 2**20
"""In bytes, packed or unpacked."""
_MOST_VALUES: Final = LARGEST // 8
"""Tiny values take far more memory than text. No game is that dense."""

_MAP: Final = ("rooms", "links", "portals", "frontier")
"""Most of a board, and seldom changed."""

Plain = dict[str, Any]


class ReplayError(ValueError):
    """The bytes are not a replay that this release can open. The message says why."""


class Player(Struct, frozen=True):
    name: str
    avatar: str
    bot: bool


class Step(Struct, frozen=True, omit_defaults=True):
    """One move, and what came of it."""

    seat: int = NONE
    events: tuple[Plain, ...] = ()
    table: Plain | None = None
    """With every hand open. None means that it is as it last was, and so is any of the map that it lacks."""
    chances: tuple[Plain, ...] = ()
    undo: bool = False
    """It takes back the latest step that has events."""
    box: Plain | None = None
    """At the deal of a Quest game: the rooms and links that picks are made among."""
    arranged: bool = False
    """At the deal: the cards were put in place, to try one of them, and not shuffled by the seed."""


class Recording(Struct, frozen=True):
    players: Annotated[tuple[Player, ...], Meta(min_length=1)]
    cards: tuple[Plain, ...]
    seed: Annotated[str, Meta(pattern=r"\A[0-9a-f]{1,128}\Z")]
    seed_hash: Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]
    """As it was published when the game began."""
    steps: Annotated[tuple[Step, ...], Meta(min_length=1)]
    icons: dict[str, str] = {}
    format: str = FORMAT
    version: int = 1


class _FreshStep(Struct, omit_defaults=True):
    """The same JSON as a `Step`, straight from the engine's types."""

    seat: int = NONE
    events: tuple[Event, ...] = ()
    table: Plain | None = None
    chances: tuple[Chance, ...] = ()


class _Label(Struct):
    format: Any = None
    version: Any = None


def seed_hash(seed: str) -> str:
    """What a table publishes before the deal: SHA-256 of the seed's hexadecimal text."""
    return sha256(seed.encode()).hexdigest()


def opening(game: HostedGame, arranged: bool = False) -> Step:
    """The deal. Call it on the game that `new_game` gave, before any copy or move."""
    chances = tuple(map(_plain, game.chances()))
    return Step(table=_plain(_table(game)), chances=chances, box=_box(game.cards), arranged=arranged)


def step(game: HostedGame, seat: int, events: Iterable[Event], before: HostedGame | None = None) -> Step:
    """A move. `game` is a copy of `before` that has had this move, and no other, applied to it."""
    return msgspec.json.decode(encoded_step(game, seat, events, before), type=Step)


def encoded_step(game: HostedGame, seat: int, events: Iterable[Event], before: HostedGame | None) -> bytes:
    """The JSON of `step`, without the cost of making it plain."""
    told, chances = tuple(_told_once(list(events))), tuple(game.chances())
    idle = not chances and all(event.kind == "pass" for event in told)
    return msgspec.json.encode(_FreshStep(seat, told, None if idle else _table(game, before), chances))


def undo(game: HostedGame, seat: int) -> Step:
    """`game` is as it was before the move that the seat takes back."""
    return Step(seat, table=_plain(_table(game)), undo=True)


def record(
    players: Iterable[Struct], cards: Iterable[Struct], seed: str, published: str, steps: Iterable[Step]
) -> Recording:
    """A recording, with its icons, of a table's players and card faces as a page is told of them."""
    seated = tuple(msgspec.convert(player, Player, from_attributes=True) for player in players)
    faces = tuple(map(_plain, cards))
    names = sorted({face["icon"] for face in faces} | {player.avatar for player in seated})
    icons = {name: body for name in names if (body := icon_body(name))}
    steps = tuple(steps)
    version = 3 if steps[0].arranged else 2 if steps[0].box else 1
    return Recording(seated, faces, seed, published, steps, icons, version=version)


def encode(recording: Recording) -> bytes:
    return gzip.compress(msgspec.json.encode(recording), mtime=0)


def decode(data: bytes) -> Recording:
    """Raises `ReplayError`. The icons come back as bare outlines, whatever else the file put in them."""
    text = _unpack(data)
    try:
        _check_label(msgspec.json.decode(text, type=_Label))
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise ReplayError("This is not a Doorkick replay.") from None
    try:
        recording = msgspec.json.decode(text, type=Recording)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise ReplayError(f"This replay is damaged: {error}.") from None
    if recording.steps[0].table is None:
        raise ReplayError("This replay is damaged: its first step has no table.")
    return structs.replace(recording, icons={name: _outline(body) for name, body in recording.icons.items()})


def _unpack(data: bytes) -> bytes:
    if not data.startswith(b"\x1f\x8b"):
        raise ReplayError("This is not a Doorkick replay." if data else "This file is empty.")
    unpacker = zlib.decompressobj(wbits=31)
    try:
        text = unpacker.decompress(data, LARGEST + 1)
    except zlib.error:
        raise ReplayError("This replay is damaged: it does not unpack.") from None
    if max(len(data), len(text)) > LARGEST:
        raise ReplayError(f"This file is too large for a replay: it unpacks to over {LARGEST >> 20} MB.")
    if sum(map(text.count, b",[{")) > _MOST_VALUES:
        raise ReplayError("This file is too large for a replay: it holds millions of values.")
    if not unpacker.eof:
        raise ReplayError("This replay is cut short. Copy or export it again.")
    if unpacker.unused_data:
        raise ReplayError("This replay is damaged: something follows its end.")
    return text


def _check_label(label: _Label) -> None:
    if label.format != FORMAT or type(label.version) is not int or label.version < 1:
        raise ReplayError("This is not a Doorkick replay.")
    if label.version > VERSION:
        raise ReplayError(
            f"This replay is in format {label.version}, and this Doorkick reads up to format {VERSION}. "
            "Upgrade Doorkick to open it."
        )


def _outline(body: str) -> str:
    paths = re.findall(r'\sd="([-+.,0-9eMmLlHhVvCcSsQqTtAaZz ]*)"', body)
    return "".join(f'<path fill="currentColor" d="{path}"/>' for path in paths)


def _plain(value: Struct | Plain) -> Plain:
    plain: Plain = msgspec.json.decode(msgspec.json.encode(value))
    return plain


def _table(game: HostedGame, before: HostedGame | None = None) -> Plain:
    """Its values are still of the engine's types."""
    view = game.open_view()
    table = structs.asdict(view)
    del table["seat"], table["moves"]
    if view.board and before:
        old, table["board"] = before.open_view().board, structs.asdict(view.board)
        for part in _MAP:
            if getattr(view.board, part) == getattr(old, part):
                del table["board"][part]
    return table


def _box(cards: Library) -> Plain | None:
    if cards.game != "quest":
        return None
    tiles = [[{"card": card, "arrows": list(cards[card].arrows)} for card in tile] for tile in cards.tiles]
    return {"tiles": tiles, "links": [list(link.faces) for link in cards.links]}


def _told_once(events: list[Event]) -> list[Event]:
    """A secret is told twice, with its cards and then without, to two audiences. This keeps the first."""
    kept = []
    for before, event in zip([None, *events], events, strict=False):
        if event.audience == EVERYONE:
            kept.append(event)
        elif not before or event != structs.replace(before, cards=(), audience=EVERYONE & ~before.audience):
            kept.append(structs.replace(event, audience=EVERYONE))
    return kept
