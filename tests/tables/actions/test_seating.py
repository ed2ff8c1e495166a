import json

import kaido
from kaido.tables.actions import seating
from kaido.tables.storage.schema import tables
from tests.hosting import create, eventually, online, upload
from tests.tables.offline import OfflineTable
from tests.tables.positions import opening


def claim(table, name, status, invitation=None):
    body = {"name": name, "invitation": invitation or table.invitation}
    return table.stranger().call("POST", "/seats", status, **body)


def test_play_starts_when_the_last_open_seat_is_taken(server):
    aki = create(server, "18tokaido", None, "Aki", None)
    assert claim(aki, "Ben", 201)["seat"] == 0
    state = aki.state
    assert (state["status"], state["view"], state["legal"]) == ("open", None, [])
    assert state["prompt"] == "Waiting for 1 more player"
    aki.play("pass", 409)
    assert claim(aki, "Cho", 201)["seat"] == 2
    assert (aki.state["status"], aki.state["to_move"]) == ("playing", 0)
    claim(aki, "Dai", 409)


def test_the_table_s_address_takes_no_seat(server):
    aki = create(server, "tokaido", "Aki", None)
    assert (aki.state["invitation"], aki.stranger().state["invitation"]) == (aki.invitation, None)
    claim(aki, "Ben", 403, aki.table)
    claim(aki, "Ben", 403, "é")


def test_a_refused_name_leaves_the_seat_open(server):
    aki = create(server, "18tokaido", "Aki", None)
    claim(aki, " aki", 409)
    claim(aki, "YSL", 422)
    assert aki.state["seats"][1]["open"]


def test_friends_claim_their_own_seats_of_an_imported_game_by_name(server):
    aki = upload(server, opening("par YSL 80", players=3).record())
    aki.call("POST", "/openings", 422, seats=[0, 1, 2])
    assert (
        aki.call("POST", "/openings", seats=[2, 1])["prompt"] == "Waiting for Ben and Cho to join"
    )
    assert "Ben and Cho" in claim(aki, "Dai", 409)["detail"]
    cho = aki.invite(" cho ")
    assert (cho.state["seat"], cho.state["seats"][2]["name"]) == (2, "Cho")
    ben = aki.invite("Ben")
    aki.play("pass", 403)
    assert ben.play("pass")["to_move"] == 2
    ben.call("POST", "/openings", 403, seats=[1])


def test_a_bot_plays_out_a_resigned_seat_which_ranks_last(server):
    aki, ben, cho = online(server, "18tokaido", 3)
    ben.call("POST", "/seats/0/resignation", 403)
    assert aki.call("POST", "/seats/0/resignation")["legal"] == []
    eventually(lambda: ben.state["legal"])
    aki.call("POST", "/messages", text="Sorry")
    ben.play("par SHI 70" if "par SHI 70" in ben.state["legal"] else "pass")
    state = cho.call("POST", "/seats/2/resignation")
    assert state["result"]["stopped"]
    assert state["result"]["ranks"][1] == 1
    assert min(state["result"]["ranks"][0], state["result"]["ranks"][2]) == 2
    assert state["prompt"] == state["log"][-1]["text"] == state["result"]["verdict"]
    assert state["prompt"].startswith("Ben wins")
    assert upload(server, ben.call("GET", "/record")).state["result"] == state["result"]
    assert ben.state["undo"] is None
    ben.post("/undo", 409)


def test_leaving_before_the_start_reopens_the_seat(server):
    aki = create(server, "tokaido", "Aki", None, None)
    aki.invite("Ben").call("POST", "/seats/1/resignation")
    assert claim(aki, "Cho", 201)["seat"] == 1


def test_only_the_creator_names_a_table(server):
    aki, ben = online(server, "tokaido", 2)
    ben.call("PATCH", "", 403, name="Mine")
    assert aki.call("PATCH", name=" Friday\n night ")["name"] == "Friday night"
    assert ben.call("PATCH", hurry=True)["name"] == "Friday night"
    assert aki.call("PATCH", name="")["name"] is None


def test_a_seat_claimed_by_mistake_can_be_given_back_even_once_play_goes_on(server):
    aki = upload(server, opening(players=3).record())
    aki.call("POST", "/openings", seats=[1, 2])
    mistaken, _ = aki.invite("Cho"), aki.invite("Ben")
    aki.call("DELETE", "/seats/2", 403)
    assert not mistaken.call("DELETE", "/seats/2")["member"]
    assert aki.state["prompt"] == "Waiting for Cho to join"
    assert aki.invite("Cho").state["status"] == "playing"


def test_a_resignation_that_release_0_1_stored_decides_the_result(database):
    host = OfflineTable(database, "yokohama", ["Aki", "Ben"])
    host.act(seating.resign, "Ben", 1)
    old = json.loads(host.table.sheet.dumped()) | {"prompt": "Ben wins"}
    for seat in old["seats"]:
        del seat["resigned_at"]
    with database.transaction() as connection:
        row = tables.update().where(tables.c.id == host.table.id)
        connection.execute(row, {"sheet": json.dumps(old)})
    host.restart()
    assert host.state(None)["prompt"] == "Aki wins with 2 points."
    assert kaido.load(host.table.history.game.record()).ranks() == [1, 2]
