"""Servers for tests, on each database, and people who call them."""

import os
import random
import secrets
import time
from contextlib import closing, contextmanager
from functools import cache

import pytest
from pydantic import TypeAdapter
from sqlalchemy import create_engine, make_url
from starlette.testclient import TestClient

from kaido.server.app import application
from kaido.tables.model.schemas import TableState
from kaido.tables.settings import Limits, Settings
from kaido.tables.storage.database import Database, read_url

KINDS = ["sqlite", "postgresql"]
ROOMY = {"requests_per_minute": 10**7, "tables_per_hour": 10**6, "reviews_per_hour": 10**6}
THRIFTY = {"workers": 1, "review_effort": 1}
NAMES = ["Aki", "Ben", "Cho", "Dai"]


@contextmanager
def empty_database(kind, folder):
    """The URL of a new SQLite file, or of a new schema in the tests' PostgreSQL."""
    if kind == "sqlite":
        yield f"sqlite:///{folder / secrets.token_hex(4)}.db"
        return
    url = os.environ.get("KAIDO_TEST_POSTGRESQL")
    if not url:
        stop = pytest.fail if os.environ.get("KAIDO_REQUIRE_POSTGRESQL") == "1" else pytest.skip
        stop("KAIDO_TEST_POSTGRESQL gives no PostgreSQL to test on.")
    schema = f"test_{secrets.token_hex(6)}"
    admin = create_engine(read_url(url), isolation_level="AUTOCOMMIT")
    with admin.connect() as connection:
        connection.exec_driver_sql(f"CREATE SCHEMA {schema}")
        try:
            inside = make_url(url).update_query_dict({"options": f"-csearch_path={schema}"})
            yield inside.render_as_string(hide_password=False)
        finally:
            connection.exec_driver_sql(f"DROP SCHEMA {schema} CASCADE")
    admin.dispose()


@contextmanager
def serving(url, limits=None, app=None, **settings):
    """A client of a whole server, which runs in this process."""
    limits = Limits(**ROOMY | THRIFTY | (limits or {}))
    settings = Settings(**{"bot_pace": 0, **settings}, limits=limits)
    with closing(Database(url)) as database:
        database.open()
        served = application(database, settings, frozenset({"testserver"}), **app or {})
        with TestClient(served) as client:
            client.database, client.tables = database, served.app.state.tables
            yield client


@pytest.fixture(params=KINDS)
def url(request, tmp_path):
    with empty_database(request.param, tmp_path) as fresh:
        yield fresh


@pytest.fixture(scope="session", params=KINDS)
def server(request, tmp_path_factory):
    """One server for all the tests that need none of their own."""
    with (
        empty_database(request.param, tmp_path_factory.mktemp("server")) as fresh,
        serving(fresh, {"handover_seconds_live": 1}) as client,
    ):
        yield client


def eventually(look, seconds=60):
    """What `look` returns, once that is something."""
    deadline = time.monotonic() + seconds
    while not (seen := look()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return seen


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


@cache
def _states():
    return TypeAdapter(TableState)


class Person:
    """One token at one table. Every call insists on the status that it expects."""

    def __init__(self, client, table, token=None, invitation=None):
        self.client, self.table, self.token, self.invitation = client, table, token, invitation

    def call(self, method, path="", status=200, /, **body):
        address = f"/api/tables/{self.table}{path}"
        sent = {"json": body} if method in ("POST", "PUT", "PATCH") else {"params": body}
        response = self.client.request(method, address, headers=bearer(self.token), **sent)
        assert response.status_code == status, response.text
        data = response.json() if response.content else None
        if isinstance(data, dict) and "legal" in data and "seats" in data:
            _states().validate_json(response.content, strict=True, extra="forbid")
        return data

    @property
    def state(self):
        return self.call("GET")

    @property
    def moves(self):
        return self.call("GET", "/record")["moves"]

    @property
    def announced(self):
        return [m["text"] for m in self.state["messages"] if m["kind"] == "announcement"]

    def post(self, path, status=200, /, **body):
        """With the table's `number` as it is now."""
        return self.call("POST", path, status, **{"number": self.state["number"], **body})

    def play(self, move=None, status=200):
        return self.post("/moves", status, move=move or self.state["legal"][0])

    def answer(self, accept, status=200):
        proposal = self.state["proposals"][0]["id"]
        return self.call("POST", f"/proposals/{proposal}/answer", status, accept=accept)

    def stranger(self, token=None):
        return Person(self.client, self.table, token, self.invitation)

    def through(self, client):
        return Person(client, self.table, self.token, self.invitation)

    def invite(self, name, token=None):
        seated = self.stranger(token).call(
            "POST", "/seats", 201, name=name, invitation=self.invitation
        )
        return self.stranger(seated["token"])

    @contextmanager
    def watching(self):
        with self.client.websocket_connect(f"/api/tables/{self.table}/live") as socket:
            socket.send_json({"token": self.token})
            yield socket


def frame(socket, wanted):
    """The first state on a socket for which `wanted` is true."""
    while not wanted(state := socket.receive_json()):
        pass
    return state


def _admitted(client, response):
    assert response.status_code == 201, response.text
    admission = response.json()
    return Person(client, admission["id"], admission["token"], admission["invitation"])


def create(client, game, *seats, token=None, **more):
    """A seat is a name, None for an open one, or as the API has it."""
    seats = [{"name": seat} if isinstance(seat, str) else seat or {} for seat in seats]
    body = {"game": game, "seats": seats, **more}
    return _admitted(client, client.post("/api/tables", json=body, headers=bearer(token)))


def upload(client, content):
    sent = {"content": content} if isinstance(content, bytes) else {"json": content}
    return _admitted(client, client.post("/api/imports", **sent))


def online(client, game, count, **more):
    """People at a new table, each with a token of their own."""
    first = create(client, game, NAMES[0], *[None] * (count - 1), **more)
    return [first, *(first.invite(name) for name in NAMES[1:count])]


def taken_online(client, game):
    """People who play on from this game, each with a token of their own."""
    first = upload(client, game.record())
    first.call("POST", "/openings", seats=list(range(1, len(game.players))))
    return [first, *(first.invite(name) for name in game.players[1:])]


def reviewed(person):
    """The table's review, once it is whole."""

    def whole():
        state = person.call("GET", "/review")
        assert state["failure"] is None
        return state["review"]["progress"] == 1 and state["review"]

    person.call("POST", "/review")
    return eventually(whole)


def on_turn(people):
    return people[people[0].state["to_move"]]


def play_on(people, count, seed=0):
    """Up to so many random moves, by whoever is to move."""
    dice = random.Random(seed)
    for _ in range(count):
        state = people[0].state
        if state["is_over"]:
            return
        person = people[state["to_move"] % len(people)]
        state = state if state["legal"] else person.state
        person.call("POST", "/moves", number=state["number"], move=dice.choice(state["legal"]))
