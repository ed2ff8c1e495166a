import kaido
from tests.hosting import Person, bearer
from tests.tables.positions import opening

MOVES = ["par YSL 80", "par SRC 70", "buy YSL ipo"]


def imported(server, moves, token=None, chat=(), number=4711):
    export = kaido.export(opening(*moves), "18xx.games") | {"id": number, "description": " Friday "}
    for text in chat:
        line = {"type": "message", "entity": 1, "entity_type": "player", "message": text}
        export["actions"].append(line | {"id": len(export["actions"]) + 1})
    admission = server.post("/api/imports", json=export, headers=bearer(token)).json()
    return Person(server, admission["id"], admission["token"], admission["invitation"])


def test_a_game_from_the_site_keeps_its_number_its_name_and_its_table(server):
    first = imported(server, MOVES[:1], chat=["Hello"])
    assert (first.state["name"], first.state["site_number"]) == ("Friday", 4711)
    first.call("PATCH", "/private", hidden=True)
    version = first.state["version"]
    assert imported(server, MOVES[:1], first.token, ["Hello"]).table == first.table
    assert (first.state["version"], first.call("GET", "/private")["hidden"]) == (version, False)
    assert imported(server, MOVES[:1]).table != first.table
    assert imported(server, MOVES[:1], first.token, number=47).table != first.table


def test_a_later_file_brings_the_table_up_to_date_and_loses_nothing(server):
    first = imported(server, MOVES[:1], chat=["Hello"])
    first.play("pass")
    played = first.moves
    state = imported(server, MOVES, first.token, ["Hello", "Again"]).state
    assert (state["id"], first.moves[1:]) == (first.table, MOVES)
    assert [m["text"] for m in state["messages"] if m["kind"] == "chat"] == ["Hello", "Again"]
    assert imported(server, MOVES[:1], first.token).state["at"] == state["at"]
    first.post("/proposals", kind="restore", abandoned=state["abandoned"][0]["number"])
    assert first.moves == played


def test_a_table_that_others_play_at_is_not_changed_by_a_file(server):
    first = imported(server, MOVES[:1])
    first.call("POST", "/openings", seats=[1])
    first.invite("Ben")
    assert imported(server, MOVES[:1], first.token).table == first.table
    assert imported(server, MOVES, first.token).table != first.table
    assert first.moves[1:] == MOVES[:1]
