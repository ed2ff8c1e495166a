import random
from concurrent.futures import ThreadPoolExecutor

import pytest

import kaido
from kaido.core.game import engine_of
from tests.hosting import bearer, create, online, play_on, taken_online, upload


def test_a_move_raises_the_number_and_passes_the_turn(server):
    aki, ben = online(server, "18tokaido", 2)
    before = aki.state
    after = aki.play(" PAR  ysl 80")
    assert (after["number"], after["to_move"], after["legal"]) == (before["number"] + 1, 1, [])
    assert after["choices"] is None
    assert ben.moves[-1] == "par YSL 80"


def test_each_refusal_has_its_status_and_changes_nothing(server):
    aki, ben = online(server, "18tokaido", 2)
    before = aki.state
    for intruder in (ben, aki.stranger(), aki.stranger("guess")):
        intruder.play("pass", 403)
    aki.post("/moves", 409, move="pass", number=0)
    assert aki.play("par YSL 81", 422)["rule"]["id"] == "stock.par-price"
    assert aki.play("dance", 422)["rule"]["id"] == "game.notation"
    aki.play("draw KAN", 422)
    aki.play("stop", 403)
    assert aki.state["version"] == before["version"]


def test_of_racing_moves_one_wins(server):
    person = create(server, "18tokaido", "Aki", "Ben")
    state = person.state

    def race(move):
        body = {"number": state["number"], "move": move}
        return server.post(
            f"/api/tables/{person.table}/moves", json=body, headers=bearer(person.token)
        )

    with ThreadPoolExecutor(6) as pool:
        statuses = [response.status_code for response in pool.map(race, state["legal"][:6])]
    assert sorted(statuses) == [200] + [409] * 5
    assert person.moves[1:] == [state["legal"][statuses.index(200)]]


def test_one_screen_may_stop_its_own_game(server):
    person = create(server, "yokohama", "Aki", "Ben")
    assert person.play("stop")["result"]["stopped"]
    person.play("pass", 403)


@pytest.mark.parametrize("name", ["18tokaido", "tokaido", "yokohama"])
def test_a_table_shows_what_its_record_replays_to(server, name):
    person = create(server, name, "Aki", "Ben", "Cho")
    play_on([person], 25)
    state, game = person.state, kaido.load(person.call("GET", "/record"))
    assert state["view"] == game.view(game.to_move)
    assert state["legal"] == [str(move) for move in game.legal_moves()]
    assert [line["text"] for line in person.call("GET", "/log", limit=1000)] == game.log()


def test_a_finished_game_has_its_result(server):
    game = kaido.playout(kaido.new_game("tokaido", 3, seed=1), 1)
    result = upload(server, game.record()).state["result"]
    assert (result["scores"], result["ranks"], result["stopped"]) == (
        game.scores(),
        game.ranks(),
        False,
    )
    columns = zip(*(row["points"] for row in result["categories"]), strict=True)
    assert [sum(column) for column in columns] == game.scores()


def test_a_power_out_of_turn_is_its_owner_s_alone(server):
    game = kaido.new_game("1830", ["Aki", "Ben", "Cho"], seed=1)
    dice, engine = random.Random(1), engine_of(game)
    while not (owners := [seat for seat in range(3) if engine.out_of_turn(seat)]):
        game.play(dice.choice([m for m in game.legal_moves() if not str(m).startswith("exchange")]))
    people = taken_online(server, game)
    owner = people.pop(owners[0])
    before = owner.state
    power = before["out_of_turn"][0]
    assert before["legal"] == []
    assert owner.call("GET", f"/moves/{before['number']}")[0]["text"].startswith(
        f"{game.players[owners[0]]} exchanges"
    )
    for other in people:
        assert other.state["out_of_turn"] == []
        other.play(power, 403)
    owner.play("pass", 403)
    after = owner.play(power)
    assert (after["to_move"], after["out_of_turn"]) == (before["to_move"], [])
    assert owner.post("/undo")["out_of_turn"] == before["out_of_turn"]
