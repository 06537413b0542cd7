import pytest
from pytest import approx
from tables.rig import BLANK, CAP, FUDGE, HEX, MEDAL, OGRE, POTION, RAT, SMOKE, SWORD, WARD

from doorkick.engine.moves import Move
from doorkick.rules.position import SeatSetup
from doorkick.tables.messages import Clock, Hold, Settings


def holding(*cards, level=3, play=()):
    return SeatSetup(level=level, hand=cards, play=play)


def clocked(update):
    return update.clock is not None


def needed(update):
    return update.needed


def rivals_fight(rig, *hand, **options):
    return rig(1, {1: holding(*hand), 2: holding(POTION)}, doors=[RAT], **options)


# A rival's fight


@pytest.mark.parametrize(
    ("pace", "speed", "ms"),
    [
        ("relaxed", "normal", 6000),
        ("brisk", "normal", 2600),
        ("relaxed", "fast", 6000),
        ("brisk", "instant", 40),
    ],
)
def test_the_countdown_starts_when_the_fighter_passes_and_runs_its_length(rig, pace, speed, ms):
    table = rivals_fight(rig, POTION, pace=pace, speed=speed).start()
    table.run_until(clocked)
    began = table.clock.now
    assert table.tab.times("pass", 0) == [began]
    assert table.last.clock == Clock("countdown", ms, ms)
    assert not table.last.needed
    table.clock.advance(10)
    assert table.tab.times("win_fight")[0] - began == approx(ms / 1000)


def test_silent_passes_arrive_with_the_fighters(rig):
    table = rivals_fight(rig, POTION).start()
    table.run_until(clocked)
    assert [(event.kind, event.seat) for event in table.last.events] == [("pass", 0), ("pass", 2)]


@pytest.mark.parametrize("hand", [(), (MEDAL,), (FUDGE, CAP)])
def test_a_person_who_cannot_sway_a_fight_gets_only_a_beat(rig, hand):
    table = rivals_fight(rig, *hand).start()
    table.run_until(clocked)
    assert table.last.clock == Clock("beat", 1200, 1200)


def test_a_curse_could_sway_a_fight(rig):
    table = rivals_fight(rig, HEX).start()
    table.run_until(clocked)
    assert table.last.clock.kind == "countdown"


def test_with_no_clock_the_game_stops_for_a_person_who_could_sway_a_fight(rig):
    table = rivals_fight(rig, POTION, pace="no_clock").start()
    table.run_until(needed)
    assert table.question == "fight"
    assert table.is_stopped()


def test_a_spectator_is_not_shown_the_clock_that_depends_on_the_hand(rig):
    table = rivals_fight(rig, POTION).start()
    watcher = table.guest()
    table.run_until(clocked)
    assert (watcher.last.number, watcher.last.clock) == (table.last.number, None)


def test_the_person_may_pass_early(rig):
    table = rivals_fight(rig, POTION).start()
    table.run_until(clocked)
    table.do("pass")
    assert table.tab.times("win_fight") == [table.clock.now]


def test_a_play_hands_the_fight_back_to_the_fighter(rig):
    table = rivals_fight(rig, POTION, POTION).start()
    table.run_until(clocked)
    table.clock.advance(5)
    table.do("play", "Potion", side="munchkins")
    assert (table.last.clock, table.last.needed) == (None, False)
    table.run_until(clocked)
    assert table.last.clock.left_ms == 6000
    assert len(table.tab.times("pass", 0)) == 2


def test_a_bot_interferes_part_of_the_way_through_the_countdown(rig):
    table = rivals_fight(rig, POTION)
    table.wish(2, "play", "Potion", during="fight", side="monsters")
    table.start().run_until(clocked)
    began = table.clock.now
    table.run_until(lambda update: not update.clock)
    assert 1.5 <= table.tab.times("play", 2)[0] - began <= 3.6


def test_the_game_stops_for_a_rivals_winning_fight_even_with_nothing_to_play(rig):
    table = rig(1, {0: holding(level=9)}, doors=[RAT]).start()
    table.run_until(needed)
    assert table.last.view.waiting == (1,)
    assert table.is_stopped()
    table.do("pass")
    assert table.last.view.winners == (0,)
    assert not table.last.needed


def test_a_leader_who_is_losing_does_not_stop_the_game(rig):
    table = rig(1, {0: holding(level=9)}, doors=[OGRE], dice=[6]).start()
    table.run_until(needed)
    assert (table.question, table.last.view.turn) == ("turn", 1)


# Wait!


def test_a_hold_freezes_the_countdown_and_the_bots(rig):
    table = rivals_fight(rig, POTION)
    table.wish(2, "play", "Potion", during="fight", side="munchkins")
    table.start().run_until(clocked)
    table.clock.advance(1)
    table.say(Hold(True))
    held = table.last
    assert (held.held, held.clock.left_ms) == (True, 5000)
    table.clock.advance(3600)
    assert table.last is held
    table.say(Hold(False))
    assert (table.last.held, table.last.clock.left_ms) == (False, 5000)
    assert not table.tab.times("play")
    table.clock.advance(3)
    assert table.tab.times("play", 2)


def test_a_move_ends_a_hold(rig):
    table = rivals_fight(rig, POTION).start()
    table.say(Hold(True))
    table.clock.advance(60)
    table.do("play", "Potion", side="munchkins")
    assert not table.last.held
    table.clock.advance(10)
    assert table.tab.times("win_fight")


def test_a_hold_outlasts_one_tab_but_not_the_last(rig):
    table = rivals_fight(rig, POTION).start()
    second = table.second_tab()
    table.say(Hold(True))
    table.tab.drop()
    table.clock.advance(60)
    assert second.last.held
    assert not second.times("pass")
    second.drop()
    table.tab.connect()
    assert not table.last.held


def test_an_empty_table_pauses_and_a_refresh_gets_the_whole_story(rig):
    table = rivals_fight(rig, POTION).start()
    table.run_until(clocked)
    told = [event for _, update in table.tab.updates for event in update.events]
    table.tab.drop()
    table.clock.advance(3600)
    table.tab.connect()
    assert list(table.last.events) == told
    assert table.last.clock.left_ms == 6000


def test_new_settings_apply_to_the_running_clock(rig):
    table = rivals_fight(rig, POTION).start()
    table.run_until(clocked)
    table.say(Settings("brisk", "fast"))
    assert (table.last.pace, table.last.bot_speed, table.last.clock.total_ms) == ("brisk", "fast", 2600)


# The person's own fight


def test_bots_wait_for_the_persons_claim_then_let_the_kill_stand_promptly(rig):
    table = rig(0, {}, doors=[RAT]).start()
    table.do("kick")
    assert table.is_stopped()
    assert table.last.view.question.passed == ()
    table.do("pass")
    claimed = table.clock.now
    assert (table.last.clock, table.last.needed) == (Clock("countdown", 6000, 6000), False)
    table.clock.advance(6)
    assert table.tab.times("win_fight")[0] - claimed == approx(1.5)
    assert table.tab.times("pass", 1)[0] == table.tab.times("pass", 2)[0]


def test_interference_comes_after_the_claim_and_hands_the_fight_back(rig):
    table = rig(0, {2: holding(POTION)}, doors=[RAT])
    table.wish(2, "play", "Potion", during="fight", side="monsters")
    table.start().do("kick")
    assert table.is_stopped()
    table.do("pass")
    claimed = table.clock.now
    table.run_until(needed)
    assert 1.5 <= table.tab.times("play", 2)[0] - claimed <= 3.6
    assert table.is_stopped()


def test_a_bystanders_play_can_be_read_before_the_kill_stands(rig):
    table = rig(0, {2: holding(MEDAL)}, doors=[RAT])
    table.wish(2, "play", "Medal", during="fight")
    table.start().do("kick")
    table.do("pass")
    table.run_until(needed)
    assert table.tab.times("win_fight")[0] - table.tab.times("play", 2)[0] >= 1


def test_a_bot_answers_a_plea_promptly(rig):
    table = rig(0, {}, doors=[OGRE]).start()
    table.do("kick")
    table.do("ask", seat=2)
    asked = table.clock.now
    assert not table.last.needed
    table.run_until(needed)
    assert table.tab.times("decline", 2)[0] - asked == approx(0.7)
    assert table.is_stopped()


def test_the_game_stops_for_a_plea_and_then_for_the_helper(rig):
    table = rig(1, {1: holding(level=8), 0: holding(level=8)}, doors=[OGRE])
    table.wish(0, "ask", seat=1)
    table.start().run_until(needed)
    assert table.last.view.offers
    assert table.is_stopped()
    table.do("accept")
    table.run_until(needed)
    assert table.last.view.question.passed == (0,)
    assert table.is_stopped()


def test_the_game_stops_for_a_trade_on_a_bots_turn(rig):
    table = rig(1, {0: holding(play=(CAP,)), 1: holding(play=(SWORD,))})
    trade = Move("trade", seat=1, cards=(table.number("Cap"),), taking=(table.number("Sword"),))
    table.wish(0, lambda view: None if view.refused else trade)
    table.start().run_until(needed)
    assert table.is_stopped()
    assert not table.tab.times("kick")
    table.do("decline")
    table.clock.advance(2)
    assert table.tab.times("kick")


def test_an_offer_waits_while_a_curse_passes_after_its_beat(rig):
    table = rig(1, {0: holding(play=(CAP,)), 1: holding(HEX, play=(SWORD,))})
    trade = Move("trade", seat=1, cards=(table.number("Cap"),), taking=(table.number("Sword"),))
    table.wish(0, lambda view: None if view.offers else trade)
    table.start().run_until(needed)
    table.do("play", "Hex", seat=2)
    assert (table.last.needed, table.last.clock.kind) == (False, "beat")
    table.run_until(needed)
    assert table.move("accept")


# Curses and dice


@pytest.mark.parametrize("person", [0, 1])
def test_a_curse_that_cannot_be_answered_lands_after_a_beat(rig, person):
    table = rig(person, {person: holding(MEDAL, FUDGE, POTION)}, doors=[HEX]).start()
    if person == 0:
        table.do("kick")
    table.run_until(clocked)
    assert (table.question, table.last.clock.kind, table.last.needed) == ("curse", "beat", False)
    table.clock.advance(2)
    assert 1.2 <= table.tab.times("level")[0] - table.tab.times("kick")[0] <= 2


@pytest.mark.parametrize("person", [0, 1])
def test_the_game_stops_for_a_curse_that_can_be_cancelled(rig, person):
    table = rig(person, {person: holding(WARD)}, doors=[HEX]).start()
    if person == 0:
        table.do("kick")
    assert table.question == "curse"
    assert table.is_stopped()


@pytest.mark.parametrize(
    ("card", "stop"), [(SMOKE, "before_run"), (FUDGE, "roll"), (WARD, "turn"), (MEDAL, "turn")]
)
def test_running_away_stops_only_where_the_person_has_an_answer(rig, card, stop):
    table = rig(0, {0: holding(card)}, doors=[OGRE], dice=[1]).start()
    table.do("kick")
    table.do("pass")
    table.run_until(needed)
    assert table.question == stop
    assert table.is_stopped()


# Turns


def test_bots_take_their_chances_as_the_persons_phase_opens(rig):
    table = rig(0, {2: holding(MEDAL)})
    table.wish(
        2, lambda view: view.phase == "end" and next((m for m in view.moves if m.kind == "play"), None)
    )
    table.start().do("kick")
    table.do("loot")
    assert [event.seat for event in table.last.events if event.kind == "play"] == [2]
    assert table.runner.table.game.to_ask == 0
    assert table.is_stopped()


def test_a_bot_after_the_person_gets_its_chance_before_a_bots_kick(rig):
    table = rig(1, {2: holding(MEDAL)})
    table.wish(2, "play", "Medal")
    table.start().run_until(needed)
    assert table.tab.times("play", 2)[0] < table.tab.times("kick", 0)[0]


def test_the_game_stops_for_the_persons_charity(rig):
    table = rig(0, {0: holding(*[BLANK] * 6)}).start()
    for kind in ("kick", "loot", "end"):
        table.do(kind)
    assert table.question == "charity"
    assert table.is_stopped()


@pytest.mark.parametrize(("speed", "seconds"), [("normal", 1.3), ("fast", 1.3 / 3), ("instant", 0)])
def test_a_bot_leaves_time_to_read_its_kick(rig, speed, seconds):
    table = rig(1, {}, speed=speed).start()
    table.run_until(needed)
    assert table.tab.times("loot")[0] - table.tab.times("kick")[0] == approx(seconds)
