"""Reasons in words, from hints.toml and remarks.toml."""

import tomllib
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any

from doorkick.bots.reasons.deeds import deed
from doorkick.bots.reasons.facts import PRIVATE, PUBLIC, Facts
from doorkick.bots.reasons.naming import Namer
from doorkick.bots.reasons.occasions import occasion
from doorkick.bots.reasons.outcomes import outcome
from doorkick.bots.reasons.reason import Reason
from doorkick.bots.temperaments import Temperament
from doorkick.engine.moves import Move


@cache
def phrasebook(name: str) -> dict[str, dict[str, Any]]:
    return tomllib.loads(files("doorkick.bots.reasons").joinpath(f"{name}.toml").read_text("utf-8"))


def hint(name: Namer, move: Move, reason: Reason) -> str:
    why: str = phrasebook("hints")[reason.topic]["hint"]
    sentences = [
        f"{deed(name, move)}.",
        outcome(name, move),
        why.format_map(Facts(name, move, reason, PRIVATE)),
    ]
    return " ".join([sentence for sentence in sentences if sentence])


def remark(name: Namer, move: Move, reason: Reason, temperament: Temperament, rng: Random) -> str | None:
    key = occasion(name.view, move, phrasebook("hints")[reason.topic].get("aloud", ""))
    if not key:
        return None
    lines = phrasebook("remarks")[key]
    if rng.random() >= lines["often"] * temperament.talk:
        return None
    facts = Facts(name, move, reason, PUBLIC)
    fitting: list[str] = lines.get(temperament.name, []) + lines.get("any", [])
    if facts.is_free():
        fitting = [line for line in fitting if "{fee}" not in line]
    return rng.choice(fitting).format_map(facts) if fitting else None
