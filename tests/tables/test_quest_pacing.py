"""Clocks, pauses, previews and corrections at a Quest table."""

import pytest
from pytest import approx
from tables.rig import CAP, POTION, card
from tables.test_together import HEARD, holding, when

from doorkick.cards import board_effects as bx
from doorkick.cards import effects as fx
from doorkick.cards.abilities import Ability
from doorkick.cards.card import Card, Program
from doorkick.cards.dungeon import ENTRANCE_TYPE, Link
from doorkick.engine.asides import Adjust
from doorkick.engine.board import ENTRANCE
from doorkick.engine.events import Event
from doorkick.engine.moves import Move
from doorkick.quest.position import BoardSetup, LinkSetup, MonsterSetup, PawnSetup, RoomSetup
from doorkick.tables import messages as wire
from doorkick.tables.changes.presence import GRACE
from doorkick.tables.pacing import tempo

HALL, DEN = ENTRANCE + 2, ENTRANCE + 4
NORTH = (0,) * 6
"""Every arrow points at a wall, so monsters stay where they are."""
GATE = Card("test", "Gate", "room", type=ENTRANCE_TYPE, arrows=NORTH)
ROOM = Card("test", "Room", "room", arrows=NORTH)
TROLL = Card("test", "Troll", "monster", level=3, treasures=1, back="monster")
NUDGE = card("Nudge", "one_shot", fx.SetDie(), when="after_dice")
BLINK = card("Blink", "one_shot", bx.Teleport("any"))
SWITCH = card("Switch", "one_shot", bx.SwapPlaces())


def dungeon(*pawns, monsters=(DEN,)):
    """The Entrance, the hall to its east, and the den beyond."""
    return BoardSetup(
        (RoomSetup(ENTRANCE, GATE), RoomSetup(HALL, ROOM), RoomSetup(DEN, ROOM)),
        tuple(each if isinstance(each, PawnSetup) else PawnSetup(each) for each in pawns),
        (LinkSetup(HALL + 1, "open", "open"),),
        tuple(MonsterSetup(TROLL, place) for place in monsters),
        (TROLL,) * 3,
        (ROOM,) * 2,
        (Link(("wall", "wall")),) * 6,
    )


@pytest.fixture
def quest(rig):
    def start(
        people, setups=None, pawns=(HALL, HALL, HALL), dice=(1,) * 40, monsters=(DEN,), bot_walks=False
    ):
        board = dungeon(*pawns, monsters=monsters)
        table = rig(people, setups or {}, dice=dice, seats=len(pawns), board=board)
        if bot_walks:
            table.wish(0, "walk", place=DEN)
        return table.start()

    return start


def at_the_dice(table):
    table.run_until(lambda update: update.view.question.kind == "dice")
    return table


# Time to watch


def test_each_step_room_throw_and_monsters_walk_is_given_time(quest):
    table = quest(0).runner.table
    walk, die = Event("walk"), Event("roll", word="combat")
    prowls = [Event("prowl", path=(1,)), Event("prowl", path=(1, 2))]
    assert tempo.watching(table, [walk] * 3) == approx(1.05)
    assert tempo.watching(table, [walk, Event("explore"), Event("monster")]) == approx(1.95)
    assert tempo.watching(table, [die] * 4) == tempo.watching(table, prowls) == 1
    assert tempo.reading(table, [walk] * 3) == approx(1.45)


@pytest.mark.parametrize("people", [1, (1, 2)])
def test_a_bot_waits_until_its_walk_has_been_watched(quest, people):
    table = quest(people, pawns=(ENTRANCE, HALL, HALL), monsters=(), bot_walks=True)
    table.run_until(lambda _: table.tab.times("walk"))
    assert when(table, "turn") == approx(0.4 + 2 * 0.35)


# A person alone


@pytest.mark.parametrize(
    ("person", "dice", "hand", "stops"),
    [
        (0, (1, 6), (NUDGE,), True),
        (0, (6, 1), (NUDGE,), False),
        (0, (1, 6), (POTION,), False),
        (1, (6, 1), (NUDGE,), True),
        (1, (1, 6), (NUDGE,), False),
    ],
)
def test_dice_stop_only_for_someone_who_could_change_a_result_that_goes_against_them(
    quest, person, dice, hand, stops
):
    table = quest(person, {person: holding(*hand)}, dice=(*dice, *[6] * 20), bot_walks=True)
    if person == 0:
        table.do("walk", place=DEN)
        table.do("pass")
    at_the_dice(table).clock.advance(0)
    if stops:
        table.clock.advance(5)
        assert table.is_stopped()
        assert table.question == "dice"
    else:
        assert (table.last.needed, table.last.clock.kind) == (False, "beat")
        assert when(table, "win_fight" if dice[0] == 6 else "lose_fight") == approx(2.2)


def test_a_rivals_boss_fight_waits_whatever_its_odds_and_the_persons_hand(quest):
    table = quest(1, {0: holding(level=10)}, pawns=(ENTRANCE, DEN, HALL), monsters=())
    table.clock.advance(30)
    fight = table.last.view.fight
    assert (fight.would_win, fight.winning, fight.odds.chance) == ((0,), False, 0)
    assert table.is_stopped()


@pytest.mark.parametrize(("place", "clock"), [(HALL, "countdown"), (ENTRANCE, "beat")])
def test_a_rivals_fight_has_a_countdown_only_for_someone_near_enough_to_join_in(quest, place, clock):
    table = quest(1, {1: holding(POTION)}, pawns=(HALL, place, HALL), bot_walks=True)
    table.run_until(lambda update: update.clock and update.view.question.kind == "fight")
    assert table.last.clock.kind == clock


def test_a_place_to_pick_waits_for_a_person_alone_and_has_a_limit_among_several(quest):
    alone, several = (quest(people, {0: holding(BLINK)}, monsters=()) for people in (0, (0, 1)))
    for table in (alone, several):
        table.do("play", "Blink", ability=1)
        assert table.question == "place"
    assert alone.is_stopped()
    assert when(several, "walk") == approx(60)


# Several people


def test_each_step_tops_a_turn_up_but_taking_it_back_and_making_it_again_does_not(quest):
    table = quest((0, 1), monsters=())
    table.clock.advance(110)
    table.do("walk", place=DEN)
    assert table.last.clock.left_ms == 60_000
    table.clock.advance(50)
    table.tab.ask(wire.Undo(1))
    table.do("walk", place=DEN)
    assert table.last.clock.left_ms == 10_000
    table.do("walk", place=HALL)
    assert when(table, "turn") == approx(60)


def test_the_dice_lie_for_a_beat_once_they_have_landed_and_auto_pass_spares_the_fighter(quest):
    table = quest((0, 1), dice=(6, 1, 1))
    for tab in table.tabs.values():
        tab.ask(wire.AutoPass(1, True))
    table.do("walk", place=DEN)
    table.do("pass")
    assert when(at_the_dice(table), "win_fight") == approx(1 + 4)
    assert (len(table.tab.times("pass", 0)), len(table.tab.times("pass", 1))) == (2, 2)


def test_a_boss_fight_calls_everyone_before_the_roll_and_again_if_the_dice_would_win_it(quest):
    strong = holding(level=10, play=(card("Axe", "item", bonus=10, gold=100),))
    table = quest((0, 1), {0: strong}, pawns=(ENTRANCE, DEN), dice=(1, 6, 1), monsters=())
    table[1].ask(wire.AutoPass(1, True))
    table.do("engage")
    table.do("pass")
    assert (table.last.view.fight.winning, table[1].last.needed) == (False, True)
    assert table.last.clock.total_ms == 24_000
    assert at_the_dice(table)[1].last.needed
    assert when(table, "game_over") == approx(1 + 24)


@pytest.mark.parametrize("absent", [False, True])
def test_a_turn_that_begins_among_monsters_ends_by_timeouts_or_by_a_stand_in(quest, absent):
    table = quest((1, 0), pawns=(DEN, HALL), dice=(1, 6, 6, 1))
    if absent:
        table[0].drop()
    waited = when(table, "turn", 1)
    assert (waited < GRACE + 30) == absent
    assert [len(table.tab.times(kind, 0)) for kind in ("fight", "lose_fight", "escape")] == [1, 1, 1]


@pytest.mark.parametrize("people", [0, (0, 1)])
def test_someone_who_dies_in_their_turn_need_not_end_it(quest, people):
    table = quest(people, pawns=(PawnSetup(HALL, hits=3), HALL), dice=(1, 6, 1, 1))
    table.do("walk", place=DEN)
    table.do("pass")
    table.run_until(lambda update: update.view.seats[0].dead)
    assert not table.last.needed
    assert when(table, "turn", 1) < 4
    assert not [line for line in table.tab.lines if "time" in line]


@pytest.mark.parametrize("holder", [1, 2])
def test_what_others_hear_and_when_does_not_depend_on_a_hand(quest, holder):
    def streams(hand, spare):
        setups = {holder: holding(*hand), 3: holding(*spare)}
        table = quest((0, 1), setups, pawns=(DEN, HALL, HALL, ENTRANCE), dice=(1, 6, 6, *[1] * 9))
        watcher = table.guest()
        table.run_until(lambda update: update.view.turn_number > 2)
        assert {update.view.question.kind for _, update in watcher.updates} >= {"fight", "dice", "roll"}
        could = any(
            move.ability
            for _, it in table[1].updates
            if it.view.question.kind == "dice"
            for move in it.view.moves
        )
        assert could == (holder == 1 and NUDGE in hand)
        return [[each for each in tab.stream if isinstance(each[1], HEARD)] for tab in (table[0], watcher)]

    answers, blanks = (NUDGE, POTION), (CAP, CAP)
    assert streams(answers, blanks) == streams(blanks, answers)


# Deeds


def test_a_step_is_refused_if_a_rival_has_moved_the_walker_meanwhile(quest):
    table = quest((0, 1), {1: holding(SWITCH)}, pawns=(HALL, DEN), monsters=())
    seen = table.last.number
    table[1].do("play", "Switch", ability=1)
    assert "moved to another room" in table.tab.refusal(wire.Act(1, Move("search"), seen=seen))
    seen = table.last.number
    table.do("walk", place=HALL)
    table.tab.ask(wire.Act(1, Move("search"), seen=seen))


def test_a_walk_can_be_taken_back_and_an_exploration_cannot(quest):
    table = quest(0, monsters=())
    table.do("walk", place=ENTRANCE)
    assert table.last.can_undo
    table.do("walk", place=ENTRANCE - 2)
    assert not table.last.can_undo


def test_an_adjustment_is_voted_on_like_any_correction(quest):
    table = quest((0, 1))
    assert "The change must be" in table.tab.refusal(wire.Propose(1, Adjust(0, "health", 1)))
    table.tab.ask(wire.Propose(1, Adjust(0, "gold", 200)))
    assert (table[1].last.needed, table.last.view.board.pawns[0].gold) == (True, 0)
    table[1].ask(wire.Vote(1, table.last.proposal.id, True))
    assert table.last.view.board.pawns[0].gold == 200
    assert Adjust(0, "gold", 200) in [it.aside for it in table.hall.store.load(table.runner.table.id).log]


def test_a_preview_gives_the_odds_of_a_walk_a_card_and_help(quest):
    table = quest(0, {0: holding(POTION)})

    def chance(kind, **fields):
        return table.say(wire.Preview(1, table.move(kind, **fields))).chance

    assert chance("walk", place=ENTRANCE) is None
    assert chance("walk", place=DEN) == approx(15 / 36)
    table.do("walk", place=DEN)
    assert chance("play", side="munchkins") == approx(26 / 36)
    assert chance("ask", seat=1) > 26 / 36


@pytest.mark.parametrize("level", [1, 9])
def test_a_preview_does_not_guess_how_a_d10_falls(quest, level):
    power = Ability("Try", (fx.Boost(5, "you"),), when="your_combat", d10=True)
    knack = Card("test", "Knack", "class", program=Program(abilities=(power,)))
    table = quest(0, {0: holding(level=level, play=(knack,))})
    table.do("walk", place=DEN)
    assert table.say(wire.Preview(1, table.move("use"))).munchkin_strength == level
