import json

import kaido
from tests.hosting import create, taken_online, upload
from tests.tables.positions import at_a_run, opening, two_floated


def test_a_bare_run_is_searched_for_in_a_worker_and_recorded_with_its_routes(server):
    game = at_a_run()
    person = upload(server, game.record())
    assert "run" in person.state["legal"]
    person.play("run")
    game.play("run")
    assert person.moves == game.record()["moves"]
    assert person.moves[-1].startswith("run 2:")


def test_a_question_is_asked_of_the_position_shown(server):
    game = at_a_run()
    person = upload(server, game.record())
    at = person.state["at"]
    person.play("run none")
    answer = person.stranger().call("POST", "/questions/best_run", body={}, at=at)
    assert answer["revenue"] == kaido.best_run(game).revenue > 0
    person.call("POST", "/questions/best_run", 422, body={}, at=1)
    person.call("POST", "/questions/meaning", 404, body={})
    nested = json.loads("[" * 700 + "]" * 700)
    person.call("POST", "/questions/best_run", 422, body={"keep": nested})


def test_a_plan_changes_nothing_until_it_is_played(server):
    aki, ben = taken_online(server, two_floated())
    before = aki.state
    moves = ["train 2 bank", "TRAIN 2 bank", "pass", "pass"]
    plan = ben.call("POST", "/plan", moves=moves)
    assert (plan["moves"][1], plan["playable"]) == ("train 2 bank", 3)
    assert plan["log"][0].startswith("SRC buys")
    assert aki.call("POST", "/plan", moves=moves)["playable"] == 0
    assert ben.call("POST", "/plan", moves=["train 2 YSL 1"])["playable"] == 0
    assert aki.state["version"] == before["version"]
    state = ben.post("/plan/moves", moves=plan["moves"][:3])
    assert (state["number"], ben.moves[-3:]) == (before["number"] + 3, plan["moves"][:3])


def test_a_plan_is_played_whole_or_not_at_all(server):
    aki, _ = taken_online(server, opening())
    before = aki.state
    aki.post("/plan/moves", 403, moves=["par YSL 80", "pass"])
    aki.post("/plan/moves", 422, moves=["par YSL 80", "par YSL 80"])
    after = aki.state
    assert (after["number"], after["view"], after["log"]) == (
        before["number"],
        before["view"],
        before["log"],
    )


def test_a_game_with_hidden_cards_has_no_plans(server):
    person = create(server, "tokaido", "Aki", "Ben")
    person.call("POST", "/plan", 422, moves=[])
    person.call("POST", "/questions/best_run", 422, body={}, moves=["go 1"])


def test_legal_moves_are_foretold_in_words_to_the_mover_alone(server):
    aki, ben = taken_online(server, opening())
    state = aki.state
    path = f"/moves/{state['number']}"
    told = {one["move"]: one["text"] for one in aki.call("GET", path)}
    assert list(told) == state["legal"]
    assert told["par YSL 80"].startswith("Aki starts YSL at ¥80")
    ben.call("GET", path, 403)
    aki.call("GET", f"/moves/{state['number'] + 1}", 409)
