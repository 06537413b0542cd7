"""Writes a database of the present format, for later releases to open.

Run `python -m tables.make_database` in tests/. Once a format has been released, its files must never change.
"""

import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import msgspec
from tables.party import gather, invite, play, quick_game
from tables.rig import FakeClock, quiet_hall

from doorkick.engine.asides import SetLevel
from doorkick.tables.messages import AutoPass, Propose, Say
from doorkick.tables.storage import Store, schema

KEPT = Path(__file__).with_name("databases")


def fill(hall):
    """The places at a lobby, a game in progress and a finished game."""
    lobby = gather(hall, "Ada", "Bo", bots=1)
    lobby[1].ask(Say(1, "Ready when you are"))

    over = quick_game(hall, "Ada", "Bo")
    play(over)

    playing = quick_game(hall, "Ada", "Bo")
    play(playing, 10)
    while not any(tab.last.can_undo for tab in playing):
        play(playing, 1)
    playing[1].ask(AutoPass(1, True))
    playing[0].ask(Propose(1, SetLevel(1, 5), id="proposal"))
    invite(playing[0], "", role="screen")
    tables = {"lobby": lobby, "playing": playing, "over": over}
    return {stage: [tab.seated for tab in tabs] for stage, tabs in tables.items()}


def main():
    KEPT.mkdir(exist_ok=True)
    target = KEPT / f"format-{schema.FORMAT}.db"
    target.unlink(missing_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        path = str(Path(folder, "games.db"))
        with closing(Store(path)) as store:
            places = fill(quiet_hall(FakeClock(), store=store))
        with closing(sqlite3.connect(path)) as database:
            database.execute("VACUUM INTO ?", [str(target)])
    target.with_suffix(".json").write_text(json.dumps(msgspec.to_builtins(places), indent=2) + "\n")


if __name__ == "__main__":
    main()
