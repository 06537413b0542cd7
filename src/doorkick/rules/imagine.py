"""Building a playable game from a view alone, so that a bot can look ahead and cannot peek."""

from random import Random

from doorkick.engine.events import EVERYONE
from doorkick.engine.faces import DOOR, SEAL, TREASURE
from doorkick.engine.game import Game
from doorkick.engine.moves import NONE
from doorkick.engine.views import View
from doorkick.rules.game import RunningGame
from doorkick.rules.offers import shown_cards
from doorkick.rules.ruleset import RULESETS
from doorkick.rules.saves import assemble
from doorkick.rules.snapshots import Recall, Secrets


def imagine(view: View, rng: Random) -> Game:
    """A game that gives the viewer this view, with fresh dice and the unplaced cards dealt at random."""
    recall: Recall = view.recall
    faces = view.cards.faces
    unknown = _unplaced(view, recall)
    _shuffle(unknown, rng)
    seen = [0] * len(faces)
    hands = [list(seat.hand) for seat in view.seats]
    for hand in hands:
        for card in hand:
            seen[card] = 1 << view.seat
    decks: list[tuple[int, ...]] = []
    discards: list[tuple[int, ...]] = []
    for deck in range(len(recall.discards)):
        pool = [card for card in unknown if faces[card].deck == deck]
        # Cards are dealt from the end, and one that fires when drawn cannot have stayed in a hand.
        firing = [card for card in pool if faces[card].fires_when_drawn]
        dealing = firing + [card for card in pool if not faces[card].fires_when_drawn]
        for number, seat in enumerate(view.seats if deck in (DOOR, TREASURE) else ()):
            held = len([card for card in seat.hand if faces[card].deck == deck])
            hands[number] += [
                dealing.pop() for _ in range((seat.doors if deck == DOOR else seat.treasures) - held)
            ]
        if firing:
            _shuffle(dealing, rng)
        for card in recall.discards[deck]:
            if card != NONE:
                seen[card] = EVERYONE
        discards.append(tuple([dealing.pop() if card == NONE else card for card in recall.discards[deck]]))
        decks.append(tuple(dealing))
    for number, hand in enumerate(hands):
        for card in hand:
            seen[card] |= 1 << number
    held_cards = tuple([tuple(hand) for hand in hands])
    unopened = [card for card in unknown if faces[card].deck == SEAL]
    for card in recall.seal_deck:
        if card != NONE:
            seen[card] = EVERYONE
    secrets = Secrets(
        tuple(decks),
        tuple(discards),
        held_cards,
        recall.fresh,
        tuple(seen),
        f"{rng.getrandbits(128):x}",
        seal_deck=tuple([unopened.pop() if card == NONE else card for card in recall.seal_deck]),
    )
    state = assemble(view.cards, recall.open, secrets)
    for card in shown_cards(state):
        state.seen[card] = EVERYONE
    return RunningGame(state)


def _shuffle(cards: list[int], rng: Random) -> None:
    """`rng.shuffle` is interpreted, and took most of the time. Each swap takes 32 random bits."""
    drawn = rng.randbytes(4 * len(cards))
    for place in range(len(cards) - 1, 0, -1):
        at = 4 * place
        word = drawn[at] | drawn[at + 1] << 8 | drawn[at + 2] << 16 | drawn[at + 3] << 24
        other = word % (place + 1)
        cards[place], cards[other] = cards[other], cards[place]


def _unplaced(view: View, recall: Recall) -> list[int]:
    placed = [False] * len(view.cards.faces)
    piles = [view.middle, recall.open.seals, recall.seal_deck, *recall.discards]
    piles += [seat.hand for seat in view.seats] + [seat.play for seat in recall.open.seats]
    piles.append(tuple(RULESETS[view.cards.game].lying(recall.open.board)))
    for pile in piles:
        for card in pile:
            if card != NONE:
                placed[card] = True
    return [card for card in range(len(placed)) if not placed[card]]
