"""Pacing for several people."""

import pytest
from pytest import approx
from tables.rig import BLANK, CAP, FUDGE, HEX, OGRE, POTION, RAT, SMOKE, SWORD, WARD

from doorkick.engine.asides import SetLevel, Show, ToAll
from doorkick.engine.moves import Move
from doorkick.rules.position import SeatSetup
from doorkick.tables import messages as wire
from doorkick.tables.changes import presence
from doorkick.tables.messages import Clock


def holding(*cards, level=3, play=()):
    return SeatSetup(level=level, hand=cards, play=play)


def claimed(rig, setups=None, **options):
    """Seat 0 is beating a monster, and has passed."""
    table = rig((0, 1), setups or {}, doors=[RAT], **options).start()
    table.do("kick")
    table.clock.advance(10)
    table.do("pass")
    return table


def when(table, kind, seat=None):
    """In how many seconds such an event comes, if nobody moves."""
    start, earlier = table.clock.now, len(table.tab.times(kind, seat))
    table.run_until(lambda _: len(table.tab.times(kind, seat)) > earlier)
    return table.clock.now - start


# Deadlines


@pytest.mark.parametrize(("pace", "seconds"), [("relaxed", 120), ("brisk", 45)])
def test_a_turn_has_a_limit_that_takes_the_default_and_is_short_for_someone_who_dozes(rig, pace, seconds):
    table = rig((0, 1), {}, pace=pace).start()
    assert table[1].last.clock == Clock("limit", seconds * 1000, seconds * 1000, (0,))
    assert (table[0].last.needed, table[1].last.needed) == (True, False)
    assert when(table, "kick") == approx(seconds)
    assert when(table, "loot") == approx(15)
    assert table[1].lines[-1:] == ["Seat 0 ran out of time."]
    table.say(wire.Hold(True))
    assert table.last.clock.left_ms == seconds * 1000


def test_a_question_has_a_limit(rig):
    table = rig((0, 1), {0: holding(*[BLANK] * 6)}).start()
    for kind in ("kick", "loot", "end"):
        table.do(kind)
    assert table.question == "charity"
    assert when(table, "turn") == approx(60)


def test_an_offer_is_declined_in_time_and_stops_no_other_clock(rig):
    table = rig((0, 1), {}, doors=[OGRE]).start()
    table.do("kick")
    table.do("ask", seat=1)
    assert (table[1].last.needed, table[1].last.offer_clocks) == (True, (Clock("limit", 40000, 40000, (1,)),))
    assert when(table, "decline", 1) == approx(40)
    assert table.last.clock.left_ms == 80000


def test_the_countdown_starts_when_the_fighter_passes_and_nobody_need_click(rig):
    table = claimed(rig)
    assert (table[1].last.clock, table[1].last.needed) == (Clock("countdown", 6000, 6000), False)
    assert when(table, "win_fight") == approx(6)


def test_a_window_closes_as_soon_as_all_have_passed(rig):
    table = claimed(rig)
    table[1].do("pass")
    assert 1.5 <= when(table, "win_fight") <= 3.6


def test_a_play_hands_the_fight_back_with_time_to_think(rig):
    table = rig((0, 1), {1: holding(POTION)}, doors=[RAT]).start()
    table.do("kick")
    table.clock.advance(119)
    table[1].do("play", side="monsters")
    assert (table.last.needed, table.last.clock.left_ms) == (True, 60000)


def test_a_winning_kill_gets_a_long_countdown_that_calls_everyone_even_on_auto_pass(rig):
    table = claimed(rig, {0: holding(level=9)})
    table[1].ask(wire.AutoPass(1, True))
    assert table[1].last.needed
    assert when(table, "game_over") == approx(24)


def test_a_volunteer_leaves_the_fighter_time_to_answer(rig):
    table = rig((0, 1), {}, doors=[OGRE], dice=[6]).start()
    table.do("kick")
    table.do("pass")
    table.clock.advance(5)
    table[1].do("offer")
    assert when(table, "lose_fight") == approx(6)


def test_people_get_to_answer_a_plea_to_all_before_bots_do(rig):
    table = rig((0, 1), {}, doors=[OGRE]).start()
    table.wish(2, "accept")
    table.do("kick")
    table.tab.ask(wire.ActAside(1, ToAll(table.move("ask"))))
    assert [offer.to for offer in table.last.view.offers] == [1, 2]
    assert when(table, "help", 2) == approx(5)


def test_with_no_clock_only_small_windows_pass_by_themselves(rig):
    table = rig((0, 1), {}, doors=[OGRE], dice=[6], pace="no_clock").start()
    assert table.is_stopped()
    table.do("kick")
    table.do("pass")
    table.clock.advance(3600)
    assert (table.question, table[1].last.needed, table[1].last.clock) == ("fight", True, None)
    table[1].do("pass")
    assert when(table, "escape") == approx(8)


# Hands stay hidden

ANSWERS = (POTION, WARD, FUDGE, SMOKE)
HEARD = wire.Update | wire.Room | wire.Chat | wire.Refused


@pytest.mark.parametrize("pace", ["relaxed", "brisk"])
@pytest.mark.parametrize("auto_pass", [False, True])
@pytest.mark.parametrize("holder", [1, 2], ids=["person", "bot"])
def test_what_others_hear_and_when_does_not_depend_on_a_hand(rig, holder, auto_pass, pace):
    def streams(hand):
        # The cards that are not held lie in another hand, so that both games have the same cards.
        spare = [card for card in (*ANSWERS, *[CAP] * 4) if card not in hand]
        doors = [HEX, BLANK, OGRE, RAT, HEX]
        table = rig(
            (0, 1), {holder: holding(*hand), 3: holding(*spare)}, doors, [1] * 9, pace, seats=4
        ).start()
        watcher = table.guest()
        table[1].ask(wire.AutoPass(1, auto_pass))
        table.run_until(lambda update: update.view.turn_number > 4)
        held = {move.kind for _, update in table[1].updates for move in update.view.moves if move.ability}
        assert bool(held) == (holder == 1 and hand == ANSWERS)
        asked = {update.view.question.kind for _, update in watcher.updates}
        assert asked >= {"turn", "fight", "curse", "before_run", "roll"}
        return [[each for each in tab.stream if isinstance(each[1], HEARD)] for tab in (table[0], watcher)]

    assert streams(ANSWERS) == streams((CAP,) * 4)


def test_auto_pass_is_private_and_looks_like_a_click(rig):
    automatic = claimed(rig)
    automatic.clock.advance(0.3)
    automatic[1].ask(wire.AutoPass(1, True))
    assert automatic[1].last.auto_pass
    delay = when(automatic, "pass", 1)
    assert 0.4 <= delay <= 1.2
    automatic.clock.advance(10)

    by_hand = claimed(rig)
    by_hand.clock.advance(0.3)
    by_hand.clock.now = automatic.tab.times("pass", 1)[0]
    by_hand[1].do("pass")
    by_hand.clock.advance(10)
    assert automatic.tab.stream[1:] == by_hand.tab.stream[1:]


def test_auto_pass_leaves_a_seats_own_curse_to_it(rig):
    table = rig((0, 1), {}, doors=[HEX]).start()
    table.tab.ask(wire.AutoPass(1, True))
    table.do("kick")
    assert when(table, "pass", 0) == approx(4)


def test_a_bot_plays_at_the_very_moment_at_which_it_would_have_passed(rig):
    idle = claimed(rig, {2: holding(POTION)})
    passes = when(idle, "pass", 2)
    meddler = claimed(rig, {2: holding(POTION)})
    meddler.wish(2, "play", side="monsters")
    assert when(meddler, "play", 2) == passes


# Nobody holds the table hostage


def test_wait_stops_the_clock_until_its_budget_is_spent_and_a_turn_refills_it(rig):
    table = claimed(rig)
    table[1].ask(wire.Hold(True, 1))
    assert (table.last.holders, table.last.stopped) == ((1,), True)
    table.clock.advance(20)
    table[1].ask(wire.Hold(False, 1))
    assert (table[1].last.wait_ms, table.last.wait_ms, table.last.clock.left_ms) == (40000, 60000, 6000)
    table[1].ask(wire.Hold(True, 1))
    assert when(table, "win_fight") == approx(46, abs=0.01)
    assert "all your Wait! time" in table[1].refusal(wire.Hold(True, 1))
    table.do("end")
    assert table[1].last.wait_ms == 60000


def test_a_pause_stops_all_but_anyone_can_end_it_and_it_cannot_be_insisted_on(rig):
    table = claimed(rig)
    table[1].ask(wire.Pause(1, True))
    table.clock.advance(3600)
    assert table[1].refusal(wire.Act(1, Move("pass"))) == "The game is paused."
    assert table.last.paused_by == 1
    table[0].ask(wire.Pause(1, False))
    assert "someone else must pause" in table[1].refusal(wire.Pause(1, True))
    assert when(table, "win_fight") == approx(6)


def trade(table, by):
    mine = table[by].last.view.seats[by].play[0].card
    return Move("trade", seat=1 - by, cards=(mine,))


STALLS = {
    "re-equipping": lambda t: [wire.Act(1, m) for m in t.last.view.moves if m.kind in ("equip", "unequip")],
    "undo": lambda t: [wire.Act(1, Move("unequip", t.number("Cap"))), wire.Undo(1)],
    "offers": lambda t: [wire.Act(1, trade(t, 0))],
    "showing": lambda t: [wire.ActAside(1, Show())],
    "corrections": lambda t: [wire.Propose(1, SetLevel(0, 9))],
    "holds": lambda t: [wire.Hold(False), wire.Hold(True)],
    "paces": lambda t: [wire.Settings("brisk", "normal"), wire.Settings("relaxed", "normal")],
}


@pytest.mark.parametrize("stall", STALLS)
@pytest.mark.parametrize("turn", ["own", "bot's"])
def test_nothing_that_is_free_puts_off_a_kick_for_long(rig, stall, turn):
    table = rig((0, 1), {0: holding(play=(CAP,)), 1: holding(play=(SWORD,))}).start()
    if turn == "bot's":
        for seat in (0, 1):
            for kind in ("kick", "loot", "end"):
                table[seat].do(kind)
    start, kicks = table.clock.now, len(table.tab.times("kick"))
    while len(table.tab.times("kick")) == kicks:
        assert table.clock.now - start < 300
        for message in STALLS[stall](table):
            table.say(message)
        table.clock.advance(0.3 if turn == "bot's" else 2)


def test_reconnecting_keeps_the_deadline(rig):
    table = rig((0, 1), {}).start()
    table.clock.advance(30)
    table.tab.drop()
    table.clock.advance(10)
    assert table.tab.connect().last.clock.left_ms == 80000


def test_any_player_can_start_the_clocks_that_the_host_stopped(rig):
    table = rig((0, 1), {}, pace="no_clock").start()
    table.clock.advance(3600)
    assert "Only the host" in table[1].refusal(wire.Settings("brisk", "normal", 1))
    table[1].ask(wire.Settings("relaxed", "normal", 1))
    assert when(table, "kick") == approx(30)


# Absence


def test_a_bot_stands_in_after_a_grace_and_hands_the_seat_back(rig):
    table = rig((1, 0), {}).start()
    table[0].drop()
    assert (table.tab.room.members[0].present, table.tab.room.members[0].stand_in) == (False, False)
    assert when(table, "kick") == approx(presence.GRACE, abs=0.01)
    assert table.tab.room.members[0].stand_in
    table[0].connect()
    assert (table[0].last.needed, table.tab.room.members[0].stand_in) == (True, False)
    assert table.tab.lines[-2:] == ["Seat 0 is away, so a bot is standing in.", "Seat 0 is back."]
    assert when(table, "loot") == approx(120)


def test_with_no_player_connected_the_table_sleeps_whoever_watches(rig):
    table = claimed(rig)
    screen = table.guest("screen")
    table[0].drop()
    table[1].drop()
    assert screen.last.stopped
    assert not table.clock.ring_next()
    table.clock.advance(3600)
    assert table[1].connect().last.clock.left_ms == 6000


def test_the_last_person_left_is_paced_as_one_alone(rig):
    table = rig((0, 1), {}).start()
    table[1].say(wire.Leave(1))
    assert table.is_stopped()
