from collections import Counter
from hashlib import shake_256

import pytest

from doorkick.engine.dice import Dice, OutOfDice


def word(text, place=0):
    return int.from_bytes(shake_256(text.encode()).digest(8 * place + 8)[-8:], "big")


def test_rolls_follow_the_documented_function():
    dice = Dice("ff")
    assert [dice.roll() for _ in range(20)] == [word(f"ff:die:{n}") % 6 + 1 for n in range(20)]


def test_shuffles_follow_the_documented_function():
    cards, expected = list(range(9)), list(range(9))
    Dice("7", shuffles=3).shuffle(cards)
    for i in range(8, 0, -1):
        j = word("7:shuffle:3", i) % (i + 1)
        expected[i], expected[j] = expected[j], expected[i]
    assert cards == expected != sorted(cards)


def test_one_stream_does_not_move_another():
    plain, busy = Dice("1"), Dice("1")
    busy.shuffle(list(range(10)))
    busy.pick(4)
    assert [plain.roll() for _ in range(10)] == [busy.roll() for _ in range(10)]


def test_every_order_of_three_cards_is_about_as_likely():
    dice, orders = Dice("2"), Counter()
    for _ in range(6000):
        cards = [0, 1, 2]
        dice.shuffle(cards)
        orders[tuple(cards)] += 1
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_listed_rolls_run_out():
    dice = Dice("0")
    dice.loaded = (4,)
    assert dice.roll() == 4
    with pytest.raises(OutOfDice, match="die number 2"):
        dice.roll()
