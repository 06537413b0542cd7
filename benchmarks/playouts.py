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

Tally = Callable[[Sequence[Any], Any], None]
"""Is told the moves that were listed, and the one that was made."""


@dataclass
class Engine:
    play: Callable[[int, Tally | None], None]
    """Plays the game of this seed."""
    is_choice: Callable[[Sequence[Any], Any], bool] = lambda moves, _made: len(moves) > 1

    def run(self, seed: int) -> None:
        self.play(seed, None)

    def count(self, seed: int) -> tuple[int, int]:
        """The decisions and the choices in what `run` plays."""
        choices: list[bool] = []
        self.play(seed, lambda moves, made: choices.append(self.is_choice(moves, made)))
        return len(choices), sum(choices)


def ours(packs: Sequence[doorkick.Pack]) -> Engine:
    def play(seed: int, tally: Tally | None) -> None:
        game, draw = doorkick.new_game(SEATS, packs, seed), Random(seed).random
        for _ in range(MOST_DECISIONS):
            if game.over:
                break
            seat = game.to_ask
            moves = game.moves(seat)
            move = moves[int(draw() * len(moves))]
            if tally:
                tally(moves, move)
            game.apply(seat, move)

    return Engine(play, lambda moves, made: is_choice(made, is_forced(moves)))


def uno() -> Engine:
    from rlcard.games.uno import Game

    game = Game(num_players=SEATS)

    def play(seed: int, tally: Tally | None) -> None:
        game.np_random.seed(seed)
        view, draw = game.init_game()[0], Random(seed).random
        while not game.is_over():
            moves = view["legal_actions"]
            move = moves[int(draw() * len(moves))]
            if tally:
                tally(moves, move)
            view, _ = game.step(move)

    return Engine(play)


def hearts() -> Engine:
    import pyspiel

    game = pyspiel.load_game("hearts")

    def play(seed: int, tally: Tally | None) -> None:
        state, draw = game.new_initial_state(), Random(seed).random
        while not state.is_terminal():
            moves = state.legal_actions()
            move = moves[int(draw() * len(moves))]
            if tally and not state.is_chance_node():
                tally(moves, move)
            state.apply_action(move)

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
