"""Opening a port, and serving on it."""

import errno
import socket
from typing import Final

import uvicorn

from doorkick.server.admission.door import Door
from doorkick.server.app import make_app
from doorkick.server.network.protocols import uvicorn_options
from doorkick.server.reach import reach_of, url_of
from doorkick.server.running.health import Monitor, Probes
from doorkick.server.running.lifecycle import CLOSING_SECONDS, Server
from doorkick.server.running.settings import Settings
from doorkick.tables.hall import Hall

DEFAULT_PORT: Final = 7366


class ListenError(Exception):
    """The address cannot be used. The message says why."""


def listen(host: str, port: int | None) -> socket.socket:
    """A listening socket. With no port given, it has the default one, or any if that is taken."""
    try:
        found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError) as error:
        raise ListenError(f"The host {host!r} is not an address or a known name.") from error
    family, _, _, _, address = min(found, key=lambda info: info[0] != socket.AF_INET)
    try:
        listener = socket.create_server((address[0], DEFAULT_PORT if port is None else port), family=family)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise ListenError(f"Cannot listen on {host}: {error.strerror}.") from error
        if port is None:
            return listen(host, 0)
        raise ListenError(f"Port {port} is in use. Pick another with --port, or leave that out.") from error
    # Connections inherit this. Without it, a small message can wait 40 ms for the one before.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address_of(listener: socket.socket) -> str:
    """Where a browser on this machine finds the page."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return url_of(host, port)


def make_server(
    listener: socket.socket,
    host: str,
    hall: Hall,
    public_url: str = "",
    door: Door | None = None,
    settings: Settings | None = None,
) -> Server:
    """Start it with `run([listener])`."""
    bound, port = listener.getsockname()[:2]
    door, settings = door or Door(), settings or Settings()
    reach, monitor = reach_of(bound, port, host, public_url), Monitor(hall, door)
    config = uvicorn.Config(
        Probes(make_app(hall, reach, door), monitor, reach, door, settings.metrics_token),
        access_log=False,
        log_level="warning",
        lifespan="on",
        timeout_graceful_shutdown=CLOSING_SECONDS,
        **uvicorn_options(door),
    )
    return Server(config, hall, monitor, settings)
