from tests.hosting import bearer, create, frame, online, serving
from tests.tables.actions.test_personal import listed


def own(person):
    return [seat["name"] for seat in person.state["seats"] if seat["yours"]]


def merge(person, token, status=204):
    sent = {"json": {"token": token}, "headers": bearer(person.token)}
    assert person.client.post("/api/merges", **sent).status_code == status


def with_a_link_for_ben(server):
    aki = create(server, "tokaido", "Aki", "Ben")
    return aki, aki.call("POST", "/seats/1/handover", 201)["token"]


def test_a_link_never_costs_a_seat_and_shares_a_screen_only_if_asked(server):
    aki, link = with_a_link_for_ben(server)
    asked = aki.call("POST", "/links", token=link)
    assert (asked["outcome"], asked["names"], own(aki)) == ("seated", ["Ben"], ["Aki"])
    aki.call("POST", "/links", token=link, share=True)
    assert (own(aki), own(aki.stranger(link))) == (["Aki", "Ben"], ["Ben"])
    aki.call("DELETE", "/seats/1")
    assert (own(aki), own(aki.stranger(link))) == (["Aki"], ["Ben"])
    assert aki.call("POST", "/links", token="guess")["outcome"] == "void"


def test_a_link_adds_to_a_player_s_tables_and_learns_none_of_them(server):
    aki, link = with_a_link_for_ben(server)
    aki.stranger(link).call("PATCH", "/private", notes="Buy tea")
    elsewhere = create(server, "yokohama", "Ben", "Cho")
    ben = aki.stranger(elsewhere.token)
    assert ben.call("POST", "/links", token=link)["token"] == ben.token
    assert set(listed(ben)) == {aki.table, elsewhere.table}
    assert listed(aki.stranger(link)) == [aki.table]
    assert ben.call("GET", "/private")["notes"] == "Buy tea"
    aki.post("/proposals", kind="stop")
    ben.answer(True)
    ben.table = aki.call("POST", "/rematch", 201)["id"]
    assert own(ben) == ["Ben"]


def test_two_devices_become_one_player_for_good(url):
    with serving(url) as client:
        phone, laptop = (create(client, "tokaido", "Aki", None) for _ in range(2))
        both = create(client, "tokaido", "Aki", None, token=phone.token)
        twice = both.invite("Also Aki", laptop.token)
        both.call("PATCH", "/private", notes="One")
        twice.call("PATCH", "/private", notes="Two")
        pad = {"game": "tokaido", "players": ["Aki", "Ben"]}
        pad = client.post("/api/pads", json=pad, headers=bearer(laptop.token)).json()["id"]
        merge(phone, "guess", 404)
        with twice.watching() as socket:
            socket.receive_json()
            merge(phone, laptop.token)
            assert frame(socket, lambda state: state["shared_screen"])["creator"]
        merge(laptop, phone.token)
        later = create(client, "yokohama", "Aki", "Ben", token=laptop.token)
        assert later.token == laptop.token
    with serving(url) as client:
        for device in (phone.through(client), laptop.through(client)):
            assert set(listed(device)) == {phone.table, laptop.table, both.table, later.table}
            assert device.state["creator"]
            assert client.get("/api/pads", headers=bearer(device.token)).json()[0]["id"] == pad
        assert twice.through(client).call("GET", "/private")["notes"] == "One\n\nTwo"


def test_a_cookie_keeps_the_token_and_does_nothing_else(url):
    with serving(url) as client:
        aki, _ = online(client, "tokaido", 2)
        assert client.post("/api/session").json() == {"token": None}
        kept = client.post("/api/session", headers=bearer(aki.token)).headers["set-cookie"]
        assert all(word in kept for word in ("HttpOnly", "SameSite=strict", "Max-Age=34560000"))
        assert client.post("/api/session", headers=bearer("guess")).json() == {"token": aki.token}
        assert client.post("/api/session").json() == {"token": aki.token}
        foreign = client.post("/api/session", headers={"origin": "https://example.org"})
        assert foreign.status_code == 403
        assert aki.stranger().state["seat"] is None
