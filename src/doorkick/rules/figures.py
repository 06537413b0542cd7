"""The figures that a view gives for a character.

They are most of a view's cost and seldom change, so they are remembered by all that they depend on. The
random-play checker proves them equal to fresh ones.
"""

from typing import Final

from doorkick.engine.moves import NONE
from doorkick.engine.traits import ANYTHING, OWN
from doorkick.engine.views import InPlay, Lingering
from doorkick.rules import carrying, gear, lasting, rolls, seals, strength
from doorkick.rules.character import hand_limit
from doorkick.rules.conditions import pursuer
from doorkick.rules.selection import price
from doorkick.rules.state import Seat, State

MOST_REMEMBERED: Final = 2000


class Figures:
    def __init__(self, state: State, seat: Seat) -> None:
        self.strength: Final = strength.standing_strength(state, seat)
        self.run_bonus: Final = rolls.run_bonus(state, seat, NONE)
        self.hand_limit: Final = hand_limit(state, seat)
        self.hands: Final = gear.hands(state, seat)
        self.play: Final = tuple([_in_play(state, seat, card) for card in seat.play])
        self.lingering: Final = tuple(
            [Lingering(each.card, lasting.text_of(state, each)) for each in seat.lasting]
        )
        self.last_bonus: Final = seals.bonus(state, seat) if state.library.has_seals else 0
        """What counts at the Seventh Seal."""

    def all(self) -> tuple[object, ...]:
        return (
            self.strength,
            self.run_bonus,
            self.hand_limit,
            self.hands,
            self.play,
            self.lingering,
            self.last_bonus,
        )


def _in_play(state: State, seat: Seat, card: int) -> InPlay:
    return InPlay(
        card,
        state.faces[card].is_item and card in seat.active,
        carrying.why_not_usable(state, seat, card) is None,
        strength.card_bonus(state, seat, card),
        seat.freed.get(card, NONE),
        state.attached.get(card, NONE),
        price(state, card) if state.faces[card].is_item else 0,
    )


def scope_of(state: State, seat: Seat) -> int:
    scope = OWN if seat.room == NONE else state.faces[seat.room].traits.scope
    for card in seat.play:
        scope = max(scope, state.faces[card].epic_traits.scope)
    for each in seat.lasting:
        scope = max(scope, state.step(each.card, each.step).traits.scope)
    return max(scope, state.faces[state.seals[-1]].traits.scope) if state.seals else scope


def _fight_facts(state: State, seat: Seat) -> object:
    fight = state.fight
    if fight is None:
        return None
    own = (fight.helper == NONE, fight.winning, fight.unaided) if state.in_combat(seat) else None
    return fight.monsters, fight.enhancements, fight.boss, pursuer(state), own


def of(state: State, seat: Seat, scope: int) -> Figures:
    if scope == ANYTHING:
        return Figures(state, seat)
    key: object = (
        seat.level,
        seat.sex,
        seat.sex_changed,
        seat.gold,
        seat.room,
        tuple(seat.play),
        tuple(seat.active),
        seat.lasting,
        tuple(seat.freed.items()) if seat.freed else None,
        tuple([state.attached.get(card, NONE) for card in seat.play]) if state.attached else None,
        state.seals,
        state.rules,
        state.winning_level,
        None if scope == OWN else _fight_facts(state, seat),
    )
    known = state.library.figures
    found: Figures | None = known.get(key)
    if found is None:
        if len(known) >= MOST_REMEMBERED:
            known.clear()
        found = known[key] = Figures(state, seat)
    return found
