"""Counting what each address uses, in bounded memory."""

import ipaddress
from collections import OrderedDict
from functools import lru_cache
from time import monotonic
from typing import Final

MOST_ADDRESSES: Final = 20_000


@lru_cache(maxsize=1024)
def address_key(host: str) -> str:
    """What a visitor is counted under. With IPv6, one household has a whole /64."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv4Address):
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


def site_key(address: str) -> str:
    """For an IPv6 visitor's key, the /48 around it, which one person can get. Otherwise nothing."""
    return str(ipaddress.IPv6Network(address).supernet(new_prefix=48)) if "/" in address else ""


class Allowance:
    """So many in a period. What is spent comes back evenly."""

    __slots__ = ("_counted_at", "_left", "_most", "_rate")

    def __init__(self, most: int, seconds: float) -> None:
        self._most, self._rate = float(most), most / seconds
        self._left, self._counted_at = self._most, monotonic()

    def wait(self, amount: float = 1) -> float:
        """Seconds until there is that much to spend; 0 if there is now."""
        now = monotonic()
        self._left = left = min(self._most, self._left + (now - self._counted_at) * self._rate)
        self._counted_at = now
        return 0.0 if left >= amount else (amount - left) / self._rate

    def spend(self, amount: float = 1) -> None:
        self._left -= amount


class Allowances:
    """One for each address. Those that were seen longest ago are forgotten first."""

    def __init__(self, most: int, seconds: float) -> None:
        self._terms = most, seconds
        self._each: OrderedDict[str, Allowance] = OrderedDict()

    def __len__(self) -> int:
        return len(self._each)

    def of(self, address: str) -> Allowance:
        if found := self._each.get(address):
            self._each.move_to_end(address)
            return found
        if len(self._each) >= MOST_ADDRESSES:
            self._each.popitem(last=False)
        found = self._each[address] = Allowance(*self._terms)
        return found


class Tally:
    """What is held just now, in all and by each address."""

    def __init__(self) -> None:
        self.total = 0
        self._each: dict[str, int] = {}

    def of(self, address: str) -> int:
        return self._each.get(address, 0)

    def add(self, address: str, amount: int) -> None:
        self.total += amount
        if held := self._each.pop(address, 0) + amount:
            self._each[address] = held
