"""Playing a scenario's script against the game."""

import re
import traceback
from typing import Final

from doorkick.engine.dice import OutOfDice
from doorkick.engine.moves import IllegalMove, Move
from doorkick.rules.position import Position
from doorkick.scenarios.answers import only_answer
from doorkick.scenarios.facts import Knows, objection
from doorkick.scenarios.faults import BadWords, Unmet
from doorkick.scenarios.files import Scenario
from doorkick.scenarios.picture import picture
from doorkick.scenarios.readings import readings
from doorkick.scenarios.script import Act, Expect, Settle, Step
from doorkick.scenarios.table import Table
from doorkick.scenarios.words import SEATS

_WINDOWS: Final = ("layout", "fight", "curse", "before_run", "roll", "got_away", "draw", "dice")
_STOPS: Final = {
    "roll": "a die was rolled",
    "escape": "anyone tried to Run Away",
    "dice": "a fight's dice were rolled",
}
_MOST_MOVES: Final = 2000
"""For one step. Only a game that is going round in circles needs more."""
_WRONG_DIE: Final = re.compile(r"Die number \d+ has \d+ faces")


class ScenarioFailed(AssertionError):
    """The message gives the file and line, what went wrong, and the position."""


def run_scenario(scenario: Scenario) -> None:
    """Plays the scenario, and raises `ScenarioFailed` unless all of it holds."""
    if scenario.position is None:
        raise ScenarioFailed("\n".join(scenario.errors))
    run = Run(_set_up(scenario, scenario.position))
    for line in scenario.script:
        try:
            run.take(line.step)
        except Exception as error:
            details = [line.text, *_explain(error), *_picture(run.table)]
            raise _failure(scenario, line.number, details) from None
    left = run.table.game.dice_left
    if left:
        unused = ", ".join(map(str, (scenario.position.dice or ())[-left:]))
        details = [f"The script ended with dice unused: {unused}.", *_picture(run.table)]
        raise _failure(scenario, scenario.dice_line, details)


def _set_up(scenario: Scenario, position: Position) -> Table:
    facts = [fact for line in scenario.script if isinstance(line.step, Expect) for fact in line.step.facts]
    try:
        return Table(position, watched={fact.seat for fact in facts if isinstance(fact, Knows)})
    except ValueError as error:
        reason = re.sub(r"\b[Ss]eat ([0-3])\b", lambda found: SEATS[int(found[1])], str(error))
        raise _failure(scenario, scenario.line, [f"This position is impossible. {reason}"]) from None


def _explain(error: Exception) -> list[str]:
    if isinstance(error, OutOfDice):
        return ['A die is rolled here, but "dice" has none left.']
    if isinstance(error, Unmet | BadWords) or (
        isinstance(error, ValueError) and _WRONG_DIE.match(str(error))
    ):
        return str(error).splitlines()
    # A scenario may be a bug report, so a crash fails it and the rest still run.
    return ["The game crashed.", *"".join(traceback.format_exception(error)).splitlines()]


def _picture(table: Table) -> list[str]:
    try:
        return [f"| {line}" for line in picture(table)]
    except Exception:  # A move that broke off may leave a game that cannot be shown.
        return []


def _failure(scenario: Scenario, line: int, details: list[str]) -> ScenarioFailed:
    return ScenarioFailed("\n  ".join([f"{scenario.path}:{line}: {scenario.title}", *details]))


class Run:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.game = table.game
        self.stopped_at = -1

    def take(self, step: Step) -> None:
        if isinstance(step, Settle):
            self._settle(step.until)
        elif isinstance(step, Expect):
            _insist([found for fact in step.facts if (found := objection(self.table, fact))])
        elif step.refused:
            self._refuse(step)
        else:
            self._act(step)
        _insist([f"The game is broken: {fault}" for fault in self.game.faults()])

    def _act(self, act: Act) -> None:
        moves = readings(self.table, act.seat, act.phrase)
        for move in moves:
            if self.game.refusal(act.seat, move) is None:
                self.table.apply(act.seat, move)
                self._answer_forced()
                return
        raise Unmet(f"Refused: {self.game.refusal(act.seat, moves[0])}")

    def _refuse(self, act: Act) -> None:
        before = self.game.dumps()
        for move in readings(self.table, act.seat, act.phrase):
            reason = self.game.refusal(act.seat, move)
            if reason is None:
                raise Unmet("The move should be refused, but it is legal.")
            if not (self._reason_on_applying(act.seat, move).strip() and reason.strip()):
                raise Unmet("The move was refused with no reason.")
            if self.game.dumps() != before:
                raise Unmet("The move was refused, but it changed the game.")

    def _reason_on_applying(self, seat: int, move: Move) -> str:
        try:
            self.game.apply(seat, move)
        except IllegalMove as refusal:
            return str(refusal)
        raise Unmet("The game said that it would refuse the move, and then made it.")

    def _answer_forced(self) -> None:
        for _ in range(_MOST_MOVES):
            answer = only_answer(self.table)
            if answer is None:
                return
            self.table.apply(*answer)
        raise Unmet("The game asks questions without end.")

    def _settle(self, until: str) -> None:
        dice = self.game.dice_left
        for _ in range(_MOST_MOVES):
            if self.game.dice_left < dice if until == "roll" else self._at_stop(until):
                return
            if self._pass():
                self._answer_forced()
            elif until:
                raise Unmet(f"The game came to rest before {_STOPS[until]}.")
            else:
                return
        raise Unmet("The game does not come to rest, however often the seats pass.")

    def _at_stop(self, until: str) -> bool:
        """Whether the game is at such a window, other than the one that the script last stopped for."""
        question, kind = self.table.question, "before_run" if until == "escape" else until
        if question is None or question.kind != kind or question.id == self.stopped_at:
            return False
        self.stopped_at = question.id
        return True

    def _pass(self) -> bool:
        question = self.table.question
        if question is None or question.kind not in _WINDOWS:
            return False
        for seat in self.game.waiting:
            for move in self.game.moves(seat):
                if move.kind == "pass":
                    self.table.apply(seat, move)
                    return True
        return False


def _insist(objections: list[str]) -> None:
    if objections:
        raise Unmet("\n".join(objections))
