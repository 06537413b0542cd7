"""Plays at a real table, and prints what a move costs in bytes on the wire, on disk and in a replay."""

import argparse
import asyncio
import gzip
import random
from collections import Counter

import msgspec
import sqlalchemy as sa

from doorkick.bots import make_bot
from doorkick.server.network.deflating import deflate
from doorkick.tables.hall import Hall
from doorkick.tables.messages import Act, Hello, NewTable, Settings, ToPage, Update
from doorkick.tables.storage.schema import entries
from doorkick.tables.venue import Site

MIXES = (("classic",), ("quest", "portals"))


class Page:
    def __init__(self, totals: Counter[str]) -> None:
        self.totals = totals
        self.news = asyncio.Event()

    def send(self, message: ToPage) -> None:
        self.news.set()
        if isinstance(message, Update):
            text = msgspec.json.encode(message)
            self.totals.update(updates=1, text=len(text), wire=len(deflate(text)))


async def play(packs: tuple[str, ...], seed: int, totals: Counter[str]) -> None:
    """One seat of four is a person's, who plays as a bot would."""
    hall, page, rng = Hall(packs, seed), Page(totals), random.Random(seed)
    place = await hall.open(NewTable())
    runner = await hall.find(place.table)
    await runner.join(page, Hello(place.token), Site())
    await runner.receive(page, Settings("brisk", "instant"))
    while runner.table.stage == "playing":
        page.news.clear()
        if runner.table.match.plan.needed:
            await runner.receive(page, Act(1, make_bot("normal").choose(runner.table.game.view(0), rng)))
        else:
            await page.news.wait()
    stored = sa.select(sa.func.sum(sa.func.length(entries.c.entry) + sa.func.length(entries.c.step)))
    with hall.store.engine.connect() as connection:
        totals.update(moves=runner.table.number, stored=connection.scalar(stored))
    file = await hall.replay(place.table, 1)
    totals.update(file=len(file), unpacked=len(gzip.decompress(file)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3)
    games = parser.parse_args().games
    if games < 1:
        parser.error("It takes at least 1 of --games.")
    for packs in MIXES:
        totals: Counter[str] = Counter()
        for seed in range(games):
            asyncio.run(play(packs, seed, totals))
        print(f"{' + '.join(packs)}: {totals['moves'] // games} moves a game")
        for label, total, count in [
            ("an update, as JSON", "text", totals["updates"]),
            ("an update, compressed", "wire", totals["updates"]),
            ("a move in the database", "stored", totals["moves"]),
            ("a replay file", "file", games),
            ("a replay file, unpacked", "unpacked", games),
        ]:
            print(f"{totals[total] // count:12,} bytes  {label}")


if __name__ == "__main__":
    main()
