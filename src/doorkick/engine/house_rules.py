"""The house rules that a game may be played under."""

from collections.abc import Iterable
from typing import Final

from msgspec import Struct

from doorkick.cards.dungeon import GAME_TITLES, GameName

WINNING_LEVEL: Final = 10
QUICK_WINNING_LEVEL: Final = 6


class HouseRule(Struct, frozen=True):
    title: str
    text: str
    games: tuple[GameName, ...] = ("cards",)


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
    "no-sexes": HouseRule(
        "No sexes", "Anyone may use a card meant for one sex, and nothing reacts to sex.", ("cards", "quest")
    ),
    "restless-seals": HouseRule(
        "Restless Seals", "Each turn starts with a die, and a 1 opens a Seal. It suits mixed packs."
    ),
    "full-hands": HouseRule("Full hands", "Start with four cards from each deck, not three.", ("quest",)),
    "breather": HouseRule(
        "Breather",
        "Winning a fight uses up your Moves, so the game has more, shorter turns.",
        ("quest",),
    ),
}


def winning_level(rules: tuple[str, ...]) -> int:
    usual = QUICK_WINNING_LEVEL if "quick" in rules else WINNING_LEVEL
    return 2 * usual if "epic" in rules else usual


def of_game(game: GameName) -> list[str]:
    return [name for name, rule in HOUSE_RULES.items() if game in rule.games]


def checked(names: Iterable[str], game: GameName | None = None) -> tuple[str, ...]:
    """The rules, each once and in a fixed order. With a `game`, they must be for it."""
    wanted = [names] if isinstance(names, str) else list(names)
    for name in wanted:
        if name not in HOUSE_RULES:
            raise ValueError(
                f"There is no house rule {name!r}. The house rules are: {', '.join(HOUSE_RULES)}."
            )
        if game is not None and name not in of_game(game):
            others = ", ".join(of_game(game))
            raise ValueError(f"The house rule {name!r} is not for {GAME_TITLES[game]}, which has: {others}.")
    return tuple(name for name in HOUSE_RULES if name in wanted)
