"""How uvicorn is set up to face strangers."""

from typing import Any

from doorkick.server.door import Door


def uvicorn_options(door: Door) -> dict[str, Any]:
    return {
        "ws": "websockets-sansio",
        # Far above what the table accepts, so that a message a little too long gets a reason, not a cut line.
        "ws_max_size": 16 * door.limits.message_bytes,
        # A phone that has gone to sleep closes nothing.
        "ws_ping_interval": door.limits.silent_seconds / 2,
        "ws_ping_timeout": door.limits.silent_seconds / 2,
        "proxy_headers": False,
        "server_header": False,
    }
