"""A small pack that holds every sentence of Quest, on every kind of card that can bear it."""

from functools import cache

from doorkick.cards.dungeon import COLORS
from doorkick.language.advice import examples
from doorkick.packs import PackError, load_tables

KINDS = {
    "monster": {"level": 3, "treasures": 2, "bad_stuff": "Nothing happens."},
    "room": {},
    "item": {"gold": 300},
    "one_shot": {"gold": 200},
    "dxm": {},
    "curse": {},
}
SHARED = [
    "+5 to a monster.",
    "Add a copy of a monster.",
    "Remove a monster.",
    "After you roll a die, choose its result.",
    "After you roll a die, roll again.",
    "You may force a player to help you.",
    "Pay 100 gold to remove it.",
    "Steal a Small Item.",
    "Go up a level.",
    "Go to any room.",
    "Go to a random room.",
    "When you enter, go to an adjacent room.",
    "When you enter, take 1 hit.",
    "Bring a monster from an adjacent room into any combat.",
    "Replace any Portal with a random link.",
    "Turn any door into a wall.",
]
FACES = ["open", "door", "locked", "open", "hidden", "door", "wall"]
PORTALS = [f"{color} portal" for color in (*COLORS[:2], "wild")]


def reads(kind, card):
    try:
        load_tables({kind: [card]}, "Sampler", "sampler", game="quest")
    except PackError:
        return False
    return True


def homes(text):
    """Each kind of card, with its keys, on which the sentence makes sense."""
    tried = [(kind, {**keys, "rules": text}) for kind, keys in {**KINDS, "enhancer": {}}.items()]
    tried.append(("monster", {**KINDS["monster"], "bad_stuff": text}))
    return [(kind, card) for kind, card in tried if reads(kind, {"name": "Card", **card})]


@cache
def sampler():
    tables = {
        "entrance": [{"name": "Way In"}],
        "item": [{"name": "Sledge", "bonus": 5, "big": True, "gold": 600, "copies": 12}],
        "link": [
            {"faces": [face, back], "copies": 2}
            for face in FACES + PORTALS
            for back in ("open", "blue portal")
        ],
    }
    for number, text in enumerate([*examples(of_quest=True), *SHARED]):
        for place, (kind, card) in enumerate(homes(text)):
            tables.setdefault(kind, []).append({"name": f"Sample {number}.{place}", **card})
    return load_tables(tables, "Sampler", "sampler", game="quest")
