"""boardgame.io: installing it, and four players who speak socket.io to it over plain WebSockets."""

import asyncio
import json
import shutil
import subprocess
from functools import partial
from pathlib import Path

import msgspec
from msgspec import Struct

from serving.load import SEATS, Table, Tally
from serving.processes import Server
from serving.wire import PATIENCE, BenchmarkError, Socket, request

FOLDER = Path(__file__).resolve().parents[2] / ".tools" / "boardgame"
_MANIFEST = FOLDER / "node_modules" / "boardgame.io" / "package.json"
_EVENT = b"42/counter,"
_UPDATE = _EVENT + b'["update"'


def install() -> str:
    """Fetch the latest release, unless one is there. Gives its version and Node's."""
    if not (shutil.which("node") and shutil.which("npm")):
        raise BenchmarkError("boardgame.io needs node and npm. Install them, or leave out its cases.")
    if not _MANIFEST.exists():
        FOLDER.mkdir(parents=True, exist_ok=True)
        quietly = ["--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
        command = ["npm", "install", "--prefix", str(FOLDER), *quietly, "boardgame.io"]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    node = subprocess.check_output(["node", "--version"], text=True).strip()
    return f"{json.loads(_MANIFEST.read_text())['version']} on Node {node}"


def start(scratch: Path) -> Server:
    settings = {"NODE_PATH": str(FOLDER / "node_modules"), "NODE_ENV": "production", "FLATFILE_DIR": ""}
    return Server(["node", str(Path(__file__).with_name("counter.cjs"))], scratch, settings)


class State(Struct, gc=False):
    number: int = msgspec.field(name="_stateID")


_decode_update = msgspec.json.Decoder(tuple[str, str, State, msgspec.Raw]).decode


class Match(Table):
    compressed = False

    def __init__(self, tally: Tally, port: int) -> None:
        super().__init__(tally)
        self.port = port
        self.sockets = [Socket(partial(self._hear, seat), self.fail) for seat in range(SEATS)]
        self.credentials: list[str] = []
        self.numbers = [0] * SEATS
        self.made = 0
        self._synced = asyncio.Event()

    async def open(self) -> None:
        ask = partial(request, self.port, "POST")
        self.id = (await ask("/games/counter/create", {"numPlayers": SEATS}))["matchID"]
        for seat, socket in enumerate(self.sockets):
            who = {"playerID": str(seat), "playerName": f"Player {seat + 1}"}
            self.credentials.append((await ask(f"/games/counter/{self.id}/join", who))["playerCredentials"])
            self._synced.clear()
            await socket.open(self.port, "/socket.io/?EIO=4&transport=websocket", deflate=False)
            await asyncio.wait_for(self._synced.wait(), PATIENCE)

    def close(self) -> None:
        for socket in self.sockets:
            socket.close()

    def send_move(self) -> bool:
        seat = self.made % SEATS
        move = {"type": "add", "args": [1], "playerID": str(seat), "credentials": self.credentials[seat]}
        self._emit(seat, "update", {"type": "MAKE_MOVE", "payload": move}, self.made, self.id, str(seat))
        return True

    def _emit(self, seat: int, *event: object) -> None:
        self.sockets[seat].send(_EVENT + msgspec.json.encode(event))

    def _hear(self, seat: int, data: bytes, size: int) -> None:
        self.tally.bytes_heard += size
        if data.startswith(_UPDATE):
            self.numbers[seat] = _decode_update(data[len(_EVENT) :])[2].number
            if min(self.numbers) > self.made:
                self.made += 1
                self.tally.acknowledged += 1
                self.tally.kinds["add"] += 1
                self.reached_everyone()
                self.go_on()
        elif data == b"2":  # A ping.
            self.sockets[seat].send(b"3")
        elif data.startswith(b"0"):  # The transport is open.
            self.sockets[seat].send(b"40/counter,")
        elif data.startswith(b"40"):  # The game's namespace is joined.
            self._emit(seat, "sync", self.id, str(seat), self.credentials[seat], SEATS)
        elif data.startswith(_EVENT + b'["sync"'):
            self._synced.set()
