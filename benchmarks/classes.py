"""Measures how often each Class wins when a random seat starts with it, among `normal` bots.

Each Class plays the same seeds. Its card leaves the Door deck and goes into play in front of the seat, which
is dealt the usual hand and may change Class later. A shared win counts as a fraction.
"""

import argparse
import math
import sys
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import count
from random import Random
from statistics import NormalDist
from typing import NamedTuple

from doorkick.bots import make_bot
from doorkick.cards.card import Pack
from doorkick.engine.faces import DOOR
from doorkick.engine.game import Game
from doorkick.lab.playing import MOST_MOVES_IN_A_TURN, MOST_TURNS
from doorkick.lab.simulation import SEED_STRIDE
from doorkick.packs import PackError, load_packs
from doorkick.rules import gear
from doorkick.rules.card_game import FEWEST_PLAYERS, MOST_PLAYERS
from doorkick.rules.setup import new_game

CONFIDENCE = 0.95
MOST_REDEALS = 1000


class Result(NamedTuple):
    ending: str
    shares: dict[str, float]
    """Of the win, for each Class that was dealt."""


@cache
def packs_of(names: tuple[str, ...]) -> tuple[Pack, ...]:
    return load_packs(names)


def classes_of(packs: tuple[Pack, ...]) -> list[str]:
    return sorted({card.name for pack in packs for card in pack.cards if card.kind == "class"})


def deal(packs: tuple[Pack, ...], players: int, seed: int, seats: dict[str, int]) -> Game:
    """Dealing again until one fixed copy of each Class is in the deck equals taking it out beforehand."""
    rng = Random(f"{seed} deal")
    for _ in range(MOST_REDEALS):
        game = new_game(players, packs, rng.getrandbits(64))
        state = game._state
        copies = {card.name: number for number, card in enumerate(game.cards.all) if card.kind == "class"}
        if all(copies[name] in state.decks[DOOR] for name in seats):
            for name, seat in seats.items():
                state.decks[DOOR].remove(copies[name])
                gear.put_in_force(state, state.seats[seat], copies[name])
            return game
    raise ValueError("These packs have too few Doors to deal hands and keep a Class back.")


def play(names: tuple[str, ...], players: int, seed: int, classes: tuple[str, ...]) -> Result:
    seats = dict(zip(classes, Random(f"{seed} seats").sample(range(players), len(classes)), strict=True))
    game = deal(packs_of(names), players, seed, seats)
    bots = [make_bot("normal") for _ in range(players)]
    rngs = [Random(f"{seed} bot {seat}") for seat in range(players)]
    moves = defaultdict(count)
    while not game.over:
        if game.turn_number > MOST_TURNS or next(moves[game.turn_number]) > MOST_MOVES_IN_A_TURN:
            raise RuntimeError(f"The game with seed {seed} and {', '.join(classes)} stalled.")
        seat = game.to_ask
        game.apply(seat, bots[seat].choose(game.view(seat), rngs[seat]))
    winners = game.winners
    return Result(game.ending, {name: (seat in winners) / len(winners) for name, seat in seats.items()})


def interval(share: float, games: int) -> tuple[float, float]:
    """Wilson's score interval. Shared wins make it a little too wide."""
    z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    middle = share + z * z / (2 * games)
    reach = z * math.sqrt(share * (1 - share) / games + z * z / (4 * games * games))
    scale = 1 + z * z / games
    return max(0, (middle - reach) / scale), min(1, (middle + reach) / scale)


def report(results: list[Result], classes: list[str], games: int, players: int) -> None:
    shares = {name: sum(result.shares.get(name, 0) for result in results) / games for name in classes}
    print(f"Wins in {games} games each, with {CONFIDENCE:.0%} intervals. An even share is {1 / players:.1%}.")
    for name in sorted(classes, key=lambda name: -shares[name]):
        low, high = interval(shares[name], games)
        print(f"  {name:<{max(map(len, classes))}}  {shares[name]:6.1%}  ({low:.1%} to {high:.1%})")
    best, worst = max(shares.values()), min(shares.values())
    print(f"Best to worst: {best / worst:.2f}" if worst else "Best to worst: unknown, as a Class never won.")
    endings = sorted(Counter(result.ending for result in results).items())
    print("Endings:", ", ".join(f"{name} {times / len(results):.1%}" for name, times in endings))


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pack", action="append", help="a name or a path; repeat to mix (apocalypse)")
    parser.add_argument("--games", type=positive, default=1000, help="for each Class (1000)")
    parser.add_argument("--players", type=int, default=4, choices=range(FEWEST_PLAYERS, MOST_PLAYERS + 1))
    parser.add_argument("--workers", type=positive, default=1)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--together", action="store_true", help="deal every Class in each game, which takes fewer games"
    )
    args = parser.parse_args()
    names = tuple(args.pack or ["apocalypse"])
    try:
        classes = classes_of(packs_of(names))
    except PackError as error:
        sys.exit(str(error))
    if not classes:
        parser.error(f"there is no Class in {', '.join(names)}")
    if args.together and len(classes) > args.players:
        parser.error(f"--together needs a seat for each of the {len(classes)} Classes")
    tables = [tuple(classes)] if args.together else [(name,) for name in classes]
    seeds = [args.seed + number * SEED_STRIDE for number in range(args.games) for _ in tables]
    with ProcessPoolExecutor(args.workers) as pool:
        results = list(pool.map(partial(play, names, args.players), seeds, tables * args.games, chunksize=4))
    report(results, classes, args.games, args.players)


if __name__ == "__main__":
    main()
