"""Computer players. Each sees only its own view of the game."""

from typing import Final

from doorkick.bots.bot import Bot
from doorkick.bots.normal.bot import NormalBot
from doorkick.bots.randomly import RandomBot

__all__ = ["BOT_NAMES", "Bot", "make_bot"]

_BOTS: Final[dict[str, type[Bot]]] = {"normal": NormalBot, "random": RandomBot}
BOT_NAMES: Final = tuple(_BOTS)


def make_bot(name: str) -> Bot:
    """The bot of this name. Raises `ValueError` for a name that is not in `BOT_NAMES`."""
    if name not in _BOTS:
        raise ValueError(f"There is no bot called {name!r}. The bots are: {', '.join(BOT_NAMES)}.")
    return _BOTS[name]()
