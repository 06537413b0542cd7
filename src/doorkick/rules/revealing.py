"""Whether a move told anyone anything, which is what decides if it can be taken back."""

from typing import Final

from doorkick.engine.events import SPECTATOR, Event, seen_by
from doorkick.rules.mentions import mentioned
from doorkick.rules.state import State

_CHANCE: Final = (
    "roll",
    "shuffle",
    "draw",
    "draw_face_up",
    "fetch",
    "seal_opens",
    "unharmed",
    "explore",
    "link",
    "prowl",
    "game_over",
)
"""Finding nothing to take tells what a hand lacks."""


def revealed(before: State, events: list[Event]) -> bool:
    if any(event.kind in _CHANCE or (event.kind == "transfer" and not event.cards) for event in events):
        return True
    if any(event.kind == "walk" and event.word == "magic" for event in events):
        return True  # It may have been to a random room.
    if not any(mentioned(event) for event in events):
        return False
    in_decks = {card for deck in before.decks for card in deck}
    held = [card for seat in before.seats for card in seat.hand]
    for viewer in [*range(len(before.seats)), SPECTATOR]:
        hidden = in_decks | {card for card in held if not before.seen[card] >> viewer & 1}
        if any(mentioned(event) & hidden for event in seen_by(events, viewer)):
            return True
    return False
