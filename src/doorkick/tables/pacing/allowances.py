"""How long several people get for each kind of wait, in seconds, and the account of what they have used."""

from dataclasses import dataclass
from typing import Final

from msgspec.structs import replace

from doorkick.tables.messages import Pace
from doorkick.tables.table import Allowance, Table


@dataclass
class Wait:
    relaxed: float
    brisk: float
    no_clock: float | None = None
    top_up: float = 0.0
    """News brings the time left up to this share of the length..."""
    spare: float = 0.0
    """...until this many lengths have been added in one turn..."""
    least: float = 0.0
    """...and after that, up to this many seconds."""

    def length(self, pace: Pace) -> float | None:
        return self.relaxed if pace == "relaxed" else self.brisk if pace == "brisk" else self.no_clock


LAYOUT: Final = Wait(180, 90, top_up=0.25, spare=1)
TURN: Final = Wait(120, 45, top_up=0.25, spare=1, least=3)
"""For each part of a turn."""
QUEST_TURN: Final = Wait(120, 45, top_up=0.5, spare=2, least=3)
"""For all of a turn's steps. Each is news."""
FIGHT: Final = Wait(120, 45, top_up=0.5, spare=3, least=3)
QUESTION: Final = Wait(60, 30, top_up=1, spare=3, least=3)
MANUAL: Final = Wait(120, 60, top_up=1, spare=3, least=3)
"""For carrying out a manual card. Each correction is news."""
OFFER: Final = Wait(40, 20, top_up=1, spare=3, least=3)
PATIENCE: Final = Wait(80, 40)
"""How long in one turn bots put off their own moves while people answer offers."""
COUNTDOWN: Final = Wait(6, 2.6, top_up=1, spare=3)
LAST_CHANCE: Final = Wait(24, 12, top_up=0.5, spare=1)
"""The countdown to a kill that would win the game."""
CURSE: Final = Wait(4, 2.5, 5)
DICE: Final = Wait(4, 2.5, 5)
BEAT: Final = Wait(2.5, 1.6, 4)
HOLD: Final[dict[Pace, float]] = {"relaxed": 60, "brisk": 30, "no_clock": 120}
DOZING: Final = 15.0

_MOST_KEPT: Final = 32


class Accounts:
    """One planning's use of the allowances. Those that it does not `run` stop."""

    def __init__(self, table: Table, now: float) -> None:
        self._pace = table.pace
        self._turn = table.game.turn_number
        self._now = now
        self._idle = {(each.name, each.turn): each for each in table.match.plan.allowances}
        self._running: list[Allowance] = []

    def run(
        self, name: str, wait: Wait, stamp: int = 0, dozing: bool = False, delay: float = 0.0
    ) -> Allowance:
        """An allowance that starts now is longer by `delay`."""
        length = wait.length(self._pace)
        if length is not None and dozing:
            length = min(length, DOZING)
        account = self._idle.pop((name, self._turn), None)
        if account is None:
            promised = length + delay if length is not None and delay else 0.0
            account = Allowance(name, self._turn, 0.0, 0.0, promised, self._now, stamp, length)
        elif account.since is None or stamp > account.stamp or length != account.length:
            news = account.since is None or stamp > account.stamp
            account = replace(self._stopped(account), length=length, stamp=max(stamp, account.stamp))
            account = replace(account, since=self._now)
            if news or not dozing:
                account = _topped_up(account, wait, news)
        self._running.append(account)
        return account

    def kept(self) -> tuple[Allowance, ...]:
        # An undo can go back into the turn before. Only those of windows, named with a #, are countless.
        idle = [self._stopped(each) for each in self._idle.values() if each.turn >= self._turn - 1]
        idle.sort(key=lambda each: "#" not in each.name)
        return (*idle[-_MOST_KEPT:], *self._running)

    def _stopped(self, account: Allowance) -> Allowance:
        if account.since is None:
            return account
        return replace(account, used=account.used + self._now - account.since, since=None)


def _topped_up(account: Allowance, wait: Wait, news: bool) -> Allowance:
    if account.length is None:
        return account
    left = max(0.0, allowed(account) - account.used)
    wanted = min(wait.top_up * account.length - left, wait.spare * account.length - account.extra)
    grant = max(0.0, wanted)
    sure = max(left + grant if grant else 0.0, wait.least if news else 0.0)
    promised = max(account.promised, account.used + sure)
    return replace(account, extra=account.extra + grant, promised=promised)


def began(account: Allowance) -> float:
    """When a running allowance would have started, had nothing interrupted it."""
    assert account.since is not None
    return account.since - account.used


def allowed(account: Allowance) -> float:
    """All the time that it comes to, if there is a clock."""
    assert account.length is not None
    return max(account.length + account.extra, account.promised)
