"""Random games of Doorkick and of its peers, behind one shape, so that one piece of code times them all.

A playout lists the legal moves, picks evenly among them and makes that one, until the game ends. Dealing and
chance cost time and are not counted. The counting is a second pass, so that no engine pays for it.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

import doorkick
from doorkick.lab.playing import MOST_TURNS, is_choice, is_forced

SEATS = 4
MOST_DECISIONS = 20 * MOST_TURNS
"""Random players may wander for ever."""

Choose = Callable[[Sequence[Any]], Any]


def _evenly(seed: int) -> Choose:
    """It costs half of what `Random.choice` does."""
    draw = Random(str(seed)).random
    return lambda moves: moves[int(draw() * len(moves))]


@dataclass
class Engine:
    play: Callable[[int, Choose], None]
    """Plays the game of this seed."""
    is_choice: Callable[[Sequence[Any], Any], bool] = lambda moves, _made: len(moves) > 1

    def run(self, seed: int) -> None:
        self.play(seed, _evenly(seed))

    def count(self, seed: int) -> tuple[int, int]:
        """The decisions and the choices in what `run` plays."""
        pick = _evenly(seed)
        decisions = choices = 0

        def choose(moves: Sequence[Any]) -> Any:
            nonlocal decisions, choices
            move = pick(moves)
            decisions += 1
            choices += self.is_choice(moves, move)
            return move

        self.play(seed, choose)
        return decisions, choices


def ours(packs: Sequence[doorkick.Pack]) -> Engine:
    def play(seed: int, choose: Choose) -> None:
        game = doorkick.new_game(SEATS, packs, seed)
        for _ in range(MOST_DECISIONS):
            if game.over:
                break
            seat = game.to_ask
            game.apply(seat, choose(game.moves(seat)))

    return Engine(play, lambda moves, made: is_choice(made, is_forced(moves)))


def uno() -> Engine:
    from rlcard.games.uno import Game

    game = Game(num_players=SEATS)

    def play(seed: int, choose: Choose) -> None:
        game.np_random.seed(seed)
        view, _ = game.init_game()
        while not game.is_over():
            view, _ = game.step(choose(view["legal_actions"]))

    return Engine(play)


def hearts() -> Engine:
    import pyspiel

    game = pyspiel.load_game("hearts")

    def play(seed: int, choose: Choose) -> None:
        deal = _evenly(-1 - seed)
        state = game.new_initial_state()
        while not state.is_terminal():
            moves = state.legal_actions()
            state.apply_action(deal(moves) if state.is_chance_node() else choose(moves))

    return Engine(play)


def our_midgame(packs: Sequence[doorkick.Pack], seed: int) -> Callable[[], object]:
    """The `copy` of a game halfway through. `normal` bots play it, since they put more on the table."""
    from doorkick.bots import make_bot

    game, bot, rng = doorkick.new_game(SEATS, packs, seed), make_bot("normal"), Random(seed)
    positions = []
    while not game.over:
        positions.append(game.copy())
        game.apply(game.to_ask, bot.choose(game.view(game.to_ask), rng))
    return positions[len(positions) // 2].copy


def catan_midgame(seed: int) -> Callable[[], object]:
    from catanatron.game import TURNS_LIMIT, Game
    from catanatron.models.player import Color, RandomPlayer

    game, rng = Game([RandomPlayer(color) for color in Color], seed=seed + 1), Random(seed)
    positions = []
    while game.winning_color() is None and game.state.num_turns < TURNS_LIMIT:
        positions.append(game.copy())
        game.execute(rng.choice(game.state.playable_actions), validate_action=False)
    return positions[len(positions) // 2].copy
