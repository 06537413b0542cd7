"""Steps a second of the PettingZoo environment, and of PettingZoo's Texas hold'em, on one core.

    uv sync --group peers
    python benchmarks/stepping.py [seconds for each run]

A step is `last()`, which builds the observation and the mask, a pick from the mask at random, and `step()`.
Resets, forced moves and the steps that retire an agent cost CPU time, and are not counted.
"""

import json
import random
import statistics
import sys
import time
from collections.abc import Callable, Sequence
from typing import Any

import doorkick

RUNS = 3


def steps_a_second(env: Any, seconds: float) -> float:
    rng, steps, games = random.Random(1), 0, 0
    began = time.process_time()
    while (spent := time.process_time() - began) < seconds:
        env.reset(seed=None if games else 0)
        games += 1
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
                continue
            # Finding the ones is far quicker among booleans than among bytes.
            legal = observation["action_mask"].view(bool).nonzero()[0]
            env.step(legal[rng.randrange(len(legal))])
            steps += 1
    return steps / spent


def ours(packs: Sequence[str] = ("classic",)) -> Any:
    from doorkick import rl

    return rl.env(4, packs)


def holdem(players: int = 2, wrapped: bool = True) -> Any:
    """As PettingZoo hands it out, or without the wrappers that check each action."""
    import pettingzoo

    env = pettingzoo.make("aec", "classic/texas_holdem-v4", num_players=players)
    return env if wrapped else env.unwrapped


ENVIRONMENTS: dict[str, Callable[[], Any]] = {
    "classic": ours,
    "quest": lambda: ours(["quest", "portals"]),
    "texas_holdem": holdem,
    "texas_holdem, unwrapped": lambda: holdem(wrapped=False),
}


def measure(seconds: float = 1.0, names: Sequence[str] = tuple(ENVIRONMENTS)) -> dict[str, int]:
    """The median of a few runs of each, taken in turn so that a busy machine slows all alike."""
    envs = {name: ENVIRONMENTS[name]() for name in names}
    runs = [{name: steps_a_second(env, seconds) for name, env in envs.items()} for _ in range(RUNS)]
    return {name: round(statistics.median(run[name] for run in runs)) for name in envs}


def main() -> None:
    rates = measure(float(sys.argv[1]) if len(sys.argv) > 1 else 1.0)
    times = round(rates["classic"] / rates["texas_holdem, unwrapped"], 2)
    print(
        json.dumps(
            {"compiled": doorkick.COMPILED, "steps_a_second": rates, "times_unwrapped": times}, indent=2
        )
    )


if __name__ == "__main__":
    main()
