"""The real server, killed as `kill -9` does."""

import random
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import count

import httpx2
import pytest
from sqlalchemy import select

from kaido.tables.storage.database import Database
from kaido.tables.storage.schema import changes
from tests.hosting import bearer, create, eventually
from tests.process import ServerProcess, living_processes

BOT = {"bot": "random"}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no ps")
def test_workers_exit_when_the_server_is_killed(tmp_path):
    with (
        ServerProcess(tmp_path / "kaido.db") as server,
        httpx2.Client(base_url=server.address) as client,
    ):
        aki = create(client, "18tokaido", BOT, "Aki")
        eventually(lambda: aki.state["legal"])
        children = {pid for pid, (parent, _) in living_processes().items() if parent == server.pid}
    assert children
    eventually(lambda: not children & living_processes().keys(), 20)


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
def test_one_table_is_played_to_its_end_through_two_processes_of_which_one_dies(url):
    player = Player("tokaido", BOT)
    with (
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
