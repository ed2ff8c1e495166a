import pickle
from importlib.resources import files

import numpy as np
import pytest

from kaido.bots.network import Network, load, untrained

FEATURES = ["baseline", "phase", "coins", "cards"]


def random_network(seed=1):
    random, blank = np.random.default_rng(seed), untrained(FEATURES, 10.0, hidden=6, second=5)
    arrays = {n: random.normal(0, 0.4, a.shape).astype(np.float32) for n, a in blank.arrays.items()}
    return Network(blank.about, {**arrays, "deviation": np.abs(arrays["deviation"]) + 1})


def random_rows(positions, players, seed=2):
    return np.random.default_rng(seed).random((positions, players, len(FEATURES)), np.float32)


def margins(network, rows):
    return np.array([value.margins for value in network.values_of_rows(rows)])


def test_an_untrained_network_gives_the_baseline_s_margins():
    rows = np.array([[[30, 0, 5, 1], [20, 0, 9, 2], [10, 0, 0, 3]]], np.float32)
    (value,) = untrained(FEATURES, 10.0).values_of_rows(rows)
    assert value.margins == pytest.approx([15, 0, -15])
    assert value.chances == pytest.approx([0.665, 0.245, 0.09], abs=0.001)


@pytest.mark.parametrize("players", [2, 6])
def test_seats_are_treated_alike(players):
    network, rows = random_network(), random_rows(3, players)
    assert margins(network, rows[:, ::-1]) == pytest.approx(
        margins(network, rows)[:, ::-1], abs=1e-4
    )


def test_a_network_comes_back_from_its_file_and_from_another_process(tmp_path):
    network, rows = random_network(), random_rows(3, 4)
    network.save(tmp_path / "n.npz")
    for twin in (load(tmp_path / "n.npz", FEATURES), pickle.loads(pickle.dumps(network))):
        assert (margins(twin, rows) == margins(network, rows)).all()


def test_features_are_matched_by_name_and_a_new_one_changes_nothing(tmp_path):
    network, rows = random_network(), random_rows(3, 4)
    network.save(tmp_path / "n.npz")
    twin = load(tmp_path / "n.npz", ["baseline", "phase", "cards", "new", "coins"])
    assert margins(twin, rows[..., [0, 1, 3, 0, 2]]) == pytest.approx(
        margins(network, rows), abs=1e-4
    )


def test_a_file_that_needs_pickle_is_refused(tmp_path):
    np.savez(tmp_path / "n.npz", about=np.array([{}], object))
    with pytest.raises(ValueError, match="pickle"):
        load(tmp_path / "n.npz", FEATURES)


def test_shipped_networks_are_small_and_name_the_command_that_made_them():
    packages = [each for each in files("kaido.bots").iterdir() if each.is_dir()]
    paths = [path for each in packages for path in each.iterdir() if path.name.endswith(".npz")]
    assert paths
    for path in paths:
        assert len(path.read_bytes()) < 2_000_000
        about = load(path, FEATURES).about
        assert about["commands"][0].startswith("make train ARGS=")
        assert about["curve"][-1]["games"] == about["games"]
