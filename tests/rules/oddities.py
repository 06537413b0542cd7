"""A pack made of every example in the language's reference, alone and in random combinations."""

import random
import re
from pathlib import Path

from doorkick.cards.card import Pack
from doorkick.packs import PackError, load_tables
from doorkick.packs.tables import TABLES

REFERENCE = (Path(__file__).parents[2] / "docs" / "card-language.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"^\| ([a-z_]+) \| `([^`]+)` \|", REFERENCE, re.MULTILINE)
KINDS = ["bad_stuff", *(table for table in TABLES if table not in ("trap", "disaster", "vehicle"))]
TAGS = ["Undead", "Shark", "Goth", "Fire"]
OPENINGS = [
    "",
    "If you are not female, ",
    "On your next turn, ",
    "Roll a die. On 1-4, ",
    "You may ",
    "When drawn, ",
    "Before the fight, ",
    "When it meets a female, ",
    "If you escape, ",
    "If you kill it, ",
    "When you help kill a monster, ",
    "Once per turn, you may ",
    "Once per turn, in your combat, you may discard a card to ",
    "Once per turn, before you roll to Run Away, you may ",
    "Once per turn, after you roll a die, you may ",
    "Once per turn, after you fail to Run Away, you may ",
    "Once per turn, after a player escapes, you may ",
    "Once per turn, before you draw face up, you may ",
    "When opened, ",
    "When a Seal opens, ",
    "When a Seal closes, ",
    "For each level you lose, ",
    "At the start of your turn, ",
    "Once per turn, when a Curse is about to hit you, you may ",
    "Once per turn, in another player's combat, you may ",
    "After you roll a die, ",
    "After a player escapes, ",
    "Before you roll to Run Away, ",
]


def card(on, text, name, rng):
    kind = "monster" if on == "bad_stuff" else on
    entry = {"name": name, "bad_stuff" if on == "bad_stuff" else "rules": text}
    if kind == "monster":
        entry = {
            "level": rng.randint(1, 8),
            "treasures": rng.randint(1, 3),
            "bad_stuff": "Lose 1 level.",
            **entry,
        }
    extras = {
        "gold": 100 * rng.randrange(8),
        "bonus": rng.randrange(4),
        "big": rng.random() < 0.2,
        "rank": rng.randint(1, 3),
        "type": rng.choice(["Accent", "Hobby"]),
        "tags": [tag for tag in TAGS if rng.random() < 0.15],
    }
    entry |= {key: value for key, value in extras.items() if key in TABLES[kind].keys}
    return load_tables({kind: [entry]}, "Oddities", "oddities").cards[0]


def examples_pack():
    rng = random.Random(0)
    return Pack(
        "Oddities", tuple(card(on, text, f"Example {n}", rng) for n, (on, text) in enumerate(EXAMPLES))
    )


def mixed_pack(seed, size=120):
    """Whatever the checker accepts, the engine must be able to run."""
    rng = random.Random(seed)
    cards = []
    while len(cards) < size:
        sentences = [rng.choice(OPENINGS) + rng.choice(EXAMPLES)[1]]
        sentences += [
            rng.choice(["", "If you cannot, "]) + rng.choice(EXAMPLES)[1] for _ in range(rng.randrange(2))
        ]
        try:
            cards.append(card(rng.choice(KINDS), " ".join(sentences), f"Mixture {len(cards)}", rng))
        except PackError:
            continue
    return Pack("Oddities", tuple(cards))
