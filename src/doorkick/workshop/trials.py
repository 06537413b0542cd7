"""A game that is dealt at random, but for one card that its author wants to see at work."""

import random
import re
from collections import Counter
from collections.abc import Sequence
from typing import Final

from msgspec import json
from msgspec.structs import replace

from doorkick.cards import terms
from doorkick.cards.card import Card, Pack
from doorkick.cards.dungeon import ENTRANCE_TYPE, GameName, Link
from doorkick.engine.board import ENTRANCE
from doorkick.engine.faces import Face
from doorkick.engine.game import HostedGame
from doorkick.engine.views import Sex
from doorkick.quest import setup as quest
from doorkick.quest.position import BoardSetup, PawnSetup, RoomSetup
from doorkick.rules import kicking, setup
from doorkick.rules.position import Position, SeatSetup

SEATS: Final = 3
BASES: Final[dict[GameName, str]] = {"cards": "classic", "quest": "quest"}
_ENOUGH: Final[dict[GameName, dict[str, int]]] = {
    "cards": {"monsters": 15, "door": 50, "treasure": 40},
    "quest": {"monsters": 15, "door": 25, "treasure": 25, "room": 12, "entrances": 1, "links": 24},
}
"""To deal every hand and leave decks to draw from."""
_HOSTS: Final = {terms.ITEM_ENHANCER: "item", terms.CLASS_ENHANCER: "class", terms.RACE_ENHANCER: "race"}
_LEVEL_TO_LOSE: Final = 4
_NAMES_FOR_SLOTS: Final = (
    ("headgear", "headgear"),
    ("armou?r", "armor"),
    ("footgear", "footgear"),
    ("items?", "1 hand"),
)


def plays_alone(pack: Pack) -> bool:
    counts: Counter[str] = Counter(links=sum(link.copies for link in pack.links))
    for card in pack.cards:
        counts[card.deck] += card.copies
        counts["monsters"] += card.copies * (card.kind == "monster")
        counts["entrances"] += _is_entrance(card)
    return all(counts[what] >= least for what, least in _ENOUGH[pack.game].items())


def arrange(packs: Sequence[Pack], tried: Card, in_hand: bool, sex: Sex, rng: random.Random) -> HostedGame:
    """It is seat 0's turn, and the card is in its hand, or else the first of its kind to turn up.

    A Seal is open already. Raises `ValueError`.
    """
    game = setup.game_of(packs)
    cards = [card for pack in packs for card in pack.cards for _ in range(card.copies)]
    cards.remove(tried)
    rng.shuffle(cards)
    held = in_hand and tried.deck in ("door", "treasure") and not Face(tried).fires_when_drawn
    own = [tried] * held + _companions(tried, cards)
    level, worn = (1, ()) if held else _something_to_lose(tried, cards)
    size = quest.HAND if game == "quest" else kicking.DEAL
    sexes: list[Sex] = [sex, "female", "male"]
    seats = [SeatSetup(1, sexes[seat], _hand(cards, size, [] if seat else own)) for seat in range(SEATS)]
    seats[0] = replace(seats[0], level=max(level, tried.rank), play=worn)
    if not held and tried.kind != "seal":
        cards.insert(0, tried)
    position = Position(
        tuple(seats),
        doors=_deck(cards, "door"),
        treasures=_deck(cards, "treasure"),
        seed=rng.getrandbits(128),
        seals=_deck(cards, "seal"),
        open_seals=(tried,) if tried.kind == "seal" else (),
        stacking=tuple(rule for pack in packs for rule in pack.stacking),
    )
    if game == "cards":
        return setup.arrange(position)
    return quest.arrange(position, _board(packs, cards, tried, rng))


def _is_entrance(card: Card) -> bool:
    return card.kind == "room" and card.type == ENTRANCE_TYPE


def _deck(cards: list[Card], deck: str) -> tuple[Card, ...]:
    return tuple(card for card in cards if card.deck == deck)


def _companions(tried: Card, cards: list[Card]) -> list[Card]:
    """Takes out what shows the card at work: something to enhance, and a Race or Class that it names."""
    program = json.encode(tried.program)
    hosts = (card for card in cards if card.kind == _HOSTS.get(tried.type) and card.deck != "monster")
    named = (card for card in cards if card.role and json.encode(card.name) in program)
    found = [card for card in dict.fromkeys((next(hosts, None), next(named, None))) if card]
    for card in found:
        cards.remove(card)
    return found


def _something_to_lose(tried: Card, cards: list[Card]) -> tuple[int, tuple[Card, ...]]:
    """A Level, and cards taken out to have in play, since a Curse does nothing to a munchkin with nothing.

    It goes by the words, so that it serves manual cards too. They never outmatch a monster's Level.
    """
    text = tried.rules if tried.kind == "curse" else tried.bad_stuff if tried.kind == "monster" else ""

    def says(word: str) -> bool:
        return bool(re.search(rf"\b{word}\b", text, re.IGNORECASE))

    items = [card for card in cards if card.kind == "item" and not card.rules and card.big == says("big")]
    items.sort(key=lambda card: card.bonus)
    choices = [[card for card in items if card.slot == slot] for word, slot in _NAMES_FOR_SLOTS if says(word)]
    if says("big"):
        choices = [items]
    choices += [[card for card in cards if card.kind == kind] for kind in ("race", "class") if says(kind)]
    room = tried.level - 1 if tried.kind == "monster" else 99
    worn = []
    for card in (each[0] for each in choices if each):
        if card.bonus <= room:
            room -= card.bonus
            worn.append(card)
            cards.remove(card)
    return min(_LEVEL_TO_LOSE, 1 + room) if says("levels?") else 1, tuple(worn)


def _hand(cards: list[Card], size: int, given: list[Card]) -> tuple[Card, ...]:
    """Takes `size` cards of each deck, counting those given. None is dealt that would have fired."""
    hand = list(given)
    for deck in ("door", "treasure"):
        for card in _deck(cards, deck):
            if len(_deck(hand, deck)) >= size:
                break
            if not Face(card).fires_when_drawn:
                hand.append(card)
                cards.remove(card)
    return tuple(hand)


def _board(packs: Sequence[Pack], cards: list[Card], tried: Card, rng: random.Random) -> BoardSetup:
    """A set-up dungeon is laid in order, so each tile and link is turned at random here."""
    entrances = [card for pack in packs for card in pack.cards if _is_entrance(card)]
    tiles: dict[tuple[str, int], Card] = {}
    for number, card in enumerate(cards):
        if card.kind == "room" and not _is_entrance(card):
            turns = rng.randrange(4)
            turned = replace(card, arrows=tuple((side + turns) % 4 for side in card.arrows))
            tiles.setdefault((card.pack, card.tile or -1 - number), turned)
    pieces = [link.faces for pack in packs for link in pack.links for _ in range(link.copies)]
    rng.shuffle(pieces)
    return BoardSetup(
        rooms=(RoomSetup(ENTRANCE, tried if _is_entrance(tried) else entrances[-1]),),
        pawns=(PawnSetup(gold=quest.GOLD),) * SEATS,
        monsters=_deck(cards, "monster"),
        next_rooms=tuple(tiles.values()),
        next_links=tuple(Link(rng.choice([(up, down), (down, up)])) for up, down in pieces),
    )
