"""Events: what a move made happen, in order."""

from collections.abc import Iterable
from typing import Final, Literal

from msgspec import Struct

from doorkick.engine.moves import NONE, Offer

EVERYONE: Final = 0xFFFF
SPECTATOR: Final = 15
"""The seat number of someone who only watches."""

EventKind = Literal[
    "ready",  # seat has laid out its character
    "turn",  # seat's turn begins; amount: its number
    "shuffle",  # word: the deck; amount: its new size; cards, if only those discards went back into it
    "kick",  # seat; card: what was behind the door (NONE if the deck is empty). An Epic seat kicks two
    "loot",  # seat Loots the Room; a draw follows
    "trouble",  # seat; card
    "draw",  # seat; word: the deck; amount; cards, for those who see them
    "draw_face_up",  # seat; word: the deck; cards
    "fetch",  # seat takes cards from the discards
    "trigger",  # card fires for seat; word: its sentence
    "play",  # seat; card; the target in other (a seat), on (a card) or word (a side); cards: a partner;
    # amount: the ability, or 0 if the card only went into play
    "use",  # seat; card; word: the ability's name, or ""; the target in other or on
    "equip",  # seat; card
    "unequip",  # seat; card
    "entrust",  # seat gives card to on
    "discard",  # seat; cards; word: "choice", "cost", "harm", "charity", "replaced", "surplus",
    # "ended" or "body"
    "sell",  # seat; cards; amount: the gold; a level event follows
    "transfer",  # cards go from seat to other; amount; word: "trade", "deal", "theft", "taken", "surplus",
    # "charity" or "body". Those who may not see the cards get none. Enhancers go with their Item, unnamed.
    "level",  # seat; amount: the change; total: the new Level; word: "kill", "sale", "card" or "correction"
    "sex",  # seat; word: the new one
    "curse",  # card arrives at seat; other: who cast it, or NONE
    "curse_ignored",  # seat; card
    "curse_cancelled",  # seat: the victim; card
    "spared",  # the Curse card will do nothing to seat
    "seal_opens",  # seat; card; total: how many are now open; word: "card", "death", "die" or "correction"
    "seal_closes",  # seat; card; total: how many are still open; word: "card", "levels" or "correction"
    "overruled",  # card's reward for seat; word: "no_kill" if it is void, "later" if it waits for the win
    "linger",  # seat is left with an effect of card; word: its sentence
    "unharmed",  # card's Curse or Bad Stuff found nothing to take from seat
    "option",  # seat chose word, on card
    "manual",  # card's text is carried out by hand, for seat; word: "begins", "done", or "kept" if it stays
    "fight",  # seat faces card
    "join",  # card joins the fight; on: the monster whose face it has
    "remove",  # monster card leaves the fight; word: "killed" or "gone"
    "hand_over",  # the fight passes from seat to other
    "offer",  # seat to other; offer; word: "counter" if it answers one
    "accept",  # seat accepts other's offer
    "decline",  # seat declines other's offer
    "lapse",  # offer is off; word: "withdrawn" or ""
    "help",  # seat helps other; word: "forced" or ""
    "leave",  # the helper, seat, is out of the fight
    "pass",  # seat; word: the kind of question
    "object",  # seat
    "win_fight",  # seat, helped by other; cards: the monsters killed; amount against total
    "lose_fight",  # seat, helped by other; cards: the monsters; amount against total
    "roll",  # seat; amount: the face; total: with modifiers; card: the cause;
    # word: "run", "order", "card" or "seal". In Quest also "search"; "combat" (card: the monster, if it is
    # one's die); "color" and "prowl" (the Monster Die); and "power" (a d10; total: the most that works)
    "set_die",  # seat; amount: the face; total
    "escape",  # seat from monster card; word: "roll", "free" or "spared"
    "caught",  # seat by monster card
    "share",  # seat takes cards from the Treasure won
    "die",  # seat; cards: the body
    "survive",  # seat would have died, but for card; a level event may follow
    "revive",  # seat
    "show",  # seat shows its hand to other (NONE: everyone); amount; cards, for those who see them
    "correction",  # proposed by seat. By word: "death", "sex", "escape", a blind "discard" or a "roll" of
    # amount befalls other; card goes to other's "hand" or "play", or to the "discards" or
    # the "fight"; other draws a "door" or "treasure"; other's "level" is total; amount is added to the
    # "munchkins" or "monsters"; a Seal is to "open" or "close"; amount is added to other's "health", "gold"
    # or "moves"
    "game_over",  # seats: the winners; word: the ending, "level", "seventh_seal", "boss" or "monsters"
    # Quest
    "walk",  # seat comes to place; path: the room left, then any link crossed, then a jump's exit;
    # amount: the Moves spent; word: "walk", "help", "flee", "magic", "return" or "lost" (cut off)
    "explore",  # seat finds the room card at place
    "link",  # the link at place is now word; card: the cause, if it was changed by one; amount: 1 if changed
    "monster",  # card appears at place; other: its owner; word: "boss" or ""
    "prowl",  # monster card goes to place; path: the rooms that it left and passed
    "hit",  # seat; amount; total: the Health left; card: the cause
    "heal",  # seat; amount; total
    "gold",  # seat; amount: the change; total; other: whom it came from or went to;
    # word: "card", "cost", "search", "trade", "deal", "theft" or "correction"
    "moves",  # seat gains or loses amount Moves by card; total: how many are left
    "search",  # seat searches place; a roll follows
    "found",  # seat; place; total: the roll; word: "" or what the room now is, "ransacked" or "looted"
    "rest",  # seat
    "drop",  # seat leaves cards, and amount in gold, at place
    "gather",  # seat picks them up
    "buy",  # seat pays cards, and amount in gold; a level event follows
]


class Event(Struct, frozen=True, gc=False, omit_defaults=True):
    """One thing that happened. `EventKind` says which fields each kind uses.

    What only some seats see happens as two events, one with the cards and one without, for two audiences.
    A monster's copy is given as the card that made it.
    """

    kind: EventKind
    seat: int = NONE
    other: int = NONE
    card: int = NONE
    on: int = NONE
    cards: tuple[int, ...] = ()
    seats: tuple[int, ...] = ()
    amount: int = 0
    total: int = 0
    word: str = ""
    offer: Offer | None = None
    audience: int = EVERYONE
    """One bit a seat."""
    place: int = NONE
    path: tuple[int, ...] = ()


def seen_by(events: Iterable[Event], seat: int) -> list[Event]:
    """The events that this seat, or `SPECTATOR`, is told of."""
    return [event for event in events if event.audience >> seat & 1]
