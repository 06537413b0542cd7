"""Games recorded as a table records them. Run this file to make the fixture of format 2."""

import gzip
import json
import random
from pathlib import Path

from doorkick.bots import make_bot
from doorkick.engine.asides import AddBonus, DealCard, MoveCard, SetLevel, Show
from doorkick.replays.recording import Player, encode, opening, record, seed_hash, step
from doorkick.rules.setup import new_game
from doorkick.tables.faces import card_info

FIXTURES = Path(__file__).parent / "fixtures"
FORMAT_1 = FIXTURES / "format-1.doorkick"
FORMAT_2 = FIXTURES / "format-2.doorkick"
CAST = [
    ("Rookie", "visored-helm"),
    ("Grabbity", "goblin-head"),
    ("Stabitha", "cowled"),
    ("Bonk", "ogre"),
    ("Fizzwick", "wizard-face"),
    ("Two-Socks", "dwarf-face"),
]


def _any_aside(game, rng):
    table, seat = game.open_view(), rng.randrange(game.players)
    card = rng.choice([table.doors.top, table.treasures.top, rng.randrange(len(game.cards))])
    moved = [MoveCard(card, "hand", seat), MoveCard(card, "discards"), MoveCard(card, "fight")]
    dealt = DealCard(rng.choice(["door", "treasure"]), seat)
    return rng.choice([Show(), Show(seat), dealt, SetLevel(seat, 3), AddBonus("monsters", 1), *moved])


def play(seed, players=4, bot="normal", asides=0.0, most=100_000, **options):
    """`asides` is how often a seat tries one in place of its move. It stops after `most` steps."""
    game = new_game(players, seed=seed, **options)
    rng, chooser = random.Random(seed), make_bot(bot)
    steps = [opening(game)]
    while not game.over and len(steps) < most:
        before, game = game, game.copy()
        seat, extra = game.waiting[0], rng.random() < asides and _any_aside(game, rng)
        if extra and not game.aside_refusal(seat, extra):
            events = game.apply_aside(seat, extra)
        else:
            events = game.apply(seat, chooser.choose(game.view(seat), rng))
        steps.append(step(game, seat, events, before))
    cast = [Player(name, avatar, bot=True) for name, avatar in CAST[:players]]
    return record(cast, map(card_info, game.cards.all), game.seed, seed_hash(game.seed), steps)


def unpacked(path=FORMAT_1):
    return json.loads(gzip.decompress(path.read_bytes()))


def packed(document):
    return gzip.compress(json.dumps(document).encode(), compresslevel=1)


def uses(document, stream):
    """Each use of the stream, with the number of its step."""
    steps = enumerate(document["steps"])
    return [(at, it) for at, step in steps for it in step.get("chances", []) if it["stream"] == stream]


def told(document, kind):
    """Each event of the kind, with the number of its step."""
    steps = enumerate(document["steps"])
    return [(at, it) for at, step in steps for it in step.get("events", []) if it["kind"] == kind]


def _is_eventful(document):
    kinds = ["correction", "show", "help", "caught", "prowl", "search", "drop"]
    changed = {at for at, event in told(document, "link") if "card" in event}
    picked = {at for at, _ in uses(document, "pick")} - {at for at, _ in told(document, "explore")}
    rolls_a_d10 = any(die.get("among") for _, die in uses(document, "die"))
    return all(told(document, kind) for kind in kinds) and changed & picked and rolls_a_d10


if __name__ == "__main__":
    # A released format's fixture is never made again: it stands for the files that people have kept.
    options = {"asides": 0.02, "packs": ["quest", "portals"]}
    files = (encode(play(random.Random(n).getrandbits(128), 3, **options)) for n in range(1000))
    chosen = next(file for file in files if _is_eventful(json.loads(gzip.decompress(file))))
    FORMAT_2.write_bytes(chosen)
