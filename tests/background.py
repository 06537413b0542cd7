"""Running a server in a thread, and waiting for what happens there."""

import contextlib
import threading
import time

PATIENCE = 120


@contextlib.contextmanager
def in_thread(server, listener):
    thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
    thread.start()
    try:
        yield
    finally:
        server.should_exit = True
        thread.join(PATIENCE)
        assert not thread.is_alive(), "The server did not stop."


def until(found, what="it"):
    deadline = time.monotonic() + PATIENCE
    while not (result := found()):
        assert time.monotonic() < deadline, f"Still waiting for {what}"
        time.sleep(0.02)
    return result
