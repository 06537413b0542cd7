"""A whole game at a real table, on a fake clock."""

import random

from tables.rig import FakeClock, Tab, quiet_hall, run

from doorkick.bots import make_bot
from doorkick.tables.messages import NewTable, Undo


def play_at_a_table(store=None):
    """The person says Ready, takes it back, and then plays as a bot would. Returns their tab."""
    clock, rng, bot = FakeClock(), random.Random(0), make_bot("normal")
    hall = quiet_hall(clock, seed=1, store=store)
    tab = Tab(hall, run(hall.open(NewTable("Ada", bots=2)))).connect()
    tab.do("pass")
    tab.ask(Undo(1))
    for _ in range(5000):
        game = tab.runner.table.game
        if game.over:
            return tab
        if tab.last.needed:
            tab.do(bot.choose(game.view(tab.last.view.seat), rng))
        else:
            clock.ring_next()
    raise AssertionError("The game did not end.")
