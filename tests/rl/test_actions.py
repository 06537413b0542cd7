"""Every legal move can be made, and every action that a mask allows leads to one."""

import random
import tomllib
from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from rl.stepping import GAMES, composer, positions, reachable, spell, unordered
from rules.checker import reselect
from rules.positions import do, listed, pass_out

from doorkick.encoding.actions import NUMBERS
from doorkick.packs import load_tables
from doorkick.rl.spaces import shapes
from doorkick.rules.position import Position, SeatSetup
from doorkick.rules.setup import arrange

EXAMPLES = settings(derandomize=True, max_examples=25, deadline=None, database=None)


@pytest.mark.parametrize("name", GAMES)
def test_every_legal_move_can_be_spelled(name):
    rng, kinds = random.Random(1), set()
    for game in positions(name):
        seat = game.to_ask
        for offered in game.moves(seat):
            for move in {offered, reselect(offered, rng), reselect(offered, rng)}:
                if game.refusal(seat, move) is None:
                    assert unordered(spell(game, seat, offered, move)) == unordered(move)
                    kinds.add(move.kind)
    assert kinds >= {
        "play",
        "use",
        "choose",
        "trade",
        "ask",
        "offer",
        "accept",
        "walk" if "quest" in name else "sell",
    }


@pytest.mark.parametrize("name", GAMES)
def test_every_unmasked_action_leads_to_a_legal_move(name):
    rng = random.Random(1)
    for game in positions(name):
        seat = game.to_ask
        moves = game.moves(seat)
        first = composer(game, seat, [], moves)
        for opening in [[]] if first.move else [[action] for action in sorted(set(first.legal))]:
            made = composer(game, seat, opening, moves)
            while made.move is None:
                assert len(set(made.legal)) > 1, "a step with one action is padding"
                made.take(rng.choice(made.legal))
            assert game.refusal(seat, made.move) is None


def subsets(cards):
    return [each for size in range(len(cards) + 1) for each in combinations(cards, size)]


def legal(game, seat, move):
    """By trying every selection on the rules."""
    if move.pick:
        tried = map(move.picking, subsets(move.pick.cards))
    else:
        terms = move.terms
        tried = (
            replace(move, cards=cards, taking=taking, playing=playing, treasures=treasures, first=first)
            for cards, taking, playing in product(*map(subsets, (terms.giving, terms.taking, terms.playing)))
            for treasures in range(terms.treasures + 1)
            for first in {False, move.kind != "trade"}
        )
    return {unordered(each) for each in tried if game.refusal(seat, each) is None}


PRICES = range(100, 1100, 100)
PRICED = ", ".join(f'{{name="G{gold}", gold={gold}}}' for gold in PRICES)
LOSS = "Lose Items worth 1,000 gold."
PROPS = f"""
monster = [
  {{name="Bailiff", level=20, treasures=1, rules="Cannot be escaped.", bad_stuff="{LOSS}"}},
  {{name="Hoarder", level=20, treasures={NUMBERS + 2}, bad_stuff="Nothing happens."}},
]
race = [{{name="Giant", rules="You may carry any number of Big Items."}}]
steed = [{{name="Pony", gold=100}}, {{name="Roc", gold=100, rules="Usable by Giants only."}}]
treasure = [{{name="Boon", rules="Go up a level."}}]
item = [{{name="Rock", gold=100, big=true}}, {PRICED}]
"""
CARDS = {card.name: card for card in load_tables(tomllib.loads(PROPS), "Props", "props").cards}


def table(*plays, hand=(), door=None):
    seats = [SeatSetup(play=tuple(CARDS[name] for name in play)) for play in (*plays, (), ())[:3]]
    seats[0] = replace(seats[0], hand=tuple(CARDS[name] for name in hand))
    game = arrange(Position(tuple(seats), doors=(CARDS[door],) if door else ()))
    if door:
        do(game, 0, "kick")
    return game


@EXAMPLES
@given(st.lists(st.sampled_from(PRICES), min_size=2, max_size=6).filter(lambda prices: sum(prices) > 1000))
def test_a_payment_with_no_card_to_spare_has_no_dead_end(prices):
    game = table([f"G{gold}" for gold in prices], door="Bailiff")
    pass_out(game)
    for move in game.moves(0):
        if move.kind == "choose":
            assert move.pick.no_spare
            assert reachable(game, 0, move) == legal(game, 0, move)
            return
    assert not game.view(0).seats[0].play, "only a payment of everything is not asked about"


LOADS = [
    ["G100"],
    ["Rock", "G100"],
    ["Rock", "Pony"],
    ["Giant", "Rock", "Rock", "Rock"],
    ["Giant", "Roc", "Rock"],
]


@pytest.mark.parametrize(("mine", "theirs"), list(product(LOADS, LOADS)), ids="+".join)
def test_a_trade_may_pass_through_too_many_big_items_but_never_ends_there(mine, theirs):
    game = table(mine, theirs)
    move = listed(game, 0, "trade", seat=1)
    assert reachable(game, 0, move) == legal(game, 0, move)


def test_help_can_be_asked_on_any_terms():
    game = table(["Giant", "Rock", "Rock"], hand=["Boon"], door="Hoarder")
    move = listed(game, 0, "ask", seat=1)
    assert (len(move.terms.playing), move.terms.treasures) == (1, NUMBERS + 2)
    assert reachable(game, 0, move) == legal(game, 0, move)


def test_a_sale_that_answers_too_many_big_items_includes_one():
    game = table(["Giant", "Rock", "Rock", "G500", "G600", "G300"])
    do(game, 0, "discard")
    sale = listed(game, 0, "sell")
    assert {move.kind for move in game.moves(0)} == {"choose", "sell"}
    assert reachable(game, 0, sale) == legal(game, 0, sale)


def test_a_late_option_takes_more():
    game = table(["G100"])
    actions, _ = shapes(game.cards, game.players)
    options = [replace(listed(game, 0, "kick"), kind="choose", option=n) for n in range(1, 2 * NUMBERS + 3)]
    late = composer(game, 0, [actions.more, actions.more, actions.number + 1], options)
    assert late.move.option == 2 * NUMBERS + 2
