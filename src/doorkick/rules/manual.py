"""Manual cards: the game shows a card's text, and waits while the players carry it out by corrections."""

from typing import Final

from doorkick.cards import effects as fx
from doorkick.engine.asides import Befall
from doorkick.engine.events import Event
from doorkick.engine.moves import NONE, Move
from doorkick.rules import death, escape, gear, lasting, zones
from doorkick.rules.asked import Asked
from doorkick.rules.frames import CarryOut, Do
from doorkick.rules.state import Seat, State

KEEP: Final = 2


def begin(state: State, frame: Do) -> None:
    state.tell(Event("manual", frame.cause.you, card=frame.cause.card, word="begins"))
    state.push(CarryOut(frame.cause.you, frame.step, frame.cause, id=state.new_id()))


def may_lie_on_table(state: State, card: int) -> bool:
    """Whether it is spent when played, for all the game knows, though its text may say that it lasts."""
    face = state.faces[card]
    return face.is_manual and face.kind in ("curse", "door", "treasure")


def ask(state: State, frame: CarryOut) -> Asked:
    card = frame.cause.card
    effect = state.step(card, frame.step).effect
    assert isinstance(effect, fx.ByHand)
    may_keep = may_lie_on_table(state, card) and card in state.middle and not state.seats[frame.seat].dead
    options = ("Done", "Done, and it stays in play") if may_keep else ("Done",)
    return Asked("manual", effect.text, card=card, other=frame.cause.caster, options=options)


def answer(state: State, frame: CarryOut, move: Move) -> None:
    card, seat = frame.cause.card, state.seats[frame.seat]
    state.tell(Event("manual", frame.seat, card=card, word="kept" if move.option == KEEP else "done"))
    if move.option != KEEP:
        return
    state.middle.remove(card)
    if state.faces[card].is_curse:
        lasting.place_curse(state, seat, card)
    else:
        gear.put_in_force(state, seat, card)


# What a card can do to a player, and no other correction can


def why_not_befall(state: State, correction: Befall) -> str | None:
    seat, what = state.seats[correction.seat], correction.what
    if not isinstance(state.stack[-1], CarryOut):
        return "That is for carrying out a manual card."
    if what == "death" and state.phase == "layout":
        return "Nobody can die before the first turn."
    if what == "sex" and "no-sexes" in state.rules:
        return "This game is played without sexes."
    if what == "escape":
        running = state.fight is not None and state.fight.fleeing
        return escape.why_not_slip_away(state, seat, True, True) if running else "Nobody is Running Away."
    return "That hand is empty." if what == "discard" and not seat.hand else None


def befall(state: State, by: Seat, correction: Befall) -> None:
    seat, what = state.seats[correction.seat], correction.what
    pips = state.dice.roll() if what == "roll" else 0
    state.tell(Event("correction", by.number, seat.number, NONE, amount=pips, word=what))
    if what == "death":
        death.kill(state, seat)
    elif what == "sex":
        change_sex(state, seat)
    elif what == "escape":
        escape.slip_away(state, seat, True, True)
    elif what == "discard":
        zones.discard(state, seat, [sorted(seat.hand)[state.dice.pick(len(seat.hand))]], "harm")


def change_sex(state: State, seat: Seat) -> None:
    seat.sex = "female" if seat.sex == "male" else "male"
    seat.sex_changed = True
    zones.touch(state, seat)
    state.tell(Event("sex", seat.number, word=seat.sex))
