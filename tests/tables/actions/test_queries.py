import json

import kaido
from kaido.core.engine import Setup
from kaido.tables.model.plans import Planned, Request
from kaido.tables.runtime import jobs
from tests.hosting import on_turn, online, taken_online, upload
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
    aki.post("/plan/moves", 422, moves=["par YSL 81"])
    after = aki.state
    assert (after["number"], after["view"], after["log"]) == (
        before["number"],
        before["view"],
        before["log"],
    )


def test_a_plan_in_a_game_with_secrets_is_made_on_cards_that_are_made_up(server):
    game = kaido.new_game("yokohama", ["Aki", "Ben"], seed=1)
    twin = game.sample(0, seed=5)
    assert twin.view(1) != game.view(1)
    plans = []
    for each in (game, twin):
        spot = jobs.Spot("table", "yokohama", Setup(("Aki", "Ben"), ()), each.record()["moves"])
        keep = [Planned(str(game.legal_moves()[0]))]
        plans.append(jobs.try_out(spot, Request(1, [0], keep), False, 0))
    assert plans[0] == plans[1]
    aki, _ = taken_online(server, game)
    plan = aki.call("POST", "/plan", moves=plans[0]["moves"])
    assert (plan["to_move"], plan["playable"]) == (1, 1)


def test_a_plan_is_playable_up_to_its_first_draw_and_cannot_probe_the_deck(server):
    mover = on_turn(online(server, "tokaido", 3, options=["first_journey"]))
    purchase = mover.call("POST", "/plan", moves=["go 1"])["legal"][0]
    plan = mover.call("POST", "/plan", moves=["go 1", purchase])
    assert [step["obstacle"] for step in plan["steps"]] == [None, "cards"]
    refusals = {
        mover.post("/plan/moves", 422, moves=["go 1", move])["detail"]
        for move in ("pass", purchase, "eat soba")
    }
    assert len(refusals) == 1


def test_a_kept_plan_leaves_out_what_was_since_made_by_hand(server):
    aki, ben = taken_online(server, opening("par YSL 80", "par SRC 70"))
    moves = ["buy YSL ipo", "pass", "buy SRC ipo"]
    kept = {"moves": moves, "seats": [0, 1, 0], "since": aki.state["at"]}
    aki.play("buy YSL ipo")
    ben.play("buy SRC ipo")
    plan = aki.call("POST", "/plan", **kept)
    assert (plan["moves"], plan["playable"], plan["lost"]) == (["buy SRC ipo"], 1, 0)
    assert plan["steps"][0]["text"].startswith("Aki buys a share of SRC")


def test_a_planned_purchase_from_a_rival_says_that_it_needs_consent(server):
    _, ben = taken_online(server, two_floated())
    plan = ben.call("POST", "/plan", moves=["train 2 bank", "train 2 YSL 50"])
    assert [step["obstacle"] for step in plan["steps"]] == [None, "consent"]


def test_legal_moves_are_foretold_in_words_to_the_mover_alone(server):
    aki, ben = taken_online(server, opening())
    state = aki.state
    path = f"/moves/{state['number']}"
    told = {one["move"]: one["text"] for one in aki.call("GET", path)}
    assert list(told) == state["legal"]
    assert told["par YSL 80"].startswith("Aki starts YSL at ¥80")
    ben.call("GET", path, 403)
    aki.call("GET", f"/moves/{state['number'] + 1}", 409)
