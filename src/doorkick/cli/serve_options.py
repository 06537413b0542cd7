"""The options of `doorkick serve`, their environment variables, and the checks on both."""

import difflib
import ipaddress
import math
import os
import re
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Final, NoReturn

import typer

from doorkick.cli.runs import fail
from doorkick.engine.house_rules import HOUSE_RULES

if TYPE_CHECKING:
    from doorkick.server.admission.limits import Limits

SHORTEST_TOKEN: Final = 16
_LARGEST_LIMIT: Final = 10**12
_GAME: Final = "The game"
_HOSTING: Final = "Hosting on the internet"
_VARIABLES: Final[dict[str, str]] = {}


class LogFormat(StrEnum):
    text = "text"
    json = "json"


class LogLevel(StrEnum):
    debug = "debug"
    info = "info"
    warning = "warning"
    error = "error"


def _option(flag: str, help: str, panel: str | None = None, **more: Any) -> Any:
    _VARIABLES[flag] = variable = "DOORKICK_" + flag.removeprefix("--").replace("-", "_").upper()
    return typer.Option(flag, help=help, envvar=variable, rich_help_panel=panel, **more)


Lan = Annotated[bool, _option("--lan", "Let in other devices on the local network.")]
Host = Annotated[
    str | None,
    _option(
        "--host", "The address to listen on. By default it serves this machine alone.", metavar="ADDRESS"
    ),
]
Port = Annotated[
    int | None,
    _option(
        "--port",
        "0 picks a free port. By default 7366, or a free one if that is taken.",
        metavar="N",
        min=0,
        max=65535,
    ),
]
NoBrowser = Annotated[bool, _option("--no-browser", "Only serve; do not open the page.")]
Database = Annotated[
    str | None,
    _option("--db", "Where games are kept. By default a file in your data folder.", metavar="PATH_OR_URL"),
]
KeepFinished = Annotated[
    float | None,
    _option(
        "--keep-finished", "Delete finished games after so long. By default never.", _HOSTING, metavar="DAYS"
    ),
]
KeepUnfinished = Annotated[
    float | None,
    _option("--keep-unfinished", "The same, for games that were never finished.", _HOSTING, metavar="DAYS"),
]
Packs = Annotated[
    list[str] | None,
    _option(
        "--pack", "A shipped pack's name, or a path. May repeat. By default classic.", _GAME, metavar="PACK"
    ),
]
Rules = Annotated[
    list[str] | None,
    _option("--rule", f"A house rule. May repeat: {', '.join(HOUSE_RULES)}.", _GAME, metavar="NAME"),
]
Bots = Annotated[
    str | None,
    _option(
        "--bots", "The bots that a new game is dealt against: easy, normal or hard.", _GAME, metavar="LEVEL"
    ),
]
Seed = Annotated[
    int | None, _option("--seed", "Deal every game from this seed, to repeat one.", _GAME, metavar="N", min=0)
]
PublicUrl = Annotated[
    str | None,
    _option("--public-url", "The address of a proxy or tunnel that leads here.", _HOSTING, metavar="URL"),
]
TrustedProxies = Annotated[
    list[str] | None,
    _option(
        "--trusted-proxy",
        "Believe the X-Forwarded headers from this address or network. May repeat.",
        _HOSTING,
        metavar="ADDRESS",
    ),
]
Password = Annotated[
    str | None, _option("--password", "Ask every visitor for this.", _HOSTING, metavar="TEXT")
]
PasswordFile = Annotated[
    str | None, _option("--password-file", "Read the password from a file.", _HOSTING, metavar="PATH")
]
LimitSettings = Annotated[
    list[str] | None,
    _option("--limit", "Change a limit, as in tables=500. May repeat.", _HOSTING, metavar="NAME=N"),
]
MetricsToken = Annotated[
    str | None, _option("--metrics-token", "Show /metrics to whoever sends this.", _HOSTING, metavar="TEXT")
]
MetricsTokenFile = Annotated[
    str | None, _option("--metrics-token-file", "Read that token from a file.", _HOSTING, metavar="PATH")
]
StopDelay = Annotated[
    int,
    _option(
        "--stop-delay",
        "Serve on for N seconds after a signal, while /healthz turns the balancer away.",
        _HOSTING,
        metavar="N",
        min=0,
        max=3600,
    ),
]
Format = Annotated[
    LogFormat, _option("--log-format", "Write the log as text or json.", _HOSTING, metavar="FORMAT")
]
Level = Annotated[
    LogLevel | None,
    _option(
        "--log-level",
        "debug, info, warning or error. By default warning for text, and info for JSON.",
        _HOSTING,
        metavar="LEVEL",
    ),
]


class Given:
    """Knows whether a value came from its flag or its variable, so that an error names the right one."""

    def __init__(self, context: typer.Context) -> None:
        self._context = context
        self._names = {option.opts[0]: option.name or "" for option in context.command.params}

    def source(self, flag: str) -> str:
        found = self._context.get_parameter_source(self._names[flag])
        return _VARIABLES[flag] if found and found.name == "ENVIRONMENT" else flag

    def set(self, *flags: str) -> list[str]:
        values = {flag: self._context.params[self._names[flag]] for flag in flags}
        return [flag for flag, value in values.items() if value is not False and value not in (None, (), [])]

    def refuse(self, flag: str, reason: str) -> NoReturn:
        fail(f"{self.source(flag)}: {reason}")

    def listed(self, flag: str, values: list[str] | None) -> list[str]:
        """A variable's values are parted by commas, since a path may hold a space."""
        return list(values or ()) if self.source(flag) == flag else _in_variable(flag)

    def either(self, *flags: str) -> str | None:
        """The one that is set, of two that exclude each other. A flag beats a variable."""
        given = self.set(*flags)
        chosen = [flag for flag in given if self.source(flag) == flag] or given
        if len(chosen) > 1:
            fail(f"Give {' or '.join(map(self.source, chosen))}, not both.")
        return chosen[0] if chosen else None

    def secret(self, flag: str, text: str | None, path: str | None) -> str:
        """From the option or its file. An empty one is refused, or the server would be open by mistake."""
        chosen = self.either(flag, f"{flag}-file")
        if chosen is None:
            return ""
        if chosen != flag:
            try:
                text = Path(path or "").read_text("utf-8-sig").strip()
            except OSError as error:
                self.refuse(chosen, f"Cannot read {path}: {error.strerror}.")
            except UnicodeError:
                self.refuse(chosen, f"{path} is not UTF-8 text.")
        if not text or text.isspace() or not text.isprintable():
            self.refuse(chosen, "It must be one line of text, and not empty.")
        return text

    def metrics_token(self, text: str | None, path: str | None) -> str:
        token = self.secret("--metrics-token", text, path)
        if token and not re.fullmatch(rf"[!-~]{{{SHORTEST_TOKEN},}}", token):
            self.refuse(
                self.either("--metrics-token", "--metrics-token-file") or "",
                f"It needs {SHORTEST_TOKEN} or more ASCII characters, and no spaces.",
            )
        return token

    def days(self, flag: str, days: float | None) -> float | None:
        if days is not None and not 0 < days < math.inf:
            self.refuse(flag, f"It must be over 0 days, not {days:g}. Leave it out to keep games for ever.")
        return days

    def proxies(self, values: list[str] | None) -> list[str]:
        proxies = self.listed("--trusted-proxy", values)
        for proxy in proxies:
            try:
                ipaddress.ip_network(proxy)
            except ValueError:
                self.refuse("--trusted-proxy", f"{proxy!r} is not an address, or a network like 10.0.0.0/8.")
        return proxies

    def limits(self, values: list[str] | None) -> "Limits":
        """The flags add to the variable."""
        from doorkick.server.admission.limits import Limits

        names, chosen = Limits.__struct_fields__, {}
        settings = [(_VARIABLES["--limit"], each) for each in _in_variable("--limit")]
        if self.source("--limit") == "--limit":
            settings += [("--limit", each) for each in values or ()]
        for source, setting in settings:
            name, _, number = (part.strip() for part in setting.partition("="))
            if (name := name.replace("-", "_")) not in names:
                near = difflib.get_close_matches(name, names, 1)
                advice = f"Did you mean {near[0]}?" if near else f"The limits are: {', '.join(names)}."
                fail(f"{source}: There is no limit {name!r}. {advice}")
            if not re.fullmatch(r"[0-9]{1,15}", number) or not 1 <= int(number) <= _LARGEST_LIMIT:
                fail(f"{source}: Write {name}=N, with N from 1 to {_LARGEST_LIMIT:,}, not {setting!r}.")
            chosen[name] = int(number)
        return Limits(**chosen)


def misspelt_variables() -> dict[str, str]:
    """Each variable that is set and is nearly one of ours, with that one."""
    known = {name.removeprefix("DOORKICK_"): name for name in _VARIABLES.values()}
    strange = [name for name in os.environ if name.startswith("DOORKICK_") and name not in known.values()]
    return {
        name: known[near]
        for name in strange
        for near in difflib.get_close_matches(name.removeprefix("DOORKICK_"), known, 1, 0.8)
    }


def _in_variable(flag: str) -> list[str]:
    return [part.strip() for part in os.environ.get(_VARIABLES[flag], "").split(",") if part.strip()]
