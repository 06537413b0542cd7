import random

import pytest
from tables.rig import FakeClock, Tab, quiet_hall, run

from doorkick.tables.messages import Act, Hold, NewTable, Refused


def concerns_seat_0(view):
    question, fight = view.question, view.fight
    if question.kind == "layout" or any(move.kind == "decline" for move in view.moves):
        return True
    if question.kind == "fight":
        return 0 in (fight.fighter, fight.helper) or bool(fight.would_win and fight.winning)
    if question.kind in ("curse", "before_run", "roll", "got_away", "draw"):
        return any(move.kind == "object" or move.ability for move in view.moves)
    return question.seat == 0


@pytest.mark.parametrize(("seed", "bots"), [(3, 2), (4, 3)])
def test_a_table_is_always_either_moving_or_stopped_for_something_that_concerns_the_person(seed, bots):
    rng, clock = random.Random(seed), FakeClock()
    hall = quiet_hall(clock, seed)
    tab = Tab(hall, run(hall.open(NewTable(bots=bots)))).connect()
    for _ in range(20_000):
        update, before = tab.last, clock.now
        if update.view.winners:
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
            assert clock.now - before <= (update.clock.left_ms / 1000 if update.clock else 2) + 0.001
        assert not any(isinstance(message, Refused) for message in tab.heard[-3:])
    assert tab.last.view.winners
    assert not clock.ring_next()
