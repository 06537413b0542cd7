"""Running Away: each munchkin from each monster, with replies before and after each roll."""

from typing import Literal

from doorkick.engine.events import Event
from doorkick.engine.moves import NONE, Move, Pick
from doorkick.rules import fight, rolls, triggers
from doorkick.rules.asked import Asked
from doorkick.rules.character import in_force
from doorkick.rules.conditions import holds, monster_in_fight
from doorkick.rules.frames import (
    BeforeRun,
    EndFlight,
    Flee,
    GotAway,
    PickCompany,
    PickEscape,
    PickMonster,
    PickRunner,
    Roll,
    RollOff,
)
from doorkick.rules.records import Cause
from doorkick.rules.state import Seat, State


def _face(state: State, card: int) -> int:
    monster = monster_in_fight(state, card)
    assert monster is not None
    return monster.face


def pursuit(state: State, seat: Seat, card: int) -> Literal["", "inescapable", "escapable", "spares"]:
    """Why no die is rolled against this monster, or "" if one is."""
    rules = [
        each.rule
        for each in state.faces[_face(state, card)].foe_traits.pursuits
        if holds(state, seat, each.who, each.rule != "inescapable")
    ]
    if "spares" in rules:
        return "spares"
    if "inescapable" in rules and seat.number not in state.the_fight().sure:
        return "inescapable"
    return "escapable" if rules else ""


def flee(state: State, frame: Flee) -> None:
    seat = state.seats[frame.seat]
    left = tuple([card for card in frame.monsters if monster_in_fight(state, card)])
    if seat.dead or not left:
        return
    if len({_face(state, card) for card in left}) > 1:
        state.push(PickMonster(frame.seat, left, frame.may_object, id=state.new_id()))
    else:
        _run_from(state, seat, left[0], left, frame.may_object)


def ask_monster(state: State, frame: PickMonster) -> Asked:
    return Asked("flee", "Choose the monster to run from next.", pick=Pick(frame.monsters, 1, 1))


def answer_monster(state: State, frame: PickMonster, move: Move) -> None:
    _run_from(state, state.seats[frame.seat], move.cards[0], frame.monsters, frame.may_object)


def _run_from(state: State, seat: Seat, card: int, left: tuple[int, ...], may_object: bool) -> None:
    state.push(Flee(seat.number, tuple([other for other in left if other != card])))
    if seat.number in state.the_fight().free and not pursuit(state, seat, card):
        state.push(GotAway(seat.number, card, id=state.new_id()))
    else:
        state.push(BeforeRun(seat.number, card, may_object, id=state.new_id()))


def run(state: State, frame: BeforeRun) -> None:
    seat = state.seats[frame.seat]
    rule = pursuit(state, seat, frame.monster)
    if rule == "spares":
        state.tell(Event("escape", frame.seat, card=frame.monster, word="spared"))
    elif rule == "inescapable":
        _caught(state, seat, frame.monster)
    elif rule == "escapable":
        _escaped(state, seat, frame.monster, "free")
    else:
        rolls.throw(state, frame.seat, "run", frame.monster)


def settle_roll(state: State, roll: Roll, total: int) -> None:
    if total >= rolls.ESCAPE:
        _escaped(state, state.seats[roll.seat], roll.card, "roll")
    else:
        _caught(state, state.seats[roll.seat], roll.card)


def get_clear(state: State, frame: GotAway) -> None:
    _escaped(state, state.seats[frame.seat], frame.monster, "free")


def _escaped(state: State, seat: Seat, monster: int, how: str) -> None:
    state.tell(Event("escape", seat.number, card=monster, word=how))
    for card in in_force(state, seat):
        triggers.fire(state, "escape", Cause(card, seat.number, monster=monster))
    triggers.fire(state, "escape", Cause(_face(state, monster), seat.number, monster=monster, harm=True))


def _caught(state: State, seat: Seat, monster: int) -> None:
    face = _face(state, monster)
    state.tell(Event("caught", seat.number, card=monster))
    state.run(state.faces[face].bad_stuff, Cause(face, seat.number, monster=monster, harm=True))


# Escaping with no roll


def _attempt(state: State) -> tuple[int, int]:
    """Who has yet to get away from which monster in the window at hand."""
    window = state.window()
    if isinstance(window, BeforeRun):
        return window.seat, window.monster
    if isinstance(window, Roll) and window.reason == "run":
        return window.seat, window.card
    return NONE, NONE


def why_not_slip_away(state: State, seat: Seat, every: bool, sure: bool = False) -> str | None:
    """With `sure`, from monsters that cannot be escaped too."""
    runner, monster = _attempt(state)
    ahead = [monster] if runner == seat.number else []
    if every:
        for frame in state.stack:
            if isinstance(frame, Flee) and frame.seat == seat.number:
                ahead += [card for card in frame.monsters if monster_in_fight(state, card)]
    if not ahead or seat.dead or (every and seat.number in _already_clear(state, sure)):
        return "There is nothing left to run from."
    rules = [pursuit(state, seat, card) for card in ahead]
    if "" in rules or (sure and "inescapable" in rules):
        return None
    return "This monster cannot be escaped." if "inescapable" in rules else "No roll is needed to get away."


def _already_clear(state: State, sure: bool) -> tuple[int, ...]:
    return state.the_fight().sure if sure else state.the_fight().free


def slip_away(state: State, seat: Seat, every: bool, sure: bool = False) -> None:
    if why_not_slip_away(state, seat, every, sure):
        state.outcome = 0
        return
    if sure:
        state.amend_fight(sure=(*state.the_fight().sure, seat.number))
    if every:
        state.amend_fight(free=(*state.the_fight().free, seat.number))
    runner, monster = _attempt(state)
    if runner == seat.number and not pursuit(state, seat, monster):
        state.stack[state.window_index()] = GotAway(runner, monster, id=state.new_id())


def sacrifice(state: State, seat: Seat, card: int) -> None:
    """The seat escapes every monster, and says whether the other munchkin does."""
    slip_away(state, seat, every=True, sure=True)
    for other in state.munchkins():
        if other is not seat and why_not_slip_away(state, other, every=True, sure=True) is None:
            state.push(PickCompany(seat.number, card, other.number, id=state.new_id()))


def ask_company(state: State, frame: PickCompany) -> Asked:
    prompt = "You are getting away. Does the other munchkin come with you?"
    return Asked("may", prompt, card=frame.card, other=frame.other, options=("Bring them", "Leave them"))


def answer_company(state: State, frame: PickCompany, move: Move) -> None:
    if move.option == 1:
        slip_away(state, state.seats[frame.other], every=True, sure=True)


def ask_escape(state: State, frame: PickEscape) -> Asked:
    prompt = f"{state.faces[frame.card].name} offers you a way out."
    return Asked("may", prompt, card=frame.card, options=("Escape", "Take my chances"))


def answer_escape(state: State, frame: PickEscape, move: Move) -> None:
    if move.option == 1:
        slip_away(state, state.seats[frame.seat], frame.every)


# Who runs first


def why_not_object(state: State, seat: Seat) -> str | None:
    top = state.stack[-1]
    if isinstance(top, BeforeRun) and top.may_object and state.the_fight().helper == seat.number:
        return None
    return "Only the helper can object, before the first attempt to Run Away."


def dispute_order(state: State, seat: Seat) -> None:
    while not isinstance(state.stack[-1], EndFlight):
        state.stack.pop()
    state.tell(Event("object", seat.number))
    state.push(RollOff((tuple([each.number for each in state.munchkins()]),)))


def roll_for_order(state: State, frame: RollOff) -> None:
    winner = rolls.first_in_line(state, frame)
    if winner != NONE:
        state.push(PickRunner(winner, id=state.new_id()))


def ask_runner(state: State, frame: PickRunner) -> Asked:
    return Asked("flee", "Choose who runs first.", seats=tuple([seat.number for seat in state.munchkins()]))


def answer_runner(state: State, frame: PickRunner, move: Move) -> None:
    fight.queue_flight(state, move.seat, may_object=False)
