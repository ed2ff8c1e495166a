from kaido.tables.actions import personal
from tests.hosting import bearer, create, online, serving


def listed(person, **query):
    found = person.client.get("/api/tables", params=query, headers=bearer(person.token)).json()
    return [table["id"] for table in found]


def test_one_token_lists_its_tables_with_those_that_wait_for_it_first(server):
    waiting = create(server, "tokaido", "Aki", "Ben")
    joined = create(server, "18tokaido", "Ben", None)
    joined.invite("Aki", waiting.token)
    ended = create(server, "tokaido", "Aki", "Ben", token=waiting.token)
    ended.play("stop")
    assert listed(waiting) == [waiting.table, joined.table, ended.table]
    joined.play("pass")
    assert listed(waiting) == [joined.table, waiting.table, ended.table]
    assert listed(waiting.stranger()) == []


def test_notes_and_hiding_are_one_player_s_own(server):
    aki, ben = online(server, "tokaido", 2)
    aki.call("PATCH", "/private", notes="'); DROP TABLE members; --\n東海道")
    assert aki.call("PATCH", "/private", hidden=True)["notes"].endswith("東海道")
    assert ben.call("GET", "/private") == {"notes": "", "hidden": False}
    assert (listed(aki), listed(aki, hidden=True), listed(ben)) == ([], [aki.table], [aki.table])
    aki.stranger().call("GET", "/private", 403)
    aki.call("PATCH", "/private", 422, notes="x" * 10_001)


def test_chat_is_kept_whole_and_spectators_only_read_it(server):
    aki = create(server, "tokaido", "Aki", {"bot": "random"})
    for count in range(23):
        aki.call("POST", "/messages", text=f" <b>{count}</b>\x1b ")
    aki.call("POST", "/messages", 422, text=" \n")
    aki.call("POST", "/messages", 422, text="x" * 1001)
    aki.stranger().call("POST", "/messages", 403, text="Hello")
    recent = aki.stranger().state["messages"]
    older = aki.stranger().call("GET", "/messages", before=recent[0]["index"])
    assert [(m["name"], m["text"]) for m in older + recent] == [
        ("Aki", f"<b>{n}</b>") for n in range(23)
    ]
    assert len(recent) == 20


def test_a_table_that_awaits_its_player_is_listed_however_many_are_newer(server, monkeypatch):
    monkeypatch.setattr(personal, "MOST_LISTED", 2)
    waiting = create(server, "tokaido", "Aki", "Ben")
    newer = [create(server, "tokaido", "Aki", None, token=waiting.token).table for _ in range(3)]
    assert listed(waiting) == [waiting.table, newer[2], newer[1]]


def test_announcements_do_not_use_up_the_chat(url):
    with serving(url, {"chat_messages": 2}) as client:
        aki, ben = online(client, "tokaido", 2)
        for _ in range(2):
            aki.post("/proposals", kind="stop")
            ben.answer(False)
            aki.call("POST", "/messages", text="Please?")
        aki.call("POST", "/messages", 429, text="Please?")


def test_a_comment_stays_with_its_move_and_is_marked_if_that_is_taken_back(server):
    aki = create(server, "18tokaido", "Aki", "Ben")
    at = aki.play()["at"]
    aki.call("POST", "/comments", 404, at=at + 1, text="Too soon")
    aki.stranger().call("POST", "/comments", 403, at=at, text="Hello")
    aki.play()
    assert aki.call("POST", "/comments", at=at, text="Too dear")["comments"] == 1
    (comment,) = aki.stranger().call("GET", "/comments")
    assert (comment["at"], comment["text"], comment["outdated"]) == (at, "Too dear", False)
    aki.post("/undo", to=0)
    aki.play()
    assert aki.call("GET", "/comments")[0]["outdated"]
