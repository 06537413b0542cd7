"""Pacing for several people.

No wait may betray a hand. So this reads the game only as a spectator sees it, and a bot is given its moment
first and asked for its move only when that comes.
"""

import random
from typing import Final

from doorkick.engine.events import SPECTATOR
from doorkick.engine.moves import Move, Offer
from doorkick.engine.views import FightView, Odds
from doorkick.tables import stewards
from doorkick.tables.pacing import allowances, bots, tempo
from doorkick.tables.pacing.allowances import Accounts, Wait, allowed, began
from doorkick.tables.pacing.concerns import died_in_turn, is_for_the_game, reaches_all
from doorkick.tables.table import Allowance, Plan, Step, Table, Timer, TimerKind

_SMALL_WINDOWS: Final = ("curse", "before_run", "roll", "got_away")
_PEOPLE_FIRST: Final = 5.0
"""A bot's pause over an offer that people have been made too."""
_AUTO_PASS: Final = (0.7, 1.5)
"""About as long as a person takes to press Pass."""
_MOST_REVISIONS: Final = 10_000


def plan(table: Table, now: float) -> Plan:
    return _Planner(table, now).plan()


class _Planner:
    def __init__(self, table: Table, now: float) -> None:
        self.table = table
        self.game = table.game
        self.view = self.game.view(SPECTATOR)
        assert self.view.question is not None
        self.question = self.view.question
        self.accounts = Accounts(table, now)
        self.read_by = max(table.match.moved_at, table.match.read_by)
        self.bots = {seat for seat, player in enumerate(table.players) if player.bot or player.stand_in}
        self.offers = [offer for offer in self.view.offers if self.answerable(offer)]
        self.steps: list[Step] = []
        self.needed: set[int] = set()
        self.timer: Timer | None = None

    def plan(self) -> Plan:
        kind, fight = self.question.kind, self.view.fight
        offer_timers = self.answers()
        if kind == "layout":
            self.layout()
        elif kind == "turn":
            self.turn()
        elif kind == "fight" and fight:
            self.fight(fight)
        elif kind == "dice" and fight and fight.odds:
            self.dice(fight, fight.odds)
        elif kind in _SMALL_WINDOWS:
            wait = allowances.CURSE if kind == "curse" else allowances.BEAT
            concerned = self.table.people if reaches_all(self.view, self.question) else (self.question.seat,)
            self.window("beat", wait, spared=concerned)
        elif self.question.purpose == "manual":
            self.manual()
        else:
            seat = self.question.seat
            self.wait_for(seat, f"questions {seat}", allowances.QUESTION, self.question.id)
        step = min(map(self.allow_for_search, self.steps), key=lambda each: each.at, default=None)
        return Plan(step, self.timer, tuple(sorted(self.needed)), offer_timers, self.accounts.kept())

    def allow_for_search(self, step: Step) -> Step:
        """No window is held open for one."""
        if step.move or step.timeout or not bots.searches(self.table, self.view, step.seat):
            return step
        if self.timer and self.timer.kind != "limit":
            return bots.with_search(self.table, step, latest=self.timer.ends)
        return bots.with_search(self.table, step)

    def answerable(self, offer: Offer) -> bool:
        """An offer lies in wait while a Curse, a die or a question is dealt with."""
        return self.game.refusal(offer.to, Move("decline", offer=offer.id)) is None

    def may_pass(self, seat: int) -> bool:
        return self.game.refusal(seat, Move("pass")) is None

    def answers(self) -> tuple[Timer, ...]:
        """Offers are answered beside whatever else goes on, and stop no other clock."""
        timers = []
        for seat in dict.fromkeys(offer.to for offer in self.offers):
            offers = [offer for offer in self.offers if offer.to == seat]
            if seat in self.bots:
                self.steps.append(Step(seat, None, min(map(self.answered_at, offers))))
                continue
            self.needed.add(seat)
            newest = max(offer.id for offer in offers)
            account = self.accounts.run(f"offers {seat}", allowances.OFFER, newest, self.dozing(seat))
            if timer := self.shown("limit", account, (seat,)):
                timers.append(timer)
                self.steps.append(Step(seat, Move("decline", offer=offers[0].id), timer.ends))
        return tuple(timers)

    def answered_at(self, offer: Offer) -> float:
        if offer.by in self.bots:
            return self.read_by
        shared = any(other.by == offer.by and other.to not in self.bots for other in self.offers)
        return self.table.match.moved_at + tempo.scaled(self.table, _PEOPLE_FIRST if shared else tempo.ANSWER)

    def layout(self) -> None:
        self.steps += [Step(seat, None, self.read_by) for seat in self.view.waiting if seat in self.bots]
        if people := tuple(seat for seat in self.view.waiting if seat not in self.bots):
            self.limit(people, self.accounts.run("layout", allowances.LAYOUT))

    def turn(self) -> None:
        owner = self.view.turn
        # The game does not wait for a rival's chance, so on a person's turn it must be taken at once.
        at = self.read_by if owner in self.bots else self.table.match.moved_at
        if not self.offers:
            self.steps += [Step(seat, None, at) for seat in sorted(self.bots) if self.may_pass(seat)]
        if died_in_turn(self.view) and owner not in self.bots:
            self.steps.append(Step(owner, Move("end"), self.read_by))
        elif self.view.board:
            self.wait_for(owner, "turn", allowances.QUEST_TURN, self.question.id)
        else:
            self.wait_for(owner, f"turn {self.view.phase}", allowances.TURN)

    def fight(self, fight: FightView) -> None:
        if self.may_pass(fight.fighter):
            # A Quest turn may have several fights, and the revisions of each start from 0.
            stamp = self.question.id * _MOST_REVISIONS + self.question.revision
            self.wait_for(fight.fighter, f"fight {fight.fighter}", allowances.FIGHT, stamp)
        elif is_for_the_game(fight):
            self.window("countdown", allowances.LAST_CHANCE, spared=self.table.people)
        else:
            self.window("countdown", allowances.COUNTDOWN, spared=(fight.helper,))

    def dice(self, fight: FightView, odds: Odds) -> None:
        if is_for_the_game(fight):
            self.window("countdown", allowances.LAST_CHANCE, spared=self.table.people)
        else:
            rollers = (die.seat for die in odds.rolled)
            self.window("beat", allowances.DICE, spared=(fight.fighter, fight.helper, *rollers))

    def manual(self) -> None:
        seat, people = self.question.seat, stewards.of(self.table, self.question)
        if not people:
            self.wait_for(seat, f"manual {seat}", allowances.MANUAL, self.question.id)
            return
        dozing = all(map(self.dozing, people))
        account = self.accounts.run(f"manual {seat}", allowances.MANUAL, self.question.id, dozing)
        self.needed.update(people)
        self.timer = self.shown("limit", account, people)
        if self.timer:
            self.steps.append(Step(seat, self.game.default_move(seat), self.timer.ends))

    def wait_for(self, seat: int, name: str, wait: Wait, stamp: int = 0) -> None:
        if seat not in self.bots:
            self.limit((seat,), self.accounts.run(name, wait, stamp, self.dozing(seat)))
        elif not self.offers:
            self.steps.append(Step(seat, None, self.read_by))
        elif (patience := self.accounts.run("patience", allowances.PATIENCE)).length is not None:
            self.steps.append(Step(seat, None, max(began(patience) + allowed(patience), self.read_by)))

    def limit(self, seats: tuple[int, ...], account: Allowance) -> None:
        self.needed.update(seats)
        self.timer = self.shown("limit", account, seats)
        if self.timer:
            self.steps.append(Step(seats[0], None, self.timer.ends, timeout=True))

    def window(self, kind: TimerKind, wait: Wait, spared: tuple[int, ...]) -> None:
        """One clock for all. Auto-pass leaves the `spared` seats to pass for themselves."""
        name = f"#{self.question.id}.{self.question.revision}"
        newest = max((offer.id for offer in self.offers), default=0)
        hidden_for = tempo.watching(self.table, self.table.log[-1].events)
        account = self.accounts.run(name, wait, newest, delay=hidden_for)
        self.timer = self.shown(kind, account)
        ends = self.timer.ends if self.timer else float("inf")
        passing = Move("pass", question=self.question.id, revision=self.question.revision)
        seats = [seat for seat in self.view.waiting if self.may_pass(seat)]
        for seat in seats:
            if self.offers and any(seat in (offer.by, offer.to) for offer in self.offers):
                continue
            if seat in self.bots:
                delay = min(account.length or wait.relaxed, allowances.COUNTDOWN.relaxed)
                moment = began(account) + tempo.scaled(
                    self.table, delay * self.draw(name, seat, tempo.SUSPENSE)
                )
                self.steps.append(Step(seat, None, min(max(moment, self.read_by), ends)))
            elif self.table.players[seat].auto_pass and seat not in spared:
                self.steps.append(Step(seat, passing, began(account) + self.draw(name, seat, _AUTO_PASS)))
        if self.timer:
            self.steps.append(Step(seats[0], passing, ends))
        if self.timer is None or wait is allowances.LAST_CHANCE:
            asked = (seat for seat in seats if seat in spared or not self.table.players[seat].auto_pass)
            self.needed.update(seat for seat in asked if seat not in self.bots)

    def draw(self, window: str, seat: int, between: tuple[float, float]) -> float:
        """The same at every planning of one window."""
        return random.Random(f"{self.game.seed} moment {window} {seat}").uniform(*between)

    def dozing(self, seat: int) -> bool:
        return self.table.match.seats[seat].dozing

    def shown(self, kind: TimerKind, account: Allowance, seats: tuple[int, ...] = ()) -> Timer | None:
        if account.length is None:
            return None
        return Timer(kind, self.question.id, self.question.revision, began(account), allowed(account), seats)
