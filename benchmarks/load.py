"""Many live tables on SQLite: the time from a move to its arrival at the last of four seats.

The tables are the three games in turn, each imported from a random point of a recorded game. Moves
are random, and start on a fixed schedule, so a slow server cannot slow the load. A bare `run` is
left out, since the page sends the routes. Every release can play these games, so run it with an
earlier one's Python to compare the two.
"""

import argparse
import asyncio
import gc
import json
import random
import re
import statistics
import subprocess
import tempfile
import time
from collections import deque
from pathlib import Path
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

import kaido
from benchmarks.speed import records_of
from kaido.server.running import allow_many_sockets
from tests.process import ServerProcess, living_processes

NAMES = ("18tokaido", "tokaido", "yokohama")
NUMBER = re.compile(rb'"number":(\d+)')
LEGAL = re.compile(rb"\[[^\]]*\]")


class Caller:
    """The least HTTP client that will do, since it shares the cores with the server."""

    def __init__(self, port: int) -> None:
        self.port = port
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []

    async def post(self, path: str, token: str, body: object) -> bytes:
        line = self._idle.pop() if self._idle else None
        if line is None or line[0].at_eof():
            line = await asyncio.open_connection("127.0.0.1", self.port)
        content = json.dumps(body)
        line[1].write(
            f"POST /api{path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
            f"{content}".encode()
        )
        head = await line[0].readuntil(b"\r\n\r\n")
        reply = await line[0].readexactly(int(head.split(b"content-length:")[1].split()[0]))
        if not head.startswith(b"HTTP/1.1 2"):
            raise RuntimeError(f"{path}: {reply.decode()}")
        self._idle.append(line)
        return reply


class Table:
    def __init__(self, caller: Caller) -> None:
        self.caller = caller
        self.number = 0
        self.legal: list[str] = []
        self._seen: set[str] = set()
        self._everywhere = asyncio.Event()
        self._readers: list[asyncio.Task[None]] = []

    async def lay(self, record: dict[str, Any]) -> None:
        made = json.loads(await self.caller.post("/imports", "", record))
        self.path, tokens = f"/tables/{made['id']}", [made["token"]]
        await self.caller.post(f"{self.path}/openings", tokens[0], {"seats": [1, 2, 3]})
        for name in record["players"][1:]:
            claim = {"name": name, "invitation": made["invitation"]}
            tokens.append(
                json.loads(await self.caller.post(f"{self.path}/seats", "", claim))["token"]
            )
        self.number = 1
        for token in tokens:
            address = f"ws://127.0.0.1:{self.caller.port}/api{self.path}/live"
            socket = await connect(address, ping_interval=None, proxy=None)
            await socket.send(json.dumps({"token": token}))
            self._readers.append(asyncio.create_task(self._read(socket, token)))
        await self._everywhere.wait()

    async def _read(self, socket: ClientConnection, token: str) -> None:
        while frame := await socket.recv(decode=False):
            number = NUMBER.search(frame)
            if number and int(number[1]) == self.number:
                legal = LEGAL.search(frame, frame.rindex(b'"legal":'))
                if legal and legal[0] != b"[]":
                    self.legal, self.mover = json.loads(legal[0]), token
                self._seen.add(token)
                if len(self._seen) == 4:
                    self._everywhere.set()

    async def move(self, dice: random.Random) -> float:
        """When the last seat had it."""
        move = dice.choice([move for move in self.legal if move != "run"])
        body = {"number": self.number, "move": move}
        self.number, self.legal, self._seen = self.number + 1, [], set()
        self._everywhere.clear()
        await self.caller.post(f"{self.path}/moves", self.mover, body)
        await self._everywhere.wait()
        return time.perf_counter()


def cpu_seconds(pid: int) -> float:
    clock = subprocess.check_output(["ps", "-o", "time=", "-p", str(pid)]).split(b":")
    return sum(float(part) * 60.0**place for place, part in enumerate(reversed(clock)))


async def measure(server: ServerProcess, count: int, rate: int, seconds: int) -> None:
    dice, caller = random.Random(1), Caller(server.port)
    records = [
        [r for r in records_of(name) if len(r["players"]) == 4 and "crossroads" not in r["options"]]
        for name in NAMES
    ]
    idle = deque(Table(caller) for _ in range(count))
    everyone = list(idle)
    for index, table in enumerate(idle):
        record = dice.choice(records[index % len(NAMES)])
        await table.lay(
            record | {"moves": record["moves"][: dice.randrange(len(record["moves"]) * 3 // 4)]}
        )
    delays: list[float] = []

    async def play(due: float) -> None:
        while not idle:
            await asyncio.sleep(0.005)
        table = idle.popleft()
        delays.append(await table.move(dice) - due)
        if table.legal:
            idle.append(table)

    gc.disable()  # this process's pauses are not the server's
    used, start = cpu_seconds(server.pid), time.perf_counter()
    async with asyncio.TaskGroup() as moves:
        for index in range(rate * seconds):
            await asyncio.sleep(start + index / rate - time.perf_counter())
            moves.create_task(play(start + index / rate))
    took = time.perf_counter() - start
    family = [kb for pid, (parent, kb) in living_processes().items() if server.pid in (pid, parent)]
    cuts = statistics.quantiles(delays, n=100, method="inclusive")
    print(
        f"{len(everyone):,} tables, {4 * count:,} sockets, {len(delays) / took:.0f} moves a second"
    )
    print(f"median {1000 * cuts[49]:.1f} ms, 99th percentile {1000 * cuts[98]:.1f} ms")
    print(f"{1000 * (cpu_seconds(server.pid) - used) / len(delays):.2f} ms of CPU time a move")
    print(f"{sum(family) / 1000:.0f} MB resident, with workers; compiled: {kaido.COMPILED}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--rate", type=int, default=200, help="moves a second")
    parser.add_argument("--seconds", type=int, default=60)
    given = parser.parse_args()
    allow_many_sockets()
    with tempfile.TemporaryDirectory() as folder, ServerProcess(Path(folder, "load.db")) as server:
        asyncio.run(measure(server, given.tables, given.rate, given.seconds))


if __name__ == "__main__":
    main()
