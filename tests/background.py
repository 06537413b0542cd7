"""Running a server in a thread, calling it, and waiting for what happens there."""

import contextlib
import ssl
import threading
import time

import httpx

PATIENCE = 120


def client_of(address="", **options):
    """It gives up an idle connection well before a server would, or a request could cross the close."""
    limits = httpx.Limits(keepalive_expiry=1)
    trusting_nobody = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # Reading the usual certificates is slow.
    return httpx.Client(
        base_url=address, trust_env=False, timeout=PATIENCE, limits=limits, verify=trusting_nobody, **options
    )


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
