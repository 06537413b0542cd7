"""Lessons, played through once and kept as a row of steps. A learner's whole state is a place in that row."""

import functools
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Final, get_args

from doorkick.engine.events import Event, seen_by
from doorkick.engine.game import Game
from doorkick.engine.moves import NONE, Move
from doorkick.rules.position import Position
from doorkick.scenarios import load_scenarios, run_scenario
from doorkick.scenarios.files import Line
from doorkick.scenarios.runner import Run
from doorkick.scenarios.script import Act
from doorkick.scenarios.table import Table
from doorkick.tutorial.messages import Spot

LESSONS: Final = Path(__file__).parent / "lessons"
LEARNER: Final = 0
_COACH: Final = "#>"


@dataclass(frozen=True)
class Step:
    """A position, and the one thing that happens next. The game is shared, and must not be moved.

    With `text` and a `move`, the learner is to make it; with `text` alone, to read it. A `move` alone is made
    for whichever seat has it.
    """

    lesson: int
    title: str
    game: Game
    events: tuple[Event, ...]
    """All that the learner has been told of in this lesson."""
    text: str = ""
    spot: Spot = ""
    seat: int = NONE
    move: Move | None = None


class LessonError(ValueError):
    """A scenario holds, but cannot be taught. The message gives the file and line."""


@functools.cache
def course() -> tuple[Step, ...]:
    paths = sorted(LESSONS.glob("*.toml"))
    return tuple(step for number, path in enumerate(paths, 1) for step in load_lesson(path, number))


def load_lesson(path: Path, number: int) -> list[Step]:
    """Raises `ScenarioFailed` or `LessonError`."""
    scenario, *others = load_scenarios(path)
    if others:
        raise LessonError(f"{path}:{others[0].line}: A lesson's file holds one scenario.")
    run_scenario(scenario)
    assert scenario.position is not None
    table = _Recorder(scenario.position, number, scenario.title)
    run = Run(table)
    told = False
    lines: list[Line | _Remark] = [*scenario.script, *_remarks(path)]
    for line in sorted(lines, key=lambda line: line.number):
        if isinstance(line, _Remark):
            table.steps.append(replace(table.now(), text=line.text, spot=line.spot))
        elif _is_learners(line):
            if not told:
                raise LessonError(f'{path}:{line.number}: Red\'s move needs a "{_COACH}" line just above it.')
            asked = table.steps.pop()
            at = len(table.steps)
            run.take(line.step)
            table.steps[at] = replace(table.steps[at], text=asked.text, spot=asked.spot)
        else:
            run.take(line.step)
        told = isinstance(line, _Remark)
    if not told:
        raise LessonError(f'{path}:{scenario.script[-1].number}: A lesson ends with a "{_COACH}" line.')
    return table.steps


def _is_learners(line: Line) -> bool:
    return isinstance(line.step, Act) and line.step.seat == LEARNER and not line.step.refused


@dataclass(frozen=True)
class _Remark:
    number: int
    text: str
    spot: Spot


def _remarks(path: Path) -> Iterator[_Remark]:
    spots: dict[str, Spot] = {spot: spot for spot in get_args(Spot)}
    for number, line in enumerate(path.read_text(encoding="utf-8").split("\n"), 1):
        if not line.lstrip().startswith(_COACH):
            continue
        text, _, spot = line.strip().removeprefix(_COACH).partition(" @")
        if spot not in spots:
            known = ", ".join(f"@{name}" for name in spots if name)
            raise LessonError(f'{path}:{number}: The coach cannot point at "@{spot}". Use one of: {known}.')
        if not text.strip():
            raise LessonError(f"{path}:{number}: The coach has nothing to say here.")
        yield _Remark(number, text.strip(), spots[spot])


class _Recorder(Table):
    def __init__(self, position: Position, lesson: int, title: str) -> None:
        super().__init__(position, watched=())
        self.steps: list[Step] = []
        self._lesson = lesson
        self._title = title
        self._events: list[Event] = []

    def now(self) -> Step:
        return Step(self._lesson, self._title, self.game.copy(), tuple(self._events))

    def apply(self, seat: int, move: Move) -> None:
        self.steps.append(replace(self.now(), seat=seat, move=move))
        self._events += seen_by(self.game.apply(seat, move), LEARNER)
