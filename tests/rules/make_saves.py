"""Writes the fixture of saves for a new format: `PYTHONPATH=tests python -m rules.make_saves`.

The fixture of a released format is never written again.
"""

import json
import lzma
import random
from pathlib import Path

from rules import manuals
from rules.checker import random_move
from rules.positions import CARDS, do, named, position, seat

import doorkick
from doorkick.packs import load_tables
from doorkick.quest.frames import QuestFrame
from doorkick.rules.position import Position
from doorkick.rules.saves import FORMAT
from doorkick.rules.setup import arrange

FIXTURES = Path(__file__).parent / "fixtures"
TAGS = {frame.__struct_config__.tag for frame in QuestFrame.__args__}

# No classic card asks a question between a kill and the settling of its deal.
HAGGLER = {
    "name": "Haggler",
    "level": 6,
    "treasures": 2,
    "copies": 6,
    "rules": "If you kill it, you may draw 1 Door.",
    "bad_stuff": "Lose 1 level.",
}


# Between them these reach the other frames, and fill the fields that classic cards leave empty.
EXTRA = {
    "monster": [HAGGLER],
    "stacking": [{"tag": "Pedant", "most": 2}],
    "seal": [
        {
            "name": "Echo",
            "copies": 8,
            "rules": "When opened, roll a die. On 1, lose 1 level. "
            "While on top, a Curse that you kick open also hits the next player.",
        }
    ],
    "trap": [{"name": "Tripwire", "copies": 4, "rules": "Lose 1 level. Roll a die. On 1, open 2 Seals."}],
    "steed": [{"name": "Mule", "copies": 3, "bonus": 2, "gold": 300}],
    "hireling": [{"name": "Porter", "copies": 6, "rules": "You may sacrifice it to escape."}],
    "item_enhancer": [{"name": "Polish", "copies": 6, "bonus": 1, "gold": 100}],
    "power": [
        {
            "name": "Hindsight",
            "copies": 6,
            "rank": 1,
            "rules": "When a Seal opens, draw 1 Door. At the start of your turn, you may draw 1 Door.",
        }
    ],
}
RULES = [(), ("epic", "quick", "restless-seals")]


QUEST_EXTRA = {
    "room": [
        {"name": "Crossroads", "copies": 6, "rules": "When you enter, you may draw 1 DxM card."},
    ],
    "class": [{"name": "Scout", "copies": 6, "rules": "When you explore a room, you may gain 100 gold."}],
    "curse": [
        {
            "name": "Detour",
            "copies": 6,
            "rules": "The next time you jump through a Portal, whoever cursed you chooses the exit.",
        }
    ],
    "dxm": [
        {
            "name": "Nudge",
            "copies": 4,
            "rules": "After the dice are rolled, choose the result of one of them.",
        },
        {"name": "Shoo", "copies": 4, "rules": "Move a monster to an adjacent room."},
    ],
    "link": [{"faces": ["wild portal", "wild portal"], "copies": 20}],
}


def games():
    cards = ["classic", load_tables(EXTRA, "Extra", "extra")]
    board = ["quest", "portals", load_tables(QUEST_EXTRA, "Extra", "extra", game="quest")]
    for seed in range(200):
        yield seed, doorkick.new_game(3 + seed % 4, cards, seed, rules=RULES[seed % 2])
        yield seed, doorkick.new_game(2 + seed % 2, board, seed)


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


def kicking_two_curses():
    """Nor does it often get so far in an Epic game."""
    curses = tuple(card for card in CARDS.values() if card.kind == "curse")[:2]
    doors, treasures = curses + named("Rat", "Wolf") * 20, named("Sword") * 40
    game = arrange(Position((seat(12), seat(), seat()), doors, treasures, rules=("epic",)))
    do(game, 0, "kick")
    return game


def collect():
    saves = [shedding_big_items().dumps(), kicking_two_curses().dumps(), *manuals.saves()]
    found = set().union(*map(tags_in, saves))
    for seed, game in games():
        rng = random.Random(seed)
        while not game.over and game.turn_number < 120:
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
    # A game that needs nothing new is written in an earlier format, which has its fixture already.
    newest = [save for save in collect() if json.loads(save)["format"] == FORMAT]
    (FIXTURES / f"saves-{FORMAT}.jsonl.xz").write_bytes(lzma.compress(b"\n".join(newest)))
