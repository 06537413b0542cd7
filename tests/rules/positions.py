"""Shorthand for tests that need more than a scenario can say."""

from pathlib import Path

from doorkick import load_pack
from doorkick.rules.position import Position, SeatSetup
from doorkick.rules.setup import arrange

PROPS = Path(__file__).parents[1] / "scenarios" / "core" / "props.toml"
CARDS = {card.name: card for pack in ("classic", PROPS) for card in load_pack(pack).cards}


def named(*names):
    return tuple(CARDS[name] for name in names)


def seat(level=1, hand=(), play=(), carried=()):
    return SeatSetup(level, "male", named(*hand), named(*play), named(*carried))


def position(*seats, doors=(), treasures=(), dice=None):
    seats += (SeatSetup(),) * (3 - len(seats))
    return arrange(Position(seats, named(*doors), named(*treasures), dice=dice))


def number(game, name):
    return [card.name for card in game.cards.all].index(name)


def listed(game, seat, kind, /, **fields):
    return next(
        move
        for move in game.moves(seat)
        if move.kind == kind and all(getattr(move, name) == value for name, value in fields.items())
    )


def do(game, seat, kind, /, **fields):
    return game.apply(seat, listed(game, seat, kind, **fields))


def pass_out(game):
    """Everyone passes until the game is out of its windows."""
    while game.view(0).question.kind in (
        "layout",
        "fight",
        "curse",
        "before_run",
        "roll",
        "got_away",
        "draw",
    ):
        do(game, game.waiting[0], "pass")
