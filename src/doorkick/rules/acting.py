"""Carrying out a move that has been found legal."""

from doorkick.engine.events import Event
from doorkick.engine.moves import Move
from doorkick.rules import (
    abilities,
    charity,
    escape,
    flow,
    gear,
    help,
    offers,
    playing,
    questions,
    roles,
    selling,
    trade,
)
from doorkick.rules.frames import BeforeRun, Turn
from doorkick.rules.state import Seat, State


def carry_out(state: State, seat: Seat, move: Move) -> None:
    kind = move.kind
    if kind == "pass":
        flow.pass_for(state, seat)
        return
    if kind in ("accept", "decline", "withdraw"):
        _settle_offer(state, move)
    else:
        top = state.stack[-1]
        if state.after_combat and isinstance(top, Turn) and seat.number == state.turn:
            state.after_combat = False
            state.forget()
        elif (
            isinstance(top, BeforeRun)
            and state.in_combat(seat)
            and kind in ("play", "discard")
            and not move.ability
        ):
            state.cancel_passes()
        if not (_with_others(state, seat, move) or _with_cards(state, seat, move)):
            state.game.carry_out(state, seat, move)
    # Talk moves no card, so it leaves the game where it had stopped.
    if kind not in ("trade", "ask", "offer", "decline", "withdraw"):
        flow.advance(state, bystanding=kind in ("accept", "equip", "unequip"))


def _with_cards(state: State, seat: Seat, move: Move) -> bool:
    kind = move.kind
    if kind == "play" and move.ability == 0:
        playing.place(state, seat, move)
    elif kind in ("play", "use"):
        abilities.perform(state, seat, move)
    elif kind == "discard":
        roles.discard(state, seat, move)
    elif kind == "equip":
        gear.equip(state, seat, move)
    elif kind == "unequip":
        gear.unequip(state, seat, move)
    elif kind == "entrust":
        gear.entrust(state, seat, move)
    elif kind == "sell":
        selling.sell(state, seat, move)
    else:
        return False
    return True


def _with_others(state: State, seat: Seat, move: Move) -> bool:
    kind = move.kind
    if kind == "trade":
        trade.propose(state, seat, move)
    elif kind == "give":
        charity.give(state, seat, move)
    elif kind == "choose":
        questions.choose(state, move)
    elif kind == "leave":
        help.dismiss(state)
    elif kind == "object":
        escape.dispute_order(state, seat)
    elif kind in ("ask", "offer"):
        help.propose(state, seat, move)
    else:
        return False
    return True


def _settle_offer(state: State, move: Move) -> None:
    offer = offers.find(state, move.offer)
    assert offer is not None
    if move.kind == "decline":
        offers.decline(state, offer)
    elif move.kind == "withdraw":
        offers.lapse(state, offer, "withdrawn")
    else:
        offers.remove(state, offer)
        state.tell(Event("accept", offer.to, offer.by, offer=offer))
        if offer.kind == "trade":
            trade.carry_out(state, offer)
        else:
            help.accept(state, offer)
