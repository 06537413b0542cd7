"""Measures how often one bot beats a table of another, and how long it thinks.

The bot moves one seat on with each game, and a shared win counts as a fraction. Times are CPU time.
"""

import argparse
import json
import sys
import time
from functools import partial
from random import Random
from typing import NamedTuple

from classes import CONFIDENCE, interval, packs_of, positive

import doorkick
from doorkick.bots import BOT_NAMES, make_bot
from doorkick.cli.runs import progress_bar
from doorkick.lab.jobs import run_jobs
from doorkick.lab.playing import MOST_MOVES_IN_A_TURN, MOST_TURNS, is_forced
from doorkick.lab.simulation import SEED_STRIDE
from doorkick.packs import PackError


class Result(NamedTuple):
    share: float
    seconds: float
    slowest: float
    offers: int
    turns: int


def play(args: argparse.Namespace, number: int) -> Result:
    seed, own = args.seed + number * SEED_STRIDE, number % args.players
    game = doorkick.new_game(args.players, packs_of(args.pack), seed)
    bots = [make_bot(args.bot if seat == own else args.against) for seat in range(args.players)]
    rngs = [Random(f"{seed} bot {seat}") for seat in range(args.players)]
    times, offers, moves = [0.0], 0, 0
    while not game.over:
        moves += 1
        if game.turn_number > MOST_TURNS or moves > MOST_MOVES_IN_A_TURN * (1 + game.turn_number):
            raise RuntimeError(f"The game with seed {seed} stalled.")
        seat = game.to_ask
        listed = game.moves(seat)
        move = listed[0]
        if not is_forced(listed):
            view = game.view(seat)
            began = time.process_time()
            move = bots[seat].choose(view, rngs[seat])
            if seat == own:
                times.append(time.process_time() - began)
                offers += move.kind in ("ask", "offer", "trade")
        game.apply(seat, move)
    share = 1 / len(game.winners) if own in game.winners else 0.0
    return Result(share, sum(times), max(times), offers, game.turn_number)


def figures(results: list[Result], players: int) -> dict[str, object]:
    games = len(results)
    share = sum(each.share for each in results) / games
    return {
        "games": games,
        "wins": share,
        "interval": interval(share, games),
        "par": 1 / players,
        "seconds_a_game": sum(each.seconds for each in results) / games,
        "slowest_game": max(each.seconds for each in results),
        "slowest_choice": max(each.slowest for each in results),
        "offers_a_round": players
        * sum(each.offers for each in results)
        / sum(each.turns for each in results),
        "compiled": doorkick.COMPILED,
    }


def report(found: dict) -> str:
    low, high = found["interval"]
    return (
        f"Wins {found['wins']:.1%} of {found['games']:,} games ({CONFIDENCE:.0%} interval {low:.1%} to "
        f"{high:.1%}; par {found['par']:.1%}).\n"
        f"Thinks {found['seconds_a_game']:.2f} s a game, {found['slowest_game']:.2f} s at most, and "
        f"{1000 * found['slowest_choice']:.0f} ms at most for one choice"
        f"{'' if found['compiled'] else ', not compiled'}.\n"
        f"Makes {found['offers_a_round']:.2f} offers a round."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", choices=BOT_NAMES, default="hard")
    parser.add_argument("--against", choices=BOT_NAMES, default="normal")
    parser.add_argument("--pack", action="append", help="a name or a path; repeat to mix (classic)")
    parser.add_argument("--games", type=positive, default=800)
    parser.add_argument("--players", type=positive, default=4)
    parser.add_argument("--workers", type=positive, default=1)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    args.pack = tuple(args.pack or ["classic"])
    try:
        doorkick.new_game(args.players, packs_of(args.pack), args.seed)
    except (PackError, ValueError) as error:
        sys.exit(str(error))
    results: list[Result] = []
    try:
        with progress_bar(args.games) as show:

            def take(result: Result) -> None:
                results.append(result)
                show(len(results))

            run_jobs(partial(play, args), args.games, take, args.workers)
    except KeyboardInterrupt:
        if not results:
            raise
    found = figures(results, args.players)
    print(json.dumps(found, indent=2) if args.json else report(found))


if __name__ == "__main__":
    main()
