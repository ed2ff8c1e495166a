import numpy as np
import pytest

from kaido.bots.network import Value
from tests.bots.test_network import random_network, random_rows
from training import replay
from training.learning import CHANCE, MARGIN, Pass, learn, mover
from training.recipe import Setup
from training.selfplay import Episode, Pairing, play
from training.yokohama import RECIPE as YOKOHAMA


@pytest.mark.parametrize("players", [2, 5])
def test_the_trainer_computes_what_the_bots_compute(players):
    network, rows = random_network(), random_rows(4, players)
    played = [(value.chances, value.margins) for value in network.values_of_rows(rows)]
    trained = Pass(network.arrays, network.scale, rows).values()
    assert trained == pytest.approx(np.array(played).transpose(0, 2, 1), abs=1e-4)


def test_the_gradients_are_those_of_the_losses():
    network, rows = random_network(), random_rows(5, 3)
    weights = {name: array.astype(float) for name, array in network.arrays.items()}
    targets = Pass(random_network(seed=5).arrays, network.scale, rows).values().astype(float)
    start = Pass(weights, network.scale, rows)
    aim = targets[..., MARGIN] / start.to_margin

    def loss():
        now = Pass(weights, network.scale, rows)
        scores = start.plain + now.scores - now.plain  # each loss takes the earlier parts as given
        logits = np.log(now.chances) + now.slope * (start.scores - now.scores)
        logs = logits - np.log(np.exp(logits).sum(1, keepdims=True))
        squares = ((now.plain - aim) ** 2 + (scores - aim) ** 2) / 2
        return (squares - targets[..., CHANCE] * logs).mean()

    for name, gradient in start.gradients(targets).items():
        nudge = np.random.default_rng(1).normal(0, 1e-6, gradient.shape)
        before = loss()
        weights[name] += nudge
        assert loss() - before == pytest.approx((gradient * nudge).sum(), rel=0.01), name
        weights[name] -= nudge


def test_a_return_counts_an_exploring_step_as_the_best_one_would_have_gone():
    rows = np.zeros((2, 3))
    episode = Episode(Value([1, 0], [10, -10]), [0.0, 1.0, 3.0], [rows] * 3, {1: rows})
    (games,) = replay.packed([episode, episode])

    def values(*margins):
        return np.array([[[0, margin], [0, -margin]] for margin in margins * 2], float)

    returns = games.returns(values(1, 2, 6), values(5), trace=0.5)[:, 0, MARGIN]
    # The second step: 6 + 0.5 ** 2 * (10 - 6). The first: the 5 intended, + 0.5 * (7 - 2).
    assert list(returns) == [7.5, 7, 10] * 2


@pytest.mark.long
def test_pytorch_learns_what_numpy_learns():
    pytest.importorskip("torch")
    blank = YOKOHAMA.untrained
    sets = replay.packed([play(YOKOHAMA, Pairing(Setup("yokohama", 2), [blank] * 2, seed=1))])
    plain, other = (
        learn(blank, YOKOHAMA, sets, 1, np.random.default_rng(0), mover(device)).arrays
        for device in (None, "cpu")
    )
    assert plain["heads"].any()
    for name, array in plain.items():
        assert other[name] == pytest.approx(array, abs=1e-5), name
