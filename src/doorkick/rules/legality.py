"""Why a move is refused. Nothing here changes the game, or depends on what the mover cannot see."""

from typing import Any, Final

from doorkick.engine.moves import NONE, Move, Offer
from doorkick.rules import (
    abilities,
    charity,
    escape,
    flow,
    gear,
    help,
    moments,
    offers,
    playing,
    questions,
    roles,
    selling,
    trade,
)
from doorkick.rules.frames import Asking, PickBig
from doorkick.rules.state import Seat, State

_PLAY: Final = ("card", "ability", "seat", "on", "side", "partner", "cards")
_HELP: Final = ("seat", "cards", "playing", "treasures", "first", "gold")
_FIELDS: Final[dict[str, tuple[str, ...]]] = {
    "kick": (),
    "loot": (),
    "trouble": ("card",),
    "end": (),
    "pass": ("question", "revision"),
    "object": (),
    "play": _PLAY,
    "use": _PLAY,
    "discard": ("card",),
    "equip": ("card",),
    "unequip": ("card",),
    "entrust": ("card", "on"),
    "sell": ("cards",),
    "trade": ("seat", "cards", "taking", "gold"),
    "ask": _HELP,
    "offer": _HELP,
    "accept": ("offer",),
    "decline": ("offer",),
    "withdraw": ("offer",),
    "leave": (),
    "choose": ("question", "cards", "seat", "option", "place"),
    "give": ("question", "cards", "seat"),
    "walk": ("place", "path"),
    "engage": (),
    "search": (),
    "rest": (),
    "gather": (),
    "drop": ("card",),
    "buy": ("cards",),
}
_BLANK: Final = Move("pass")
_UNUSED: Final[dict[str, list[tuple[str, object]]]] = {
    kind: [
        (name, getattr(_BLANK, name))
        for name in Move.__struct_fields__
        if name not in used and name not in ("kind", "pick", "terms")
    ]
    for kind, used in _FIELDS.items()
}


def _why_malformed(state: State, move: Move) -> str | None:
    kind = move.kind
    if kind not in _UNUSED:
        return f"There is no move called {move.kind!r}."
    given: Any = move
    if not all(isinstance(each, tuple) for each in [given.cards, given.taking, given.playing, given.path]):
        return "A move holds its cards, and its path, in tuples."
    for name, blank in _UNUSED[kind]:
        value = getattr(move, name)
        if value is not blank and value != blank:
            return f"A {kind!r} move takes no {name!r}."
    return None if NONE <= move.seat < len(state.seats) else f"There is no seat {move.seat}."


def why_not_acting(state: State, seat: Seat) -> str | None:
    """Why the seat can do nothing with its cards just now."""
    if not state.stack:
        return "The game is over."
    top = state.stack[-1]
    if isinstance(top, Asking):
        return (
            "Answer the question first."
            if top.seat == seat.number
            else "Somebody has a choice to make first."
        )
    return "You are dead for now." if seat.dead else None


def refusal(state: State, seat: Seat, move: Move) -> str | None:
    if not state.stack:
        return "The game is over."
    reason = _why_malformed(state, move)
    if reason:
        return reason
    kind = move.kind
    top = state.stop()
    if move.question and move.question != top.id:
        return "That moment has passed."
    if kind == "pass":
        return _why_not_pass(state, seat, move)
    if kind == "choose":
        return questions.why_not_choose(state, seat, move)
    if kind == "sell" and isinstance(top, PickBig) and top.seat == seat.number:
        return selling.why_not_sell(state, seat, move)
    if kind != "end" or isinstance(top, Asking):
        reason = why_not_acting(state, seat)
    return reason or _why_not_act(state, seat, move)


def _why_not_pass(state: State, seat: Seat, move: Move) -> str | None:
    if not flow.may_pass(state, seat):
        return "The game is not waiting for you to pass."
    if move.question and move.revision != state.revision():
        return "Something has been played since. Look again before you pass."
    return None


def _why_not_act(state: State, seat: Seat, move: Move) -> str | None:
    kind = move.kind
    if kind == "play" and move.ability == 0:
        return playing.why_not(state, seat, move)
    if kind in ("play", "use"):
        return abilities.why_not(state, seat, move)
    if kind in ("discard", "equip", "unequip", "entrust"):
        return moments.why_not_arranging(state) or _why_not_arrange(state, seat, move)
    return moments.why_closed(state) or _why_not_at_leisure(state, seat, move)


def _why_not_arrange(state: State, seat: Seat, move: Move) -> str | None:
    if move.kind == "discard":
        return roles.why_not_discard(state, seat, move.card)
    if move.kind == "equip":
        return gear.why_not_equip(state, seat, move.card)
    if move.kind == "unequip":
        return gear.why_not_unequip(state, seat, move.card)
    return gear.why_not_entrust(state, seat, move)


def _why_not_at_leisure(state: State, seat: Seat, move: Move) -> str | None:
    kind = move.kind
    if kind == "give":
        return charity.why_not_give(state, seat, move)
    if kind == "sell":
        return selling.why_not_sell(state, seat, move)
    if kind == "trade":
        return trade.why_not_propose(state, seat, move)
    if kind in ("ask", "offer"):
        return help.why_not_propose(state, seat, move)
    if kind == "leave":
        return help.why_not_leave(state, seat)
    if kind == "object":
        return escape.why_not_object(state, seat)
    if kind not in ("accept", "decline", "withdraw"):
        return state.game.why_not(state, seat, move)
    offer = offers.find(state, move.offer)
    if offer is None:
        return "That offer is not on the table."
    if seat.number != (offer.by if kind == "withdraw" else offer.to):
        return "That offer is not yours to settle."
    return why_not_accepted(state, offer) if kind == "accept" else None


def why_not_accepted(state: State, offer: Offer) -> str | None:
    return trade.why_not_accept(state, offer) if offer.kind == "trade" else help.why_not_accept(state, offer)
