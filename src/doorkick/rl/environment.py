"""The PettingZoo environment."""

import secrets
from collections.abc import Iterable, Sequence
from operator import index
from pathlib import Path
from random import Random
from typing import Any, ClassVar, SupportsIndex

import numpy as np
from gymnasium import logger, spaces
from pettingzoo import AECEnv, register

from doorkick.bots import Bot, make_bot
from doorkick.cards.card import Pack
from doorkick.encoding.episode import Episode
from doorkick.encoding.layout import LARGEST
from doorkick.engine.game import Game
from doorkick.engine.moves import NONE
from doorkick.lab.playing import MOST_MOVES_IN_A_TURN, MOST_TURNS
from doorkick.lab.simulation import SEED_STRIDE
from doorkick.packs import load_packs
from doorkick.rl.rendering import as_text
from doorkick.rl.spaces import Observation, as_action, as_observation, shapes
from doorkick.rules.game import RunningGame
from doorkick.rules.setup import new_game


class DoorkickEnv(AECEnv):  # type: ignore[misc]
    """The game that the packs are for. `bots` gives each seat a bot, a bot's name, or None for an agent."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "doorkick_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        players: int | None = None,
        packs: Iterable[str | Path | Pack] = ("classic",),
        *,
        rules: Iterable[str] = (),
        bots: Sequence[Bot | str | None] | None = None,
        max_turns: int = MOST_TURNS,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        if players is None:
            players = 4 if bots is None else len(bots)
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"`render_mode` is 'ansi', 'human' or None, not {render_mode!r}.")
        if max_turns < 1:
            raise ValueError(f"`max_turns` must be at least 1, not {max_turns}.")
        self.render_mode = render_mode
        self._players = players
        self._packs = load_packs([packs] if isinstance(packs, (str, Path, Pack)) else packs)
        self._rules = tuple(rules)
        self._max_turns = max_turns
        self.cards = new_game(players, self._packs, 0, rules=self._rules).cards
        self._bots = _seated(bots, players)
        self._names = [f"player_{seat}" for seat in range(players)]
        self._seats = {name: seat for seat, name in enumerate(self._names) if seat not in self._bots}
        self.possible_agents = list(self._seats)

        actions, layout = shapes(self.cards, players)
        self.action_names = tuple(actions.names)
        self.observation_names = tuple(layout.names())
        self.action_spaces = {agent: spaces.Discrete(actions.size) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-LARGEST, LARGEST, (layout.size,), np.int8),
                action_mask=spaces.Box(0, 1, (actions.size,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._next_seed: int | None = None
        self._episode: Episode | None = None

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    @property
    def game(self) -> Game:
        """A copy of the game as it stands, hidden cards and all."""
        return self._started().game.copy()

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals `new_game(seed=seed)`. With no seed, the next game of the last seed given, if any."""
        if seed is None:
            seed = secrets.randbits(128) if self._next_seed is None else self._next_seed
        seed = index(seed)
        self._next_seed = seed + SEED_STRIDE
        game = new_game(self._players, self._packs, seed, rules=self._rules)
        self._rngs = {seat: Random(f"{seed} bot {seat}") for seat in self._bots}
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        episode = self._open(game)
        episode.advance()
        self._turn_to(episode.seat)

    def _open(self, game: Game) -> Episode:
        assert isinstance(game, RunningGame)
        actions, layout = shapes(self.cards, self._players)
        bots = {seat: (_made(bot), self._rngs[seat]) for seat, bot in self._bots.items()}
        self._episode = Episode(actions, layout, game, bots, self._max_turns, MOST_MOVES_IN_A_TURN)
        return self._episode

    def step(self, action: SupportsIndex | None) -> None:
        """Raises `IllegalMove`, and changes nothing, if the mask does not allow the action."""
        episode = self._episode or self._started()
        if episode.seat != NONE:
            self._turn_to(episode.step(as_action(action)))
        elif self.agents:
            self._was_dead_step(action)
        else:
            raise RuntimeError("The game is over, and every agent has left. Call reset().")

    def _turn_to(self, seat: int) -> None:
        if seat == NONE:
            self._finish(self._started().game)
        else:
            self.agent_selection = self._names[seat]
        if self.render_mode == "human":
            self.render()

    def _finish(self, game: Game) -> None:
        for agent, seat in self._seats.items():
            self.rewards[agent] = 1 / len(game.winners) if seat in game.winners else 0.0
            self.terminations[agent] = game.over
            self.truncations[agent] = not game.over
        self._accumulate_rewards()
        self.agent_selection = self.agents[0]

    def observe(self, agent: str) -> Observation:
        episode, seat = self._episode or self._started(), self._seats[agent]
        return as_observation(episode.observation(seat), episode.mask(seat))

    def render(self) -> str | None:
        if self.render_mode is None:
            logger.warn("To render, make the environment with render_mode='ansi' or 'human'.")
            return None
        text = as_text(self._started().game)
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """It holds nothing that must be closed."""

    def _started(self) -> Episode:
        if self._episode is None:
            raise RuntimeError("Call reset() first.")
        return self._episode

    def last(self, observe: bool = True) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        if self._episode is None:
            self._started()
        agent = self.agent_selection
        return (
            self.observe(agent) if observe else None,
            self._cumulative_rewards[agent],
            self.terminations[agent],
            self.truncations[agent],
            self.infos[agent],
        )

    # Compiled classes cannot be pickled or copied field by field.

    def __getstate__(self) -> dict[str, Any]:
        episode = self._episode
        parts = episode and (episode.game, episode.moves_in_turn, episode.taken)
        return self.__dict__ | {"_episode": parts}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        if state["_episode"] is not None:
            game, moves_in_turn, taken = state["_episode"]
            episode = self._open(game)
            episode.moves_in_turn = moves_in_turn
            episode.advance()
            for action in taken:
                episode.step(action)


env = DoorkickEnv
register("aec", "doorkick-v0", env)


def _seated(bots: Sequence[Bot | str | None] | None, players: int) -> dict[int, Bot | str]:
    if bots is None:
        return {}
    if isinstance(bots, str) or len(bots) != players or None not in bots:
        raise ValueError(
            f"`bots` must have an entry for each of the {players} seats, with None for at least one agent."
        )
    seated = {seat: bot for seat, bot in enumerate(bots) if bot is not None}
    for seat, bot in seated.items():
        if isinstance(bot, type) or not hasattr(_made(bot), "choose"):
            raise ValueError(f"`bots[{seat}]` is {bot!r}, and not an object with a `choose` method.")
    return seated


def _made(bot: Bot | str) -> Bot:
    return make_bot(bot) if isinstance(bot, str) else bot
