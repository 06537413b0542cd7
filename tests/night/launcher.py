"""Runs `doorkick serve` in a new process for each line of orders, with the slow imports and caches ready.

Orders may light a fuse, which has the server SIGKILL itself at an exact point of a write, or plant a flaw
that the tests must then catch. The launcher prints each server's pid and, once it has gone, its exit status.
"""

import gc
import itertools
import json
import os
import signal
import sys
import threading

import typer.main
import uvicorn.protocols.websockets.websockets_sansio_impl  # noqa: F401

import doorkick.server.listening  # noqa: F401
from doorkick.cli import app, main
from doorkick.server.running.process import preload
from doorkick.tables.changes import requests
from doorkick.tables.hall import Hall
from doorkick.tables.storage import Store


def light_fuse(point, writes):
    """Die at this point of the nth write that holds a move."""
    save, count, doomed, wired = Store.save, itertools.count(1), threading.local(), []

    def reach(here):
        if here == point and getattr(doomed, "now", False):
            os.kill(os.getpid(), signal.SIGKILL)

    def saving(store, group):
        doomed.now = any(each.entries and not each.deals and next(count) == writes for each in group)
        reach("before the write")
        with store._turn:  # Beside a statement on another thread, it could deadlock.
            if not wired:
                wired.append(store)
                store._driver.create_function("reach", 1, reach)
                for when, here in (("BEFORE", "between statements"), ("AFTER", "before the commit")):
                    watch = f"{when} INSERT ON entries BEGIN SELECT reach('{here}'); END"
                    store._driver.execute(f"CREATE TEMP TRIGGER fuse_{when} {watch}")
        failures = save(store, group)
        reach("after the commit")
        return failures

    Store.save = saving


def tell_before_storing():
    save, late = Store.save, {}

    def saving(store, group):
        for write in group:
            if write.table.id in late:
                save(store, [late.pop(write.table.id)])
            if write.table.stage == "playing" and not write.deals:
                late[write.table.id] = write
            else:
                save(store, [write])
        return [None] * len(group)

    Store.save = saving


def forget_ids():
    requests._is_done = lambda table, member, deed: False


def serve(orders):
    print("pid", os.getpid(), flush=True)
    if orders["flaw"]:
        globals()[orders["flaw"]]()
    if orders["fuse"]:
        light_fuse(*orders["fuse"])
    sys.argv = ["doorkick", "serve", *orders["arguments"]]
    main()


if __name__ == "__main__":
    hall = Hall(["classic"])
    preload(hall)
    hall.store.close()
    typer.main.get_command(app).commands["serve"].make_context("serve", ["--port", "0"])
    gc.freeze()
    for line in sys.stdin:
        if not (pid := os.fork()):
            serve(json.loads(line))
            sys.exit()
        print("exit", os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), flush=True)
