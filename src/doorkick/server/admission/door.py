"""One server's counts against its limits, and the refusals that they lead to."""

import asyncio
import ipaddress
import math
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Final
from weakref import WeakValueDictionary

from starlette.exceptions import HTTPException
from starlette.types import Scope

from doorkick.language.words import counted
from doorkick.server.admission.allowances import Allowance, Allowances, Tally, address_key, site_key
from doorkick.server.admission.limits import Limits
from doorkick.tables.hall import Hall, HallFullError
from doorkick.workshop.room import NoRoomError

SOON: Final = 30
"""Seconds to wait, where that depends on when others finish."""

_RATES: Final = {
    "new_tables_per_hour": "Too many new tables from your address.",
    "requests_per_minute": "Too many requests from your address.",
    "upload_megabytes_per_hour": "Too much has been uploaded from your address.",
    "messages_per_minute": "Too many messages from your address.",
    "hints_per_minute": "Too many hints for your address.",
    "wrong_codes_per_hour": "Too many wrong codes.",
    "wrong_passwords_per_hour": "Too many wrong passwords.",
    "new_packs_per_day": "Too many new packs from your address.",
    "jobs_per_hour": "Too many workshop jobs from your address.",
    "replays_per_minute": "Too many replays for your address.",
}
_SITE_SHARE: Final = 1 / 16
"""What a wrong guess costs its IPv6 /48, which so has the guesses of 16 addresses, and not of 65,536."""
_PERIODS: Final = {"minute": 60, "hour": 3600, "day": 86_400}


class LimitError(HTTPException):
    """`detail` says which limit was met, and when to try again."""


class Door:
    """One server's limits and counts. Each trusted proxy is an address or a network."""

    def __init__(
        self, limits: Limits | None = None, password: str = "", trusted_proxies: Sequence[str] = ()
    ) -> None:
        self.limits = limits or Limits()
        self.password = password
        self.proxies = [ipaddress.ip_network(each, strict=False) for each in trusted_proxies]
        self.refusals = Counter(dict.fromkeys(Limits.__struct_fields__, 0))
        """How often each limit has been met."""
        self.most_connections = self.limits.connections
        """Fewer, if the process may not open so many files."""
        self.connections = 0
        self.sockets = 0
        """Those of the connections that are WebSockets."""
        self.visitors = Tally()
        """Connections by address. Through a proxy, each request and socket counts while it lasts."""
        self.rates = {
            name: Allowances(getattr(self.limits, name), _PERIODS[name.rpartition("_")[2]]) for name in _RATES
        }
        self._guessers: WeakValueDictionary[tuple[str, str], asyncio.Lock] = WeakValueDictionary()

    def is_proxy(self, host: str) -> bool:
        try:
            return any(ipaddress.ip_address(host) in network for network in self.proxies)
        except ValueError:
            return False

    def arrive(self, peer: tuple[str, int] | None) -> str | None:
        """Counts a connection until `depart`. Gives its address, or None for a proxy's."""
        self.connections += 1
        if peer is None or self.is_proxy(peer[0]):
            return None
        self.visitors.add(address := address_key(peer[0]), 1)
        return address

    def depart(self, address: str | None) -> None:
        self.connections -= 1
        if address is not None:
            self.visitors.add(address, -1)

    def refusal(self, limit: str, what: str, status: int = 429, wait: float | None = None) -> LimitError:
        """Counts it. With no `wait`, the same request would always be refused."""
        self.refusals[limit] += 1
        if wait is None:
            return LimitError(status, what)
        seconds = math.ceil(wait)
        span = counted(seconds, "second") if seconds < 120 else f"{math.ceil(seconds / 60)} minutes"
        return LimitError(status, f"{what} Try again in {span}.", {"retry-after": str(seconds)})

    def full(self, error: HallFullError, hall: Hall) -> LimitError:
        """The error's own message says when to try again."""
        limit = error.limit if isinstance(error, NoRoomError) else "tables"
        if limit and not hall.draining:
            self.refusals[limit] += 1
        return LimitError(503, str(error), {"retry-after": str(SOON)})

    def check(self, rate: str, address: str, amount: float = 1) -> Allowance:
        """Raises `LimitError` unless the address has that much left."""
        allowance = self.rates[rate].of(address)
        if wait := allowance.wait(amount):
            raise self.refusal(rate, _RATES[rate], wait=wait)
        return allowance

    def spend(self, rate: str, address: str, amount: float = 1) -> None:
        """Raises `LimitError`."""
        self.check(rate, address, amount).spend(amount)

    @asynccontextmanager
    async def guess(self, rate: str, address: str, wrong: type[Exception]) -> AsyncIterator[None]:
        """Only a wrong one is charged. An address's guesses take turns, so that none slips in uncounted."""
        site = site_key(address)
        async with self._guessers.setdefault((rate, site or address), asyncio.Lock()):
            shared = self.check(rate, site, _SITE_SHARE) if site else None
            allowance = self.check(rate, address)
            try:
                yield
            except wrong:
                allowance.spend()
                if shared:
                    shared.spend(_SITE_SHARE)
                raise

    def crowding(self, address: str | None, spare: int = 0) -> LimitError | None:
        if address and self.visitors.of(address) > self.limits.connections_per_address + spare:
            return self.refusal(
                "connections_per_address", "Too many connections from your address.", 429, SOON
            )
        if self.connections > self.most_connections + spare:
            return self.refusal("connections", "The server is full.", 503, SOON)
        return None


def visitor(scope: Scope) -> str:
    client = scope.get("client")
    return address_key(client[0][:64] if client else "")
