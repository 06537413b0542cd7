"""Building a playable game from a view alone, so that a bot can look ahead and cannot peek."""

from random import Random
from typing import Any, Final

from doorkick.engine.events import EVERYONE
from doorkick.engine.faces import DOOR, SEAL, TREASURE
from doorkick.engine.game import Game
from doorkick.engine.library import Library
from doorkick.engine.moves import NONE
from doorkick.engine.views import View
from doorkick.rules.game import RunningGame
from doorkick.rules.offers import shown_cards
from doorkick.rules.ruleset import RULESETS
from doorkick.rules.saves import assemble
from doorkick.rules.snapshots import Recall, Secrets

_WORD: Final = 0xFFFFFFFF


def imagine(view: View, rng: Random) -> Game:
    """A game that gives the viewer this view, with fresh dice and the unplaced cards dealt at random."""
    recall: Recall = view.recall
    library = view.cards
    placed = _placed(view, recall)
    seen = [0] * len(library.faces)
    hands = [list(seat.hand) for seat in view.seats]
    for hand in hands:
        for card in hand:
            seen[card] = 1 << view.seat
    decks: list[tuple[int, ...]] = []
    discards: list[tuple[int, ...]] = []
    for deck, known in enumerate(recall.discards):
        dealing = _unplaced(library, deck, placed, rng)
        if deck in (DOOR, TREASURE):
            _fill_hands(view, deck, dealing, hands, rng)
        discards.append(_filled(known, dealing, seen))
        decks.append(tuple(dealing))
    for number, hand in enumerate(hands):
        for card in hand:
            seen[card] |= 1 << number
    seals = _filled(recall.seal_deck, _unplaced(library, SEAL, placed, rng), seen)
    secrets = Secrets(
        tuple(decks),
        tuple(discards),
        tuple([tuple(hand) for hand in hands]),
        recall.fresh,
        tuple(seen),
        format(rng.getrandbits(128), "x"),
        seal_deck=seals,
    )
    state = assemble(library, recall.open, secrets)
    for card in shown_cards(state):
        state.seen[card] = EVERYONE
    return RunningGame(state)


def _placed(view: View, recall: Recall) -> list[bool]:
    placed = [False] * len(view.cards.faces)
    piles = [view.middle, recall.open.seals, recall.seal_deck, *recall.discards]
    piles += [seat.hand for seat in view.seats] + [seat.play for seat in recall.open.seats]
    piles.append(tuple(RULESETS[view.cards.game].lying(recall.open.board)))
    for pile in piles:
        for card in pile:
            if card != NONE:
                placed[card] = True
    return placed


def _unplaced(library: Library, deck: int, placed: list[bool], rng: Random) -> list[int]:
    cards = [card for card in library.by_deck[deck] if not placed[card]]
    _shuffle(cards, rng)
    return cards


def _fill_hands(view: View, deck: int, dealing: list[int], hands: list[list[int]], rng: Random) -> None:
    """A card that fires when drawn cannot have stayed in a hand, and goes back to any place in the deck."""
    faces = view.cards.faces
    firing: list[int] = []
    for number, seat in enumerate(view.seats):
        held = sum(1 for card in seat.hand if faces[card].deck == deck)
        for _ in range((seat.doors if deck == DOOR else seat.treasures) - held):
            while dealing and faces[dealing[-1]].fires_when_drawn:
                firing.append(dealing.pop())
            hands[number].append(dealing.pop() if dealing else firing.pop())
    for card in firing:
        dealing.insert(int(rng.random() * (len(dealing) + 1)), card)


def _filled(known: tuple[int, ...], dealing: list[int], seen: list[int]) -> tuple[int, ...]:
    """A face-up pile, with cards dealt into the places that the viewer never saw."""
    for card in known:
        if card != NONE:
            seen[card] = EVERYONE
    return tuple([dealing.pop() if card == NONE else card for card in known]) if NONE in known else known


def _shuffle(cards: list[Any], rng: Random) -> None:
    """`rng.shuffle` is interpreted, and would take most of the time, so `rng` only seeds an xorshift128."""
    if len(cards) < 2:
        return
    x, y, z, w = rng.getrandbits(32), rng.getrandbits(32), rng.getrandbits(32), rng.getrandbits(32)
    for place in range(len(cards) - 1, 0, -1):
        mixed = (x ^ x << 11) & _WORD
        x, y, z, w = y, z, w, w ^ w >> 19 ^ mixed ^ mixed >> 8
        other = w % (place + 1)
        cards[place], cards[other] = cards[other], cards[place]
