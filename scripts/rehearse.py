"""Plays a few seeded games, so that the C compiler can see which branches the rules take."""

from random import Random

import doorkick
from doorkick.bots import make_bot

GAMES = [["classic"], ["classic"], ["classic", "apocalypse", "expedition"], ["quest", "portals"]]
MOST_MOVES = 15_000


def main() -> None:
    bot, rng = make_bot("normal"), Random(0)
    for seed, packs in enumerate(GAMES):
        game = doorkick.new_game(4, packs, seed)
        for _ in range(MOST_MOVES if packs == ["classic"] else MOST_MOVES // 10):
            if not game.over:
                game.apply(game.to_ask, rng.choice(game.moves(game.to_ask)))
        game = doorkick.new_game(4, packs, seed)
        for _ in range(MOST_MOVES):
            if not game.over:
                game.apply(game.to_ask, bot.choose(game.view(game.to_ask), rng))


if __name__ == "__main__":
    main()
