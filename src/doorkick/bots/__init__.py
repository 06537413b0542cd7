"""Computer players. Each sees only its own view of the game."""

from collections.abc import Callable
from typing import Final

from doorkick.bots.bot import Bot, ShippedBot
from doorkick.bots.easy import EasyBot
from doorkick.bots.hard.bot import HardBot
from doorkick.bots.normal.bot import NormalBot
from doorkick.bots.reasons.advice import Advice
from doorkick.bots.reasons.aimless import AimlessBot
from doorkick.bots.temperaments import TEMPERAMENTS, Temperament, named

__all__ = ["BOT_NAMES", "TEMPERAMENTS", "Advice", "Bot", "ShippedBot", "make_bot"]

_BOTS: Final[dict[str, Callable[[Temperament], ShippedBot]]] = {
    "easy": EasyBot,
    "normal": NormalBot,
    "hard": HardBot,
    "random": AimlessBot,
}
BOT_NAMES: Final = tuple(_BOTS)


def make_bot(name: str, temperament: str = "even") -> ShippedBot:
    """Raises `ValueError` for a name not in `BOT_NAMES`, or a temperament not in `TEMPERAMENTS`."""
    if name not in _BOTS:
        raise ValueError(f"There is no bot called {name!r}. The bots are: {', '.join(BOT_NAMES)}.")
    return _BOTS[name](named(temperament))
