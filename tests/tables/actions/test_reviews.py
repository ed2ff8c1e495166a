import csv
import json
import time

import pytest
from pydantic import TypeAdapter
from sqlalchemy import func, select

import kaido
from kaido.review import reviewing
from kaido.tables.model.schemas import ReviewState
from kaido.tables.runtime.review_queue import ReviewQueue
from kaido.tables.storage import reviews as queue
from kaido.tables.storage import schema
from kaido.tables.storage.rows import Drafted
from tests.hosting import (
    THRIFTY,
    bearer,
    create,
    eventually,
    reviewed,
    serving,
    taken_online,
    upload,
)
from tests.tables.positions import midgame

EFFORT = THRIFTY["review_effort"] / 100


def stopped(name="yokohama", decisions=12):
    game = midgame(name, decisions)
    game.play("stop")
    return game.record()


def by_the_library(record):
    draft = reviewing.begin(kaido.load(record), effort=EFFORT)
    while draft["review"]["progress"] < 1:
        draft = reviewing.advance(record, draft)
    return json.loads(json.dumps(draft["review"]))


def rows(client):
    return client.database.run(lambda c: c.scalar(select(func.count()).select_from(schema.reviews)))


@pytest.fixture
def idle(monkeypatch):
    """Servers that start now do no reviewing; those that start after `undo()` do."""

    async def nothing(reviewer):
        pass

    monkeypatch.setattr(ReviewQueue, "work", nothing)
    return monkeypatch


@pytest.mark.parametrize("name", ["18tokaido", "tokaido", "yokohama"])
def test_anyone_gets_the_library_s_review_of_a_finished_game(server, name):
    record = stopped(name, 5)
    visitor = upload(server, record).stranger()
    assert visitor.state["can_review"]
    visitor.call("GET", "/review", 404)
    assert reviewed(visitor) == by_the_library(record)
    state = visitor.call("POST", "/review")
    TypeAdapter(ReviewState).validate_json(json.dumps(state), strict=True, extra="forbid")
    assert state["review"]["progress"] == 1
    moves = record["moves"]
    decisions = [at for at, move in enumerate(moves) if not move.startswith("draw")]
    assert state["stops"] == [*decisions, len(moves)]


def test_a_running_game_is_reviewed_only_for_one_who_holds_every_seat_and_may_have_hints(server):
    owner = upload(server, midgame("yokohama", 6).record())
    assert not reviewed(owner)["is_over"]
    unhinted = create(server, "tokaido", "Aki", "Ben", hints=False)
    for person in [owner.stranger(), unhinted, *taken_online(server, midgame("yokohama", 6))]:
        assert not person.state["can_review"]
        person.call("POST", "/review", 403)
        person.call("GET", "/review", 403)
        person.call("GET", "/review/chart.csv", 403)


def test_an_undo_drops_a_review_and_the_next_is_of_the_game_as_it_stands(server):
    owner = upload(server, stopped())
    before = reviewed(owner)
    owner.post("/proposals", kind="undo", to=before["moves"] - 1)
    owner.call("GET", "/review", 404)
    after = reviewed(owner)
    assert (after["moves"], after["is_over"]) == (before["moves"] - 1, False)


def test_a_review_goes_on_after_a_restart_unless_its_game_has_changed_or_gone(url, idle):
    record = stopped()
    with serving(url) as client:
        kept, undone, deleted = (upload(client, record) for _ in range(3))
        for person in (kept, undone, deleted):
            assert person.call("POST", "/review")["review"]["progress"] < 1
        undone.post("/proposals", kind="undo", to=len(record["moves"]) - 1)
        deleted.call("DELETE", "", 204)
    idle.undo()
    with serving(url) as client:
        look = kept.through(client).call
        eventually(lambda: look("GET", "/review")["review"]["progress"] == 1)
        assert look("GET", "/review")["review"] == by_the_library(record)
        eventually(lambda: rows(client) == 1)


def test_reviews_take_turns_and_each_piece_counts_once(url, idle):
    with serving(url) as client:
        first, second = (upload(client, stopped()) for _ in range(2))
        first.call("POST", "/review")
        second.call("POST", "/review")
        run, ever = client.database.run, 2.0**40
        claim = run(queue.longest_waiting, ever)
        assert claim.table == first.table
        now = time.time()
        assert [run(queue.take, claim, now, 600) for _ in range(2)] == [True, False]
        for text in ("sooner", "later"):
            run(queue.add_piece, claim, Drafted(text, "{}", False))
        assert run(queue.load, first.table, claim.number).review == "sooner"
        assert run(queue.longest_waiting, ever).table == second.table


def test_a_review_that_fails_says_so_and_can_be_asked_for_again(url, idle):
    with serving(url) as client:
        person = upload(client, stopped())
        person.call("POST", "/review")
        client.database.run(lambda c: c.execute(schema.reviews.update().values(notes="{")))
    idle.undo()
    with serving(url) as client:
        person = person.through(client)
        assert "failed" in eventually(lambda: person.call("GET", "/review")["failure"])
        assert reviewed(person)["progress"] == 1


def test_reviews_are_limited_by_length_by_number_under_way_and_by_address(url, idle):
    record = stopped()
    limits = {"review_moves": len(record["moves"]), "waiting_reviews": 1, "reviews_per_hour": 2}
    with serving(url, limits) as client:
        longer = upload(client, stopped(decisions=13))
        assert "up to" in longer.call("POST", "/review", 413)["detail"]
        first, second = upload(client, record), upload(client, record)
        for _ in range(3):  # only the first begins anything
            first.call("POST", "/review")
        assert "under way" in second.call("POST", "/review", 429)["detail"]
        assert "an hour" in second.call("POST", "/review", 429)["detail"]
        assert rows(client) == 1


def test_a_review_s_tables_download_with_names_as_text(server):
    person = create(server, "18tokaido", "=1+1", "東海")
    review = reviewed(person)
    for name in ["chart", "mistakes", *(table["name"] for table in review["tables"])]:
        address = f"/api/tables/{person.table}/review/{name}.csv"
        response = server.get(address, headers=bearer(person.token))
        assert response.headers["content-disposition"].endswith(f'"review-{name}.csv"')
        cells = {cell for row in csv.reader(response.text.splitlines()) for cell in row}
        assert "=1+1" not in cells
        assert name != "chart" or {"'=1+1", "東海"} <= cells
    assert "chart, mistakes" in person.call("GET", "/review/other.csv", 404)["detail"]


@pytest.mark.parametrize("name", ["tokaido", "yokohama"])
def test_other_moves_are_tried_from_any_position_as_its_mover_saw_it(server, name):
    game = midgame(name, 12)
    visitor = upload(server, stopped(name, 30)).stranger()
    at, moves = len(game.record()["moves"]), []
    plan = visitor.call("POST", "/plan", at=at, moves=moves)
    assert plan["view"] == json.loads(json.dumps(game.view(game.to_move)))
    assert plan["changed"] == visitor.call("GET", f"/positions/{at}")["changed"]
    for _ in range(25):  # far enough for draws
        moves = [*plan["moves"], plan["legal"][0]]
        plan = visitor.call("POST", "/plan", at=at, moves=moves)
    assert (plan["playable"], plan) == (0, visitor.call("POST", "/plan", at=at, moves=moves))


def test_a_game_that_was_stopped_before_its_deal_still_has_a_board(server):
    person = upload(server, {**stopped(), "moves": ["stop"]})
    assert person.call("POST", "/plan", at=0, moves=[])["legal"]
