"""Writes a database with a workshop in it, and an arranged game's replay, for later releases to open.

Run `python -m workshop.make_fixtures` in tests/. Once they have been released, the files must never change.
"""

import json
import random
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import msgspec
from replays.recorded import CAST, FIXTURES
from server.client import new_table
from workshop.bench import Author, serving

from doorkick.bots import make_bot
from doorkick.engine.asides import SetLevel
from doorkick.packs import load_pack
from doorkick.replays.recording import Player, encode, opening, record, seed_hash, step
from doorkick.tables.faces import card_info
from doorkick.workshop import trials

DATABASE = Path(__file__).with_name("fixtures") / "format-2.db"
REPLAY = FIXTURES / "format-3.doorkick"
TOKEN = "the-author-of-the-fixtures-in-the-tests"


def write_database():
    DATABASE.unlink(missing_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        with serving(Path(folder, "games.db")) as site:
            author = Author(site, TOKEN)
            pack = author.create()
            lobby = new_table(site, lobby=True, bots=2, packs=["classic", f"workshop:{pack}"], author=TOKEN)
            places = {"lobby": lobby, "trial": author.try_card(pack, 1)}
        with closing(sqlite3.connect(Path(folder, "games.db"))) as database:
            database.execute("VACUUM INTO ?", [str(DATABASE)])
    DATABASE.with_suffix(".json").write_text(json.dumps(msgspec.to_builtins(places), indent=2) + "\n")


def write_replay():
    pack, rng, bot = load_pack("classic"), random.Random(1), make_bot("normal")
    strongest = max(pack.cards, key=lambda card: card.level)
    game = trials.arrange([pack], strongest, False, "male", rng)
    steps = [opening(game, arranged=True)]
    shortcuts = [SetLevel(seat, 8) for seat in range(game.players)]
    while not game.over:
        before, game, seat = game, game.copy(), game.waiting[0]
        if shortcuts:
            events = game.apply_aside(seat, shortcuts.pop())
        else:
            events = game.apply(seat, bot.choose(game.view(seat), rng))
        steps.append(step(game, seat, events, before))
    cast = [Player(name, avatar, bot=True) for name, avatar in CAST[: game.players]]
    REPLAY.write_bytes(
        encode(record(cast, map(card_info, game.cards.all), game.seed, seed_hash(game.seed), steps))
    )


if __name__ == "__main__":
    write_database()
    write_replay()
