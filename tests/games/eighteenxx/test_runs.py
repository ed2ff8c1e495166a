import pickle

import pytest

import kaido
from kaido.games.eighteenxx.runs import past_runs
from tests.games.eighteenxx.exports import CASES, export
from tests.helpers import played


def at_a_run():
    """SRC has three 2 trains, and track from Kobe to Osaka and to the bay."""
    return kaido.load(export(51))


@pytest.mark.parametrize(
    "name", [pytest.param(n, marks=pytest.mark.long) if n[0] == "1" else n for n in CASES]
)
def test_every_best_run_earns_what_the_sites_engine_found(name):
    runs = past_runs(kaido.load(export(name=name)))
    assert [run.best().revenue for run in runs] == CASES[name]["best_runs"]


def test_the_best_run_names_its_routes_and_leaves_the_game_alone():
    game = at_a_run()
    run = kaido.best_run(game)
    assert (run.revenue, str(run)) == (100, "run 2:B12-C11 2:B12-C13")
    route = run.routes[1]
    assert (route.train, route.stops, route.revenue) == ("2", ["B12", "C13"], 50)
    assert game.position() == at_a_run().position()


def test_the_best_run_is_a_move_and_pickles():
    game, run = at_a_run(), pickle.loads(pickle.dumps(kaido.best_run(at_a_run())))
    game.play(run)
    assert (game.record()["moves"][-1], run.revenue) == (str(run), 100)


@pytest.mark.parametrize("keep", [["2:C13-B12"], "2:c13-b12", "run 2:B12-C13", "run none", ()])
def test_routes_to_keep_are_given_as_text(keep):
    assert str(kaido.best_run(at_a_run(), keep=keep)) == "run 2:B12-C11 2:B12-C13"


def test_a_kept_route_stays_though_another_would_earn_more():
    whole = kaido.load(export())
    poor = next(r for r in past_runs(whole) if 0 < r.played.revenue < r.best().revenue)
    game = kaido.load(whole.record() | {"moves": whole.record()["moves"][: poor.at]})
    run = kaido.best_run(game, keep=poor.played.routes)
    assert {str(route) for route in poor.played.routes} <= {str(route) for route in run.routes}


@pytest.mark.parametrize(
    ("keep", "cause"),
    [(["3:B12-C13"], "a train of the corporation's own"), (["B12"], "notation"), (7, "not 7")],
)
def test_routes_to_keep_must_be_legal(keep, cause):
    with pytest.raises(kaido.KaidoError, match=cause):
        kaido.best_run(at_a_run(), keep=keep)


def test_there_is_no_best_run_at_another_step_or_in_another_game():
    with pytest.raises(kaido.KaidoError, match="only at the run step"):
        kaido.best_run(played("18tokaido", 4))
    with pytest.raises(kaido.KaidoError, match="Tokaido has no trains"):
        kaido.best_run(played("tokaido", 3))
    with pytest.raises(kaido.KaidoError, match=r"comes from kaido\.new_game"):
        kaido.best_run("game.json")
