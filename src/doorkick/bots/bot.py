"""What a bot is."""

from random import Random
from typing import Protocol

from doorkick.bots.reasons.advice import Advice
from doorkick.engine.moves import Move
from doorkick.engine.views import View


class Bot(Protocol):
    """A player with no memory: the same view and the same `rng` give the same move."""

    def choose(self, view: View, rng: Random) -> Move:
        """A legal move for a seat that is waited on, or is `game.to_ask`."""


class ShippedBot(Bot, Protocol):
    """What `make_bot` makes. A bot of your own needs only `choose`."""

    def explain(self, view: View, rng: Random) -> Advice:
        """The move that `choose` would make, with its reason."""
