"""Writes the fixture of saves for a new format: `PYTHONPATH=tests python -m rules.make_saves`.

The fixture of a released format is never written again.
"""

import json
import lzma
import random
from pathlib import Path

from rules.checker import random_move
from rules.positions import do, position, seat

import doorkick
from doorkick.packs import load_tables
from doorkick.rules.frames import AnyFrame
from doorkick.rules.saves import FORMAT

FIXTURES = Path(__file__).parent / "fixtures"
TAGS = {frame.__struct_config__.tag for frame in AnyFrame.__args__}

# No classic card asks a question between a kill and the settling of its deal.
HAGGLER = {
    "name": "Haggler",
    "level": 6,
    "treasures": 2,
    "copies": 6,
    "rules": "If you kill it, you may draw 1 Door.",
    "bad_stuff": "Lose 1 level.",
}


def tags_in(save):
    return {frame["frame"] for frame in json.loads(save)["open"]["stack"]}


def shedding_big_items():
    """Random play almost never has two surplus Big Items and a tie for who gets the first."""
    game = position(
        seat(5, play=["Dwarf", "Anvil", "Anvil", "Anvil"]),
        doors=["Rat", "Wolf"] * 20,
        treasures=["Sword"] * 40,
    )
    do(game, 0, "discard")
    do(game, 0, "choose")
    return game


def collect():
    packs = ["classic", load_tables({"monster": [HAGGLER]}, "Extra", "extra")]
    saves = [shedding_big_items().dumps()]
    found = tags_in(saves[0])
    for seed in range(40):
        game, rng = doorkick.new_game(3 + seed % 4, packs, seed), random.Random(seed)
        while not game.over:
            tags = {frame.__struct_config__.tag for frame in game._state.stack}
            if not tags <= found:
                found |= tags
                saves.append(game.dumps())
            if found == TAGS:
                return saves
            game.apply(*random_move(game, rng))
    raise SystemExit(f"No game reached {TAGS - found}.")


if __name__ == "__main__":
    FIXTURES.mkdir(exist_ok=True)
    (FIXTURES / f"saves-{FORMAT}.jsonl.xz").write_bytes(lzma.compress(b"\n".join(collect())))
