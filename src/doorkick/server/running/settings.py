"""How one server is run, apart from its limits."""

from typing import NamedTuple


class Settings(NamedTuple):
    metrics_token: str = ""
    stop_delay: float = 0.0
    """Seconds for which it serves on after a signal, while /healthz tells the balancer that it is going."""
