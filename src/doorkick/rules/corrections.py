"""Corrections: the table overrules the engine, and whatever was being asked is asked again."""

from typing import Final

from msgspec.structs import replace

from doorkick.engine.asides import (
    AddBonus,
    Adjust,
    Befall,
    Correction,
    DealCard,
    MoveCard,
    SetLevel,
    TurnSeal,
)
from doorkick.engine.events import EVERYONE, Event
from doorkick.engine.faces import DECK_NAMES, MONSTER
from doorkick.engine.moves import NONE
from doorkick.rules import fight, flow, frames, gear, lasting, levels, manual, roles, seals, zones
from doorkick.rules.conditions import monster_in_fight
from doorkick.rules.selection import holder_of
from doorkick.rules.state import Seat, State

LARGEST_BONUS: Final = 99
NO_FIGHT: Final = "There is no undecided fight."


def why_not(state: State, by: Seat, correction: Correction) -> str | None:
    if isinstance(correction, AddBonus):
        if not 0 < abs(correction.amount) <= LARGEST_BONUS:
            return f"A bonus is from -{LARGEST_BONUS} to {LARGEST_BONUS}, and not 0."
        return None if fight.is_undecided(state) else NO_FIGHT
    if isinstance(correction, TurnSeal):
        if correction.way == "open":
            return None if state.seal_deck else "There is no Seal to open."
        return None if state.seals else "No Seal is open."
    if isinstance(correction, Adjust):
        return _why_not_for(state, correction.seat) or state.game.why_not_adjust(state, correction)
    if isinstance(correction, Befall):
        return _why_not_for(state, correction.seat) or manual.why_not_befall(state, correction)
    if isinstance(correction, MoveCard):
        return _why_not_from(state, by, correction.card) or _why_not_to(state, correction)
    if isinstance(correction, DealCard):
        deck = DECK_NAMES.index(correction.deck)
        empty = not state.decks[deck] and not state.discards[deck]
        return "That deck has no cards left." if empty else _why_not_for(state, correction.seat)
    if not 1 <= correction.level <= state.winning_level:
        return f"A Level is from 1 to {state.winning_level}."
    reason = _why_not_for(state, correction.seat)
    return reason or (
        "That is their Level already." if state.seats[correction.seat].level == correction.level else None
    )


def _why_not_for(state: State, seat: int) -> str | None:
    if not 0 <= seat < len(state.seats):
        return "Say which player it is for."
    return "The dead cannot be given anything until they are back." if state.seats[seat].dead else None


def _why_not_from(state: State, by: Seat, card: int) -> str | None:
    if card in by.hand or holder_of(state, card) != NONE or any(card in pile[-1:] for pile in state.discards):
        return None
    if fight.is_undecided(state) and monster_in_fight(state, card) and card in state.the_fight().cards:
        return fight.BOSS_STAYS if card == state.the_fight().boss else None
    return "The card must be in your hand, on a table, on top of the discards, or a monster in the fight."


def _why_not_to(state: State, move: MoveCard) -> str | None:
    card, face = move.card, state.faces[move.card]
    if move.place == "discards":
        return "It is there already." if card in state.discards[face.deck] else None
    if move.place == "fight":
        if not face.is_monster or card in state.middle:
            return "Only a monster from outside can be put into the fight."
        return None if fight.is_undecided(state) else NO_FIGHT
    reason = _why_not_for(state, move.seat)
    if reason:
        return reason
    seat = state.seats[move.seat]
    if card in (seat.hand if move.place == "hand" else seat.play):
        return "It is there already."
    if move.place == "hand" and face.deck == MONSTER:
        return "In Quest, nobody holds a monster."
    if move.place == "hand":
        return (
            f"{face.name} takes effect as it is drawn, and is never held." if face.fires_when_drawn else None
        )
    if (
        face.is_item
        or (face.stays and not face.frees_item and face.attaches is None)
        or lasting.steps_of_curse(state, card)
        or manual.may_lie_on_table(state, card)
    ):
        return None
    return f"{face.name} cannot lie on the table by itself."


def carry_out(state: State, by: Seat, correction: Correction) -> None:
    _ask_again(state)
    if isinstance(correction, AddBonus):
        state.tell(Event("correction", by.number, amount=correction.amount, word=correction.side))
        ours, theirs = state.the_fight().ruled
        for_us = correction.amount if correction.side == "munchkins" else 0
        state.amend_fight(ruled=(ours + for_us, theirs + correction.amount - for_us))
    elif isinstance(correction, TurnSeal):
        state.tell(Event("correction", by.number, word=correction.way))
        if correction.way == "open":
            state.push(frames.OpenSeal(by.number, "correction"))
        else:
            seals.close(state, by, "correction")
    elif isinstance(correction, Adjust):
        state.tell(
            Event("correction", by.number, correction.seat, amount=correction.amount, word=correction.what)
        )
        state.game.adjust(state, correction)
    elif isinstance(correction, Befall):
        manual.befall(state, by, correction)
    elif isinstance(correction, SetLevel):
        state.tell(Event("correction", by.number, correction.seat, total=correction.level, word="level"))
        seat = state.seats[correction.seat]
        levels.change(state, seat, correction.level - seat.level, "correction")
    elif isinstance(correction, DealCard):
        state.tell(Event("correction", by.number, correction.seat, word=correction.deck))
        state.push(frames.DrawCards(correction.seat, DECK_NAMES.index(correction.deck), 1))
    else:
        receiver = correction.seat if correction.place in ("hand", "play") else NONE
        state.tell(Event("correction", by.number, receiver, correction.card, word=correction.place))
        _lift(state, by, correction.card)
        _put(state, by, correction)
    flow.advance(state)


def _ask_again(state: State) -> None:
    """Put each open question back as what led to it, since its answers may be about to change."""
    stack: list[frames.Frame] = []
    for frame in state.stack:
        if isinstance(frame, (frames.PickLoss, frames.PickTake, frames.PickFetch, frames.PickOption)):
            stack.append(frames.Do(frame.step, frame.cause))
        elif isinstance(frame, (frames.PickBig, frames.PickReceiver, frames.PickRole, frames.ShedBig)):
            zones.touch(state, state.seats[frame.seat])
        elif isinstance(frame, frames.PickLoot):
            queue = stack.pop()
            assert isinstance(queue, frames.RollOff)
            stack.append(replace(queue, groups=((frame.seat,), *queue.groups)))
        elif isinstance(frame, frames.Window):
            passed = frame.passed if isinstance(frame, frames.Layout) else 0
            stack.append(replace(frame, id=state.new_id(), passed=passed))
        elif isinstance(frame, frames.Asking):
            stack.append(state.game.cause_of(frame) or replace(frame, id=state.new_id()))
        else:
            stack.append(frame)
    state.stack = stack


def _lift(state: State, by: Seat, card: int) -> None:
    holder = by.number if card in by.hand else holder_of(state, card)
    monster = monster_in_fight(state, card)
    if holder != NONE:
        zones.lift(state, state.seats[holder], card)
    elif monster is not None and card in state.middle:
        fight.remove(state, monster, False, 0)
        state.amend_fight(cards=tuple([other for other in state.the_fight().cards if other != card]))
        state.middle.remove(card)
    else:
        zones.from_discards(state, card)


def _put(state: State, by: Seat, move: MoveCard) -> None:
    card, face = move.card, state.faces[move.card]
    if move.place == "discards":
        zones.to_discards(state, card)
    elif move.place == "hand":
        zones.to_hand(state, state.seats[move.seat], card, EVERYONE)
    elif move.place == "fight":
        state.middle.append(card)
        fight.send_in(state, by, card)
    elif face.is_item:
        gear.put_in_play(state, state.seats[move.seat], card, True)
    elif face.is_role:
        roles.take_on(state, state.seats[move.seat], card)
    elif face.is_curse:
        lasting.place_curse(state, state.seats[move.seat], card)
    else:
        gear.put_in_force(state, state.seats[move.seat], card)
