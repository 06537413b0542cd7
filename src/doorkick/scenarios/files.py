"""Loading scenario files: their packs, their own cards, and each scenario's position and script."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Final

from doorkick.cards.card import Card, Pack
from doorkick.cards.dungeon import GAME_TITLES, GameName
from doorkick.cards.stacking import Stacking
from doorkick.packs import PackError, load_pack, load_tables, shipped_packs
from doorkick.packs.tables import LINK, STACKING, TABLES
from doorkick.rules.position import Position
from doorkick.scenarios.boards import BLANK_ENTRANCE, BLANK_MONSTER, BLANK_ROOM, BoardReader
from doorkick.scenarios.faults import BadWords, unknown
from doorkick.scenarios.maps import Chart
from doorkick.scenarios.positions import BLANK_DOOR, BLANK_TREASURE, PositionReader, QuestPosition, cards_in
from doorkick.scenarios.script import Step, read_step
from doorkick.scenarios.source import Span, read_toml
from doorkick.scenarios.words import Cast, name_key

_CARD_TABLES: Final = (*TABLES, STACKING)
_OF_A_PACK: Final = {
    "game": 'The packs decide the game. For Quest, write packs = ["quest"].',
    LINK: 'A scenario lists the links to come in "next_links".',
}
_KEYS: Final = ("packs", "scenario", "format", "name", "about", *_CARD_TABLES, *_OF_A_PACK)

_Loaded = dict[tuple[str | Path, ...], Pack]


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    step: Step


@dataclass(frozen=True)
class Scenario:
    """One scenario. One that could not be read has `errors` and no position, and fails when it is run."""

    path: Path
    line: int
    title: str
    position: Position | None = field(default=None, repr=False)
    script: tuple[Line, ...] = field(default=(), repr=False)
    dice_line: int = field(default=0, repr=False)
    errors: tuple[str, ...] = ()


def load_scenarios(*paths: str | os.PathLike[str]) -> list[Scenario]:
    """The scenarios in these files, and in every `.toml` file under these folders.

    Each pack is loaded once. A file that cannot be read gives one scenario, which fails with the reason.
    """
    packs: _Loaded = {}
    scenarios: list[Scenario] = []
    for given in map(Path, paths):
        for path in sorted(given.rglob("*.toml")) if given.is_dir() else [given]:
            try:
                scenarios += _load_file(path, packs)
            except (BadWords, PackError) as error:
                scenarios.append(Scenario(path, 1, "The file can be read", errors=(str(error),)))
    return scenarios


def _load_file(path: Path, packs: _Loaded) -> list[Scenario]:
    tables, span = read_toml(path)
    strays = [
        f"{path}:{span.key(key).first}: {unknown('key', key, _KEYS)}" for key in tables if key not in _KEYS
    ]
    if strays:
        raise BadWords("\n".join(strays))
    entries = tables.get("scenario", [])
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise BadWords(f"{path}:{span.key('scenario').first}: Start each scenario with [[scenario]].")
    own = {key: value for key, value in tables.items() if key in _CARD_TABLES}
    if not entries:
        if own or LINK in tables:  # A pack, lying beside the scenarios that use it.
            return []
        raise BadWords(f"{path}:1: There is no [[scenario]] in this file.")
    for key in _OF_A_PACK:
        if key in tables:
            raise BadWords(f"{path}:{span.key(key).first}: {_OF_A_PACK[key]}")
    cards = [BLANK_DOOR, BLANK_TREASURE]
    stacking: tuple[Stacking, ...] = ()
    sources = tuple(_sources(path, tables.get("packs", ["classic"]), span.key("packs")))
    for count, source in enumerate(sources, 1):
        # A pack may use the Races, Classes and tags of those before it.
        if sources[:count] not in packs:
            packs[sources[:count]] = load_pack(source, cards)
        cards += packs[sources[:count]].cards
        stacking += packs[sources[:count]].stacking
    game = _game(path, [packs[sources[: n + 1]] for n in range(len(sources))], span.key("packs"))
    if game == "quest":
        cards = [BLANK_ENTRANCE, BLANK_ROOM, BLANK_MONSTER, *cards]
    if own:
        pack = load_tables(own, path.stem, str(path), cards, game)
        cards += pack.cards
        stacking += pack.stacking
    catalogue = {name_key(card.name): card for card in cards}
    spans = span.scenarios(len(entries))
    reader = BoardReader if game == "quest" else PositionReader
    return [
        _scenario(path, entry, at, catalogue, reader(catalogue, stacking))
        for entry, at in zip(entries, spans, strict=True)
    ]


def _game(path: Path, packs: list[Pack], at: Span) -> GameName:
    for pack in packs:
        if pack.game != packs[0].game:
            raise BadWords(
                f'{path}:{at.first}: The pack "{packs[0].name}" is for {GAME_TITLES[packs[0].game]} and '
                f'"{pack.name}" is for {GAME_TITLES[pack.game]}. They cannot be mixed.'
            )
    return packs[0].game if packs else "cards"


def _sources(path: Path, names: object, at: Span) -> Iterator[str | Path]:
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise BadWords(f'{path}:{at.first}: "packs" must be a list, such as ["classic"].')
    shipped = shipped_packs()
    for name in names:
        source = name if name in shipped else os.path.normpath(path.parent / name)
        if name not in shipped and not os.path.exists(source):  # noqa: PTH110 - Path.exists can raise
            nearby = [each.name for each in path.parent.glob("*.toml") if each != path]
            raise BadWords(f"{path}:{at.text(name).first}: {unknown('pack', name, [*shipped, *nearby])}")
        yield name if name in shipped else Path(source)


def _scenario(
    path: Path,
    table: dict[str, Any],
    span: Span,
    catalogue: Mapping[str, Card],
    reader: PositionReader,
) -> Scenario:
    position = reader.position(table, span)
    texts = {key: table.get(key) for key in ("title", "script")}
    for key, text in texts.items():
        if not isinstance(text, str) or not text.strip():
            reader.fault(span.key(key), f'A scenario needs a "{key}", as text.')
    title = texts["title"] if isinstance(texts["title"], str) else "Untitled"
    chart = Chart(position.names) if isinstance(position, QuestPosition) else None
    # A misspelt card would be reported again on every line that names it.
    cast = Cast(len(position.seats), cards_in(position), catalogue, chart)
    script = () if reader.faults else _script(table["script"], span.key("script"), cast, reader)
    if not script and not reader.faults:
        reader.fault(span.key("script"), "The script has no steps.")
    if reader.faults:
        errors = tuple(f"{path}:{line}: {message}" for line, message in sorted(reader.faults))
        return Scenario(path, span.first, title, errors=errors)
    return Scenario(path, span.first, title, position, script, span.key("dice").first)


def _script(script: str, span: Span, cast: Cast, reader: PositionReader) -> tuple[Line, ...]:
    lines = []
    for text in filter(None, map(str.strip, script.split("\n"))):
        at = span.text(text)
        span = at.rest()
        try:
            step = read_step(text, cast)
        except BadWords as error:
            reader.fault(at, f"{error}\n  {text}")
        else:
            if step:
                lines.append(Line(at.first, text, step))
    return tuple(lines)
