"""Positions for the tests of the environment, and spelling a move in its actions."""

import random
from collections import Counter
from functools import cache

from msgspec.structs import replace
from quest.sampler import sampler
from rules import oddities
from rules.checker import random_move

import doorkick
from doorkick.encoding.actions import CARDS, COINS, NUMBERS
from doorkick.encoding.composing import Composer
from doorkick.rl.spaces import shapes

GAMES = {
    "classic": lambda: (4, ["classic"]),
    "mixed": lambda: (6, ["classic", "apocalypse", "expedition"]),
    "every sentence": lambda: (3, ["classic", oddities.examples_pack()]),
    "quest": lambda: (4, ["quest", "portals"]),
    "every sentence of quest": lambda: (2, [sampler()]),
}


@cache
def positions(name, alike=2):
    """From random play: the first few with each kind of question, and each shape of move."""
    rng, met, found = random.Random(name), Counter(), []
    players, packs = GAMES[name]()
    game = None
    for _ in range(600 if "quest" in name else 1200):
        if game is None or game.over:
            game = doorkick.new_game(players, packs, rng.getrandbits(32))
        top = type(game._state.stack[-1])
        shapes_met = {
            (top, move.kind, move.pick is None, move.on < 0, move.partner < 0, bool(move.path))
            for move in game.moves(game.to_ask)
        }
        if any(met[shape] < alike for shape in shapes_met):
            met.update(shapes_met)
            found.append(game.copy())
        game.apply(*random_move(game, rng))
    return found


def composer(game, seat, taken=(), listed=None):
    actions, _ = shapes(game.cards, game.players)
    made = Composer(actions, game._state, game._state.seats[seat], listed or game.moves(seat))
    for action in taken:
        assert action in made.legal, actions.names[action]
        made.take(action)
    return made


def unordered(move):
    return replace(
        move,
        cards=frozenset(move.cards),
        taking=frozenset(move.taking),
        playing=frozenset(move.playing),
        first=move.first and move.treasures > 0,
    )


def spell(game, seat, listed, move):
    """Takes only actions that the mask allows, towards this filling-in of a listed move."""
    actions, _ = shapes(game.cards, game.players)
    moves, taken = game.moves(seat), []
    while (made := composer(game, seat, taken, moves)).move is None and made.stage < CARDS:
        taken.append(
            next(
                action
                for action in made.legal
                if listed in composer(game, seat, [*taken, action], moves).candidates
            )
        )
    while made.move is None:
        cards = [card for card in move.cards + move.taking + move.playing if card not in made.cards]
        if cards:
            action = actions.card + cards[0]
        elif move.treasures > made.treasures:
            action = actions.number + min(NUMBERS, move.treasures - made.treasures) - 1
        elif move.first and move.treasures and not made.first:
            action = actions.first
        elif short := move.gold - made.gold:
            coin = next(place for place, coin in enumerate(COINS) if coin <= abs(short))
            action = (actions.pay if short > 0 else actions.charge) + coin
        else:
            action = actions.done
        assert action in made.legal, (actions.names[action], move)
        made.take(action)
    return made.move


def reachable(game, seat, listed):
    """Every move that unmasked actions can make of a listed one. A dead end raises IndexError."""
    found, met, paths = set(), set(), [[]]
    while paths:
        taken = paths.pop()
        made = composer(game, seat, taken, [listed])
        sofar = (frozenset(made.cards), made.treasures, made.first, made.gold)
        if made.move is not None:
            found.add(unordered(made.move))
        elif sofar not in met:
            met.add(sofar)
            paths += [[*taken, action] for action in made.legal]
    return found
