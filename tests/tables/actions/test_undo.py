import threading

from kaido.tables.model.history import History
from kaido.tables.model.table import read_table
from kaido.tables.runtime import service
from kaido.tables.storage import store
from tests.helpers import FAULTS
from tests.hosting import create, eventually, on_turn, online, play_on, taken_online, upload
from tests.tables.positions import opening, two_floated


def test_one_s_own_move_goes_back_and_forth_freely_and_leaves_no_trace(server):
    aki, ben = taken_online(server, opening())
    aki.post("/undo", 409)
    told = aki.announced
    moved = aki.play("par YSL 80")
    assert moved["undo"] == {"to": 1, "abandoned": None, "consent": False}
    undone = aki.post("/undo")
    assert (undone["number"], undone["at"]) == (moved["number"] + 1, 1)
    assert ben.state["redo"]["consent"]
    ben.post("/redo", 403)
    redone = aki.post("/redo")
    assert (redone["view"], redone["redo"], redone["abandoned"]) == (moved["view"], None, [])
    assert aki.announced == told


def test_a_new_move_ends_the_redo(server):
    person = create(server, "18tokaido", "Aki", "Ben")
    for move in ("par YSL 80", "private FM 60"):
        person.play(move)
    person.post("/undo")
    person.post("/undo")
    assert person.post("/redo")["at"] == 2
    assert person.play("private ST 80")["redo"] is None
    person.post("/redo", 409)


def test_restart_takes_back_the_whole_turn(server):
    aki, ben = taken_online(server, two_floated())
    ben.play("train 2 bank")
    assert aki.state["restart"] is None
    assert "SRC: lay a tile" in ben.post("/restart")["prompt"]
    assert ben.state["undo"]["consent"]


def test_after_a_rival_s_move_an_undo_takes_consent(server):
    aki, ben, cho = people = taken_online(server, opening(players=3))
    aki.play("par YSL 80")
    ben.play("private FM 60")
    aki.post("/undo", 403)
    aki.post("/proposals", kind="undo")
    aki.answer(True, 403)
    ben.answer(True)
    assert cho.answer(False)["at"] == 3
    assert aki.announced[-1] == "Cho refuses Aki's proposal."
    aki.post("/proposals", kind="undo")
    cho.call("POST", "/messages", text="Oh, all right")
    cho.answer(True)
    state = ben.answer(True)
    assert (state["at"], on_turn(people), state["proposals"]) == (1, aki, [])
    assert aki.announced[-1] == "Aki takes back 2 moves."
    assert "Oh, all right" in [message["text"] for message in state["messages"]]
    aki.post("/redo", 403)


def test_abandoned_moves_can_be_restored_after_play_has_gone_on(server):
    aki, ben = taken_online(server, opening("par YSL 80", "private FM 60", "buy YSL ipo"))
    original = aki.moves
    ben.post("/proposals", kind="undo", to=2)
    aki.answer(True)
    (lost,) = ben.play("private ST 80")["abandoned"]
    assert (lost["moves"], lost["seat"]) == (2, 1)
    aki.post("/proposals", 409, kind="restore", abandoned=lost["number"] + 1)
    aki.post("/proposals", kind="restore", abandoned=lost["number"])
    state = ben.answer(True)
    assert aki.moves == original
    assert [branch["moves"] for branch in state["abandoned"]] == [1]


def test_a_move_that_showed_a_card_takes_consent_and_the_same_card_comes_again(server):
    people = online(server, "tokaido", 3, options=["first_journey"])
    mover = on_turn(people)
    seen = mover.play("go 1")  # a village, where three souvenirs are turned up
    assert seen["undo"]["consent"]
    mover.post("/undo", 403)
    mover.post("/proposals", kind="undo")
    for other in people:
        if other is not mover:
            other.answer(True)
    assert mover.play("go 1")["view"] == seen["view"]


def test_bots_give_their_consent_and_it_leaves_a_trace(server):
    aki = create(server, "18tokaido", "Aki", {"bot": "random"})
    aki.play("par YSL 80")
    eventually(lambda: aki.state["legal"])
    assert not aki.state["undo"]["consent"]
    assert aki.post("/undo")["at"] == 1
    assert aki.announced == ["Aki takes back 2 moves."]


def test_a_request_to_undo_lapses_with_the_next_move(server):
    aki, ben = people = taken_online(server, opening("par YSL 80", "private FM 60"))
    id = ben.post("/proposals", kind="undo", to=0)["proposals"][0]["id"]
    play_on(people, 1)
    aki.call("POST", f"/proposals/{id}/answer", 404, accept=True)


def test_restart_is_not_offered_before_a_turn_s_first_move(server):
    person = upload(server, (FAULTS / "before-a-run.json").read_bytes())
    start = person.state
    assert start["restart"] is None
    person.post("/restart", 409)
    assert person.play()["restart"]["to"] == start["at"]


def test_going_back_and_forth_stores_no_move_again(server):
    person = upload(server, two_floated().record())
    whole = person.moves
    for _ in range(2):
        person.post("/undo", to=5)
        person.post("/undo", to=0)
        person.post("/redo")
        person.post("/redo")
    abandoned = person.post("/undo", to=0)["number"]
    person.play("par KAN 70" if "par KAN 70" in person.state["legal"] else "par SRC 70")
    person.post("/proposals", kind="restore", abandoned=abandoned)
    stored = server.database.run(store.load, person.table, 0, 0)
    assert max(len(change.moves) for change in stored.changes[1:]) == 1
    assert read_table(person.table, stored, server.tables.settings).history.moves == whole


def test_a_long_game_goes_back_and_forth_away_from_the_server_s_loop(server, monkeypatch):
    aki, _ = taken_online(server, opening("par YSL 80"))
    on_loop, follow = [], History.follow
    loop = server.portal.call(threading.get_ident)

    def watched(history, *args):
        on_loop.append(threading.get_ident() == loop)
        follow(history, *args)

    monkeypatch.setattr(History, "follow", watched)
    aki.post("/undo")
    aki.post("/redo")
    monkeypatch.setattr(service, "LONG_GAME", 2)
    assert aki.post("/undo")["at"] == 1
    assert aki.post("/redo")["at"] == 2  # short as it stood, but long as it will be
    assert on_loop == [True, True, False, False]
