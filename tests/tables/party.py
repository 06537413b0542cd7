"""Lobbies and whole games on a fake clock, with the shipped cards and bots."""

import random

from tables.rig import Tab, run

from doorkick.bots import make_bot
from doorkick.tables.messages import Act, Configure, Join, NewTable, Start


def gather(hall, *names, bots=0, pace="relaxed"):
    """A lobby. The first tab is the host's."""
    host = Tab(hall, run(hall.open(NewTable(names[0], bots=bots, pace=pace, lobby=True)))).connect()
    return [host, *(invite(host, name) for name in names[1:])]


def invite(host, name, **wanted):
    return Tab(host.hall, run(host.hall.join(host.runner.table.code, Join(name, **wanted)))).connect()


def quick_game(hall, *names, bots=1, packs=("classic",)):
    tabs = gather(hall, *names, bots=bots)
    tabs[0].ask(Configure(1, packs, ("full-hands",) if "quest" in packs else ("quick",)))
    tabs[0].ask(Start(1))
    return tabs


def play(tabs, moves=5000):
    """Move for whoever is needed, and otherwise let time pass, until the game ends or so many are made."""
    rng, bot = random.Random(0), make_bot("normal")
    while moves and tabs[0].room.stage == "playing":
        tab = next((tab for tab in tabs if tab.last.needed), None)
        if tab is None:
            assert tabs[0].clock.ring_next(), tabs[0].last.view.question
        else:
            tab.ask(Act(1, bot.choose(tab.runner.table.game.view(tab.last.view.seat), rng)))
            moves -= 1
