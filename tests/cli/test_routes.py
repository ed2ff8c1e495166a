import json

import kaido
from tests.games.eighteenxx.exports import CASES, export


def half_a_run():
    """SRC could earn 100 after move 51, and earns 50."""
    game = kaido.load(export(51))
    game.play("run 2:B12-C13")
    return game.record()


def test_it_shows_each_run_beside_the_best_and_what_was_left(command, saved):
    status, out, _ = command("routes", saved(half_a_run()))
    rows = [line.split() for line in out.splitlines()]
    assert status == 0
    assert ["OR", "2.1", "SRC", "51", "50", "100", "50"] in rows
    assert ["SRC", "1", "50", "100", "50"] in rows


def test_its_json_holds_every_run_and_each_corporations_sums(command, saved):
    facts = json.loads(command("routes", saved(export()), "--json")[1])
    assert [run["best"]["revenue"] for run in facts["runs"]] == CASES["0000"]["best_runs"]
    left = sum(run["best"]["revenue"] - run["played"]["revenue"] for run in facts["runs"])
    assert sum(total["left"] for total in facts["corporations"].values()) == left > 0


def test_at_a_move_it_shows_the_best_routes_and_those_played(command, saved):
    _, out, _ = command("routes", saved(half_a_run()), "--at", 51)
    assert "Best: 100" in out
    assert "run 2:B12-C11 2:B12-C13" in out
    assert "Played: 50" in out


def test_it_finds_the_best_run_where_the_file_ends(command, saved):
    path = saved(export(51))
    facts = json.loads(command("routes", path, "--at", 51, "--json")[1])
    assert (facts["corporation"], facts["played"], facts["best"]["revenue"]) == ("SRC", None, 100)
    assert "add --at 51" in command("routes", path)[1]


def test_at_another_step_it_names_the_nearest_runs(command, saved):
    complaint = "kaido: No trains are to run after move 55. Try --at 51 or --at 60.\n"
    assert command("routes", saved(export()), "--at", 55) == (1, "", complaint)


def test_another_game_has_no_routes(command, saved):
    path = saved(kaido.new_game("yokohama", 2, seed=1).record())
    assert command("routes", path) == (1, "", "kaido: Yokohama has no trains to run.\n")
