import random

import pytest
from msgspec.structs import replace
from tables.party import quick_game
from tables.rig import FakeClock, Tab, quiet_hall, run

from doorkick.engine.asides import Adjust, DealCard, SetLevel, Show, ToAll
from doorkick.engine.moves import Move
from doorkick.tables import messages as wire
from doorkick.tables import telling
from doorkick.tables.changes import clocks
from doorkick.tables.messages import Act, Hold, NewTable, Refused

QUEST = ("quest", "portals")


def concerns_seat_0(view):
    question, fight = view.question, view.fight
    if question.kind == "layout" or any(move.kind == "decline" for move in view.moves):
        return True
    if question.kind == "fight":
        return 0 in (fight.fighter, fight.helper) or bool(fight.would_win and (fight.winning or fight.odds))
    if question.kind in ("dice", "curse", "before_run", "roll", "got_away", "draw"):
        return any(move.kind == "object" or move.ability for move in view.moves)
    return question.seat == 0


@pytest.mark.parametrize(
    ("seed", "request_"),
    [(3, NewTable(bots=2)), (4, NewTable(bots=3)), (1, NewTable(bots=2, packs=QUEST, rules=("full-hands",)))],
)
def test_a_table_is_always_either_moving_or_stopped_for_something_that_concerns_the_person(seed, request_):
    rng, clock = random.Random(seed), FakeClock()
    hall = quiet_hall(clock, seed)
    tab = Tab(hall, run(hall.open(request_))).connect()
    longest = 8 if tab.last.view.board else 2
    for _ in range(20_000):
        update, before = tab.last, clock.now
        if update.view.phase == "over":
            break
        if update.needed:
            assert update.clock is None
            assert 0 in update.view.waiting
            assert concerns_seat_0(update.view), update.view.question
            plain = rng.random() < 0.5
            move = tab.runner.table.game.default_move(0) if plain else rng.choice(update.view.moves)
            tab.say(Act(1, move))
        elif rng.random() < 0.05:
            tab.say(Hold(True))
            assert not clock.ring_next()
            clock.advance(100)
            tab.say(Hold(False))
            assert tab.last.clock == update.clock or update.clock.left_ms - tab.last.clock.left_ms in (1, -1)
        elif update.view.moves and rng.random() < 0.05:
            tab.say(Act(1, rng.choice(update.view.moves)))
        else:
            assert clock.ring_next(), update.view.question
            assert clock.now - before <= (update.clock.left_ms / 1000 if update.clock else longest) + 0.001
        assert not any(isinstance(message, Refused) for message in tab.heard[-3:])
    assert tab.last.view.phase == "over"
    assert not clock.ring_next()


def whim(tab, rng):
    """Anything that a player might send."""
    update = tab.last
    move = rng.choice(update.view.moves or [Move("pass")])
    if update.can_undo and rng.random() < 0.3:
        return wire.Undo(1)
    if update.proposal and rng.random() < 0.6:
        return wire.Vote(1, update.proposal.id, rng.random() < 0.9)
    whims = [
        wire.ActAside(1, rng.choice([Show(), ToAll(move)])),
        wire.Propose(1, rng.choice([SetLevel(rng.randrange(4), 4), DealCard("door", rng.randrange(4))])),
        wire.Hold(rng.random() < 0.5),
        wire.Pause(1, rng.random() < 0.1),
        wire.AutoPass(1, rng.random() < 0.5),
        wire.Settings(rng.choice(["relaxed", "brisk"]), rng.choice(["normal", "fast", "instant"])),
    ]
    if update.view.board:
        what = rng.choice(["health", "gold", "moves"])
        whims.append(wire.Propose(1, Adjust(rng.randrange(4), what, rng.choice([-1, 1]))))
    return rng.choice(whims) if rng.random() < 0.4 else Act(1, move, seen=update.number)


def check_shortcuts(table, tabs):
    """What is skipped for speed would have changed nothing."""
    for tab in tabs:
        room = telling.room(table, table.holder_of(tab.seated.token), tab.hall.box)
        assert replace(tab.room, icons={}) == room
    afresh = table.game.copy()
    assert [table.game.view(seat) for seat in range(4)] == [afresh.view(seat) for seat in range(4)]
    now = table.changed_at + 100
    assert clocks.wind(table, now) == clocks._wind_fully(table, now)


def log_of(tab):
    """The log as a page builds it."""
    log = []
    for message in tab.heard:
        if isinstance(message, wire.Welcome) and not message.resumed:
            log = []
        update = message.update if isinstance(message, wire.Welcome) else message
        if isinstance(update, wire.Update):
            log = [*log[: len(log) - update.undone], *update.events]
    return log


@pytest.mark.parametrize(
    ("seed", "packs"), [(1, ("classic",)), (2, ("classic",)), (3, ("classic",)), (1, QUEST)]
)
def test_whatever_several_people_do_a_deadline_is_running_and_the_game_ends(seed, packs):
    rng, clock = random.Random(seed), FakeClock()
    hall = quiet_hall(clock, seed)
    tabs = quick_game(hall, "Ada", "Bo", "Cy", packs=packs)
    runner, away = tabs[0].runner, set()
    for _ in range(20_000):
        if runner.table.stage == "over":
            break
        tab, chance = rng.choice(tabs), rng.random()
        if chance < 0.03 and tab in away:
            tab.connect(seen=tab.last.number)
            away.remove(tab)
        elif chance < 0.01:
            tab.drop()
            away.add(tab)
        elif chance < 0.6 and tab not in away:
            tab.say(whim(tab, rng))
        elif not clock.ring_next(by=clock.now + 200):
            assert len(away) == len(tabs) or runner.table.match.paused_by >= 0
        check_shortcuts(runner.table, set(tabs) - away)
    assert runner.table.stage == "over"
    assert any(entry.undoes for entry in runner.table.log)
    assert any("correction" in [event.kind for event in entry.events] for entry in runner.table.log)
    for tab in tabs:
        tab.drop()
        assert log_of(tab.connect(seen=tab.last.number)) == log_of(Tab(hall, tab.seated).connect())
    stored = hall.store.load(runner.table.id)
    assert (stored.log, stored.match, stored.members) == (
        runner.table.log,
        runner.table.match,
        runner.table.members,
    )
