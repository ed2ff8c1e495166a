import random
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress

import pytest
from sqlalchemy import event, make_url, select

import kaido
from kaido.tables.storage.schema import changes, metadata
from tests.hosting import (
    bearer,
    create,
    empty_database,
    frame,
    online,
    play_on,
    serving,
    upload,
)


def lasting(state):
    return {key: value for key, value in state.items() if key not in ("now", "seats")}


def test_a_table_is_the_same_after_a_restart_and_its_cards_come_again(url):
    with serving(url) as client:
        person = create(client, "tokaido", "Aki", "Ben", "Cho")
        play_on([person], 20)
        moves = person.moves
        person.call("POST", "/messages", text="Again")
        before = person.post("/undo", to=0)
    with serving(url) as client:
        person = person.through(client)
        assert lasting(person.state) == lasting(before)
        play_on([person], 20)
        assert person.moves == moves


def test_tables_beyond_the_limit_leave_memory_and_come_back(url):
    with serving(url, {"live_tables": 2}) as client:
        people = [create(client, "18tokaido", "Aki", "Ben") for _ in range(4)]
        with people[0].watching() as watched:
            for person in people * 2:
                person.play()
            assert frame(watched, lambda state: state["number"] == 3)["at"] == 3
        assert len(client.tables.cache) == 2


def test_long_games_take_more_of_the_cache(tmp_path):
    record = kaido.playout(kaido.new_game("yokohama", 4, seed=1), 1).record()
    with serving(str(tmp_path / "kaido.db"), {"cache_megabytes": 1}) as client:
        people = [create(client, "18tokaido", "Aki", "Ben") for _ in range(10)]
        assert len(client.tables.cache) == 10
        for _ in range(3):
            upload(client, record | {"moves": record["moves"][:600]})
        assert len(client.tables.cache) == 2
        people[0].play()


def test_a_game_s_moves_are_limited_and_so_are_its_undos(tmp_path):
    record = kaido.playout(kaido.new_game("tokaido", 3, seed=1), 1).record()
    with serving(str(tmp_path / "kaido.db"), {"game_moves": 15}) as client:
        refused = client.post("/api/imports", json=record)
        assert (refused.status_code, "15 moves" in refused.text) == (413, True)
        person = create(client, "18tokaido", "Aki", "Ben")
        for _ in range(22):
            person.play()
            person.post("/undo")
        person.play()
        person.post("/undo", 429)
        play_on([person], 10)
        assert person.announced[-1] == "The game is stopped: a game has at most 15 moves here."


def test_rows_are_only_added_and_no_token_is_stored(server):
    aki, ben = online(server, "18tokaido", 2)
    aki.play("par YSL 80")
    aki.post("/undo")
    heir = aki.call("POST", "/seats/1/handover", 201)["token"]
    with server.database.transaction() as connection:
        query = select(changes).where(changes.c.table_id == aki.table).order_by(changes.c.number)
        rows = [(row.number, row.kind, row.moves) for row in connection.execute(query)]
        everything = str([connection.execute(select(t)).all() for t in metadata.tables.values()])
    assert rows[1:] == [(2, "move", "par YSL 80"), (3, "undo", "")]
    assert aki.table in everything
    assert not any(token in everything for token in (aki.token, ben.token, heir))


def test_two_servers_play_one_table_and_of_racing_moves_one_wins(url):
    with serving(url) as one, serving(url) as other, ThreadPoolExecutor(2) as pool:
        person = create(one, "yokohama", "Aki", "Ben")
        dice, won = random.Random(1), []
        for _ in range(12):
            state = person.through(dice.choice([one, other])).state
            moves = [dice.choice(state["legal"]) for _ in range(2)]

            def race(client, move, number=state["number"]):
                address, body = (
                    f"/api/tables/{person.table}/moves",
                    {"number": number, "move": move},
                )
                return client.post(address, json=body, headers=bearer(person.token)).status_code

            statuses = list(pool.map(race, [one, other], moves))
            assert sorted(statuses) == [200, 409]
            won.append(moves[statuses.index(200)])
        assert [move for move in person.moves if not move.startswith("draw")] == won
        person.post("/undo")
        assert lasting(person.through(other).state) == lasting(person.state)
        person.call("DELETE", "", 204)
        person.through(other).call("GET", "", 404)


def test_moves_and_presence_reach_sockets_at_another_server(tmp_path):
    with empty_database("postgresql", tmp_path) as url, serving(url) as one, serving(url) as other:
        aki, ben = online(one, "18tokaido", 2)
        with aki.watching() as near:
            with ben.through(other).watching() as far:
                frame(far, lambda state: state["seats"][0]["present"])
                frame(near, lambda state: state["seats"][1]["present"])
                aki.play("par YSL 80")
                assert frame(far, lambda state: state["legal"])["at"] == 2
            frame(near, lambda state: not state["seats"][1]["present"])


def test_a_full_disk_gives_an_error_loses_nothing_and_mends(tmp_path):
    with empty_database("sqlite", tmp_path) as url, serving(url) as client:
        person = create(client, "tokaido", "Aki", "Ben", "Cho")
        pages = [1]  # SQLite takes this for "no more than now"

        @event.listens_for(client.database.engine, "checkout")
        def cap(connection, *_):
            connection.execute(f"PRAGMA max_page_count = {pages[0]}")

        address, headers = f"/api/tables/{person.table}/moves", bearer(person.token)
        for _ in range(500):
            state = person.state
            move = {"number": state["number"], "move": state["legal"][0]}
            if (response := client.post(address, json=move, headers=headers)).status_code != 200:
                break
        assert response.status_code == 503
        assert lasting(person.state) == lasting(state)
        pages[0] = 10**6
        assert person.call("POST", "/moves", **move)["number"] == state["number"] + 1


@contextmanager
def cable_to(url):
    """The URL through a relay on loopback, and a context in which the relay is cut."""
    target, ends, plugged = make_url(url), [], threading.Event()

    def pump(source, sink):
        with suppress(OSError), source:
            while data := source.recv(65536):
                sink.sendall(data)
            sink.shutdown(socket.SHUT_RDWR)

    def accept(door):
        with suppress(OSError):
            while near := door.accept()[0]:
                if not plugged.is_set():
                    near.close()
                    continue
                far = socket.create_connection((target.host, target.port or 5432))
                ends.extend([near, far])
                for pair in ((near, far), (far, near)):
                    threading.Thread(target=pump, args=pair, daemon=True).start()

    @contextmanager
    def cut():
        plugged.clear()
        for end in ends:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
        yield
        plugged.set()

    plugged.set()
    with closing(socket.create_server(("127.0.0.1", 0))) as door:
        threading.Thread(target=accept, args=(door,), daemon=True).start()
        relayed = target.set(host="127.0.0.1", port=door.getsockname()[1])
        yield relayed.render_as_string(hide_password=False), cut


def test_a_lost_postgresql_gives_an_error_and_sockets_catch_up_when_it_returns(tmp_path):
    with (
        empty_database("postgresql", tmp_path) as url,
        cable_to(url) as (relayed, cut),
        serving(relayed) as client,
        serving(url) as other,
    ):
        aki, ben = online(client, "18tokaido", 2)
        with ben.watching() as watched:
            watched.receive_json()
            with cut():
                aki.call("POST", "/moves", 503, number=1, move="pass")
                aki.call("GET", "", 503)
                aki.through(other).play("par YSL 80")
            assert frame(watched, lambda state: state["legal"])["number"] == 2
        ben.play("private FM 60")
        assert ben.moves[1:] == ["par YSL 80", "private FM 60"]


@pytest.mark.skipif("sys.platform == 'win32'", reason="Windows does not move an open file")
def test_nothing_is_acknowledged_while_the_sqlite_file_is_gone(tmp_path):
    with empty_database("sqlite", tmp_path) as url, serving(url) as client:
        person = create(client, "18tokaido", "Aki", "Ben")
        away = client.database.file.rename(tmp_path / "away")
        person.call("POST", "/moves", 503, number=1, move="pass")
        away.rename(client.database.file)
        person.call("POST", "/moves", number=1, move="par YSL 80")
        assert person.moves[1:] == ["par YSL 80"]
