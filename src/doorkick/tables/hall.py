"""The tables of one server. All are in the store; those in use are in memory too."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from msgspec.structs import replace

from doorkick.engine.game import HostedGame
from doorkick.replays import recording
from doorkick.tables import keys, telling
from doorkick.tables.box import USUAL_BOT, Box, warm
from doorkick.tables.changes import lobby, play, presence
from doorkick.tables.faults import log
from doorkick.tables.loop import Loop, RealLoop
from doorkick.tables.messages import BotSpeed, Games, Invitation, Join, NewTable, Pace, Seated
from doorkick.tables.runner import Runner
from doorkick.tables.storage import ConflictError, StorageError, Store
from doorkick.tables.table import Record, Table, TableError
from doorkick.tables.thinking import search_workers

MOST_TABLES: Final = 200
KEPT_IDLE: Final = 60.0
"""Seconds for which a table with nobody at it stays in memory."""
HEARTBEAT: Final = 1.0
RECENT: Final = 7 * 24 * 3600.0
MOST_PLACES: Final = 50


class HallFullError(Exception):
    """Every table is in use."""


class NotFoundError(Exception):
    """The message says what was not found."""


class Hall:
    """With a `seed`, every game is dealt from it. With no `store`, games last only as long as the hall.

    Its methods may raise `TableError` and `StorageError`.
    """

    def __init__(
        self,
        packs: Sequence[str],
        seed: int | None = None,
        most: int = MOST_TABLES,
        store: Store | None = None,
        loop: Loop | None = None,
        rules: Sequence[str] = (),
        bot: str = USUAL_BOT,
    ) -> None:
        self.box = Box(packs, seed, rules, bot)
        self.store = store or Store("sqlite://")
        self.loop = loop or RealLoop()
        self.workers = search_workers()
        self.runners: dict[str, Runner] = {}
        self._most = most
        self._tending = False

    async def open(self, request: NewTable) -> Seated:
        """Raises `HallFullError`."""
        token = keys.new_token()
        box = await self.box.borrowing(request.packs, request.author)
        if request.packs and box.loans(request.packs) and not request.lobby:
            await self.loop.offload(partial(box.warm, request.packs))
        return Seated(await self._add(lobby.set_table(request, token, box, self.loop.time())), token)

    async def open_trial(self, request: NewTable, game: HostedGame, trial: str) -> Seated:
        """As `open`, but the first game is this one, which was set up to try a card."""
        token = keys.new_token()
        box = await self.box.borrowing(request.packs, request.author)
        await self.loop.offload(partial(warm, game))
        table = lobby.set_table(replace(request, lobby=True), token, box, self.loop.time())
        return Seated(await self._add(play.begin(table, game, self.loop.time(), trial)), token)

    async def stage(
        self,
        game: HostedGame,
        seats: Sequence[Join | str],
        pace: Pace = "relaxed",
        bot_speed: BotSpeed = "normal",
    ) -> dict[int, Seated]:
        """A table for a game set up by hand. A seat has a person, who gets a place, or a bot's name."""
        variant = self.box.choose(self.box.bases[game.cards.game], None)
        table, now = replace(lobby.blank(variant), pace=pace, bot_speed=bot_speed), self.loop.time()
        tokens = {}
        for seat, sitter in enumerate(seats):
            if isinstance(sitter, str):
                table = lobby.add_bot(table, sitter, self.box)
                # A position that was set up by hand should play out the same way each time.
                table = table.with_member(table.members[-1], temperament="even")
            else:
                tokens[seat] = keys.new_token()
                table = lobby.join(table, sitter, tokens[seat], now)
        table_id = await self._add(play.begin(table, game, now))
        return {seat: Seated(table_id, token) for seat, token in tokens.items()}

    async def find(self, table_id: str) -> Runner:
        if table_id not in self.runners:
            loaded = await self.loop.offload(partial(self.store.load, table_id))
            if loaded is None:
                raise NotFoundError("There is no such table.")
            table = presence.after_outage(loaded.table, loaded.alive_at)
            if table_id not in self.runners:
                self._run(replace(table, packs=self.box.still_offered(table)))
        runner = self.runners[table_id]
        runner.used_at = self.loop.time()
        return runner

    async def invitation(self, code: str) -> Invitation:
        return telling.invitation(await self._record(code))

    async def join(self, code: str, request: Join) -> Seated:
        runner, token = await self.find((await self._record(code)).id), keys.new_token()
        await runner.change(lambda table, now: lobby.join(table, request, token, now))
        return Seated(runner.table.id, token)

    async def claim(self, code: str) -> Seated:
        code, token = keys.tidy_code(code), keys.new_token()
        try:
            runner = await self.find((await self._record(code[: keys.CODE_LENGTH])).id)
            await runner.change(
                lambda table, now: presence.hand_over(table, code[keys.CODE_LENGTH :], token, now)
            )
        except (NotFoundError, TableError):
            raise NotFoundError(presence.NO_HANDOVER) from None
        return Seated(runner.table.id, token)

    async def games(self, places: Sequence[Seated]) -> Games:
        if len(places) > MOST_PLACES:
            raise TableError(f"Ask about {MOST_PLACES} tables at most, not {len(places)}.")
        records = await self.loop.offload(partial(self.store.records, [place.table for place in places]))
        found = {}
        for place in places:
            if (record := records.get(place.table)) and (member := record.holder_of(place.token)):
                found[place.table] = telling.summary(record, member, self.loop.time())
        listed = [each for each in found.values() if each.stage != "over" or each.idle_seconds < RECENT]
        gone = tuple(place.table for place in places if place.table not in found)
        return Games(tuple(sorted(listed, key=lambda each: each.idle_seconds)), gone)

    async def replay(self, table_id: str, game: int) -> bytes:
        """A finished game's replay file."""
        record = (await self.loop.offload(partial(self.store.records, [table_id]))).get(table_id)
        if record is None or not 1 <= game <= record.games:
            raise NotFoundError("There is no such game.")
        if game == record.games and record.stage == "playing":
            raise TableError("That game is not over, and its replay would show every hand.")
        return await self.loop.offload(lambda: recording.encode(self.store.recording(table_id, game)))

    async def _record(self, code: str) -> Record:
        record = await self.loop.offload(partial(self.store.named, code, keys.tidy_code(code)))
        if record is None:
            raise NotFoundError("No table has that code. Check it with your host.")
        return record

    async def _add(self, table: Table) -> str:
        if len(self.runners) >= self._most:
            raise HallFullError(f"All {self._most} tables are in use. Try again in a few minutes.")
        table = replace(table, changed_at=self.loop.time())
        try:
            await self.loop.offload(partial(self.store.save, None, table))
        except ConflictError:
            return await self._add(replace(table, id=keys.new_table_id(), code=keys.new_code()))
        self._run(replace(table, unsaved=(), unsaved_packs=()))
        return table.id

    def _run(self, table: Table) -> None:
        self.runners[table.id] = Runner(table, self.box, self.store, self.loop, self.workers)
        if not self._tending:
            self._tending = True
            self.loop.later(HEARTBEAT, self._tend)

    async def _tend(self) -> None:
        """Let idle tables go, and note that the clocks of the rest were still running."""
        now = self.loop.time()
        for table_id, runner in list(self.runners.items()):
            if not runner.in_use and now - runner.used_at > KEPT_IDLE:
                self.runners.pop(table_id).close()
        ticking = {table_id: each.table.version for table_id, each in self.runners.items() if each.ticking}
        try:
            if ticking:
                await self.loop.offload(partial(self.store.beat, ticking, now))
        except StorageError as error:
            log.debug("A heartbeat was not stored: %s", error)
        self._tending = bool(self.runners)
        if self._tending:
            self.loop.later(HEARTBEAT, self._tend)
