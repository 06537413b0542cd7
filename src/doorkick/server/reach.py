"""Who can reach the server, and at what address."""

import ipaddress
import socket
from typing import Final, NamedTuple
from urllib.parse import urlsplit

from doorkick.tables.venue import Site

_VIRTUAL: Final = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vboxnet",
    "tun",
    "utun",
    "tap",
    "wg",
    "tailscale",
)


class Reach(NamedTuple):
    port: int = 80
    names: frozenset[str] = frozenset({"localhost"})
    """The host names that it answers to."""
    addresses: tuple[str, ...] | None = None
    """Its addresses on the network, the likeliest first; None if it listens on loopback alone."""
    public_url: str = ""

    def urls(self) -> list[str]:
        """Where friends may find it."""
        local = [url_of(address, self.port) for address in self.addresses or ()]
        return [self.public_url, *local] if self.public_url else local

    def site(self, host: str) -> Site:
        """For links shown to a page that came with this Host header."""
        if self.public_url:
            return Site(self.public_url, False)
        # An address that has worked for another device is better than a guess.
        name = host_name(host)
        if self.addresses is not None and name != "localhost" and not is_loopback(name):
            return Site(f"http://{host}/", False)
        return Site(self.urls()[0], False) if self.addresses else Site(f"http://{host}/", True)


def reach_of(bound: str, port: int, host: str, public_url: str = "") -> Reach:
    """For a server that was asked to listen on `host`, and is bound to the address `bound`."""
    names = {"localhost", host.lower(), urlsplit(public_url).hostname or "localhost"}
    if is_loopback(bound):
        return Reach(port, frozenset(names), None, public_url)
    machine = socket.gethostname().lower()
    names |= {machine, f"{machine.split('.')[0]}.local"}
    addresses = lan_addresses() if ipaddress.ip_address(bound).is_unspecified else (bound,)
    return Reach(port, frozenset(names), addresses, public_url)


def lan_addresses() -> tuple[str, ...]:
    """From the machine's own list of interfaces. Nothing is sent."""
    import ifaddr

    found = []
    for adapter in ifaddr.get_adapters():
        for each in adapter.ips:
            address = ipaddress.ip_address(each.ip) if isinstance(each.ip, str) else None
            if address and not (address.is_loopback or address.is_link_local):
                found.append(
                    (adapter.nice_name.lower().startswith(_VIRTUAL), not address.is_private, str(address))
                )
    return tuple(dict.fromkeys(address for *_, address in sorted(found, key=lambda each: each[:2])))


def checked_public_url(url: str) -> str:
    """The URL as browsers write an origin, and a slash. Raises `ValueError`."""
    try:
        parts = urlsplit(url)
        name, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        name = ""
    if not name or parts.scheme not in ("http", "https") or parts.username or any(map(str.isspace, url)):
        raise ValueError(f"--public-url must be like https://games.example.org, not {url!r}.")
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise ValueError(f"--public-url takes no path, since Doorkick needs a host name to itself: {url!r}.")
    usual = port in (None, 443 if parts.scheme == "https" else 80)
    return f"{parts.scheme}://{_bracketed(name)}{'' if usual else f':{port}'}/"


def url_of(address: str, port: int) -> str:
    return f"http://{_bracketed(address)}:{port}/"


def _bracketed(name: str) -> str:
    return f"[{name}]" if ":" in name else name


def is_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True


def is_loopback(name: str) -> bool:
    return is_address(name) and ipaddress.ip_address(name).is_loopback


def host_name(host: str) -> str:
    """The name in a Host header; empty if the header is anything but a name and perhaps a port."""
    try:
        parts = urlsplit(f"//{host}")
        plain = parts.netloc == host and "@" not in host and parts.port != 0
    except ValueError:
        return ""
    return (parts.hostname or "") if plain else ""
