"""Pacing for one person among bots: who moves next, and when, as a pure function of a table and the time.

A bot's move is chosen first and timed afterwards, since a pass needs no pause and a play does. One that
has to be searched for is given both times.
"""

import random
from typing import Final

from doorkick.engine.moves import Move, Offer
from doorkick.engine.views import FightView, Question, View
from doorkick.tables import stewards
from doorkick.tables.pacing import bots, tempo
from doorkick.tables.pacing.concerns import can_answer, can_sway, dice_suit, died_in_turn, is_for_the_game
from doorkick.tables.table import Plan, Step, Table, Timer, TimerKind

_WINDOWS: Final = ("curse", "before_run", "roll", "got_away", "draw", "dice")


def plan(table: Table, now: float) -> Plan:
    """What is due next. A timer that is running on the open question carries on."""
    return _Planner(table, now).plan()


class _Planner:
    def __init__(self, table: Table, now: float) -> None:
        self.table = table
        self.game = table.game
        self.now = now
        self.when_read = max(now, table.match.read_by)
        (self.person,) = table.people
        self.view: View = self.game.view(self.person)
        self.waiting = self.game.waiting
        self.bots = [seat for seat in self.waiting if seat != self.person]
        self.stop = Plan(needed=(self.person,))

    def plan(self) -> Plan:
        question = self.view.question
        if self.game.over or question is None:
            return Plan()
        if offers := self.offers(question):
            return offers
        if question.kind == "layout":
            return self.layout()
        if question.kind == "turn":
            return self.turn()
        if question.kind == "fight" and self.view.fight:
            return self.fight(question, self.view.fight)
        if question.kind in _WINDOWS:
            return self.window(question)
        if not self.bots or stewards.of(self.table, question):
            return self.stop
        return Plan(self.step(self.bots[0], self.when_read))

    def offers(self, question: Question) -> Plan | None:
        """An open offer comes before all else, and no clock runs meanwhile."""
        offers = [offer for offer in self.view.offers if self.answerable(offer)]
        for offer in offers:
            if offer.to == self.person:
                continue
            if offer.by == self.person:
                return Plan(self.step(offer.to, self.now + tempo.scaled(self.table, tempo.ANSWER)))
            own_turn = question.kind == "turn" and self.view.turn == self.person
            return Plan(self.step(offer.to, self.now if own_turn else self.when_read))
        return self.stop if offers else None

    def answerable(self, offer: Offer) -> bool:
        """An offer lies in wait while a Curse, a die or a question is dealt with."""
        return self.game.refusal(offer.to, Move("decline", offer=offer.id)) is None

    def layout(self) -> Plan:
        step = self.step(self.bots[0], self.when_read) if self.bots else None
        return Plan(step, needed=(self.person,) if self.person in self.waiting else ())

    def turn(self) -> Plan:
        seat, owner = self.game.to_ask, self.view.turn
        if seat == owner == self.person and died_in_turn(self.view):
            return Plan(Step(seat, Move("end"), self.when_read))
        if seat == owner:
            return self.stop if seat == self.person else Plan(self.step(seat, self.when_read))
        if seat == self.person:
            # This gives up nothing: the person may still play during the pause before the bot goes on.
            return Plan(Step(seat, self.game.default_move(seat), self.now))
        # The game does not wait for a rival's chance, so on the person's turn it must be taken at once.
        return Plan(self.step(seat, self.now if owner == self.person else self.when_read, passes=self.now))

    def fight(self, question: Question, fight: FightView) -> Plan:
        if fight.fighter in self.waiting:
            if fight.fighter == self.person:
                return self.stop
            return Plan(self.step(fight.fighter, self.when_read))
        if self.person in (fight.fighter, fight.helper):
            return self.stop if self.person in self.waiting else self.claim(question)
        if self.person not in self.waiting or is_for_the_game(fight):
            return self.untimed(question)
        sways = can_sway(self.view, fight)
        if sways and self.table.pace == "no_clock":
            return self.untimed(question)
        timer = self.timer(question, "countdown" if sways else "beat")
        return self.timed(timer, self.moment(timer))

    def claim(self, question: Question) -> Plan:
        """The person's side has passed, and watches the rivals' countdown."""
        timer = self.timer(question, "countdown")
        suspense = timer.starts + tempo.scaled(self.table, timer.seconds * tempo.SUSPENSE[0])
        return Plan(self.step(self.bots[0], self.moment(timer), passes=max(self.when_read, suspense)), timer)

    def window(self, question: Question) -> Plan:
        content = question.kind == "dice" and self.view.fight and dice_suit(self.view, self.view.fight)
        if self.person not in self.waiting or (can_answer(self.view, question) and not content):
            return self.untimed(question)
        timer = self.timer(question, "beat")
        return self.timed(timer, self.when_read)

    def untimed(self, question: Question) -> Plan:
        """Bots go first, so that the person is not stopped for a position that a bot is about to change."""
        if not self.bots:
            return self.stop
        closes_unseen = len(self.waiting) == 1 and self.person not in question.passed
        passes = self.when_read if closes_unseen else self.now
        return Plan(self.step(self.bots[0], self.when_read, passes=passes))

    def timed(self, timer: Timer, plays: float) -> Plan:
        """Bots pass at once or play within the timer, at whose end the table passes for the person."""
        if self.bots:
            return Plan(self.step(self.bots[0], min(plays, timer.ends), passes=self.now), timer)
        return Plan(Step(self.person, self.game.default_move(self.person), timer.ends), timer)

    def timer(self, question: Question, kind: TimerKind) -> Timer:
        old = self.table.match.plan.timer
        if old and (old.kind, old.question, old.revision) == (kind, question.id, question.revision):
            return old
        if kind == "countdown":
            seconds = tempo.countdown(self.table)
        else:
            seconds = max(tempo.beat(self.table), self.when_read - self.now)
        searchers = sum(bots.searches(self.table, self.view, seat) for seat in self.bots)
        seconds = max(seconds, searchers * tempo.scaled(self.table, tempo.SEARCH))
        return Timer(kind, question.id, question.revision, self.now, seconds)

    def moment(self, timer: Timer) -> float:
        """When a bot that means to interfere in a fight does so."""
        rng = random.Random(f"{self.game.seed} moment {timer.question} {timer.revision}")
        delay = tempo.scaled(self.table, timer.seconds * rng.uniform(*tempo.SUSPENSE))
        return max(self.when_read, timer.starts + delay)

    def step(self, seat: int, at: float, passes: float | None = None) -> Step:
        """The bot's next move, due `at`, or at `passes` if it is a pass."""
        passes = at if passes is None else passes
        if not bots.searches(self.table, self.view, seat):
            move, remark = bots.choose(self.table, seat)
            return Step(seat, move, passes if move.kind == "pass" else at, remark=remark)
        if self.table.bot_speed == "normal":
            return bots.with_search(self.table, Step(seat, None, passes, plays_at=at))
        soonest = max(passes, self.table.match.moved_at + tempo.scaled(self.table, tempo.SEARCH))
        return Step(seat, None, soonest + tempo.LONGEST_SEARCH, searching=True, soonest=soonest, plays_at=at)
