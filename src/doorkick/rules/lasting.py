"""Effects that stay with a player. A Curse that leaves one lies on the table as a reminder."""

from doorkick.cards import effects as fx
from doorkick.engine.events import Event
from doorkick.engine.moves import NONE
from doorkick.rules import zones
from doorkick.rules.records import Cause, Lasting
from doorkick.rules.state import Seat, State


def text_of(state: State, lasting: Lasting) -> str:
    effect = state.step(lasting.card, lasting.step).effect
    assert isinstance(effect, (fx.Linger, fx.NextTurn))
    return effect.text


def settle_on(state: State, seat: Seat, card: int, step: int, by: int = NONE) -> None:
    lasting = Lasting(card, step, by)
    seat.lasting += (lasting,)
    if state.faces[card].is_curse and card in state.middle:
        state.middle.remove(card)
        seat.play.append(card)
    zones.touch(state, seat)
    state.tell(Event("linger", seat.number, card=card, word=text_of(state, lasting)))


def steps_of_curse(state: State, card: int) -> list[int]:
    """The steps by which a Curse would stay on the table; none for any other card."""
    face = state.faces[card]
    steps = face.steps if face.is_curse else []
    return [number for number, step in enumerate(steps) if isinstance(step.effect, (fx.Linger, fx.NextTurn))]


def place_curse(state: State, seat: Seat, card: int) -> None:
    """Put a lasting Curse in front of the seat without its other effects."""
    seat.play.append(card)
    for step in steps_of_curse(state, card):
        settle_on(state, seat, card, step)


def _end(state: State, seat: Seat, lasting: Lasting) -> None:
    seat.lasting = tuple([other for other in seat.lasting if other is not lasting])
    zones.touch(state, seat)
    reminder = state.faces[lasting.card].is_curse and lasting.card in seat.play
    if reminder and not any(other.card == lasting.card for other in seat.lasting):
        zones.discard(state, seat, [lasting.card], "ended")


def end_with(state: State, seat: Seat, occasion: str) -> None:
    """End what lasts for the seat's next combat, its next jump, or the turn."""
    for lasting in seat.lasting:
        effect = state.step(lasting.card, lasting.step).effect
        if isinstance(effect, fx.Linger) and effect.lasts == occasion:
            _end(state, seat, lasting)


def end_with_slots(state: State, seat: Seat, slots: list[str]) -> None:
    """Harm has taken what was equipped in these slots."""
    for lasting in seat.lasting:
        effect = state.step(lasting.card, lasting.step).effect
        if isinstance(effect, fx.Linger) and effect.until_lost and effect.until_lost in slots:
            _end(state, seat, lasting)


def fall_due(state: State, seat: Seat) -> None:
    """The seat's turn begins: run what was put off until now, oldest first."""
    for lasting in seat.lasting[::-1]:
        step = state.step(lasting.card, lasting.step)
        if isinstance(step.effect, fx.NextTurn):
            state.tell(Event("trigger", seat.number, card=lasting.card, word=step.effect.text))
            state.run(step.blocks[0], Cause(lasting.card, seat.number, harm=True))
            _end(state, seat, lasting)
