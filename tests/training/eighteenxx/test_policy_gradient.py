import numpy as np
import pytest

from kaido.bots.eighteenxx.policy import HIDDEN, IDLE, WIDTH
from kaido.bots.eighteenxx.position import RUIN
from kaido.bots.levels import strategy
from kaido.bots.network import margins_of
from training.eighteenxx import policy_gradient, selfplay
from training.eighteenxx.policy_gradient import CHOSEN, KIND, SCORE, softmax
from training.recipe import Setup
from training.selfplay import Pairing

NETWORK = strategy("18tokaido").network


@pytest.fixture
def decisions(monkeypatch):
    """Those of one game in which every seat plays the shipped policy."""
    monkeypatch.setattr(selfplay, "_LEANING_EVERY", 1 << 30)
    monkeypatch.setattr(selfplay, "_PLAIN_EVERY", 1 << 30)
    play = selfplay.Player(NETWORK.about["growth"])
    rows, starts, *_ = play(Pairing(Setup("18tokaido", 3), [NETWORK] * 3, seed=4)).notes
    return rows.astype(float), starts


def test_a_rivals_bankruptcy_earns_nothing_for_its_own_sake():
    play = selfplay.Player(NETWORK.about["growth"])
    episode = play(Pairing(Setup("18tokaido", 4), [NETWORK] * 4, seed=4))
    gains = []
    for is_ruined in (False, True):
        episode.notes = episode.notes._replace(is_ruined=is_ruined)
        gains += policy_gradient._advantages(NETWORK, [episode], 0.2)
    assert gains[0] - gains[1] == pytest.approx(margins_of([-RUIN, 0, 0, 0])[1])


def scores_of(weights, rows):
    kinds = rows[:, KIND].astype(int)
    own = weights[np.minimum(kinds, IDLE - 1)]
    sums = np.einsum("ri,rih->rh", rows[:, :WIDTH], own[:, :WIDTH])
    hidden = (np.maximum(sums[:, :HIDDEN], 0) * own[:, WIDTH, :HIDDEN]).sum(1)
    return (sums[:, HIDDEN] + hidden) * (kinds != IDLE)


def test_the_bots_and_the_trainer_score_an_action_alike(decisions):
    rows, starts = decisions
    assert scores_of(NETWORK.arrays["policy"], rows) == pytest.approx(rows[:, SCORE], abs=1e-3)
    assert set(np.add.reduceat(rows[:, CHOSEN], starts)) == {1}


def test_the_gradient_makes_good_choices_likelier_and_bad_ones_rarer(decisions):
    rows, starts = decisions
    weights = NETWORK.arrays["policy"].astype(float)
    owner = np.repeat(np.arange(len(starts)), np.diff(starts, append=len(rows)))
    random = np.random.default_rng(1)
    advantages = random.normal(0, 1e6, len(starts))  # so large that the entropy is negligible

    def objective(weights):
        chances = softmax(scores_of(weights, rows), starts, owner)
        return advantages @ np.log(chances[rows[:, CHOSEN] > 0])

    step = random.normal(0, 1e-7, weights.shape)
    slope = (policy_gradient.gradient(weights, rows, starts, advantages) * step).sum()
    assert (objective(weights + step) - objective(weights - step)) / 2 == pytest.approx(slope, 1e-2)
