"""The tables of one server. All are in the store; those in use are in memory too."""

import asyncio
import math
from collections.abc import Sequence
from functools import partial
from typing import Final

from msgspec.structs import replace

from doorkick.engine.game import HostedGame
from doorkick.replays import recording
from doorkick.tables import keys, telling
from doorkick.tables.box import USUAL_BOT, Box, warm
from doorkick.tables.changes import lobby, play, presence
from doorkick.tables.figures import Figures
from doorkick.tables.loop import Loop, RealLoop
from doorkick.tables.messages import BotSpeed, Games, Invitation, Join, NewTable, Pace, Seated
from doorkick.tables.peers import LEASE, Peers
from doorkick.tables.runner import Runner, Services
from doorkick.tables.scribe import Scribe
from doorkick.tables.storage import ConflictError, DamagedError, StorageError, Store, prepare
from doorkick.tables.table import Record, Table, TableError
from doorkick.tables.thinking import search_workers

MOST_TABLES: Final = 200
KEPT_IDLE: Final = 60.0
"""Seconds for which a table with nobody at it stays in memory."""
_KEPT_WHEN_FULL: Final = 5.0
"""Long enough for whoever has just found a table to join it."""
HEARTBEAT: Final = 1.0
RECENT: Final = 7 * 24 * 3600.0
MOST_PLACES: Final = 50


class HallFullError(Exception):
    """Every table is in use, or the server is stopping."""


class NotFoundError(Exception):
    """The message says what was not found."""


class Hall:
    """With a `seed`, every game is dealt from it. With no `store`, games last only as long as the hall.

    Its methods may raise `TableError`, `HallFullError` and `StorageError`.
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
        self.figures = Figures()
        self.peers = Peers(self.store, self.loop, self._heard)
        self.draining = False
        self._scribe = Scribe(self.store, self.loop, self.figures)
        self._most = most
        self._started = False
        self._tending = False

    @property
    def connections(self) -> int:
        return sum(runner.connections for runner in self.runners.values())

    @property
    def healthy(self) -> bool:
        """Whether a hall that has been started can take players."""
        return not (self.draining or self.peers.down) and self.loop.time() - self.peers.beaten_at < LEASE

    async def start(self) -> None:
        """Join any other servers on the database. On PostgreSQL, it must come before anything else."""
        await self.peers.beat(clocks_run=False)
        self._started = True
        self._keep_tending()

    async def drain(self) -> None:
        """Send every page to look for another server, with its clocks stopped, and leave the database."""
        self.draining = True
        await asyncio.gather(*(runner.hand_on() for runner in self.runners.values()))
        self.peers.leave()

    async def open(self, request: NewTable) -> Seated:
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
            table = await self._load(table_id)
            if table_id not in self.runners:
                # New tables are refused first, so that games under way can still come back.
                self._make_room(self._most + math.ceil(self._most / 4))
                self._run(table)
        runner = self.runners[table_id]
        runner.used_at = self.loop.time()
        return runner

    async def _load(self, table_id: str) -> Table:
        table = await self.loop.offload(partial(self.store.load, table_id))
        if table is None:
            raise NotFoundError("There is no such table.")
        self.figures.loads += 1
        await self.peers.meet(table, afresh=True)
        gone = self.peers.gone(table)
        if table.servers <= gone.keys():
            table = presence.lose_servers(table, gone, self.loop.time())
        return replace(table, packs=self.box.still_offered(table))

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
        found, damaged = {}, set()
        for place in places:
            record = records.get(place.table)
            if isinstance(record, DamagedError):
                damaged.add(place.table)  # The page must keep its token, since the table may be restored.
            elif record and (member := record.holder_of(place.token)):
                found[place.table] = telling.summary(record, member, self.loop.time())
        listed = [each for each in found.values() if each.stage != "over" or each.idle_seconds < RECENT]
        gone = tuple(place.table for place in places if place.table not in {*found, *damaged})
        return Games(tuple(sorted(listed, key=lambda each: each.idle_seconds)), gone)

    async def replay(self, table_id: str, game: int) -> bytes:
        """A finished game's replay file."""
        record = (await self.loop.offload(partial(self.store.records, [table_id]))).get(table_id)
        if isinstance(record, DamagedError):
            raise record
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
        self._make_room(self._most)
        table = replace(table, changed_at=self.loop.time())
        try:
            await self._scribe.save(prepare(None, table))
        except ConflictError:
            return await self._add(replace(table, id=keys.new_table_id(), code=keys.new_code()))
        self._run(replace(table, unsaved=(), unsaved_packs=()))
        return table.id

    def _make_room(self, most: int) -> None:
        if self.draining:
            raise HallFullError("This server is stopping. Try again in a moment.")
        if len(self.runners) >= most:
            self._let_go(_KEPT_WHEN_FULL)
        if len(self.runners) >= most:
            raise HallFullError(f"All {self._most} tables are in use. Try again in a few minutes.")

    def _let_go(self, idle_for: float) -> None:
        since = self.loop.time() - idle_for
        for table_id, runner in list(self.runners.items()):
            if runner.used_at < since and not runner.in_use:
                self.runners.pop(table_id).close()

    def _run(self, table: Table) -> None:
        shared = Services(
            self.box, self.store, self.loop, self.workers, self._scribe, self.peers, self.figures
        )
        self.runners[table.id] = Runner(table, shared)
        self._keep_tending()

    def _keep_tending(self) -> None:
        if not self._tending:
            self._tending = True
            self.loop.later(HEARTBEAT, self._tend)

    async def _tend(self) -> None:
        try:
            self._let_go(KEPT_IDLE)
            if not self.draining:
                await self._beat()
        finally:
            self._tending = False
            if (self.runners or self._started) and not self.draining:
                self._keep_tending()

    async def _beat(self) -> None:
        """Show that this server's clocks still run, and find out what it has missed."""
        peers, was_down = self.peers, self.peers.down
        try:
            stopped = await peers.beat(any(runner.ticking for runner in self.runners.values()))
            # At once, since the next beat will not say so again.
            if was_down or stopped:
                for runner in self.runners.values():
                    if runner.in_use and (was_down or stopped & runner.table.servers):
                        runner.nudge()
            if peers.shared:
                await self._catch_up()
        except StorageError:
            if peers.down:
                for runner in self.runners.values():
                    runner.note_outage(peers.beaten_at)

    async def _catch_up(self) -> None:
        """A notice is only a hint: one that is sent while the receiver is down is lost."""
        if attended := [table_id for table_id, runner in self.runners.items() if runner.in_use]:
            versions = await self.loop.offload(partial(self.store.versions, attended))
            for table_id in attended:
                self._heard(table_id, versions.get(table_id))

    def _heard(self, table_id: str, version: int | None) -> None:
        if runner := self.runners.get(table_id):
            runner.hear_of(version)
