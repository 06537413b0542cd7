"""The grammar, one part of speech a module. Importing a module adds its forms to the rules."""

from doorkick.language.grammar import (
    abilities,
    amounts,
    blocks,
    cards,
    conditions,
    effects,
    fighting,
    players,
    quest,
    retinue,
    seals,
    standing,
    triggers,
)

__all__ = [
    "abilities",
    "amounts",
    "blocks",
    "cards",
    "conditions",
    "effects",
    "fighting",
    "players",
    "quest",
    "retinue",
    "seals",
    "standing",
    "triggers",
]
