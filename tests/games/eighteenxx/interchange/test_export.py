import json

import pytest

import kaido
from tests.games.eighteenxx.exports import EVERY_CASE, export
from tests.helpers import played

# The site's engine was free to choose other copies of tiles and trains, and other rotations.
SAME = ["type", "entity_type", "id", "shares", "percent", "price", "share_price", "slot", "kind"]
SAME += ["company", "corporation", "hex", "target", "tokener", "variant"]


def written(game):
    return json.loads(json.dumps(kaido.export(game, "18xx.games")))


def essentials(data):
    names = {player["id"]: player["name"] for player in data["players"]}
    return [
        {field: action.get(field) for field in SAME}
        | {"entity": names.get(action["entity"], action["entity"])}
        | {"revenue": sum(route["revenue"] for route in action.get("routes", ()))}
        for action in data["actions"]
    ]


@pytest.mark.parametrize("name", EVERY_CASE)
def test_an_export_has_the_actions_that_the_site_wrote(name):
    data = written(kaido.load(export(name=name)))
    assert essentials(data) == essentials(export(name=name))
    assert (data["status"], list(data["result"].values())) == (
        "finished",
        EVERY_CASE[name]["scores"],
    )


@pytest.mark.parametrize(
    "seeds", [range(4), pytest.param(range(4, 300), marks=pytest.mark.long)], ids=["few", "many"]
)
def test_a_random_game_comes_back_from_its_export(seeds):
    options = [[], ["waterfall_auction"], ["snake_draft", "newbie_rules"], ["limited_express"]]
    for seed in seeds:
        start = kaido.new_game("18tokaido", 2 + seed % 3, options[seed % 4], seed=seed)
        game = kaido.playout(start, seed)
        assert kaido.load(written(game)).record() == game.record()


@pytest.mark.parametrize("title", ["18chesapeake", "1889", "1830"])
@pytest.mark.parametrize(
    "seeds", [range(1), pytest.param(range(1, 60), marks=pytest.mark.long)], ids=["one", "many"]
)
def test_a_random_game_of_any_title_comes_back_too(title, seeds):
    for seed in seeds:
        game = kaido.playout(kaido.new_game(title, 2 + seed % 5, seed=seed), seed)
        assert kaido.load(written(game)).record() == game.record()


def test_an_export_has_the_description_without_which_the_site_cannot_list_it():
    assert written(played("18tokaido", 4))["description"] == ""


@pytest.mark.parametrize("id", ["SRC", "KAN", "ARC", "NRC", "SHI", "NAN"])
def test_the_seed_removes_the_corporation_that_was_drawn(id):
    data = written(played("18tokaido", 2, moves=[f"draw {id}"]))
    assert (data["status"], kaido.load(data).record()["moves"]) == ("active", [f"draw {id}"])


def test_a_stopped_game_ends_with_end_game():
    data = written(played("18tokaido", 4, moves=["par YSL 80", "stop"]))
    assert [action["type"] for action in data["actions"]] == ["par", "end_game"]


def test_a_route_is_written_from_stop_to_stop():
    routes = written(kaido.load(export(52)))["actions"][-1]["routes"]
    assert [(route["connections"], route["nodes"], route["revenue"]) for route in routes] == [
        ([["B12", "C11"]], ["B12-0", "C11-0"], 50),
        ([["B12", "C13"]], ["B12-0", "C13-0"], 50),
    ]


@pytest.mark.parametrize(
    ("game", "format", "cause"),
    [
        (("18tokaido", 4, ["dividends:1846"]), "18xx.games", "has no option dividends:1846"),
        (("18tokaido", 2), "18xx.games", "before the draws"),
        (("1889", 3, ["beginner_game"], ["draw DR", "stop"]), "18xx.games", "before the draws"),
        (("tokaido", 3), "18xx.games", "18xx.games does not play Tokaido."),
        (("18tokaido", 4), "bga", "not to 'bga'"),
    ],
)
def test_what_the_site_could_not_play_is_not_exported(game, format, cause):
    with pytest.raises(kaido.KaidoError, match=cause):
        kaido.export(played(*game), format)
