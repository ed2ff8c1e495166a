"""The loop, on a game that takes no time: Nim, in which a multiple of three stones loses."""

from dataclasses import replace
from itertools import islice
from random import Random

import numpy as np
import pytest
from distributed import LocalCluster
from typer import Typer
from typer.testing import CliRunner

from kaido.bots.network import Value, load, outcome, untrained
from training import matches
from training.__main__ import main
from training.recipe import Recipe, Setup
from training.selfplay import Episode, Pairing, play
from training.trainer import Trainer
from training.workers import run_games
from training.yokohama import RECIPE as YOKOHAMA

FEATURES = ["baseline", "phase", "faces a multiple of three"]


def rows(stones, to_move):
    return np.array([[0, 0, seat == to_move and stones % 3 == 0] for seat in range(2)], np.float32)


def nim(pairing):
    random, episode, seat = Random(pairing.seed), Episode(Value([], [])), 0
    stones = random.randint(6, 11)
    while stones > 2:
        left = random.sample([stones - 1, stones - 2], 2)
        after = np.array([rows(each, 1 - seat) for each in left])
        margins = [value.margins[seat] for value in pairing.seats[seat].values_of_rows(after)]
        stones, seat = left[np.argmax(margins)], 1 - seat
        episode.reached.append(rows(stones, seat))
        episode.clocks.append(len(episode.clocks) / 2)
    episode.result = outcome([float(each == seat) for each in range(2)], [seat])
    return episode


def trainer(tmp_path, folder="checkpoint", **changes):
    blank, weights = untrained(FEATURES, 1.0, hidden=4, second=4), tmp_path / "network.npz"
    recipe = Recipe(
        None, blank, weights, [Setup("nim", 2)], games=100, batch=256, rate=0.05, **changes
    )
    return Trainer(recipe, tmp_path / folder, "make train ARGS=nim", lambda p: list(map(nim, p)))


def test_it_learns_and_promotes_only_a_network_that_wins(tmp_path):
    generations = trainer(tmp_path).generations()
    assert next(generations).gauge is None
    assert not (tmp_path / "network.npz").exists()
    second, third = islice(generations, 2)
    assert second.match.wins > 0.7
    assert second.gauge.margin > 0.3
    assert (third.match.margin, third.gauge) == (0, None)  # both now play perfectly
    about = load(tmp_path / "network.npz", FEATURES).about
    assert (about["games"], about["commands"]) == (100, ["make train ARGS=nim"])
    assert [point["games"] for point in about["curve"]] == [100]


def test_a_resumed_run_goes_on_as_an_unbroken_one(tmp_path):
    (tmp_path / "whole").mkdir()
    *_, unbroken = islice(trainer(tmp_path / "whole").generations(), 4)
    list(islice(trainer(tmp_path).generations(), 2))
    *_, resumed = islice(trainer(tmp_path).generations(), 2)
    assert resumed == unbroken


def test_without_a_checkpoint_it_goes_on_from_the_shipped_network(tmp_path):
    list(islice(trainer(tmp_path).generations(), 2))
    assert next(trainer(tmp_path, "elsewhere").generations()).games == 200


def test_old_games_leave_the_replay(tmp_path):
    list(islice(trainer(tmp_path, window=2).generations(), 4))
    assert len(list(tmp_path.glob("checkpoint/games-*/*.npz"))) == 2


@pytest.mark.parametrize(("gaps", "won"), [([3, 5, 4], True), ([9, -8, 2], False), ([0, 0], False)])
def test_a_match_is_won_by_more_than_its_error(gaps, won):
    results = [outcome([gap * side, 0], [int(gap * side < 0)]) for gap in gaps for side in (1, -1)]
    assert matches.verdict([Episode(result) for result in results]).is_won == won


def test_a_real_game_is_played_with_a_rival_of_another_style():
    episode = play(YOKOHAMA, Pairing(Setup("yokohama", 2), [YOKOHAMA.untrained, 0], seed=1))
    assert sum(episode.result.chances) == 1
    assert 10 < len(episode.reached) == len(episode.clocks) < 40
    assert episode.intended
    assert all(np.isfinite(rows).all() for rows in episode.reached)


def test_two_processes_play_the_same_games_as_one():
    pairings = [Pairing(Setup("yokohama", 2), [YOKOHAMA.untrained] * 2, seed) for seed in (1, 2)]
    here, there = (run_games("yokohama", jobs, pairings) for jobs in (1, 2))
    assert [each.result.margins for each in here] == [each.result.margins for each in there]


def test_an_unknown_game_is_refused():
    app = Typer()
    app.command()(main)
    result = CliRunner().invoke(app, ["chess"])
    assert result.exit_code == 2
    assert "no recipe for chess" in result.output


@pytest.mark.long
def test_a_dask_cluster_trains_the_same_network(tmp_path, monkeypatch):
    recipe = replace(YOKOHAMA, weights=tmp_path / "network.npz")
    monkeypatch.setattr("training.__main__.recipe_of", lambda game: recipe)
    # Two threads, since joblib does a one-thread cluster's work itself.
    with LocalCluster(
        n_workers=1, threads_per_worker=2, host="127.0.0.1", dashboard_address=None
    ) as cluster:
        main("yokohama", 1, 4, None, tmp_path / "there", -1, cluster.scheduler_address)
        assert cluster.scheduler.n_tasks > 0
    main("yokohama", 1, 4, None, tmp_path / "here", 1, None)
    here, there = (load(tmp_path / f / "learner.npz", FEATURES) for f in ("here", "there"))
    assert here.about["games"] == 4
    assert (here.arrays["own"] == there.arrays["own"]).all()
