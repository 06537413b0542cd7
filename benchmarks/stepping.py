"""Random play in the PettingZoo environment and in PettingZoo's Texas hold'em, for engine.py to time.

A step is `last()`, which builds the observation and the mask, a pick from the mask at random, and `step()`.
Resets, forced moves and the steps that retire an agent cost CPU time, and are not counted.
"""

import random
import time
from collections.abc import Sequence
from typing import Any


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


def holdem() -> Any:
    """Without the wrappers that check each action, which halve its speed."""
    import pettingzoo

    return pettingzoo.make("aec", "classic/texas_holdem-v4", num_players=2).unwrapped
