"""Finds a pack by name or path, and loads it."""

import os
import tomllib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from doorkick.cards.card import Card, Pack
from doorkick.cards.dungeon import GameName
from doorkick.packs import fields, source
from doorkick.packs.checking import Checker, Words, words_in
from doorkick.packs.faults import Fault, PackError, did_you_mean

FORMAT = 1
_SHIPPED = Path(__file__).with_name("shipped")
_BASES = {"cards": "classic", "quest": "quest"}
"""Its Races and Classes bind every pack of a game. A pack may use the other shipped names in its own way."""


def shipped_packs() -> list[str]:
    return sorted(path.stem for path in _SHIPPED.glob("*.toml"))


def load_pack(name_or_path: str | os.PathLike[str], known: Iterable[Card] = ()) -> Pack:
    """A shipped pack, or the one in a file. Raises PackError, which lists every fault.

    The Races, Classes and tags of the shipped packs and of the `known` cards are words in its text.
    """
    if isinstance(name_or_path, str) and name_or_path in shipped_packs():
        return _load_shipped(name_or_path)
    return _load_file(find_pack(name_or_path), known, check_icons=True)


def load_packs(packs: Iterable[str | os.PathLike[str] | Pack]) -> tuple[Pack, ...]:
    """Packs to be shuffled together. Each may use the Races, Classes and tags of those before it."""
    loaded: list[Pack] = []
    for pack in packs:
        known = (card for earlier in loaded for card in earlier.cards)
        loaded.append(pack if isinstance(pack, Pack) else load_pack(pack, known))
    return tuple(loaded)


def check_pack(name_or_path: str | os.PathLike[str]) -> Pack:
    """As `load_pack`, but it takes nothing on trust, even in a shipped pack."""
    return _load_file(find_pack(name_or_path), (), check_icons=True)


def load_text(text: str | bytes, file: str = "pack.toml", known: Iterable[Card] = ()) -> Pack:
    """As `load_pack`, from what a pack's file would hold. `file` names it in faults."""
    return _load(source.decode(text, file), file, known, check_icons=True)


def load_tables(
    tables: Mapping[str, Any],
    name: str,
    source: str | os.PathLike[str],
    known: Iterable[Card] = (),
    game: GameName = "cards",
) -> Pack:
    """A pack from card tables that stand in some other TOML file. `source` names that file in faults."""
    checker = Checker(str(source), _text_if_any(Path(source)), check_icons=True)
    checker.game = game
    return _finish(checker, _checked(checker, tables, name, known))


def _text_if_any(path: Path) -> str:
    with suppress(PackError, OSError):
        if path.is_file():
            return source.read_text(path)
    return ""


def find_pack(name_or_path: str | os.PathLike[str]) -> Path:
    shipped = shipped_packs()
    if name_or_path in shipped:
        return _SHIPPED / f"{name_or_path}.toml"
    if not os.path.exists(name_or_path):  # noqa: PTH110  (Path.exists raises for a name that is too long)
        name = os.fspath(name_or_path)
        advice = did_you_mean(name, shipped) or f" The shipped packs are: {', '.join(shipped)}."
        raise PackError([Fault(name, 0, f"There is no such file, and no shipped pack of that name.{advice}")])
    return Path(name_or_path)


@cache
def _load_shipped(name: str) -> Pack:
    # The tests check the shipped icons, which saves unpacking the whole set at every start.
    return _load_file(find_pack(name), (), check_icons=False)


@cache
def _shipped_tables(name: str) -> dict[str, Any]:
    return tomllib.loads(source.read_text(find_pack(name)))


@cache
def _shipped_words(name: str, game: GameName) -> tuple[Words, ...]:
    tables = _shipped_tables(name)
    if tables.get("game", "cards") != game:
        return ()
    return tuple(
        words_in(key, table) for key, value in tables.items() if isinstance(value, list) for table in value
    )


def outside_words(game: GameName, known: Iterable[Card] = ()) -> tuple[list[Words], list[Words]]:
    """The words that a pack must agree with, and those that it may use or give its own meaning."""
    base = _BASES[game]
    binding = [*_shipped_words(base, game), *(Words(card.role, card.name, card.tags) for card in known)]
    spare = [words for other in shipped_packs() if other != base for words in _shipped_words(other, game)]
    return binding, spare


def _checked(checker: Checker, tables: Mapping[str, Any], name: str, known: Iterable[Card]) -> Pack:
    return checker.pack(tables, name, *outside_words(checker.game, known))


def _load_file(path: Path, known: Iterable[Card], check_icons: bool) -> Pack:
    return _load(source.read_text(path), str(path), known, check_icons)


def _load(text: str, file: str, known: Iterable[Card], check_icons: bool) -> Pack:
    checker = Checker(file, text, check_icons)
    tables, checker.faults = source.parse(text, file)
    return _finish(checker, whole_pack(checker, tables, known))


def check_format(checker: Checker, tables: dict[str, Any]) -> None:
    version = _header(checker, tables, "format", fields.whole(1, 1_000_000), f"format = {FORMAT}")
    if version and version > FORMAT:
        checker.faults.clear()  # They would be judged by the wrong rules.
        message = (
            f"This pack is in format {version}, and this Doorkick reads format {FORMAT}. Upgrade Doorkick."
        )
        checker.file_fault("format", message)
        raise PackError(checker.faults)


def whole_pack(checker: Checker, tables: dict[str, Any], known: Iterable[Card]) -> Pack:
    """As much of the pack as can be made. What is wrong with it is left with the checker."""
    check_format(checker, tables)
    name = _header(checker, tables, "name", fields.name, 'name = "My Pack"') or Path(checker.file).stem
    about = _header(checker, tables, "about", fields.remark, "") if "about" in tables else None
    checker.game = (
        _header(checker, tables, "game", fields.game, "") if "game" in tables else None
    ) or "cards"
    pack = replace(_checked(checker, tables, name, known), about=about or "")
    if not pack.cards and not pack.links and not checker.faults:
        checker.file_fault("", "This pack has no cards.")
    return pack


def _header(checker: Checker, tables: dict[str, Any], key: str, read: Any, example: str) -> Any:
    if key not in tables:
        checker.file_fault(key, f"This key is missing. Put {example} at the top of the file.")
    elif tables[key] is not None:
        try:
            return read(tables[key])
        except fields.BadValue as error:
            checker.file_fault(key, str(error))
    return None


def _finish(checker: Checker, pack: Pack) -> Pack:
    if checker.faults:
        raise PackError(sorted(checker.faults, key=lambda fault: fault.line))
    return pack
