"""Each card's effect on winning, and the verdict on it."""

import math
from collections import Counter
from itertools import islice
from statistics import median
from typing import Final, TypeVar

import numpy as np
from msgspec.structs import replace

from doorkick.cards.card import Card, Pack
from doorkick.lab.balance import intervals
from doorkick.lab.balance.games import DEALT_DECKS
from doorkick.lab.balance.intervals import FEWEST_DEALS
from doorkick.lab.balance.regression import Floats, contrasts
from doorkick.lab.balance.report import CardFigures, Effects, Estimate, KindFigures, Verdict
from doorkick.lab.balance.tally import Tally
from doorkick.lab.looks import dress_of

MOST_COLUMNS: Final = 1500
"""The regression's time grows with the cube of this. The most dealt cards get them, the pack's first."""
MARGIN: Final = 0.16
"""As a part of an even share of the wins: the lift that makes a card overpowered.

With four players it is 4 points. A +10 Item with no drawback gives about 6.
"""
DUD: Final = 0.08
"""Likewise, the loss that makes it useless: most of what an average Treasure is worth."""

_WORK_FROM_THE_DECK: Final = ("monster", "curse")
_MOST_TWINS: Final = 20

Key = TypeVar("Key")


class _Columns:
    """The regression's columns: one for each set of twins, and one a deck for those too seldom dealt."""

    def __init__(self, tally: Tally, own: range) -> None:
        cards = tally.cards.all
        firsts: dict[object, int] = {}
        self.twin = [firsts.setdefault(_mechanics(tally, n), n) for n in range(len(cards))]
        """For each card, the number of the first that plays as it does."""
        deals = np.array(tally.deals, dtype=np.intp).reshape(tally.games, tally.players, -1)
        times = np.bincount(np.array(self.twin)[deals].ravel(), minlength=len(cards))
        wanted = {self.twin[number] for number in own}
        often = [n for n in firsts.values() if times[n] >= FEWEST_DEALS and tally.games >= FEWEST_DEALS]
        often.sort(key=lambda number: (number not in wanted, -times[number]))
        self.of_twins = {number: column for column, number in enumerate(often[:MOST_COLUMNS])}
        rest = {deck: len(self.of_twins) + place for place, deck in enumerate(DEALT_DECKS)}
        self.count = len(self.of_twins) + len(rest)
        self.of_card = np.array(
            [self.of_twins.get(self.twin[n], rest.get(card.deck, 0)) for n, card in enumerate(cards)]
        )
        self.deals = self.of_card[deals]
        self._times = np.bincount(self.deals.ravel(), minlength=self.count)

    def average(self, numbers: list[int]) -> Floats:
        """A card picked at random from these."""
        weights = np.bincount(self.of_card[numbers], minlength=self.count) * (self._times > 0)
        return np.asarray(weights / max(1, weights.sum()), dtype=np.float64)


def _mechanics(tally: Tally, number: int) -> object:
    """Twins have the same. Other cards can name a Class or a Race, and a monster's name can give it a tag."""
    card = tally.cards[number]
    if card.manual:
        return card
    bare = replace(card, pack="", name=card.name if card.role else "", flavor="", icon="", copies=1)
    return bare, tuple(tally.cards.faces[number].tags)


def measure(tally: Tally, pack: Pack) -> Effects:
    """The pack's cards are the last of the game's."""
    cards = tally.cards.all
    own = range(len(cards) - sum(card.copies for card in pack.cards), len(cards))
    columns = _Columns(tally, own)
    sound = [n for n, card in enumerate(cards) if card.deck in DEALT_DECKS and not card.manual]
    yardsticks = {}
    for deck in DEALT_DECKS:
        # Against its own average, a pack that is too strong throughout would look fair.
        whole = [n for n in sound if cards[n].deck == deck]
        yardsticks[deck] = columns.average([n for n in whole if n not in own] or whole)

    tested = [n for n in sound if n in own]
    twins = sorted({columns.twin[n] for n in tested} & set(columns.of_twins))
    kinds: dict[tuple[str, str], list[int]] = {}
    for number in tested:
        kinds.setdefault((_kind(cards[number]), cards[number].deck), []).append(number)
    kinds = {
        key: some for key, some in kinds.items() if all(columns.twin[n] in columns.of_twins for n in some)
    }
    groups = [*([number] for number in twins), *kinds.values()]
    values, errors = np.zeros(0), np.zeros(0)
    if groups:
        weights = np.array([columns.average(some) - yardsticks[cards[some[0]].deck] for some in groups])
        values, errors = contrasts(columns.deals, np.array(tally.wins).reshape(tally.games, -1), weights)
    # There is no error where nobody won, or where a card is the whole of its yardstick.
    results = [(float(v), float(e)) if e > 1e-9 else None for v, e in zip(values, errors, strict=True)]
    by_twin = {number: result for number, result in zip(twins, results, strict=False) if result}
    by_kind = {key: result for key, result in zip(kinds, results[len(twins) :], strict=True) if result}

    margin = MARGIN / tally.players
    smallest = needed = None
    if by_twin:
        error, compared, even = median(error for _, error in by_twin.values()), len(by_twin), tally.even_share
        smallest = intervals.detectable(error, compared, even)
        needed = 500 * math.ceil(intervals.games_to_detect(margin, error, tally.games, compared, even) / 500)
    return Effects(
        len(by_twin),
        round(margin, 4),
        round(DUD / tally.players, 4),
        smallest and round(smallest, 4),
        needed,
        _card_figures(tally, own, columns, _estimates(by_twin)),
        [KindFigures(*key, len(kinds[key]), effect) for key, effect in _estimates(by_kind).items()],
    )


def _estimates(results: dict[Key, tuple[float, float]]) -> dict[Key, Estimate]:
    reach = intervals.reach(len(results))
    return {key: intervals.estimate(value, reach * error) for key, (value, error) in results.items()}


def _card_figures(
    tally: Tally, own: range, columns: _Columns, effects: dict[int, Estimate]
) -> list[CardFigures]:
    names: dict[int, dict[str, None]] = {}
    for number, twin in enumerate(columns.twin):
        names.setdefault(twin, {})[tally.labels[number]] = None
    sizes = Counter(card.deck for card in tally.cards.all)
    figures = []
    for card, number in {tally.cards[number]: number for number in own}.items():
        label, twin = tally.labels[number], columns.twin[number]
        effect, in_a_hand = effects.get(twin), card.kind not in _WORK_FROM_THE_DECK
        verdict: Verdict = "too few games"
        if card.manual or (effect is None and twin in columns.of_twins):
            verdict = "unmeasured"
        elif card.deck not in DEALT_DECKS:
            verdict = "not dealt"
        elif effect:
            verdict = verdict_on(effect, tally.players, in_a_hand)
        # A game turns up at least one card of each other deck, or nearly.
        chances = tally.dealt[label] if card.deck in DEALT_DECKS else tally.games / sizes[card.deck]
        unplayed = not card.manual and not tally.played[label] and chances >= FEWEST_DEALS
        others = [name for name in islice(names[twin], _MOST_TWINS + 1) if name != label][:_MOST_TWINS]
        figures.append(
            CardFigures(
                card.name,
                _kind(card),
                card.deck,
                card.copies,
                _text(card),
                bool(card.manual),
                in_a_hand,
                verdict,
                effect,
                others,
                tally.dealt[label],
                tally.played[label],
                unplayed,
            )
        )
    return figures


def verdict_on(effect: Estimate, players: int, lives_in_a_hand: bool) -> Verdict:
    margin = MARGIN / players
    if effect.low > 0:
        return "overpowered" if effect.value >= margin else "strong"
    if effect.high < 0:
        return "useless" if effect.value <= -DUD / players and lives_in_a_hand else "weak"
    return "ordinary" if -margin <= effect.low and effect.high <= margin else "too few games"


def _kind(card: Card) -> str:
    return dress_of(card).label


def _text(card: Card) -> str:
    figures = [
        f"Level {card.level}, {card.treasures} Treasure{'s' * (card.treasures != 1)}"
        * (card.kind == "monster"),
        f"{card.bonus:+}".replace("-", "−") * bool(card.bonus),
        card.slot.title(),
        "Big" * card.big,
        f"{card.gold:,} gold" * bool(card.gold),
    ]
    numbers = ", ".join(filter(None, figures))
    bad_stuff = f"Bad Stuff: {card.bad_stuff}" * (card.kind == "monster")
    return " ".join(filter(None, [numbers and f"{numbers}.", card.rules, bad_stuff]))
