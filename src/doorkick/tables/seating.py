"""Names and faces for the people and bots at a table."""

import random
import unicodedata
from typing import Final

from doorkick.bots import TEMPERAMENTS
from doorkick.engine.views import Sex
from doorkick.packs.icons import icon_body
from doorkick.tables.messages import Join
from doorkick.tables.table import Member, Record, TableError

LONGEST_NAME: Final = 20
DEFAULT_NAME: Final = "Rookie"
SCREEN_NAME: Final = "Big screen"
DEFAULT_AVATAR: Final = "visored-helm"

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


def person(table: Record, join: Join, token_hash: str) -> Member:
    """The table's next member, with a name and a face that nobody else there has."""
    avatar = join.avatar or DEFAULT_AVATAR
    if icon_body(avatar) is None:
        raise TableError(f"There is no icon called {avatar!r} to use as an avatar.")
    faces = {member.avatar for member in table.members}
    if avatar in faces:
        avatar = next((icon for _, icon in CAST if icon not in faces), avatar)
    wanted = name = SCREEN_NAME if join.role == "screen" else tidy_name(join.name)
    count = 1
    while name.casefold() in _names(table):
        count += 1
        name = f"{wanted[: LONGEST_NAME - 3]} {count}"
    return Member(table.last_id + 1, name, avatar, join.sex, join.role, token_hash=token_hash)


def bot(table: Record, kind: str, rng: random.Random) -> Member:
    faces = {member.avatar for member in table.members}
    unnamed = [(name, icon) for name, icon in CAST if name.casefold() not in _names(table)] or list(CAST)
    name, icon = rng.choice([each for each in unnamed if each[1] not in faces] or unnamed)
    sex, taken = rng.choice(_SEXES), {member.temperament for member in table.members if member.bot}
    temperament = rng.choice([each for each in TEMPERAMENTS if each not in taken] or list(TEMPERAMENTS))
    return Member(table.last_id + 1, name, icon, sex, bot=kind, temperament=temperament)


def _names(table: Record) -> set[str]:
    return {member.name.casefold() for member in table.members}


def tidy_name(name: str) -> str:
    return one_line(name, LONGEST_NAME) or DEFAULT_NAME


def one_line(text: str, longest: int) -> str:
    """The text without the invisible characters that could hide it or reorder the text around it."""
    joiners = "\u200c\u200d"  # Some scripts, and emoji, are spelt with these.
    kept = (c for c in text if c.isspace() or c in joiners or unicodedata.category(c) not in ("Cc", "Cf"))
    return " ".join("".join(kept).split())[:longest].strip(" " + joiners)
