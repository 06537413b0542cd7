"""One server's workshop. Nothing here keeps the event loop busy: it waits on threads and on processes."""

import asyncio
import random
from collections.abc import Callable
from functools import partial
from typing import Final, TypeVar

from msgspec.structs import replace

from doorkick.cards.card import Pack
from doorkick.language.words import counted
from doorkick.packs import load_pack
from doorkick.tables.faces import card_info
from doorkick.tables.hall import Hall, NotFoundError
from doorkick.tables.messages import Choice, NewTable, Seated
from doorkick.tables.storage import DamagedError
from doorkick.tables.storage.jobs import JobStore
from doorkick.tables.storage.packs import edition_hash
from doorkick.tables.table import Loan, TableError
from doorkick.tables.venue import pack_choice
from doorkick.tables.workers import LOWEST_PRIORITY, Unavailable, Workers
from doorkick.workshop import checking, tasks, trials
from doorkick.workshop.checking import Checked
from doorkick.workshop.jobs import QUEUED, Jobs, Product, Progress
from doorkick.workshop.messages import (
    Balance,
    CardQuery,
    CardReport,
    Export,
    Galleries,
    Gallery,
    ImportRequest,
    ImportResult,
    JobOrder,
    JobState,
    Print,
    SavedPack,
    Trial,
)
from doorkick.workshop.room import NoRoomError, Room
from doorkick.workshop.shelf import Shelf

T = TypeVar("T")

PREFIX: Final = "workshop:"
"""Before a pack's id, it makes the name by which a table knows the pack."""
CHECK_SECONDS: Final = 120.0
FILE_SECONDS: Final = 600.0
BALANCE_SECONDS: Final = 3 * 3600.0
BALANCE_NICENESS: Final = LOWEST_PRIORITY
_CHECKS_KEPT: Final = 16
_LIMITS: Final = {Export: "reading_jobs", Print: "print_jobs", Balance: "balance_jobs"}
_REFUSALS: Final = {
    "full": "The workshop is busy with other people's jobs. Try again in a few minutes.",
    "late": "That took too long, and was stopped.",
    "died": "The work stopped before it had finished. The server may be short of memory.",
}


class Workshop:
    """Its methods may raise `TableError`, `NotFoundError`, `HallFullError` and `StorageError`."""

    def __init__(self, hall: Hall, room: Room | None = None) -> None:
        room = room or Room()
        self.shelf = Shelf(hall.store.packs, room.packs)
        self._room = room
        self.jobs = Jobs(JobStore(hall.store), alone=not hall.peers.shared)
        self._hall = hall
        # A pool for each length of job, so that a quick one never waits behind a slow one.
        self._readers = Workers(2, room.reading_jobs - 2)
        # `start` bounds these. A job that has just been stopped may still be leaving its place.
        self._printers = Workers(1, 2 * room.print_jobs)
        self._players = Workers(1, 2 * room.balance_jobs, BALANCE_NICENESS)
        self._checks: dict[tuple[str, int], asyncio.Task[Checked]] = {}
        self._thread = asyncio.Semaphore(2)

    def close(self) -> None:
        for workers in (self._readers, self._printers, self._players):
            workers.close()

    async def aside(self, work: Callable[..., T], *arguments: object) -> T:
        """For brief work. It takes few threads, since the tables need them too."""
        async with self._thread:
            return await asyncio.to_thread(work, *arguments)

    async def find(self, token: str, pack: str) -> SavedPack:
        return await self.aside(self.shelf.find, token, pack)

    async def check_card(self, saved: SavedPack, query: CardQuery) -> CardReport:
        return await self.aside(checking.check_card, saved.document, query)

    async def check(self, saved: SavedPack) -> Checked:
        key = (saved.id, saved.revision)
        if key not in self._checks:
            work = partial(checking.check_pack, saved)
            self._checks[key] = asyncio.create_task(_run(self._readers, work, CHECK_SECONDS))
            # Whoever asked may have gone, and asyncio would then log a refusal as a fault.
            self._checks[key].add_done_callback(lambda task: task.cancelled() or task.exception())
            for old in list(self._checks)[:-_CHECKS_KEPT]:
                del self._checks[old]
        try:
            return await asyncio.shield(self._checks[key])
        except Exception:
            self._checks.pop(key, None)
            raise

    async def import_files(self, request: ImportRequest) -> ImportResult:
        return await _run(self._readers, partial(tasks.import_files, request), CHECK_SECONDS)

    async def _playable(self, saved: SavedPack) -> Checked:
        checked = await self.check(saved)
        if not checked.report.playable:
            flaws = (
                f"Its {flaw.key}: {flaw.message}" if flaw.key else flaw.message
                for flaw in checked.report.flaws
            )
            raise TableError(
                f"This pack cannot be used yet. {next(flaws, 'Mend the cards that have faults.')}"
            )
        return checked

    # Tables

    async def choices(self, author: str) -> tuple[Choice, ...]:
        return tuple(
            Choice(
                PREFIX + it.id, it.name, f"Yours: {counted(it.cards, 'card')}", it.about, it.seals, (it.game,)
            )
            for it in await self.aside(self.shelf.summaries, author)
        )

    async def lend(self, name: str, author: str, held: Loan | None) -> tuple[Loan, Pack] | None:
        if not name.startswith(PREFIX):
            return None
        store = self._hall.store.packs
        try:
            saved = await self.find(author, name.removeprefix(PREFIX))
        except NotFoundError:
            return (held, await self.aside(store.edition, held.edition)) if held else None
        _, pack, left_out = await self._playable(saved)
        choice = pack_choice(name, pack)
        if left_out:
            choice = replace(choice, text=f"{choice.text}, leaving out {left_out} with faults")
        return Loan(choice, await self.aside(edition_hash, pack)), pack

    def galleries(self, table: str) -> Galleries:
        """It blocks."""
        store = self._hall.store
        record = store.records([table]).get(table) if table.isprintable() else None
        if isinstance(record, DamagedError):
            raise record
        if record is None:
            raise NotFoundError("There is no such table.")
        packs = [(loan.choice, store.packs.edition(loan.edition)) for loan in record.loans]
        return Galleries(
            tuple(
                Gallery(choice, tuple(card_info(card, pack.stacking) for card in pack.cards))
                for choice, pack in packs
            )
        )

    async def try_card(self, token: str, saved: SavedPack, trial: Trial) -> Seated:
        draft = next((card for card in saved.document.cards if card.id == trial.card), None)
        if draft is None:
            raise NotFoundError("This pack has no such card.")
        own = await self.check_card(saved, CardQuery(draft))
        for flaw in own.flaws:
            if not flaw.manual:
                raise TableError(f"Mend this card first. Its {flaw.key.replace('_', ' ')}: {flaw.message}")
        if own.face is None:
            raise TableError("Only a card can be tried. To see this at work, play with the pack.")
        report, pack, _ = await self._playable(saved)
        card = next((card for card in pack.cards if card.name == own.face.name), None)
        if card is None:
            raise TableError("This card's text names a card that has a fault. Mend that one first.")
        bases = () if report.plays_alone else (trials.BASES[pack.game],)
        player, seed = trial.player, self._hall.box.seed
        rng = random.SystemRandom() if seed is None else random.Random(seed)
        try:
            packs = [*(await self.aside(lambda: [load_pack(base) for base in bases])), pack]
            game = await self.aside(trials.arrange, packs, card, trial.in_hand, player.sex, rng)
        except ValueError as error:
            raise TableError(str(error)) from None
        names = (*bases, PREFIX + saved.id)
        table = NewTable(player.name, player.sex, player.avatar, trials.SEATS - 1, trial.pace)
        request = replace(table, packs=names, rules=(), author=token)
        return await self._hall.open_trial(request, game, f"/workshop/{saved.id}/{draft.id}")

    # Jobs

    async def start(self, token: str, saved: SavedPack, order: JobOrder) -> JobState:
        """An author has one job of each kind at a time."""
        slot, limit = (token, type(order).__name__), _LIMITS[type(order)]
        others = self.jobs.busy_slots() - {slot}
        if sum(kind == slot[1] for _, kind in others) >= getattr(self._room, limit):
            raise NoRoomError(limit, _REFUSALS["full"])
        return await self.jobs.start(slot, partial(self._make, saved, order))

    async def _make(self, saved: SavedPack, order: JobOrder, progress: Progress) -> Product:
        if isinstance(order, Export):
            return await _run(
                self._readers, partial(tasks.export, saved.document, order.format), CHECK_SECONDS
            )
        _, pack, left_out = await self._playable(saved)
        if isinstance(order, Print):
            product = await _run(
                self._printers, partial(tasks.print_cards, pack, order), FILE_SECONDS, progress
            )
        else:
            product = await self._balance(pack, order, progress)
        missing = (f"It leaves out {counted(left_out, 'card')} with faults.",) if left_out else ()
        return product._replace(notes=missing + product.notes)

    async def _balance(self, pack: Pack, order: Balance, progress: Progress) -> Product:
        base = [await self.aside(load_pack, trials.BASES[pack.game])] if order.mixed else []
        work = partial(tasks.balance, pack, base, order.games)
        return await _run(self._players, work, BALANCE_SECONDS, progress)


async def _run(
    workers: Workers, work: Callable[..., T], seconds: float, progress: Progress | None = None
) -> T:
    if progress and workers.busy:
        progress(QUEUED, 0)
    try:
        return await workers.run(work, seconds, progress)
    except Unavailable as error:
        raise NoRoomError("reading_jobs" if error.why == "full" else "", _REFUSALS[error.why]) from None
    except ValueError as error:
        raise TableError(str(error)) from None
