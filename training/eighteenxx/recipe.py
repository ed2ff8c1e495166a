"""One recipe for every railway title."""

import numpy as np

from kaido.bots.eighteenxx.features import NAMES, OWN
from kaido.bots.eighteenxx.policy import HIDDEN, RULES_OF_THUMB, WIDTH
from kaido.bots.eighteenxx.strategy import RailStrategy, weights_of
from kaido.bots.network import Network, load, untrained
from kaido.games import definition
from training.eighteenxx import selfplay
from training.eighteenxx.policy_gradient import PolicyLearner
from training.recipe import BOTS, Recipe, Setup

SCALE = 700.0
_USUAL = {2: 2, 3: 3, 4: 6, 5: 2, 6: 1}  # how often each number of players is drawn


def blank(growth: dict[str, object]) -> Network:
    """A network that corrects nothing, with a policy that plays by the rules of thumb."""
    network = untrained(NAMES, SCALE, hidden=64, second=32)
    policy = np.array(RULES_OF_THUMB.weights, np.float32)
    hidden = policy[:, :WIDTH, :HIDDEN]
    hidden[:] = np.random.default_rng(0).normal(0, 0.3, hidden.shape)
    hidden[:, 0] /= 5  # the rule's score is that much larger than the other inputs
    return Network({**network.about, "growth": growth}, {**network.arrays, "policy": policy})


def setups(title: str) -> list[Setup]:
    """Four players first. About one game in three has an option."""
    found = definition(title)
    plain = [Setup(title, count) for count in found.players for _ in range(_USUAL[count])]
    varied = [
        Setup(title, count, (option.name,))
        for option in found.options
        for count in (option.players or found.players)
        if not option.values() and count in (3, 4)
    ]
    plain.sort(key=lambda setup: setup.players != 4)
    return plain * max(1, round(2 * len(varied) / len(plain))) + varied


def recipe(title: str) -> Recipe:
    weights = BOTS / "eighteenxx" / "weights" / weights_of(title).name
    growth = load(weights, NAMES).about["growth"]
    return Recipe(
        strategy=RailStrategy,
        untrained=blank(growth),
        weights=weights,
        setups=setups(title),
        games=1600,
        play=selfplay.Player(growth),
        # A longer trace would bury each decision's worth under the luck of the later rounds.
        refine=PolicyLearner(growth, trace=0.2),
        trace=0.7,
        linear=len(OWN),
        window=8,
        batch=512,
        replays=6.0,
        rate=0.004,
        linear_penalty=3.0,
        hidden_penalty=0.7,
    )
