"""Plays a few seeded games, so that the C compiler can see which branches the rules and the bots take."""

from random import Random

import doorkick
from doorkick.bots import make_bot
from doorkick.bots.sitting import Sitting

GAMES = [["classic"], ["classic"], ["classic", "apocalypse", "expedition"], ["quest", "portals"]]
MOST_MOVES = 15_000
BOTS_GAMES = [*GAMES, *[["classic"]] * 12]
MOST_TURNS = 100


def main() -> None:
    bot, rng = make_bot("normal"), Random(0)
    for seed, packs in enumerate(GAMES):
        game = doorkick.new_game(4, packs, seed)
        for _ in range(MOST_MOVES if packs == ["classic"] else MOST_MOVES // 10):
            if not game.over:
                game.apply(game.to_ask, rng.choice(game.moves(game.to_ask)))
    for seed, packs in enumerate(BOTS_GAMES):
        game = doorkick.new_game(4, packs, seed)
        sitting = Sitting(game, [bot] * 4, [rng] * 4)
        for _ in range(MOST_TURNS):
            if not game.over:
                sitting.play_turn(MOST_MOVES)


if __name__ == "__main__":
    main()
