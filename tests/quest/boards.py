"""Shorthand for tests of Quest that need more than a scenario can say."""

from pathlib import Path

from doorkick import load_pack
from doorkick.quest.position import BoardSetup, LinkSetup, MonsterSetup, PawnSetup, RoomSetup
from doorkick.quest.setup import arrange
from doorkick.rules.position import Position, SeatSetup
from doorkick.scenarios.boards import BLANK_ENTRANCE, BLANK_ROOM
from doorkick.scenarios.maps import read_map

PROPS = load_pack(Path(__file__).parents[1] / "scenarios" / "quest" / "props.toml")
CARDS = {card.name: card for card in (*PROPS.cards, BLANK_ENTRANCE, BLANK_ROOM)}


def named(*names):
    return tuple(CARDS[name] for name in names)


def seat(level=1, hand=(), play=()):
    return SeatSetup(level, "male", named(*hand), named(*play))


def board(picture, red=None, *, at="E", rooms=None, standing=(), dice=None, seed=0, **to_come):
    """A game of three, and its map's places. `standing` has each monster's name, room and owner."""
    sketch = read_map(picture)
    places, cards = sketch.names, {"E": "Blank Entrance", **(rooms or {})}
    plan = BoardSetup(
        tuple(RoomSetup(places[name], CARDS[cards.get(name, "Blank Room")]) for name in sketch.rooms),
        (PawnSetup(places[at]), PawnSetup(), PawnSetup()),
        tuple(LinkSetup(place, face, face) for place, face in sketch.links.items()),
        tuple(MonsterSetup(CARDS[name], places[room], owner) for name, room, owner in standing),
        **to_come,
    )
    return arrange(Position((red or seat(), seat(), seat()), dice=dice, seed=seed), plan), places


def pass_until(game, kind):
    """Everyone passes until such an event. Returns the events so far."""
    events = []
    while not any(event.kind in kind.split() for event in events):
        mover = game.waiting[0]
        events += game.apply(mover, next(move for move in game.moves(mover) if move.kind == "pass"))
    return events
