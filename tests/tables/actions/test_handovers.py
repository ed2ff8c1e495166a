from tests.hosting import bearer, create, eventually, frame, online


def test_a_seat_goes_to_a_new_link_alone_and_open_sockets_lose_it(server):
    aki, ben = online(server, "tokaido", 2)
    elsewhere = create(server, "tokaido", "Ben", "Cho", token=ben.token)
    ben.call("POST", "/seats/0/handover", 403)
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
