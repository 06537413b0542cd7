"""What was behind a kicked door, or behind an Epic character's two.

Curses come first, then the cards that go to the hand, and last the monsters, which are fought together.
"""

from msgspec.structs import replace

from doorkick.cards import effects as fx
from doorkick.engine.events import Event
from doorkick.engine.faces import Face
from doorkick.engine.moves import NONE, Move, Pick
from doorkick.rules import curses, fight
from doorkick.rules.asked import Asked
from doorkick.rules.frames import Arrive, Doors, PickCurse, PickSteed, Spend
from doorkick.rules.records import Cause
from doorkick.rules.state import Seat, State


def _without(doors: Doors, card: int) -> Doors:
    return replace(doors, cards=tuple([other for other in doors.cards if other != card]))


def _curses(state: State, doors: Doors) -> list[int]:
    return [card for card in doors.cards if state.faces[card].is_curse]


def _joins_monster(face: Face) -> bool:
    """Whether all that it does is to enhance a monster or copy it, with nothing to choose or pay."""
    if not face.spent or len(face.powers) != 1:
        return False
    power = face.powers[0]
    plain = power.cost is None and power.condition is None and power.when == "any"
    return plain and all(
        isinstance(effect, fx.Enhance) or effect == fx.AddMonster("copy") for effect in power.effects
    )


def resolve(state: State, doors: Doors) -> None:
    seat = state.seats[doors.seat]
    if seat.dead:
        state.push(Spend(doors.cards))
        return
    hexes = _curses(state, doors)
    foes = [card for card in doors.cards if state.faces[card].is_monster or card in doors.fought]
    rest = [card for card in doors.cards if card not in foes]
    steeds = [card for card in rest if state.faces[card].kind == "steed"]
    kept = [card for card in rest if not (foes and _joins_monster(state.faces[card]))]
    if len({state.faces[card].name for card in hexes}) > 1:
        state.push(PickCurse(doors.seat, doors, id=state.new_id()))
    elif hexes:
        _suffer(state, doors, hexes[0])
    elif steeds:
        state.push(PickSteed(doors.seat, steeds[0], doors, id=state.new_id()))
    elif kept:
        _take(state, doors, kept[0])
    elif foes:
        _fight(state, seat, foes, rest)


def _go_on(state: State, doors: Doors, card: int) -> None:
    if len(doors.cards) > 1:
        state.push(_without(doors, card))


def _suffer(state: State, doors: Doors, card: int) -> None:
    _go_on(state, doors, card)
    curses.send(state, card, state.seats[doors.seat], kicked=True)


def _take(state: State, doors: Doors, card: int) -> None:
    _go_on(state, doors, card)
    state.push(Arrive(doors.seat, card, "up"))


def _fight(state: State, seat: Seat, foes: list[int], enhancers: list[int]) -> None:
    state.phase = "end"
    fight.begin(state, seat, foes)
    for card in enhancers:
        power = state.faces[card].powers[0]
        fight.lay_in(state, card)
        state.tell(Event("play", seat.number, card=card, on=foes[0], amount=power.number))
        state.run(power.block, Cause(card, seat.number, on=foes[0]))


def ask_curse(state: State, frame: PickCurse) -> Asked:
    return Asked(
        "order", "Choose the one that hits you first.", pick=Pick(tuple(_curses(state, frame.doors)), 1, 1)
    )


def answer_curse(state: State, frame: PickCurse, move: Move) -> None:
    _suffer(state, frame.doors, move.cards[0])


def ask_steed(state: State, frame: PickSteed) -> Asked:
    face = state.faces[frame.card]
    prompt = f"Take {face.name} into your hand, or fight it as a Level {face.level} monster?"
    return Asked("steed", prompt, card=frame.card, other=NONE, options=("Take it", "Fight it"))


def answer_steed(state: State, frame: PickSteed, move: Move) -> None:
    if move.option == 1:
        _take(state, frame.doors, frame.card)
    else:
        state.push(replace(frame.doors, fought=(*frame.doors.fought, frame.card)))
