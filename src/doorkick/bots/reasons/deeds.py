"""Any move, as an instruction to its seat."""

from typing import Final

from doorkick.bots.reasons.naming import Namer
from doorkick.engine.moves import NONE, Move, Offer
from doorkick.engine.views import View

_PLAIN: Final = {
    "kick": "Kick the door",
    "loot": "Loot the room",
    "end": "End your turn",
    "object": "Dispute who runs first",
    "withdraw": "Withdraw your offer",
    "leave": "Leave the fight",
    "engage": "Fight",
    "search": "Search the room",
    "rest": "Rest",
    "gather": "Pick up what lies here",
}
_WITH_A_CARD: Final = {
    "trouble": "Look for trouble with",
    "discard": "Discard",
    "equip": "Equip",
    "unequip": "Take off",
    "drop": "Drop",
}
_PICKING: Final = {
    "lose": "Give up",
    "drop": "Drop",
    "keep": "Keep",
    "give": "Give",
    "flee": "Run first from",
    "order": "Start with",
    "monster": "Pick",
}


def answered(view: View, move: Move) -> Offer | None:
    """The offer that the move accepts, declines or withdraws."""
    for offer in view.offers:
        if offer.id == move.offer:
            return offer
    return None


def terms_of(offer: Offer) -> Move:
    """The move that made the offer, less its kind and its seat."""
    return Move(
        "trade" if offer.kind == "trade" else "ask",
        cards=offer.giving,
        taking=offer.taking,
        playing=offer.playing,
        treasures=offer.treasures,
        first=offer.first,
        gold=offer.gold,
    )


def deed(name: Namer, move: Move) -> str:
    kind = move.kind
    if kind in _PLAIN:
        return _PLAIN[kind]
    if kind in _WITH_A_CARD:
        return f"{_WITH_A_CARD[kind]} {name.card(move.card)}"
    if kind in ("play", "use"):
        return _playing(name, move)
    if kind in ("trade", "ask", "offer", "accept", "decline"):
        return _dealing(name, move)
    if kind == "choose":
        return _choosing(name, move)
    if kind == "entrust":
        return f"Give {name.card(move.card)} to {name.card(move.on)}"
    if kind == "sell":
        return f"Sell {name.cards(move.cards)}"
    if kind == "buy":
        return f"Buy a level with {name.cards(move.cards) if move.cards else 'your gold'}"
    if kind == "give":
        cards = name.cards(move.cards)
        return f"Discard {cards}" if move.seat == NONE else f"Give {cards} to {name.seat(move.seat)}"
    return f"Go to {name.place(move.place)}" if kind == "walk" else _passing(name.view)


def _passing(view: View) -> str:
    question, fight = view.question, view.fight
    if question is None:
        return "Wait"
    if question.kind == "layout":
        return "Say that you are ready"
    if question.kind == "before_run" and question.seat == view.seat:
        return "Run"
    if question.kind == "fight" and fight is not None and fight.fighter == view.seat:
        return "Roll the dice" if fight.odds else "Finish the fight" if fight.winning else "Run away"
    return "Pass"


def _playing(name: Namer, move: Move) -> str:
    view = name.view
    card, face = name.card(move.card), view.cards.faces[move.card]
    if move.kind == "play":
        words = f"Play {card}"
    elif face.kind == "room":
        words = f"Take the Deal in {card}"
    elif face.is_monster:
        words = f"Do what {card} allows"
    else:
        words = f"Use {card}" if name.means(move) == card else f"Use {name.means(move)} ({card})"
    if move.on != NONE:
        words += f" on {name.card(move.on)}"
    elif move.seat != NONE:
        words += f" on {'yourself' if move.seat == view.seat else name.seat(move.seat)}"
    elif move.side:
        is_in = view.fight is not None and view.seat in (view.fight.fighter, view.fight.helper)
        words += " for your side" if is_in and move.side == "munchkins" else f" for the {move.side}"
    if move.partner != NONE:
        words += f" with {name.card(move.partner)}"
    return f"{words}, giving up {name.cards(move.cards)}" if move.cards else words


def _dealing(name: Namer, move: Move) -> str:
    if move.kind == "ask":
        return f"Ask {name.seat(move.seat)} to help for {name.fee(move)}"
    if move.kind == "offer":
        return f"Offer to help {name.seat(move.seat)} for {name.fee(move)}"
    if move.kind == "trade":
        giving, taking = name.goods(move.cards, move.gold), name.goods(move.taking, -move.gold)
        swap = f" for {taking}" if move.taking or move.gold < 0 else " as a gift"
        return f"Offer {name.seat(move.seat)} {giving}{swap}"
    offer = answered(name.view, move)
    return f"{move.kind.title()} the offer" + ("" if offer is None else f" from {name.seat(offer.by)}")


def _choosing(name: Namer, move: Move) -> str:
    question = name.view.question
    if question is None or question.kind == "cards":
        verb = _PICKING.get("" if question is None else question.purpose, "Take")
        if not move.cards and question is not None and question.purpose == "take":
            return "Take a card from their hand"
        return f"{verb} {name.cards(move.cards)}"
    if question.kind == "seat":
        return f"Choose {'yourself' if move.seat == name.view.seat else name.seat(move.seat)}"
    if question.kind == "place":
        return f"Choose {name.place(move.place)}"
    return f"Choose “{question.options[move.option - 1].rstrip('.')}”"
