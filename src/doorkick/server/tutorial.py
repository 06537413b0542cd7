"""The guided game's WebSocket. Nothing is stored: the page remembers its step, and seeks it again."""

import asyncio
from typing import Final

import msgspec
from starlette.websockets import WebSocket

from doorkick.server.admission.allowances import Tally
from doorkick.server.admission.door import SOON, Door
from doorkick.server.network.line import Line, accepted
from doorkick.server.sockets import decoded, first_message
from doorkick.tables.messages import Closed, FromPage, Refused
from doorkick.tutorial.course import course
from doorkick.tutorial.guide import Guide, Reply
from doorkick.tutorial.messages import Seek

IDLE_SECONDS: Final = 900.0
"""A page that is still open reconnects, and loses nothing."""
_decoder: Final[msgspec.json.Decoder[FromPage | Seek]] = msgspec.json.Decoder(FromPage | Seek)


class Classroom:
    """Serves the guided game to a bounded number of pages at once."""

    def __init__(self, door: Door) -> None:
        self._door = door
        self._learners = Tally()
        self._preparing = asyncio.Lock()

    async def attend(self, socket: WebSocket) -> None:
        line, door, learners = await accepted(socket), self._door, self._learners
        learners.add(line.address, 1)
        try:
            if learners.of(line.address) > door.limits.learners_per_address:
                what = "Too many guided games are open at your address."
                self._turn_away(line, "learners_per_address", what)
            elif learners.total > door.limits.learners:
                self._turn_away(line, "learners", "The guided game is full.")
            else:
                await self._teach(line)
        finally:
            learners.add(line.address, -1)
            line.end()

    def _turn_away(self, line: Line, limit: str, what: str) -> None:
        line.say(msgspec.json.encode(Closed(self._door.refusal(limit, what, wait=SOON).detail)))

    async def _teach(self, line: Line) -> None:
        data = await first_message(line, self._door)
        if data is None:
            return
        # The first learner has the course worked out, and it is then remembered.
        async with self._preparing:
            guide = Guide(await asyncio.to_thread(course))
        clock = asyncio.get_running_loop()
        due, before = clock.time() + self._door.limits.hello_seconds, guide.at
        replies = self._answer(guide, data)
        while replies is not None:
            for reply in replies:
                line.say(msgspec.json.encode(reply))
                if isinstance(reply, Closed):
                    return
            if guide.at != before:
                due, before = clock.time() + (IDLE_SECONDS if guide.pause is None else guide.pause), guide.at
            try:
                async with asyncio.timeout_at(due):
                    replies = self._answer(guide, await line.hear())
            except TimeoutError:
                replies = None if guide.pause is None else guide.play_on()

    def _answer(self, guide: Guide, data: bytes | None) -> list[Reply] | None:
        if data is None:
            return None
        message = decoded(data, _decoder, self._door)
        return [message] if isinstance(message, Refused) else guide.hear(message)
