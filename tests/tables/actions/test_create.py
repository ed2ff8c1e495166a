import gzip
import json

import pytest

import kaido
from tests.hosting import bearer, create, online, play_on, upload
from tests.tables.positions import two_floated

BOT = {"bot": "random"}


def names(person):
    return [seat["name"] for seat in person.state["seats"]]


def test_seats_keep_their_order_and_named_ones_are_the_creator_s(server):
    state = create(server, "Tokaido", " Aki ", BOT, "Ben", options=["Gastronomy"]).state
    assert [(s["name"], s["yours"]) for s in state["seats"]] == [
        ("Aki", True),
        ("Matsu Bot", False),
        ("Ben", True),
    ]
    assert (state["game"], state["options"]) == ("tokaido", ["gastronomy"])
    assert (state["status"], state["shared_screen"], state["creator"]) == ("playing", True, True)


def test_seats_are_shuffled_when_asked(server):
    seats = ["Aki", "Ben", "Cho", "Dai", None]
    orders = {tuple(names(create(server, "tokaido", *seats, shuffle=True))) for _ in range(6)}
    assert len(orders) > 1


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "chess"}, "no game 'chess'"),
        ({"options": ["fast"]}, "no option 'fast'"),
        ({"seats": [{}]}, "2 to 4 players"),
        ({"seats": [{"name": "Aki"}, {"name": "ＡＫＩ"}]}, "Two players are named"),
        ({"seats": [{"name": ""}, {}]}, "cannot be empty"),
        ({"seats": [{"name": "  "}, {}]}, "cannot be empty"),
        ({"seats": [{"name": "A\x1b[2J"}, {}]}, "control character"),
        ({"seats": [{"name": "A" * 65}, {}]}, "at most 64"),
        ({"seats": [{"name": "YSL"}, {}]}, "YSL"),
        ({"seats": [{"bot": "genius"}, {}]}, "no bot 'genius'"),
        ({"name": "x" * 65}, "at most 64"),
        ({"name": "x\0"}, "not text"),
        ({"colour": "red"}, "colour"),
    ],
)
def test_a_table_that_cannot_be_is_refused_with_the_cause(server, change, cause):
    response = server.post("/api/tables", json={"game": "18tokaido", "seats": [{}, {}]} | change)
    assert response.status_code == 422
    assert cause in response.json()["detail"]


def test_a_known_token_is_kept_and_a_made_up_one_is_not(server):
    first = create(server, "tokaido", "Aki", None)
    assert create(server, "yokohama", "Aki", None, token=first.token).token == first.token
    assert create(server, "yokohama", "Aki", None, token="password").token != "password"


def test_each_table_has_a_deal_of_its_own(server):
    deals = {tuple(create(server, "yokohama", "Aki", "Ben").moves) for _ in range(3)}
    assert len(deals) == 3


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: gzip.compress(b"Our game\n" + text.encode()),
    ],
)
def test_an_upload_opens_however_it_was_saved(server, saved):
    record = two_floated().record()
    person = upload(server, saved(json.dumps(record, indent=1)))
    assert person.call("GET", "/record") == record
    assert all(seat["yours"] for seat in person.state["seats"])
    assert {line["time"] for line in person.state["log"]} == {None}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"pyproject.toml", "not JSON"),
        (b'{"format": "kaido/1", "game": "tok', "cut off"),
        (b'{"format": "kaido/1", "game": "tokaido", "players": 3, "moves": ["go 1"]}', "Move 1"),
        (b'{"format": "kaido/1", "game": "\\ud800", "players": 3, "moves": []}', "no game"),
    ],
)
def test_a_bad_upload_names_its_cause(server, content, cause):
    response = server.post("/api/imports", content=content)
    assert response.status_code == 422
    assert cause in response.json()["detail"]


def test_an_upload_with_an_illegal_move_can_be_opened_up_to_it(server):
    record = kaido.new_game("1830", 3).record() | {"moves": ["private SV 20", "payout", "pass"]}
    refused = server.post("/api/imports", json=record)
    assert (refused.status_code, refused.json()["moves_before"]) == (422, 1)
    table = server.post("/api/imports?partial=true", json=record).json()["id"]
    assert server.get(f"/api/tables/{table}/record").json()["moves"] == ["private SV 20"]


def test_an_imported_game_draws_the_same_cards_after_an_undo(server):
    game = kaido.new_game("tokaido", ["Aki", "Ben", "Cho"], seed=3)
    while len(game.record()["moves"]) < 8 or not game.record()["moves"][-1].startswith("draw"):
        game.play(game.legal_moves()[0])
    moves = game.record()["moves"]
    person = upload(server, game.record())
    person.play(moves[person.post("/undo")["at"]])
    assert person.moves == moves


def test_a_rematch_rotates_the_seats_and_everyone_comes_to_the_same_one(server):
    aki, ben, cho = online(server, "tokaido", 3, name="Fridays")
    aki.call("POST", "/rematch", 409)
    aki.post("/proposals", kind="stop")
    ben.answer(True)
    cho.answer(True)
    aki.stranger().call("POST", "/rematch", 403)
    id = ben.call("POST", "/rematch", 201)["id"]
    assert aki.call("POST", "/rematch", 201)["id"] == cho.state["rematch"] == id
    ben.table = id
    assert (names(ben), ben.state["seat"], ben.state["name"]) == (
        ["Ben", "Cho", "Aki"],
        0,
        "Fridays",
    )


def test_a_deleted_rematch_can_be_made_again(server):
    person = create(server, "tokaido", "Aki", "Ben")
    person.play("stop")
    first = person.call("POST", "/rematch", 201)["id"]
    server.delete(f"/api/tables/{first}", headers=bearer(person.token))
    assert person.call("POST", "/rematch", 201)["id"] == person.state["rematch"] != first


def test_only_the_creator_deletes_and_not_while_others_play(server):
    aki, ben = online(server, "18tokaido", 2)
    play_on([aki, ben], 2)
    ben.call("DELETE", "", 403)
    aki.call("DELETE", "", 409)
    ben.call("POST", "/seats/1/resignation")
    with ben.watching() as socket:
        socket.receive_json()
        aki.call("DELETE", "", 204)
        assert socket.receive()["code"] == 4404
    aki.call("GET", "", 404)
    assert server.get("/api/tables", headers=bearer(ben.token)).json() == []


def test_an_export_of_18xx_games_keeps_its_chat_and_can_be_downloaded_again(server):
    game = two_floated()
    export = kaido.export(game, "18xx.games")
    speaker = {"entity": export["players"][1]["id"], "entity_type": "player"}
    export["actions"].append({"type": "message", "message": "Good\0 luck \ud800", **speaker})
    person = upload(server, json.dumps(export).encode())
    assert [(m["name"], m["seat"], m["text"]) for m in person.state["messages"]] == [
        ("Ben", 1, "Good luck ")
    ]
    again = person.stranger().call("GET", "/record", format="18xx.games")
    assert kaido.load(again).record() == game.record()
    create(server, "tokaido", "Aki", "Ben").call("GET", "/record", 422, format="18xx.games")
