"""What is left to chance: the deal, the rooms and links that are laid, and the walls that give way."""

from collections import Counter
from functools import cache

import pytest
from quest.boards import board, named, pass_until

import doorkick
from doorkick.engine.board import ENTRANCE, SIDES
from doorkick.engine.moves import Move
from doorkick.packs import load_tables

SEEDS = range(400)
ARROWS = ["red orange", "blue", "green purple", "yellow"]
MONSTER = {
    "rules": "It ignores anyone of Level 9 or below.",
    "level": 1,
    "treasures": 1,
    "bad_stuff": "Nothing happens.",
}


@cache
def pack(dxm="Replace a link of your room with a random Portal."):
    tables = {
        "entrance": [{"name": "Porch"}],
        "room": [{"name": f"Room {n}", "tile": 1 + n // 2, "arrows": ARROWS} for n in range(4)],
        "monster": [{"name": f"Lamb {n}", **MONSTER} for n in range(4)],
        "dxm": [{"name": "Trick", "rules": dxm, "copies": 30}],
        "item": [{"name": "Ring", "bonus": 1, "gold": 100, "copies": 30}],
        "link": [
            {"faces": ["door", "locked"], "copies": 40},
            {"faces": ["red portal", "blue portal"], "copies": 20},
            {"faces": ["green portal", "green portal"], "copies": 20},
        ],
    }
    return load_tables(tables, "Odds", "odds", game="quest")


def explored(seed, cards):
    """The first player has found a room to the east."""
    game = doorkick.new_game(2, [cards], seed)
    pass_until(game, "turn")
    turn = game.view(0).turn
    game.apply(turn, Move("walk", place=ENTRANCE + 2))
    if game.view(0).question.purpose == "owner":
        game.apply(turn, game.default_move(turn))
    return game, turn


@cache
def first_rooms():
    return [explored(seed, pack())[0].view(0) for seed in SEEDS]


def assert_shares(found, shares):
    """Each count is within four standard deviations of its share."""
    counts = Counter(found)
    assert set(counts) == set(shares)
    for key, share in shares.items():
        mean = share * counts.total()
        assert abs(counts[key] - mean) <= 4 * (mean * (1 - share)) ** 0.5, counts


def evenly(keys):
    return dict.fromkeys(keys, 1 / len(keys))


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize(("rules", "dealt"), [([], 3), (["full-hands"], 4)])
def test_everyone_starts_in_the_entrance(players, rules, dealt):
    view = doorkick.new_game(players, [pack()], 1, rules=rules).view(0)
    assert len(view.seats) == players
    for own, pawn in zip(view.seats, view.board.pawns, strict=True):
        assert (own.level, own.play, own.doors, own.treasures) == (1, (), dealt, dealt)
        assert (pawn.place, pawn.health, pawn.full_moves, pawn.gold) == (ENTRANCE, 4, 3, 300)
    assert [room.place for room in view.board.rooms] == [ENTRANCE]
    assert {link.place: link.face for link in view.board.links} == {ENTRANCE + side: "open" for side in SIDES}
    assert (view.board.standees, view.board.rooms_left) == ((), 2)


@pytest.mark.parametrize("players", [1, 5])
def test_two_to_four_play(players):
    with pytest.raises(ValueError, match=f"Quest seats 2 to 4 players, not {players}"):
        doorkick.new_game(players, [pack()], 1)


def test_everyone_may_lay_out_items_before_the_first_turn():
    game = doorkick.new_game(3, [pack()], 1)
    for seat in range(3):
        game.apply(seat, next(move for move in game.moves(seat) if move.kind == "play"))
    assert game.view(0).phase == "layout"
    assert [own.strength for own in game.view(0).seats] == [2, 2, 2]


def test_the_first_player_and_the_first_monster_are_random():
    assert_shares([view.turn for view in first_rooms()], evenly([0, 1]))
    monsters = [view.cards[view.board.standees[0].card].name for view in first_rooms()]
    assert_shares(monsters, evenly([f"Lamb {n}" for n in range(4)]))


def test_a_room_is_any_tile_on_either_face():
    names = [view.cards[view.board.rooms[1].card].name for view in first_rooms()]
    assert_shares(names, evenly([f"Room {n}" for n in range(4)]))


def test_a_room_is_turned_any_way_and_its_arrows_with_it():
    turned = [(0, 1, 2, 3, 0, 2), (1, 2, 3, 0, 1, 3), (2, 3, 0, 1, 2, 0), (3, 0, 1, 2, 3, 1)]
    assert_shares([view.board.rooms[1].arrows for view in first_rooms()], evenly(turned))


def test_a_link_is_any_in_the_box_on_either_face():
    laid = [(link.face, link.back) for view in first_rooms() for link in view.board.links[4:]]
    shares = {("door", "locked"): 2, ("locked", "door"): 2, ("red", "blue"): 1, ("blue", "red"): 1}
    assert_shares(laid, {faces: count / 8 for faces, count in (shares | {("green", "green"): 2}).items()})


@pytest.mark.parametrize(
    ("becomes", "shares"),
    [("Portal", {"red": 1 / 4, "blue": 1 / 4, "green": 1 / 2}), ("link", evenly(["door", "locked"]))],
)
def test_a_card_draws_as_if_links_were_tossed_until_one_fits(becomes, shares):
    faces, north = [], ENTRANCE + 2 + SIDES[0]
    for seed in SEEDS[:200]:
        game, turn = explored(seed, pack(f"Replace a link of your room with a random {becomes}."))
        game.apply(turn, next(move for move in game.moves(turn) if move.kind == "play" and move.ability))
        game.apply(turn, Move("choose", place=north))
        faces += [link.face for link in game.view(0).board.links if link.place == north]
    assert_shares(faces, shares)


def first_door(cards, seed):
    """Plays until a wall gives way. The pack has no links, so every new room is a dead end."""
    game = doorkick.new_game(2, [cards], seed)
    for _ in range(100):
        mover = game.to_ask
        routes = zip(
            game.view(mover).board.routes, (m for m in game.moves(mover) if m.kind == "walk"), strict=True
        )
        move = next((walk for route, walk in routes if route.ends == "explore"), game.default_move(mover))
        for event in game.apply(mover, move):
            if event.kind == "link" and event.word == "door":
                return event.place
    return None


def test_the_wall_that_becomes_a_door_is_any_outer_wall():
    tables = {
        "entrance": [{"name": "Porch"}],
        "room": [{"name": f"Room {n}"} for n in range(5)],
        "monster": [{"name": "Lamb", "copies": 5, **MONSTER}],
    }
    cards = load_tables(tables, "Walls", "walls", game="quest")
    outer = {ENTRANCE + 2 * way + side for way in SIDES for side in SIDES if side != -way}
    assert_shares([first_door(cards, seed) for seed in SEEDS[:100]], evenly(outer))


WALLED = """
    A
    |
D - E - B # F d 1
    |
    C
"""


def test_with_nothing_to_explore_a_new_monster_is_in_any_room_joined_to_the_entrance():
    found = []
    for seed in SEEDS[:100]:
        game, places = board(WALLED, seed=seed, dice=(1,), monsters=named("Wolf"))
        game.apply(0, Move("end"))
        found += [each.place for each in game.view(0).board.standees]
    assert len(found) == 100
    assert_shares(found, evenly([places[name] for name in "ABCD"]))
