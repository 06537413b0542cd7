"""Dice on the table. Each roll waits for replies before it takes effect."""

from typing import Final, Literal

from msgspec.structs import replace

from doorkick.engine.events import Event
from doorkick.engine.moves import NONE, Move
from doorkick.engine.traits import Traits
from doorkick.rules.asked import Asked
from doorkick.rules.character import traits, traits_of
from doorkick.rules.conditions import holds, monster_in_fight
from doorkick.rules.frames import GotAway, PickPips, Roll, RollOff, RollReason
from doorkick.rules.selection import attachments
from doorkick.rules.state import Seat, State

ESCAPE: Final = 5
"""The total that gets away."""
FACES: Final = ("1", "2", "3", "4", "5", "6")


def _bonus(state: State, seat: Seat, sources: list[Traits], rolls: str) -> int:
    amount = 0
    for source in sources:
        for rule in source.roll_bonuses:
            if rule.rolls == rolls and holds(state, seat, rule.when, rule.amount > 0):
                amount += rule.amount
    return amount


def mount_bonus(state: State, seat: Seat, mount: int) -> int:
    """What a Steed or Ship adds to Run Away, with its enhancers."""
    return _bonus(
        state, seat, [state.faces[card].traits for card in (mount, *attachments(state, mount))], "run"
    )


def _is_possession(state: State, card: int) -> bool:
    face = state.faces[state.attached.get(card, card)]
    return face.is_item or face.is_hireling


def _mounted(state: State, seat: Seat) -> int:
    """What changes when the best modifier of the Ships, or else Steeds, replaces all possessions'."""
    for kind in ("ship", "steed"):
        bonuses = [mount_bonus(state, seat, card) for card in seat.active if state.faces[card].kind == kind]
        if any(bonuses):
            owned = [traits_of(state, seat, card) for card in seat.active if _is_possession(state, card)]
            return max(bonuses) - _bonus(state, seat, owned, "run")
    return 0


def run_bonus(state: State, seat: Seat, card: int) -> int:
    """The seat's modifier to Run Away from this monster, or with NONE from any."""
    sources = traits(state, seat)
    monster = monster_in_fight(state, card)
    if monster is not None:
        sources.append(state.faces[monster.face].foe_traits)
    return _bonus(state, seat, sources, "run") + _bonus(state, seat, sources, "all") + _mounted(state, seat)


def total(state: State, roll: Roll) -> int:
    seat = state.seats[roll.seat]
    if roll.reason == "run":
        return roll.pips + roll.bonus + run_bonus(state, seat, roll.card)
    searching = modifier(state, seat, "search") if roll.reason == "search" else 0
    return roll.pips + roll.bonus - roll.handicap + modifier(state, seat, "all") + searching


def modifier(state: State, seat: Seat, rolls: str) -> int:
    return _bonus(state, seat, traits(state, seat), rolls)


def _announce(state: State, kind: Literal["roll", "set_die"], roll: Roll) -> None:
    state.tell(
        Event(kind, roll.seat, card=roll.card, amount=roll.pips, total=total(state, roll), word=roll.reason)
    )


def throw(state: State, seat: int, reason: RollReason, card: int, handicap: int = 0) -> None:
    roll = Roll(seat, state.dice.roll(), reason, card, handicap=handicap, id=state.new_id())
    state.push(roll)
    _announce(state, "roll", roll)


def throw_again(state: State) -> None:
    window = state.window()
    if isinstance(window, Roll):
        roll = replace(window, pips=state.dice.roll(), bonus=0, id=state.new_id(), revision=0, passed=0)
    elif isinstance(window, GotAway):
        roll = Roll(window.seat, state.dice.roll(), "run", window.monster, id=state.new_id())
    else:
        return
    state.stack[state.window_index()] = roll
    _announce(state, "roll", roll)


def adjust(state: State, amount: int) -> None:
    window = state.window()
    if isinstance(window, Roll):
        state.stack[state.window_index()] = replace(window, bonus=window.bonus + amount)


def ask_pips(state: State, frame: PickPips) -> Asked:
    return Asked(
        "die",
        "Choose what the die shows.",
        card=frame.card,
        options=FACES,
        default=6,
    )


def answer_pips(state: State, frame: PickPips, move: Move) -> None:
    window = state.window()
    assert isinstance(window, Roll)
    roll = replace(window, pips=move.option)
    state.stack[state.window_index()] = roll
    _announce(state, "set_die", roll)


def first_in_line(state: State, frame: RollOff) -> int:
    """The seat whose turn has come; or NONE, having queued the next step of settling a tie."""
    group = frame.groups[0]
    if len(group) == 1:
        return group[0]
    rolls = (*frame.rolls, state.outcome) if frame.rolling else frame.rolls
    if len(rolls) < len(group):
        state.push(replace(frame, rolls=rolls, rolling=True))
        throw(state, group[len(rolls)], "order", NONE)
    else:
        state.push(replace(frame, groups=ranked(group, rolls) + frame.groups[1:], rolls=(), rolling=False))
    return NONE


def ranked(seats: tuple[int, ...], scores: tuple[int, ...]) -> tuple[tuple[int, ...], ...]:
    """The seats in groups of equal score, highest first."""
    return tuple(
        [
            tuple([seat for place, seat in enumerate(seats) if scores[place] == score])
            for score in sorted(set(scores), reverse=True)
        ]
    )
