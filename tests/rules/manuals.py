"""A manual card of every kind."""

import random

from rules.checker import random_move

import doorkick
from doorkick.packs import load_tables
from doorkick.packs.tables import TABLES

SONG = "Sing until somebody pays you to stop."
FATE = "It eats your lunch, and then you."
NUMBERS = {"level": 5, "treasures": 2, "bonus": 2, "gold": 300, "rank": 1, "type": "Accent"}


def manual_card(table, copies=1):
    keys = TABLES[table].keys
    card = {"name": f"Odd {table}".replace("_", " ").title(), "rules": SONG, "manual": True, "copies": copies}
    card |= {key: FATE for key in ("bad_stuff", "epic") if key in keys}
    return card | {key: value for key, value in NUMBERS.items() if key in keys}


def manual_pack(game="cards", copies=1):
    tables = {
        name: [manual_card(name, copies)]
        for name, table in TABLES.items()
        if table.game in ("", game) and name != "entrance"
    }
    return load_tables(tables, "Oddments", "oddments", game=game)


def manual_game(game, seed, rules=()):
    base = {"cards": "apocalypse", "quest": "quest"}[game]
    return doorkick.new_game(3, [base, manual_pack(game, 8)], seed, rules=rules)


def is_waiting(game):
    return not game.over and game.view(0).question.purpose == "manual"


def saves():
    for name in ("cards", "quest"):
        game, rng = manual_game(name, 1), random.Random(1)
        while not (is_waiting(game) and game.turn_number > 2):
            game.apply(*random_move(game, rng))
        yield game.dumps()
