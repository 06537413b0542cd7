"""Packs and corrections that could wedge a game of Quest."""

import pytest

import doorkick
from doorkick.engine.asides import MoveCard
from doorkick.packs import load_tables
from doorkick.quest.effects import MOST_AMBUSHES
from doorkick.quest.position import BoardSetup, LinkSetup, MonsterSetup, PawnSetup, RoomSetup
from doorkick.quest.setup import arrange
from doorkick.rules.position import Position, SeatSetup
from doorkick.scenarios.maps import read_map

HARMLESS = {"treasures": 1, "bad_stuff": "Nothing happens."}
TABLES = {
    "entrance": [{"name": "Porch"}],
    "room": [{"name": "Plain"}, {"name": "Arena", "rules": "When you kill a monster, a monster appears."}],
    "monster": [{"name": "Gnat", "level": 1, **HARMLESS}, {"name": "Goose", "level": 30, **HARMLESS}],
    "item": [{"name": "Pass", "rules": "Every Portal is wild for you."}],
    "curse": [
        {
            "name": "Detour",
            "rules": "The next time you jump through a Portal, whoever cursed you chooses the exit.",
        }
    ],
}
CARDS = {card.name: card for card in load_tables(TABLES, "Snags", "snags", game="quest").cards}
ODD_PORTALS = "E - A r B\n    |    \n    C b D"


def start(picture, play=(), room="Plain", monsters=(), deck=()):
    """A Level 9 munchkin in room A, with these monsters."""
    sketch = read_map(picture)
    places, names = sketch.names, {"E": "Porch", "A": room}
    board = BoardSetup(
        tuple(RoomSetup(places[name], CARDS[names.get(name, "Plain")]) for name in sketch.rooms),
        (PawnSetup(places["A"]), PawnSetup()),
        tuple(LinkSetup(place, face, face) for place, face in sketch.links.items()),
        tuple(MonsterSetup(CARDS[name], places["A"]) for name in monsters),
        tuple(CARDS[name] for name in deck),
    )
    seats = (SeatSetup(9, play=tuple(CARDS[name] for name in play)), SeatSetup())
    return arrange(Position(seats, seed=1), board), places


def idle_until(game, reached):
    events = []
    for _ in range(200):
        if reached(game.view(0)):
            return events
        events += game.apply(game.waiting[0], game.default_move(game.waiting[0]))
    raise AssertionError("The game never got there.")


def discarding(game, name):
    return MoveCard([card.name for card in game.cards.all].index(name), "discards")


def test_a_room_that_brings_a_monster_for_each_kill_lets_the_turn_end():
    game, _ = start("E - A", room="Arena", monsters=["Gnat"], deck=["Gnat"])
    events = idle_until(game, lambda view: view.turn == 1)
    assert sum(event.kind == "win_fight" for event in events) == 1 + MOST_AMBUSHES


def test_a_retreat_is_asked_again_when_a_correction_closes_a_way():
    game, places = start(ODD_PORTALS, ["Pass"], monsters=["Goose"])
    idle_until(game, lambda view: view.question.kind == "place")
    assert places["D"] in [move.place for move in game.moves(0)]
    game.apply_aside(0, discarding(game, "Pass"))
    assert {move.place for move in game.moves(0)} == {places[name] for name in "EBC"}


def test_a_cursed_jump_is_off_when_a_correction_closes_its_way():
    game, places = start(ODD_PORTALS, ["Pass", "Detour"])
    game.apply(0, doorkick.Move("walk", place=places["D"]))
    assert game.view(0).question.purpose == "exit"
    game.apply_aside(0, discarding(game, "Pass"))
    view = game.view(0)
    assert (view.question.kind, view.board.pawns[0].place, view.board.pawns[0].moves) == (
        "turn",
        places["A"],
        3,
    )


def test_the_monsters_stay_as_they_are_once_the_dice_are_rolled():
    game, _ = start("E - A", monsters=["Goose", "Gnat"])
    assert idle_until(game, lambda view: view.question.kind == "fight")
    assert game.aside_refusal(0, discarding(game, "Goose")) is None
    idle_until(game, lambda view: view.question.kind == "dice")
    assert game.aside_refusal(0, discarding(game, "Goose"))


@pytest.mark.parametrize(
    ("table", "says"), [("room", "no room but"), ("entrance", "no Entrance"), ("monster", "no monster")]
)
def test_packs_that_nobody_could_win_with_are_refused(table, says):
    pack = load_tables(
        {key: cards for key, cards in TABLES.items() if key != table}, "Few", "few", game="quest"
    )
    with pytest.raises(ValueError, match=says):
        doorkick.new_game(2, [pack])
