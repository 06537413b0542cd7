"""Who may come in, and how much each may use."""

from collections import Counter
from collections.abc import Sequence

from doorkick.server.limits import Limits


class Door:
    """One server's limits and counts. Each trusted proxy is an address or a network."""

    def __init__(
        self, limits: Limits | None = None, password: str = "", trusted_proxies: Sequence[str] = ()
    ) -> None:
        self.limits = limits or Limits()
        self.password = password
        self.trusted_proxies = trusted_proxies
        self.refusals = Counter(dict.fromkeys(Limits.__struct_fields__, 0))
        """How often each limit has been met."""
