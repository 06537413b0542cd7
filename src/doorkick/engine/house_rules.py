"""The house rules that a game may be played under."""

from collections.abc import Iterable
from typing import Final

from msgspec import Struct

WINNING_LEVEL: Final = 10
QUICK_WINNING_LEVEL: Final = 6


class HouseRule(Struct, frozen=True):
    title: str
    text: str


HOUSE_RULES: Final = {
    "epic": HouseRule(
        "Epic",
        f"Play on to Level {2 * WINNING_LEVEL}. From halfway you kick two doors, and your Race and Class "
        "gain their Epic powers.",
    ),
    "quick": HouseRule(
        "Quick game", f"The first to Level {QUICK_WINNING_LEVEL} wins, or {2 * QUICK_WINNING_LEVEL} if Epic."
    ),
    "listen": HouseRule(
        "Listen at the door",
        "Each turn starts with a Door drawn face down, and Looting the Room gives a Treasure.",
    ),
    "shared-victory": HouseRule("Shared victory", "Whoever helps in the winning fight wins too."),
    "sell-any-time": HouseRule("Sell at any time", "Items can be sold whenever you are not in a fight."),
    "no-sexes": HouseRule("No sexes", "Anyone may use a card meant for one sex, and nothing reacts to sex."),
    "restless-seals": HouseRule(
        "Restless Seals", "Each turn starts with a die, and a 1 opens a Seal. It suits mixed packs."
    ),
}


def winning_level(rules: tuple[str, ...]) -> int:
    usual = QUICK_WINNING_LEVEL if "quick" in rules else WINNING_LEVEL
    return 2 * usual if "epic" in rules else usual


def checked(names: Iterable[str]) -> tuple[str, ...]:
    """The rules, each once and in a fixed order."""
    wanted = [names] if isinstance(names, str) else list(names)
    for name in wanted:
        if name not in HOUSE_RULES:
            raise ValueError(
                f"There is no house rule {name!r}. The house rules are: {', '.join(HOUSE_RULES)}."
            )
    return tuple(name for name in HOUSE_RULES if name in wanted)
