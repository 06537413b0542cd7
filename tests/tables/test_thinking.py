"""Searches at a table: `hard`'s moves and hints. What they find is scripted, and so is how long they take."""

import asyncio
import contextlib
from functools import partial
from types import SimpleNamespace

import pytest
from tables import chores
from tables.rig import BLANK, JUNK, POTION, RAT, FakeClock, Scripted, Tab, find, quiet_hall

from doorkick.rules.position import Position, SeatSetup
from doorkick.rules.setup import arrange
from doorkick.tables import thinking
from doorkick.tables.hall import Hall
from doorkick.tables.messages import (
    AllowHints,
    AskHint,
    Hello,
    Hint,
    Join,
    Refused,
)
from doorkick.tables.pacing import bots, tempo
from doorkick.tables.venue import Site
from doorkick.tables.workers import Unavailable

ALONE, TOGETHER = (0,), (0, 1)


class Pool:
    """Each job takes `seconds` of the fake clock, during which the table plays on."""

    def __init__(self, clock, seconds=0.0, error=None):
        self.clock, self.seconds, self.error = clock, seconds, error
        self.meanwhile = []
        self.queries = []

    async def run(self, work, seconds):
        if query := work.args[0]:
            self.queries.append(query)
            while self.meanwhile:
                self.meanwhile.pop()()
            self.clock.advance(self.seconds)
        if self.error:
            raise self.error
        return work()


@pytest.fixture
def fight(rig, monkeypatch):
    """Seat 0 is beating a Rat. Only a search finds that a Potion should be thrown in."""

    def start(people, hand=(POTION,), speed="normal", bot="hard", **pool):
        hall = quiet_hall(FakeClock())
        hall.workers = Pool(hall.loop, **pool)
        setups = {0: SeatSetup(level=5, hand=(POTION,)), 2: SeatSetup(level=3, hand=hand)}
        table = rig(people, setups, doors=[RAT], hall=hall, bot=bot, speed=speed)

        def search(view, rng):
            return Scripted(find(view.moves, view.cards, "play", side="monsters") or table.choose(view, rng))

        searcher = SimpleNamespace(explain=search)
        monkeypatch.setattr(bots, "make_bot", lambda name, mood: searcher if name == "hard" else table)
        table.start().do("kick")
        return table

    return start


def answer_of_the_bot(table):
    """What seat 2 does once the fighter has passed, and when."""
    table.do("pass")
    while not (done := [kind for kind in ("play", "pass") if table.tab.times(kind, 2)]):
        assert table.clock.ring_next()
    return done[0], table.tab.times(done[0], 2)[0]


@pytest.mark.parametrize("people", [ALONE, TOGETHER])
def test_a_search_that_is_in_time_is_played(fight, people):
    assert answer_of_the_bot(fight(people, seconds=tempo.SEARCH / 2))[0] == "play"


@pytest.mark.parametrize("people", [ALONE, TOGETHER])
@pytest.mark.parametrize("trouble", ["slow", "full", "late", "died", "fault"])
def test_without_one_the_seat_plays_normal_s_move_at_the_same_moment(fight, people, trouble, caplog):
    errors = {"slow": None, "fault": ZeroDivisionError()}
    error = errors[trouble] if trouble in errors else Unavailable(trouble)
    table = fight(people, seconds=0 if error else 5, error=error)
    answer = answer_of_the_bot(table)
    assert answer == answer_of_the_bot(fight(people, hand=()))
    assert bool(caplog.records) == (trouble not in ("slow", "full"))


@pytest.mark.parametrize("people", [ALONE, TOGETHER])
def test_how_long_a_search_takes_shows_in_nothing_that_people_are_told(fight, people):
    def stream(seconds):
        table = fight(people, hand=(), seconds=seconds)
        answer_of_the_bot(table)
        return table.tab.updates

    assert stream(0) == stream(tempo.SEARCH * 0.9)


def test_a_result_that_comes_after_the_table_has_moved_on_is_dropped(fight):
    table = fight(TOGETHER)
    pool = table.hall.workers
    table.do("pass")
    # While the bot finds that it should play, the fighter's own card opens the fight again.
    pool.meanwhile.append(lambda: table.do("play", "Potion", side="munchkins"))
    table.clock.advance(10)
    assert len(pool.queries) == 1 and not table.tab.times("play", 2)
    assert table.runner._thinker.thought is None
    assert answer_of_the_bot(table)[0] == "play" and len(pool.queries) == 2


def test_a_person_alone_who_hurries_the_bots_waits_just_as_long_as_they_search(fight):
    table = fight(ALONE, speed="instant", seconds=tempo.SEARCH + 0.1)
    began = table.clock.now
    assert answer_of_the_bot(table) == ("play", pytest.approx(began + 2 * (tempo.SEARCH + 0.1)))


def test_other_bots_never_need_a_worker(fight):
    table = fight(ALONE, bot="normal", error=AssertionError())
    assert answer_of_the_bot(table)[0] == "pass"


def hint_for(table, tab):
    heard = len(tab.heard)
    tab.say(AskHint(7))
    table.clock.advance(0)
    (reply,) = [each for each in tab.heard[heard:] if getattr(each, "ref", 0) == 7]
    return reply


def test_a_hint_is_searched_for_once_and_nobody_else_hears_of_it(fight):
    table = fight(TOGETHER, bot="normal")
    others = [table[1], table.guest()]
    before = [len(tab.heard) for tab in others], table.runner.table
    hint = hint_for(table, table[0])
    assert hint == Hint(7, table.last.number, table.move("play", "Potion", side="monsters"), "Just play.")
    assert hint_for(table, table[0]) == hint
    (query,) = table.hall.workers.queries
    assert table.runner.table.game.seed not in query.seed.split()
    assert ([len(tab.heard) for tab in others], table.runner.table) == before
    assert "You are watching" in hint_for(table, others[1]).reason


@pytest.mark.parametrize("pool", [{"seconds": 20}, {"error": Unavailable("full")}])
def test_a_hint_that_is_late_or_refused_is_normal_s(fight, pool):
    table = fight(ALONE, bot="normal", **pool)
    asked_at = table.clock.now
    hint = hint_for(table, table.tab)
    assert hint.move.kind == "pass"
    assert next(at for at, told in table.tab.stream if told is hint) <= asked_at + thinking.HINT_SECONDS


def test_a_hint_is_about_the_table_as_it_is_when_the_hint_comes(fight):
    table = fight(TOGETHER, bot="normal")
    table.hall.workers.meanwhile.append(lambda: table.do("play", "Potion", side="munchkins"))
    hint = hint_for(table, table[0])
    assert (hint.number, hint.move) == (table.last.number, table.move("pass"))
    table.do("pass")
    assert hint_for(table, table[0]) == Hint(
        7, table.last.number, None, "Nothing is waiting on you just now."
    )


def test_the_host_can_turn_hints_off_among_people_even_during_a_search(fight):
    table = fight(TOGETHER, bot="normal")
    assert "Only the host" in table[1].refusal(AllowHints(1, False))
    table.hall.workers.meanwhile.append(lambda: table[0].ask(AllowHints(1, False)))
    for seat in TOGETHER:
        assert hint_for(table, table[seat]) == Refused(7, thinking.NO_HINTS)
    assert (table[1].room.hints, table[1].lines[-1]) == (False, "Seat 0 turned hints off.")
    assert table.hall.store.load(table.runner.table.id).hints is False

    alone = fight(ALONE, bot="normal")
    alone.tab.ask(AllowHints(1, False))
    assert isinstance(hint_for(alone, alone.tab), Hint)


def test_a_table_plays_on_while_a_real_worker_is_held_up_by_another_s_search(tmp_path, monkeypatch):
    async def until(condition):
        async with asyncio.timeout(90):
            while not condition():
                await asyncio.sleep(0.01)

    async def sit(hall, bot):
        game = arrange(Position((SeatSetup(level=5),) * 3, (RAT, *[BLANK] * 20), (JUNK,) * 20))
        places = await hall.stage(game, [bot, Join(), "normal"], bot_speed="instant")
        tab = Tab(hall, places[1])
        tab.runner = await hall.find(tab.seated.table)
        await tab.runner.join(tab, Hello(tab.seated.token), Site())
        return tab

    async def scene(hall):
        real_run, gate = hall.workers.run, tmp_path / "go"
        hall.workers.run = lambda work, seconds: real_run(partial(chores.after, gate, work), 90)
        assert hall.workers.pids == []
        thinker = await sit(hall, "hard")
        await until(lambda: hall.workers.pids)
        other = await sit(hall, "normal")
        await until(lambda: other.times("win_fight", 0) and other.last.needed)
        assert not thinker.times("kick")

        gate.touch()
        await until(lambda: thinker.times("kick", 0))
        await other.runner.receive(other, AskHint(7))
        await until(lambda: isinstance(other.heard[-1], Hint))
        assert other.heard[-1].move.kind == "kick"
        assert thinker.runner._thinker.thought.decision and other.runner._thinker._hints
        # Otherwise a bot's next step may come due while the loop shuts down.
        for runner in hall.runners.values():
            runner.close()

    monkeypatch.setattr(thinking, "HINT_SECONDS", 90)
    monkeypatch.setattr(tempo, "LONGEST_SEARCH", 90)
    hall = Hall(["classic"], seed=1)
    with contextlib.closing(hall.workers):
        asyncio.run(scene(hall))
