from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from pydantic import TypeAdapter

from kaido.tables.pads.schemas import PadState
from kaido.tables.storage.backup import back_up, restore
from kaido.tables.storage.database import Database
from tests.hosting import bearer, serving


def opened(client, game="tokaido", **more):
    response = client.post("/api/pads", json={"game": game, "players": ["Aki", "Ben"], **more})
    assert response.status_code == 201, response.text
    return f"/api/pads/{response.json()['id']}", bearer(response.json()["token"])


def plus(id, seat=0):
    return {"id": id, "kind": "points", "seat": seat, "amount": 1}


def send(client, pad, *touches):
    response = client.post(f"{pad}/touches", json={"touches": touches})
    assert response.status_code == 200, response.text
    return response.json()


def test_every_kind_of_pad_is_as_described(server):
    for game, quick in [
        ("tokaido", None),
        ("yokohama", None),
        ("18tokaido", None),
        ("18tokaido", True),
    ]:
        pad, _ = opened(server, game, quick=quick)
        send(server, pad, {"id": "a", "kind": "deal"})
        TypeAdapter(PadState).validate_json(server.get(pad).content, strict=True, extra="forbid")
        assert server.get(f"{pad}/components").json()
        assert server.get(f"{pad}/csv").text.startswith('\ufeff"Name",')


def test_a_queue_that_is_sent_again_counts_once_and_survives_a_slip(server):
    pad, _ = opened(server)
    queue = [plus("a"), plus("b", seat=4), plus("c")]
    for _ in range(2):
        receipt = send(server, pad, *queue)
        assert receipt["state"]["totals"] == [2, 0]
        assert [refusal["id"] for refusal in receipt["refused"]] == ["b"]


def test_two_processes_count_each_touch_once(url):
    with serving(url) as one, serving(url) as other, ThreadPoolExecutor(4) as phones:
        pad, _ = opened(one)
        list(
            phones.map(
                lambda n: send([one, other][n % 2], pad, plus(str(n // 2)), plus(f"x{n}", 1)),
                range(20),
            )
        )
        assert one.get(pad).json()["totals"] == other.get(pad).json()["totals"] == [10, 20]


def test_a_socket_follows_the_pad_until_it_is_deleted(url):
    with serving(url) as one, serving(url) as other:
        writer = one if url.startswith("sqlite") else other
        pad, creator = opened(writer)
        with one.websocket_connect(f"{pad}/live") as socket:
            socket.send_json({"token": None})
            assert socket.receive_json()["totals"] == [0, 0]
            send(writer, pad, plus("a"))
            assert next(s for s in iter(socket.receive_json, None) if s["version"])["totals"] == [
                1,
                0,
            ]
            assert writer.delete(pad, headers=creator).status_code == 204
            assert next(m for m in iter(socket.receive, None) if "code" in m)["code"] == 4404


def test_a_guest_lists_names_and_hides_a_pad_but_cannot_delete_it(server):
    pad, creator = opened(server)
    guest = bearer(server.post(f"{pad}/members").json()["token"])
    assert server.patch(pad, json={"name": " Friday ", "hidden": True}, headers=guest).is_success
    assert server.delete(pad, headers=guest).status_code == 403
    lists = [server.get("/api/pads", headers=who).json() for who in (creator, guest)]
    seen = [(row["name"], row["hidden"], row["is_creator"]) for [row] in lists]
    assert seen == [("Friday", False, True), ("Friday", True, False)]


def test_all_who_ask_for_a_rematch_come_to_one_pad_with_the_next_player_first(server):
    pad, creator = opened(server)
    assert server.post(f"{pad}/rematch").status_code == 409
    send(server, pad, {"id": "a", "kind": "finish"})
    [id] = {server.post(f"{pad}/rematch", headers=who).json()["id"] for who in (creator, {})}
    assert server.get(f"/api/pads/{id}").json()["players"] == ["Ben", "Aki"]
    server.delete(f"/api/pads/{id}", headers=creator)
    assert server.post(f"{pad}/rematch").json()["id"] != id


def test_a_drawn_first_player_can_be_anyone(server):
    firsts = {
        server.get(opened(server, draw_first=True)[0]).json()["players"][0] for _ in range(30)
    }
    assert firsts == {"Aki", "Ben"}


def test_a_full_pad_says_so(url):
    with serving(url, {"pad_touches": 2}) as client:
        receipt = send(client, opened(client)[0], *map(plus, "abca"))
        assert receipt["refused"] == [
            {"id": "c", "detail": "A pad takes at most 2 touches here.", "rule": None}
        ]


def test_an_undo_and_a_late_change_of_winner_are_announced(server):
    pad, _ = opened(server)
    undo = {"id": "c", "kind": "undo", "item": "b"}
    [line] = send(server, pad, plus("a"), plus("b", 1), undo)["state"]["news"]
    assert line["text"] == "Taken back: Ben: +1."
    assert send(server, pad, {"id": "end", "kind": "finish"})["state"]["amendment"] is None
    late = plus("late", 1) | {"amount": 3, "at": 1000}
    amendment = send(server, pad, late, {"id": "again", "kind": "finish"})["state"]["amendment"]
    assert amendment["upset"] == "The result has changed: Ben now wins. It had gone to Aki."
    assert [line["text"] for line in amendment["lines"]] == ["Ben: +3."]


def test_a_backup_carries_pads(url, tmp_path):
    with serving(url) as client:
        pad, creator = opened(client)
        undo = {"id": "c", "kind": "undo", "item": "a"}
        before = send(client, pad, plus("a"), plus("b", 1), undo)["state"]
        back_up(client.database, tmp_path / "backup.gz")
    with closing(Database(str(tmp_path / "new.db"))) as database:
        restore(database, tmp_path / "backup.gz")
    with serving(str(tmp_path / "new.db")) as client:
        assert client.get(pad).json() == before
        assert len(client.get("/api/pads", headers=creator).json()) == 1
