"""Learns to beat three `random` bots by policy gradient (REINFORCE), with numpy alone.

    python examples/learn.py
    doorkick arena --bots examples.learn:Learned,random,easy

The policy is linear. An action's score is a weight of its own, plus its verb's weights on a few facts of the
observation, so what is learned of one `unequip` holds for them all.
"""

import argparse
import math
import time
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

from doorkick import Move, View, rl

Floats = NDArray[np.float64]
Observation = dict[str, NDArray[np.int8]]
Decision = tuple[Floats, NDArray[np.intp], Floats, int]
"""The facts, the legal actions, their chances, and which of them was taken."""

FACTS = ["+0 turn", "+0 fighter", "fight", "fight winning", "stage move", "stage cards", "stage trade"]
SAVED = Path("learned.npz")
BATCH = 256
DISCOUNT = 0.9
LEARNING_RATE = 0.4
MOST_TURNS = 500
"""A longer game counts as lost."""
TEST_SEED = 2**31
"""Training deals seed 0's games, and none of this one's."""


class Policy:
    def __init__(self, env: rl.DoorkickEnv) -> None:
        self.facts = [env.observation_names.index(name) for name in FACTS]
        verbs, self.verb = np.unique([name.split()[0] for name in env.action_names], return_inverse=True)
        self.by_verb = np.zeros((len(verbs), len(FACTS)))
        self.by_action = np.zeros(len(env.action_names))
        self.squares = [np.ones_like(self.by_verb), np.ones_like(self.by_action)]

    def decide(self, seen: Observation, rng: Random) -> Decision:
        facts = seen["observation"][self.facts].astype(float)
        legal = seen["action_mask"].view(bool).nonzero()[0]
        scores = self.by_verb[self.verb[legal]] @ facts + self.by_action[legal]
        odds = np.exp(scores - scores.max())
        return facts, legal, odds / odds.sum(), rng.choices(range(len(legal)), odds.tolist())[0]

    def act(self, seen: Observation, rng: Random) -> int:
        _, legal, _, taken = self.decide(seen, rng)
        return int(legal[taken])

    def learn(self, decisions: list[Decision], rewards: list[float]) -> None:
        """Makes each action likelier by how much better the steps after it went than its facts foretold."""
        returns = np.array(rewards)
        for step in reversed(range(len(returns) - 1)):
            returns[step] += DISCOUNT * returns[step + 1]
        known = np.array([facts for facts, *_ in decisions])
        advantages = returns - known @ np.linalg.lstsq(known, returns, rcond=None)[0]
        by_verb, by_action = np.zeros_like(self.by_verb), np.zeros_like(self.by_action)
        for (facts, legal, chances, taken), advantage in zip(decisions, advantages, strict=True):
            push = -chances * advantage
            push[taken] += advantage
            by_action[legal] += push
            np.add.at(by_verb, self.verb[legal], np.outer(push, facts))
        self.by_verb += adagrad(by_verb, self.squares[0])
        self.by_action += adagrad(by_action, self.squares[1])


def adagrad(slope: Floats, squares: Floats) -> Floats:
    """A step that is shorter where there have been many, so that rare actions are learned too."""
    squares += slope**2
    return LEARNING_RATE * slope / np.sqrt(squares)


def train(env: rl.DoorkickEnv, policy: Policy, steps: int) -> None:
    """Wins are too rare at first to learn from, so the reward is the change in Level and strength."""
    level, strength = (env.observation_names.index(name) for name in ("+0 level", "+0 strength"))

    def standing(seen: Observation) -> float:
        return float(seen["observation"][level] + 0.2 * seen["observation"][strength])

    rng = Random(0)
    env.reset(seed=0)
    seen = env.last()[0]
    for _ in range(steps // BATCH):
        decisions, rewards = [], []
        for _ in range(BATCH):
            decisions.append(policy.decide(seen, rng))
            _, legal, _, taken = decisions[-1]
            before = standing(seen)
            env.step(legal[taken])
            seen, won, terminated, truncated, _ = env.last()
            rewards.append(standing(seen) - before + won)
            if terminated or truncated:
                env.reset()
                seen = env.last()[0]
        policy.learn(decisions, rewards)


def wins(env: rl.DoorkickEnv, policy: Policy, games: int) -> float:
    rng, total = Random(1), 0.0
    for game in range(games):
        env.reset(seed=TEST_SEED + game)
        for _ in env.agent_iter():
            seen, reward, terminated, truncated, _ = env.last()
            total += reward
            env.step(None if terminated or truncated else policy.act(seen, rng))
    return total


def wilson(share: float, games: int, z: float = 1.96) -> tuple[float, float]:
    reach = z * math.sqrt(share * (1 - share) / games + (z / games) ** 2 / 4)
    middle, scale = share + z**2 / (2 * games), 1 + z**2 / games
    return (middle - reach) / scale, (middle + reach) / scale


class Learned:
    """The saved policy as a bot, for four seats of `classic`."""

    policy: Policy | None = None

    def choose(self, view: View, rng: Random) -> Move:
        policy = Learned.policy
        if policy is None:
            policy = Learned.policy = Policy(rl.env())
            with np.load(SAVED) as saved:
                policy.by_verb, policy.by_action = saved["by_verb"], saved["by_action"]
        return rl.move_for(view, lambda seen: policy.act(seen, rng))


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn to beat three random bots.")
    parser.add_argument("--steps", type=int, default=100_000, help="how many to learn from")
    parser.add_argument("--games", type=int, default=200, help="how many to test on")
    options = parser.parse_args()
    if options.games < 1:
        parser.error("--games must be at least 1")

    env = rl.env(bots=[None, "random", "random", "random"], max_turns=MOST_TURNS)
    policy = Policy(env)
    print(f"Learning from {options.steps:,} steps...", flush=True)
    began = time.process_time()
    train(env, policy, options.steps)
    np.savez(SAVED, by_verb=policy.by_verb, by_action=policy.by_action)
    print(f"That took {time.process_time() - began:.0f} CPU seconds. Saved {SAVED}. Testing...", flush=True)

    share = wins(env, policy, options.games) / options.games
    low, high = wilson(share, options.games)
    print(
        f"It won {share:.1%} of {options.games} new games (95% interval {low:.1%} to {high:.1%}). Par is 25%."
    )


if __name__ == "__main__":
    main()
