"""One learner's way through the course: what to answer, and when the table plays on. It has no clock."""

from collections.abc import Sequence
from typing import Final

from msgspec import structs

from doorkick.engine.moves import Move
from doorkick.packs.icons import icon_body
from doorkick.tables import messages as wire
from doorkick.tables.faces import card_info
from doorkick.tables.preview import preview
from doorkick.tutorial.course import LEARNER, Step
from doorkick.tutorial.messages import Coach, Seek

Reply = wire.ToPage | Coach

PLAYERS: Final = (
    wire.Player("Rookie", "visored-helm", bot=False),
    wire.Player("Stabitha", "cowled", bot=True),
    wire.Player("Bonk", "ogre", bot=True),
)
COACH_AVATAR: Final = "farmer"
PASS_SECONDS: Final = 0.5
PLAY_SECONDS: Final = 1.8
_COUNTDOWN: Final = wire.Clock("countdown", total_ms=6000, left_ms=4000)


class Guide:
    def __init__(self, steps: Sequence[Step]) -> None:
        self._steps = steps
        self._starts = tuple(
            at for at, step in enumerate(steps) if not at or step.lesson != steps[at - 1].lesson
        )
        self.at: int | None = None
        """None until the page has sought a step."""

    @property
    def pause(self) -> float | None:
        """Seconds until `play_on` is due, or None if the learner is being waited for."""
        if self.at is None or (step := self._steps[self.at]).text or step.move is None:
            return None
        last = self._steps[self.at - 1].move
        to_read = last is not None and last.kind != "pass"
        return PLAY_SECONDS if to_read or step.move.kind != "pass" else PASS_SECONDS

    def play_on(self) -> list[Reply]:
        assert self.at is not None
        return self._go(self.at + 1)

    def hear(self, message: wire.FromPage | Seek) -> list[Reply]:
        if isinstance(message, Seek):
            return self._go(message.step if 0 <= message.step < len(self._steps) else 0)
        if self.at is None or isinstance(message, wire.Hello):
            return [wire.Closed("The guided game starts with a seek, which names a step.")]
        step = self._steps[self.at]
        if isinstance(message, wire.Act):
            if step.text and step.move and _gist(message.move) == _gist(step.move):
                return self._go(self.at + 1, message.ref)
            return [wire.Refused(message.ref, _turned_away(step, message.move))]
        if isinstance(message, wire.Preview):
            return [preview(step.game.view(LEARNER), message.move, message.ref)]
        if isinstance(message, wire.Ping | wire.Hold | wire.Settings):
            return [wire.Done(message.ref)] if message.ref else []
        return [wire.Refused(message.ref, "That one is for real games. This is only a rehearsal.")]

    def _go(self, to: int, ref: int = 0) -> list[Reply]:
        """One step on within a lesson is an update. Anything else is a new deal."""
        old, step = self.at, self._steps[to]
        self.at = to
        if old is not None and to == old + 1 and to not in self._starts:
            return [_update(step, to, len(self._steps[old].events), ref), self._coach(step, to)]
        cards = step.game.cards.all
        names = {COACH_AVATAR, *(card.icon for card in cards), *(player.avatar for player in PLAYERS)}
        icons = {name: body for name in sorted(names) if (body := icon_body(name))}
        welcome = wire.Welcome(PLAYERS, tuple(map(card_info, cards)), icons, _update(step, to, 0, ref))
        return [welcome, self._coach(step, to)]

    def _coach(self, step: Step, at: int) -> Coach:
        return Coach(
            step=at,
            steps=len(self._steps),
            lesson=step.lesson,
            starts=self._starts,
            title=step.title,
            avatar=COACH_AVATAR,
            text=step.text,
            move=step.move if step.text else None,
            spot=step.spot,
        )


def _update(step: Step, number: int, since: int, ref: int) -> wire.Update:
    view = step.game.view(LEARNER).table()
    # A rival's fight shows the countdown that a real game would have, standing still.
    onlooking = view.fight is not None and LEARNER not in (view.fight.fighter, view.fight.helper)
    counting = onlooking and bool(step.text)
    return wire.Update(
        number=number,
        view=view,
        events=step.events[since:],
        reasons=step.game.reasons(LEARNER),
        clock=_COUNTDOWN if counting else None,
        needed=bool(step.text) and not counting and not step.game.over,
        held=counting,
        stopped=counting,
        pace="no_clock",
        bot_speed="normal",
        ref=ref,
    )


def _gist(move: Move) -> Move:
    """A move apart from the order of its cards, and from what only describes or dates it."""
    cards = tuple(sorted(move.cards))
    return structs.replace(move, cards=cards, question=0, revision=0, pick=None, terms=None)


def _turned_away(step: Step, move: Move) -> str:
    if not step.text:
        return "One moment: the others are having their say."
    if step.move is None:
        return "Keen! Hear Kevin out first, then press Next."
    if reason := step.game.refusal(LEARNER, move):
        return reason
    if move.kind == step.move.kind and move.kind in ("ask", "sell", "give", "choose"):
        return "Nearly! A real game would allow it, but this one is rigged. Pick just what Kevin says."
    return "Save that for a real game. For now, follow the pointing hand."
