"""Drawing cards, face down and face up, and the cards that fire as they are drawn."""

from typing import Final

from doorkick.engine.events import EVERYONE, Event
from doorkick.engine.faces import DECK_NAMES, DOOR, TREASURE
from doorkick.engine.moves import NONE
from doorkick.rules import curses, triggers, zones
from doorkick.rules.frames import Arrive, BeforeDraw, DrawCards, Spend
from doorkick.rules.records import Cause
from doorkick.rules.state import Seat, State

FIRINGS_PER_MOVE: Final = 50
"""Cards that draw each other could go on for ages. Past this many in one move, they are just discarded."""


def top_card(state: State, deck: int) -> int:
    """Take the top card, reshuffling the discards if need be. NONE if both are empty."""
    if not state.decks[deck] and state.discards[deck]:
        cards = state.discards[deck]
        state.dice.shuffle(cards)
        state.decks[deck], state.discards[deck] = cards, []
        state.tell(Event("shuffle", amount=len(cards), word=DECK_NAMES[deck]))
    return state.decks[deck].pop() if state.decks[deck] else NONE


def deal(state: State, seat: Seat, count: int) -> None:
    state.push(DrawCards(seat.number, TREASURE, count))
    state.push(DrawCards(seat.number, DOOR, count))


def _may_replace(state: State, seat: Seat) -> bool:
    """Whether to wait for the seat before its face-up Treasure. Everyone can see all of this."""
    replaceable = bool(seat.hand and state.discards[TREASURE])
    return any(
        power.when == "face_up_draw" and (replaceable or not power.replaces_draw)
        for card in seat.active
        for power in state.faces[card].powers
    )


def draw_cards(state: State, frame: DrawCards) -> None:
    seat = state.seats[frame.seat]
    if seat.dead or frame.count <= 0:
        return
    if frame.may_replace and _may_replace(state, seat):
        state.push(BeforeDraw(frame.seat, frame.count, id=state.new_id()))
        return
    drawn: list[int] = []
    firing = NONE
    while len(drawn) < frame.count:
        card = top_card(state, frame.deck)
        if card == NONE or state.faces[card].fires_when_drawn or _hits(state, card, frame.facing):
            firing = card
            break
        drawn.append(card)
        _keep(state, seat, card, frame.facing)
    deck = DECK_NAMES[frame.deck]
    if drawn and frame.facing == "down":
        zones.tell_privately(
            state, Event("draw", frame.seat, amount=len(drawn), word=deck), drawn, 1 << frame.seat
        )
    elif drawn:
        state.tell(Event("draw_face_up", frame.seat, cards=tuple(drawn), word=deck))
    if firing != NONE:
        state.middle.append(firing)
        state.tell(Event("draw_face_up", frame.seat, cards=(firing,), word=deck))
        state.push(DrawCards(frame.seat, frame.deck, frame.count - len(drawn) - 1, frame.facing))
        state.push(Arrive(frame.seat, firing, frame.facing))


def _hits(state: State, card: int, facing: str) -> bool:
    return facing == "up" and state.faces[card].is_curse


def _keep(state: State, seat: Seat, card: int, facing: str) -> None:
    if facing == "pot":
        state.pot.append(card)
    else:
        zones.to_hand(state, seat, card, 0 if facing == "down" else EVERYONE)


def arrive(state: State, frame: Arrive) -> None:
    seat = state.seats[frame.seat]
    if state.faces[frame.card].fires_when_drawn or seat.dead:
        # It is discarded last, so that its own draws cannot find it again.
        state.push(Spend((frame.card,)))
        state.firings += 1
        if state.firings <= FIRINGS_PER_MOVE and triggers.may_chain(state):
            triggers.fire(state, "drawn", Cause(frame.card, frame.seat, facing=frame.facing))
    elif _hits(state, frame.card, frame.facing) and triggers.may_chain(state):
        curses.send(state, frame.card, seat)
    else:
        state.middle.remove(frame.card)
        _keep(state, seat, frame.card, "pot" if frame.facing == "pot" else "up")


def draw_as_usual(state: State, frame: BeforeDraw) -> None:
    state.push(DrawCards(frame.seat, TREASURE, frame.count, "pot"))


def replaceable(state: State) -> list[int]:
    """The discards, top first, that could stand in for the face-up draw at hand: a kick, or Treasure."""
    window = state.window()
    if isinstance(window, BeforeDraw):
        return state.discards[TREASURE][::-1][: window.count]
    return state.discards[DOOR][-1:]
