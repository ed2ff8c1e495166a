"""The real server: what it accepts on the wire, and what it leaves when stopped or killed."""

import asyncio
import random
import shutil
import signal
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import count

import httpx2
import pytest
from sqlalchemy import select

from kaido.server import running
from kaido.tables.storage.database import Database
from kaido.tables.storage.schema import changes
from tests.hosting import bearer, create, empty_database, eventually, serving
from tests.process import ServerProcess, living_processes

BOT = {"bot": "random"}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no ps")
def test_workers_exit_when_the_server_is_killed(tmp_path):
    with (
        ServerProcess(tmp_path / "kaido.db") as server,
        httpx2.Client(base_url=server.address, timeout=60) as client,
    ):
        aki = create(client, "18tokaido", BOT, "Aki")
        eventually(lambda: aki.state["legal"])
        children = {pid for pid, (parent, _) in living_processes().items() if parent == server.pid}
    assert children
    eventually(lambda: not children & living_processes().keys(), 20)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_after_a_signal_the_file_alone_holds_every_table(tmp_path, name):
    with (
        ServerProcess(tmp_path / "kaido.db") as server,
        httpx2.Client(base_url=server.address, timeout=60) as client,
    ):
        aki = create(client, "18tokaido", "Aki", "Ben")
        aki.play("par YSL 80")
        assert server.stop(getattr(signal, name)) == 0
    with serving(str(shutil.copy(tmp_path / "kaido.db", tmp_path / "copy.db"))) as client:
        assert aki.through(client).moves[1:] == ["par YSL 80"]


@pytest.fixture(scope="module")
def process(tmp_path_factory):
    path = tmp_path_factory.mktemp("process") / "kaido.db"
    with ServerProcess(path) as server:
        server.path = path
        yield server


def test_a_second_server_on_the_same_file_is_refused(process, tmp_path):
    (tmp_path / "link.db").symlink_to(process.path)
    command = [sys.executable, "-m", "kaido", "serve", "--port=0", "--no-browser", "--database"]
    second = subprocess.run(
        [*command, tmp_path / "link.db"], capture_output=True, encoding="utf-8", timeout=60
    )
    assert second.returncode == 1
    assert "Another kaido is serving" in second.stderr


def first_line(process, *parts):
    with socket.create_connection(("127.0.0.1", process.port)) as line:
        with suppress(ConnectionError):
            line.sendall(b"".join(parts))
        return line.recv(12)


def test_an_address_and_headers_are_limited_and_a_body_is_not_counted_among_them(process):
    get, host, much = b"GET /healthz", b" HTTP/1.1\r\nHost: localhost\r\n", b"a" * 70_000
    assert first_line(process, get, host, b"Cookie: ", much[:60_000], b"\r\n\r\n").endswith(b"200")
    chunked = b"POST /api/qr" + host + b"Transfer-Encoding: chunked\r\n\r\n"
    for parts in (
        (get, b"?", much, host, b"\r\n"),
        (get, host, b"Cookie: ", much, b"\r\n\r\n"),
        (get, host, b"A: b\r\n" * 12_000, b"\r\n"),
        (chunked, b"0\r\nTrailer: ", much, b"\r\n\r\n"),
    ):
        assert first_line(process, *parts) == b"HTTP/1.1 400"
    with httpx2.Client(base_url=process.address, timeout=60) as client:
        for _ in range(3):
            reply = client.post(
                "/api/imports", content=b" " * 300_000, headers={"A": much[:40_000]}
            )
            assert reply.status_code == 422


def test_a_local_proxy_is_believed_by_a_server_on_both_kinds_of_address():
    seen = []

    async def app(scope, *_):
        seen.append(scope["client"][0])

    config = running.configured(app)
    config.load()
    for peer in ("127.0.0.1", "::1", "::ffff:127.0.0.1", "::ffff:192.0.2.9"):
        headers = [(b"x-forwarded-for", b"198.51.100.7")]
        scope = {"type": "http", "client": (peer, 1), "headers": headers}
        asyncio.run(config.loaded_app(scope, None, None))
    assert seen == ["198.51.100.7"] * 3 + ["::ffff:192.0.2.9"]
    assert config.timeout_keep_alive > 120  # for which Caddy keeps an idle connection


class Player:
    """Plays two seats at random, and remembers each move that was acknowledged."""

    def __init__(self, game, *bots):
        self.seats = ["Aki", "Ben", *bots]
        self.game, self.dice, self.person = game, random.Random(game), None
        self.acknowledged = {}  # by table and number
        self.unanswered = set()

    def move(self, client):
        if self.person is None:
            self.person = create(client, self.game, *self.seats)
        table, state = self.person.table, self.person.through(client).state
        if state["is_over"]:
            self.person = None
        elif state["legal"]:
            move, key = self.dice.choice(state["legal"]), (table, state["number"] + 1)
            self.unanswered.add(key)
            body = {"number": state["number"], "move": move}
            response = client.post(
                f"/api/tables/{table}/moves", json=body, headers=bearer(self.person.token)
            )
            assert response.status_code == 200, response.text
            assert key not in self.acknowledged
            self.acknowledged[key] = move
            self.unanswered.remove(key)

    def play_until_killed(self, address, moved):
        with suppress(httpx2.TransportError), httpx2.Client(base_url=address, timeout=60) as client:
            before = len(self.acknowledged)
            while True:
                self.move(client)
                if len(self.acknowledged) > before:
                    moved.set()


def check_stored(url, players):
    """Every acknowledged move is stored at its number, and no other but those cut off."""
    with closing(Database(url)) as database:
        rows = database.run(lambda connection: connection.execute(select(changes)).all())
    stored = {(row.table_id, row.number): row.moves for row in rows if row.seat in (0, 1)}
    for player in players:
        for key, move in player.acknowledged.items():
            recorded = stored.pop(key).splitlines()[0]
            # A range is played at its lowest price, and a bare run is recorded with its routes.
            assert (
                recorded in (move, move.rpartition("-")[0]) or recorded.split()[0] == move == "run"
            )
    assert stored.keys() <= set().union(*(player.unanswered for player in players))
    keys = {(row.table_id, row.number) for row in rows}
    assert all((table, number - 1) in keys for table, number in keys if number > 1)


@pytest.mark.long
def test_no_acknowledged_move_is_lost_or_doubled_in_fifty_kills(url):
    players = [Player(game) for game in ("18tokaido", "tokaido", "yokohama")]
    dice = random.Random(1)
    with ThreadPoolExecutor(len(players)) as pool:
        for _ in range(50):
            moved = threading.Event()
            with ServerProcess(url) as server:
                plays = [pool.submit(p.play_until_killed, server.address, moved) for p in players]
                assert moved.wait(60)
                time.sleep(dice.random())
            for play in plays:
                play.result()
    check_stored(url, players)
    assert sum(len(player.acknowledged) for player in players) >= 50


@pytest.mark.long
def test_one_table_is_played_to_its_end_through_two_processes_of_which_one_dies(tmp_path):
    player = Player("tokaido", BOT)
    with (
        empty_database("postgresql", tmp_path) as url,
        ServerProcess(url) as one,
        ServerProcess(url) as other,
        httpx2.Client(base_url=one.address, timeout=60) as first,
        httpx2.Client(base_url=other.address, timeout=60) as second,
    ):
        for turn in count():
            if len(player.acknowledged) == 30:
                one.kill()
            player.move(first if turn % 2 and len(player.acknowledged) < 30 else second)
            if player.person is None:
                break
        check_stored(url, [player])
    assert len(player.acknowledged) > 30
