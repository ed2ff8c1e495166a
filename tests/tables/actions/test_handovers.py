from kaido.tables import admin
from kaido.tables.actions import handovers, proposals
from tests.hosting import bearer, create, eventually, frame, online
from tests.tables.offline import OfflineTable


def test_a_seat_goes_to_a_new_link_alone_and_open_sockets_lose_it(server):
    aki, ben = online(server, "tokaido", 2)
    elsewhere = create(server, "tokaido", "Ben", "Cho", token=ben.token)
    aki.stranger().call("POST", "/seats/0/handover", 403)
    with ben.watching() as socket:
        heir = aki.stranger(aki.call("POST", "/seats/1/handover", 201)["token"])
        warned = frame(socket, lambda state: state["handovers"])
        assert (warned["seat"], warned["awaits_you"]) == (1, True)
        assert "Ben has 1 second in which to refuse" in warned["messages"][-1]["text"]
        assert frame(socket, lambda state: not state["handovers"])["seat"] is None
    assert heir.state["seat"] == 1
    listed = server.get("/api/tables", headers=bearer(heir.token)).json()
    assert [table["id"] for table in listed] == [aki.table]
    assert elsewhere.state["legal"]


def test_its_holder_can_refuse_or_simply_move(server):
    aki, ben = online(server, "18tokaido", 2, pace="days")
    heir = aki.stranger(aki.call("POST", "/seats/1/handover", 201)["token"])
    assert heir.state["seat"] is None
    heir.call("DELETE", "/seats/1/handover", 403)
    assert ben.call("DELETE", "/seats/1/handover")["handovers"] == []
    assert aki.call("POST", "/seats/1/handover", 201, bot="random")["seconds_left"] == 172_800
    assert aki.play("par YSL 80")["handovers"]
    assert ben.play("pass")["handovers"] == []
    assert aki.announced[-1] == "Ben keeps their seat."


def test_an_open_seat_goes_to_a_bot_at_once(server):
    aki = create(server, "18tokaido", None, "Aki")
    aki.call("POST", "/seats/0/handover", 409)
    aki.call("POST", "/seats/2/handover", 404, bot="random")
    aki.call("POST", "/seats/0/handover", 201, bot="random")
    eventually(lambda: aki.state["legal"])


def test_the_others_go_on_when_the_creator_drops_out(database):
    host = OfflineTable(database, "18tokaido", ["Aki", "Ben", "Cho"])
    host.act(handovers.begin, "Ben", 0, "easy")
    assert host.state("Aki")["messages"][-1]["text"] == (
        "Ben is handing Aki's seat to a bot (easy). Aki has 5 minutes in which to refuse."
    )
    cancels = [host.state(name)["handovers"][0]["may_cancel"] for name in ("Aki", "Ben", "Cho")]
    assert cancels == [True, True, False]
    host.wait(300)
    state = host.state("Ben")
    assert (state["seats"][0]["bot"], state["creator"]) == ("easy", True)


def test_a_hand_over_ends_with_the_game(database):
    host = OfflineTable(database, "tokaido", ["Aki", "Ben"])
    host.act(handovers.begin, "Aki", 1, None)
    host.act(proposals.propose_stop, "Aki", host.table.number)
    host.act(proposals.answer, "Ben", 1, True)
    host.wait(300)
    state = host.state("Ben")
    assert (state["seat"], state["handovers"], state["awaits_you"]) == (1, [], False)


def test_a_reissued_link_brings_its_player_s_notes(server):
    _, ben = online(server, "tokaido", 2)
    ben.call("PATCH", "/private", notes="Save for the sea")
    link = admin.reissue(server.database, server.tables.settings, ben.table, "Ben")
    assert (
        ben.stranger(link.partition("=")[2]).call("GET", "/private")["notes"] == "Save for the sea"
    )
