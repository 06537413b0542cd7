"""Listing a seat's moves, its default one, and why its other cards have none."""

from doorkick.engine.moves import NONE, IllegalMove, Move
from doorkick.rules import (
    abilities,
    charity,
    escape,
    flow,
    gear,
    help,
    legality,
    moments,
    plain_moves,
    playing,
    questions,
    roles,
    selling,
    trade,
)
from doorkick.rules.frames import Asking, Charity, Frame, Layout, PickBig, Turn, Window
from doorkick.rules.state import Seat, State, is_open


def moves(state: State, seat: Seat) -> list[Move]:
    if not state.stack:
        return []
    top = state.stack[-1]
    if not isinstance(top, Window):
        return _answers(state, seat, top)
    found = _going_on(state, seat, top)
    if seat.dead:
        return found
    if not is_open(top):
        _card_moves(state, seat, top, type(top) is Layout, found)
        return found
    _answers_to_offers(state, seat, found)
    if seat.free_moves is None:
        seat.free_moves = _free_moves(state, seat, top)
    for move in seat.free_moves:
        found.append(move)
    return found


def can_do_more_than_pass(state: State, seat: Seat) -> bool:
    """For a living seat that may pass at an open window. Its first card in play usually settles it."""
    found: list[Move] = []
    for card in seat.play:
        _arrangements(state, seat, card, found)
        if found:
            return True
    return len(moves(state, seat)) > 1


def _answers(state: State, seat: Seat, top: Frame) -> list[Move]:
    assert isinstance(top, Asking)
    if top.seat != seat.number:
        return []
    sale = selling.listed(state, seat) if isinstance(top, PickBig) else None
    return questions.answers(state, top) + ([sale] if sale is not None else [])


def _free_moves(state: State, seat: Seat, top: Window) -> list[Move]:
    """What may be done at leisure. It stands until `State.forget`."""
    found: list[Move] = []
    _card_moves(state, seat, top, True, found)
    state.game.list_free_moves(state, seat, found)
    if state.fight is not None:
        help.list_moves(state, seat, found)
    trade.list_moves(state, seat, found)
    if state.fight is not None and state.fight.helper == seat.number:
        if not help.why_not_leave(state, seat):
            found.append(Move("leave"))
        if not escape.why_not_object(state, seat):
            found.append(Move("object"))
    return found


def _going_on(state: State, seat: Seat, top: Window) -> list[Move]:
    """The moves that take the game forward, the default first."""
    if flow.may_pass(state, seat):
        return [plain_moves.passing(top.id, top.revision)]
    if seat.number != state.turn:
        return []
    if isinstance(top, Charity):
        return charity.listed(state, top)
    return state.game.turn_moves(state, seat) if isinstance(top, Turn) else []


def _answers_to_offers(state: State, seat: Seat, found: list[Move]) -> None:
    for offer in state.offers:
        if offer.to == seat.number:
            # One that was made since the last change was legal then.
            if offer.id > state.settled_id or not legality.why_not_accepted(state, offer):
                found.append(plain_moves.ACCEPT.of(offer.id))
            found.append(plain_moves.DECLINE.of(offer.id))
        elif offer.by == seat.number:
            found.append(plain_moves.WITHDRAW.of(offer.id))


def _card_moves(state: State, seat: Seat, top: Window, arranging: bool, found: list[Move]) -> None:
    window = flow.window_name(top)
    at_home = seat.number == state.turn or state.phase == "layout"
    for card in seat.hand:
        face = state.faces[card]
        timely = arranging and (at_home or not face.waits_for_turn or card in seat.fresh)
        if timely and (face.stays or face.is_item or (face.is_monster and window == "fight")):
            playing.list_moves(state, seat, card, found)
        if face.spent and window in face.windows:
            abilities.list_moves(state, seat, "play", card, found)
    for card in seat.play:
        face = state.faces[card]
        usable = bool(face.powers) and window in face.windows
        if usable and face.is_item and face.spent:
            abilities.list_moves(state, seat, "play", card, found)
        elif usable and card in seat.active:
            abilities.list_moves(state, seat, "use", card, found)
        if arranging:
            _arrangements(state, seat, card, found)
    if seat.room != NONE:
        abilities.list_moves(state, seat, "use", seat.room, found)
    if state.fight is not None and state.in_combat(seat):
        for monster in state.fight.monsters:
            abilities.list_moves(state, seat, "use", monster.card, found)


def _arrangements(state: State, seat: Seat, card: int, found: list[Move]) -> None:
    face = state.faces[card]
    if face.kind == "item" and card in seat.active:
        if not gear.why_not_unequip(state, seat, card):
            found.append(plain_moves.UNEQUIP.of(card))
    elif face.kind == "item":
        if not gear.why_not_equip(state, seat, card):
            found.append(plain_moves.EQUIP.of(card))
    elif not roles.why_not_discard(state, seat, card):
        found.append(plain_moves.DISCARD.of(card))
    if face.holds_item and card in seat.active:
        for item in seat.play + seat.hand:
            if state.faces[item].is_gear:
                move = plain_moves.aimed("entrust", item, 0, NONE, card, "")
                if not gear.why_not_entrust(state, seat, move):
                    found.append(move)


def default_move(state: State, seat: Seat) -> Move:
    if state.stack:
        top = state.stack[-1]
        if isinstance(top, Asking) and top.seat == seat.number:
            default = questions.asked(state, top).default
            return next(move for move in questions.answers(state, top) if move.option in (0, default))
        for offer in state.offers if state.is_open() else ():
            if offer.to == seat.number:
                return Move("decline", offer=offer.id)
        if isinstance(top, Window):
            for move in _going_on(state, seat, top):
                return move
    raise IllegalMove("The game is not waiting for you.")


def reasons(state: State, seat: Seat) -> dict[int, str]:
    lit = {move.card for move in moves(state, seat)}
    return {card: _reason(state, seat, card) for card in seat.hand + seat.play if card not in lit}


def _reason(state: State, seat: Seat, card: int) -> str:
    general = legality.why_not_acting(state, seat)
    if general:
        return general
    face = state.faces[card]
    if face.powers and (face.spent and (card in seat.hand or face.is_item)):
        return abilities.why_unlisted(state, seat, card, face.powers[0])
    if card in seat.hand:
        if face.is_monster and isinstance(state.stack[-1], Turn) and state.is_turn_of(seat):
            return state.game.why_not(state, seat, Move("trouble", card)) or ""
        return playing.why_not_placed(state, seat, card) or gear.why_not_free(state, seat, NONE) or ""
    if face.is_gear:
        move = Move("unequip" if card in seat.active else "equip", card)
    else:
        move = Move("discard", card)
    return legality.refusal(state, seat, move) or moments.why_closed(state) or ""
