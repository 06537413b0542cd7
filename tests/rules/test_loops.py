"""Cards that set each other off for ever. Whatever the loop, each move ends, and so does the turn."""

import random

import pytest

import doorkick
from doorkick.bots import make_bot
from doorkick.packs import load_tables
from doorkick.quest.position import BoardSetup, LinkSetup, PawnSetup, RoomSetup
from doorkick.quest.setup import arrange as arrange_quest
from doorkick.rules.position import Position, SeatSetup
from doorkick.rules.setup import arrange
from doorkick.scenarios.maps import read_map

MOST_MOVES = 2500
MOST_EVENTS = 5000
SPARK = "At the start of your turn, "
EVERYONE = "each player "

# Each is the rules of some cards: a Class that everyone has, and what fills the decks.
LOOPS = {
    "levels": {"class": f"{SPARK}lose 1 level. When you lose a level, gain 1 level and lose 1 level."},
    "everyone's levels": {
        "class": f"{SPARK}lose 1 level. When you lose a level, each player gains 1 level and loses 1 level."
    },
    "draws": {"class": f"{SPARK}draw 1 Door.", "door": "When drawn, draw 2 Doors."},
    "draws with a roll between": {
        "class": f"{SPARK}draw 1 Door.",
        "door": "When drawn, roll a die. On 1-6, draw 2 Doors.",
    },
    "draws with a question between": {
        "class": f"{SPARK}draw 1 Door.",
        "door": "When drawn, choose one: draw 2 Doors; or draw 3 Doors.",
    },
    "curses": {"class": f"{SPARK}draw 1 Door face up.", "curse": "Draw 2 Doors face up."},
    "curses from the discards": {
        "class": f"{SPARK}draw 3 Doors face up.",
        "curse": "Suffer the top Curse in the discards. Suffer the top Curse in the discards.",
    },
    "seals": {
        "class": f"{SPARK}open a Seal. When a Seal closes, open a Seal and close a Seal.",
        "seal": "When opened, close a Seal.",
    },
    "seals alone": {"class": f"{SPARK}open a Seal.", "seal": "When opened, close a Seal and open a Seal."},
    "everyone within everyone": {"class": f"{SPARK}{EVERYONE * 8}changes sex."},
    "everyone within everyone, asked": {"class": f"{SPARK}{EVERYONE * 7}may change sex."},
    "an ability that pays for itself": {"class": "Again: You may discard a card to draw 2 Treasures."},
}
QUEST_LOOPS = {
    "hits": {"class": f"{SPARK}take 1 hit. When you take a hit, heal 1 hit and take 1 hit."},
    "rooms": {"class": f"{SPARK}go to a random room.", "room": "When you enter, go to a random room."},
    "ambushes": {"class": f"{SPARK}a monster appears. When you kill a monster, a monster appears."},
}


def cards_of(loop, game):
    tables = {kind: [{"name": f"Loopy {kind}", "rules": rules}] for kind, rules in loop.items()}
    tables["item"] = [{"name": "Pebble"}]
    if game == "quest":
        tables["entrance"] = [{"name": "Porch", "rules": loop.get("room", "")}]
        tables["monster"] = [{"name": "Gnat", "level": 1, "treasures": 0, "bad_stuff": "Nothing happens."}]
        tables.setdefault("room", [{"name": "Hall"}])
    return {card.type or card.kind: card for card in load_tables(tables, "Loops", "loops", game=game).cards}


def start(name):
    """The first seat is about to end its turn. The second then begins one, which sets the loop off."""
    game = "quest" if name in QUEST_LOOPS else "cards"
    cards = cards_of((LOOPS | QUEST_LOOPS)[name], game)
    seats = (SeatSetup(5, hand=(cards["item"],), play=(cards["class"],)),) * 4
    filler = cards.get("door") or cards.get("curse") or cards["item"]
    doors = (filler,) * 40 if filler.deck == "door" else ()
    seals = (cards["seal"],) * 7 if "seal" in cards else ()
    position = Position(seats, doors, (cards["item"],) * 300, seals=seals, seed=1)
    if game == "cards":
        return arrange(position)
    sketch = read_map("E - A")
    rooms = {"E": cards["Entrance"], "A": cards["room"]}
    board = BoardSetup(
        tuple(RoomSetup(sketch.names[name], card) for name, card in rooms.items()),
        (PawnSetup(sketch.names["A"]),) * 4,
        tuple(LinkSetup(place, face, face) for place, face in sketch.links.items()),
        (),
        (cards["monster"],) * 20,
    )
    return arrange_quest(Position(seats, (), (cards["item"],) * 30, seed=1), board)


def eagerly(game, seat):
    """Uses any ability that it can, and otherwise lets the game go on."""
    uses = [move for move in game.moves(seat) if move.kind == "use"]
    return uses[0] if uses else game.default_move(seat)


def through_a_turn(game, choose):
    """How many events the second turn took."""
    first, events = game.turn_number, 0
    for _ in range(MOST_MOVES):
        if game.over or game.turn_number > first + 1:
            assert not game.faults()
            return events
        told = game.apply(game.to_ask, choose(game, game.to_ask))
        assert len(told) < MOST_EVENTS
        events += len(told)
    raise AssertionError("The turn did not end.")


@pytest.mark.parametrize("name", [*LOOPS, *QUEST_LOOPS])
def test_a_loop_runs_and_is_cut_short(name):
    assert through_a_turn(start(name), eagerly) > (15 if name == "ambushes" else 50)


@pytest.mark.parametrize(
    "name", ["levels", "everyone within everyone", "an ability that pays for itself", "hits"]
)
def test_a_bot_can_think_about_a_loop(name):
    bot, rng = make_bot("normal"), random.Random(0)
    game = start(name)
    through_a_turn(game, lambda game, seat: bot.choose(game.view(seat), rng))
    assert doorkick.loads(game.dumps()).turn_number == game.turn_number
