"""Setting a table: one person, and a cast of bots."""

import random
import unicodedata
from collections.abc import Sequence
from typing import Final

from doorkick.engine.views import Sex
from doorkick.packs import load_pack
from doorkick.packs.icons import icon_body
from doorkick.rules.setup import new_game
from doorkick.tables.messages import NewTable, Player
from doorkick.tables.table import Seat, Table, hash_token

FEWEST_BOTS: Final = 2
MOST_BOTS: Final = 5
LONGEST_NAME: Final = 20
DEFAULT_NAME: Final = "Rookie"
DEFAULT_AVATAR: Final = "visored-helm"
BOT: Final = "normal"

CAST: Final = (
    ("Grabbity", "goblin-head"),
    ("Stabitha", "cowled"),
    ("Bonk", "ogre"),
    ("Fizzwick", "wizard-face"),
    ("Mudge", "troll"),
    ("Clanks", "black-knight-helm"),
    ("Hexanne", "witch-face"),
    ("Gristle", "orc-head"),
    ("Two-Socks", "dwarf-face"),
    ("Pilfer", "bandit"),
    ("Snoot", "woman-elf-face"),
    ("Oops", "viking-head"),
    ("Mumbles", "monk-face"),
    ("Wobble", "jester-hat"),
)
_SEXES: Final[tuple[Sex, ...]] = ("male", "female")


class Box:
    """The packs to play with, loaded once. Raises `PackError`, or `ValueError` if they make no game."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = tuple(names)
        self.packs = tuple(map(load_pack, names))
        new_game(1 + FEWEST_BOTS, self.packs, seed=0)


class SeatingError(ValueError):
    """A table cannot be set as asked. The message is for the person who asked."""


def set_table(table_id: str, token: str, request: NewTable, box: Box, seed: int) -> Table:
    """A new table, paused until its person, who has seat 0, arrives."""
    if not FEWEST_BOTS <= request.bots <= MOST_BOTS:
        raise SeatingError(f"A table takes {FEWEST_BOTS} to {MOST_BOTS} bots, not {request.bots}.")
    avatar = request.avatar or DEFAULT_AVATAR
    if icon_body(avatar) is None:
        raise SeatingError(f"There is no icon called {avatar!r} to use as an avatar.")
    name = tidy_name(request.name)
    rng = random.Random(f"{seed} cast")
    free = [(bot, icon) for bot, icon in CAST if bot.casefold() != name.casefold() and icon != avatar]
    seats = [Seat(Player(name, avatar, bot=False), request.sex, token_hash=hash_token(token))]
    for bot, icon in rng.sample(free, request.bots):
        seats.append(Seat(Player(bot, icon, bot=True), rng.choice(_SEXES), bot=BOT))
    try:
        game = new_game(len(seats), box.packs, seed, [seat.sex for seat in seats])
    except ValueError as error:
        raise SeatingError(str(error)) from error
    return Table(table_id, seed, box.names, tuple(seats), game, request.pace)


def tidy_name(name: str) -> str:
    """One short line, without the invisible characters that could hide it or reorder the text around it."""
    joiners = "\u200c\u200d"  # Some scripts, and emoji, are spelt with these.
    kept = (c for c in name if c.isspace() or c in joiners or unicodedata.category(c) not in ("Cc", "Cf"))
    return " ".join("".join(kept).split())[:LONGEST_NAME].strip(" " + joiners) or DEFAULT_NAME
