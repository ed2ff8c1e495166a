import random

import pytest
from pydantic import TypeAdapter

import kaido
from kaido.core.errors import KaidoError
from kaido.games.eighteenxx.view.answers import RailRunAnswer
from kaido.games.eighteenxx.view.questions import QUESTIONS
from tests.games.eighteenxx.view.positions import after, position, saved, wander

WEST = ["A11", "B12"]  # South Chūgoku and Kōbe, where SRC has a station


def ask(game, question, **body):
    return QUESTIONS[question](game, body)


def edits_of(answer, train):
    return {edit["hex"]: edit for edit in answer["routes"][train]["edits"]}


def test_the_best_run_is_the_engines_and_leaves_the_game_alone():
    game = position("two_trains")
    before = game.position()
    answer, best = ask(game, "best_run"), kaido.best_run(game)
    assert (answer["move"], answer["revenue"]) == (str(best), best.revenue)
    assert TypeAdapter(RailRunAnswer).validate_python(answer, strict=True) == answer
    assert game.position() == before


@pytest.mark.parametrize("kept", [WEST, WEST[::-1]])
def test_a_kept_route_stays_with_its_train_and_the_rest_are_filled_in(kept):
    game = position("two_trains")
    answer = ask(game, "best_run", keep=[[], kept])
    filled, same = answer["routes"]
    assert same["hexes"] == kept
    assert len(filled["stops"]) == 3
    assert after(game, answer["move"]).position()["revenue"] == answer["revenue"] < 210


def test_a_route_is_drawn_from_a_station_one_stop_at_a_time():
    game = position("two_trains")
    assert set(edits_of(ask(game, "routes", routes=[[], []]), 0)) == {"B12", "C11"}
    begun = ask(game, "routes", routes=[["B12"], []])
    assert (begun["move"], begun["forbidden"]["id"]) == (None, "route.ends")
    joined = ask(game, "routes", routes=[edits_of(begun, 0)["A11"]["hexes"], []])
    assert (joined["move"], joined["revenue"]) == ("run 3:A11-B12", 60)


def test_a_stop_that_cannot_be_added_names_the_rule():
    game = position("two_trains")
    shared = ask(game, "routes", routes=[["B12"], WEST])
    assert edits_of(shared, 0)["A11"]["forbidden"]["id"] == "route.track-twice"
    full = ask(game, "routes", routes=[["A11", "B12", "C11"], []])
    assert edits_of(full, 0)["C13"]["forbidden"]["id"] == "route.length"


def test_touching_a_stop_of_a_route_cuts_it_there():
    answer = ask(position("two_trains"), "routes", routes=[["A11", "B12", "C11"], []])
    cuts = {hex: edit["hexes"] for hex, edit in edits_of(answer, 0).items() if edit["shortens"]}
    assert cuts == {"A11": ["B12", "C11"], "B12": WEST, "C11": WEST}


def test_any_chain_of_edits_gives_a_run_that_earns_what_it_says_or_names_its_fault():
    choose, runs = random.Random(5), 0
    for game in wander(position("trade"), seed=5, moves=80):
        if game.position()["step"] != "run":
            continue
        answer = ask(game, "best_run")
        best = answer["revenue"]
        for _ in range(12):
            routes = [route["hexes"] for route in answer["routes"]]
            train = choose.randrange(len(routes))
            edits = [edit for edit in answer["routes"][train]["edits"] if not edit["forbidden"]]
            routes[train] = choose.choice(edits)["hexes"]
            answer = ask(game, "routes", routes=routes)
            if answer["move"] is None:
                assert answer["forbidden"]["id"] in ("route.ends", "route.station")
            elif answer["revenue"]:
                assert (
                    after(game, answer["move"]).position()["revenue"] == answer["revenue"] <= best
                )
                runs += 1
    assert runs > 20


def test_a_route_off_the_track_is_judged_and_not_drawn():
    answer = ask(position("two_trains"), "routes", routes=[["B12", "J8"], WEST])
    assert answer["forbidden"]["id"] == "route.track"
    assert (answer["move"], answer["revenue"], answer["routes"][0]["legs"]) == (None, 60, [])


def test_a_tile_is_valued_by_the_best_run_that_it_allows():
    game = position("mountain")
    answer = ask(game, "tile", move="tile I7 3 0")
    assert (answer["before"], answer["revenue"], answer["supposed"]) == (0, 30, None)
    assert kaido.best_run(after(game, "tile I7 3 0")).revenue == 30


def test_a_corporation_with_no_train_is_supposed_to_have_the_cheapest():
    game = position("station")
    game.undo()
    answer = ask(game, "tile", move="tile I9 5 4")
    assert (answer["supposed"], answer["revenue"]) == ("2", 60)


@pytest.mark.parametrize(
    ("name", "question", "body", "cause"),
    [
        ("mountain", "best_run", {}, "only at the run step"),
        ("two_trains", "tile", {"move": "tile I7 3 0"}, "only at the track step"),
        ("two_trains", "best_run", {"kept": []}, "not 'kept'"),
        ("two_trains", "best_run", {"keep": [WEST, WEST]}, "crossed twice"),
        ("two_trains", "routes", {}, "for each train: 3, 3"),
        ("two_trains", "routes", {"routes": [WEST]}, "for each train: 3, 3"),
        ("two_trains", "routes", {"routes": ["A11-B12", []]}, "a list of hexes"),
        ("two_trains", "routes", {"routes": [["Z99"], []]}, "no hex 'Z99'"),
        ("two_trains", "routes", {"routes": [[["A11"]], []]}, "no hex a list"),
        ("two_trains", "routes", {"routes": [WEST * 500, []]}, "more hex sides"),
        ("mountain", "tile", {"move": 7}, "lays a tile, not 7"),
        ("mountain", "tile", {"move": "pass"}, "lays a tile, not 'pass'"),
        ("mountain", "tile", {"move": "tile D10 4 1"}, "track from one of its stations"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(name, question, body, cause):
    with pytest.raises(KaidoError, match=cause):
        QUESTIONS[question](position(name), body)


def test_a_route_is_drawn_through_a_city_or_around_it():
    game = saved("1830", 0, 375)
    edits = ask(game, "routes", routes=[["H10"], []])["routes"][0]["edits"]
    assert {edit["hexes"][1] for edit in edits if edit["hexes"]} >= {"H12", "(H12)"}
    way = ["H10", "(H12)", "H14", "I15"]
    assert ask(game, "routes", routes=[way, []])["move"] == "run 3:H10-(H12)-H14-I15"


def test_a_privates_tile_is_valued_like_any_other():
    game = saved("18chesapeake", 0, 106)
    answer = ask(game, "tile", move="lay C&OC D2 57 1")
    assert answer["revenue"] == sum(route["revenue"] for route in answer["routes"])
    assert answer["revenue"] >= answer["before"] > 0
