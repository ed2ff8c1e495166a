import random
import zlib

import pytest
from pettingzoo.test import api_test, seed_test

import kaido
from kaido.bots.levels import own_moves
from kaido.games import NAMES
from tests.conformance.setups import EVERY_SETUP

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")  # PettingZoo's advice on masks


@pytest.mark.parametrize("name", NAMES)
def test_it_passes_pettingzoo_s_own_tests(name):
    api_test(kaido.env(name), num_cycles=100)
    seed_test(lambda: kaido.env(name), num_cycles=50)


def play_through(env, seed):
    env.reset(seed=seed)
    choose, rewards = random.Random(seed).choice, {}
    for agent in env.agent_iter():
        observation, reward, ended, capped, info = env.last()
        assert env.observation_space(agent).contains(observation)
        if ended or capped:
            rewards[agent] = reward
            assert (reward > 0) == (info["rank"] == 1) or reward == 0
            env.step(None)
            continue
        allowed = observation["action_mask"].nonzero()[0]
        stems = {env.actions[action].partition(" at ")[0] for action in allowed}
        assert len(stems) == len(own_moves(env.game))
        env.step(choose(allowed))
    assert len(rewards) == len(env.possible_agents)
    assert sum(rewards.values()) == pytest.approx(0)


@pytest.mark.parametrize("name", NAMES)
def test_the_mask_holds_each_move_that_needs_no_seller_and_rewards_cancel(name):
    play_through(kaido.env(name, players=2), seed=1)


@pytest.mark.long
@pytest.mark.parametrize("setup", EVERY_SETUP, ids=str)
def test_every_set_up_plays_through(setup):
    play_through(kaido.env(setup.game, setup.players, setup.options), seed=2)


def test_a_masked_action_is_refused():
    env = kaido.env("tokaido")
    env.reset(seed=1)
    with pytest.raises(kaido.IllegalMove, match="mask"):
        env.step(env.actions.index("go 54"))


def fingerprint(name):
    """Of the actions' order, and of what seat 0 observes after a fixed opening."""
    env = kaido.env(name)
    env.reset(seed=1)
    for step in range(40):
        allowed = env.last()[0]["action_mask"].nonzero()[0]
        env.step(allowed[(step + 1) % min(len(allowed), 3)])
    numbers = env.observe(env.possible_agents[0])["observation"].tolist()
    return len(env.actions), len(numbers), zlib.crc32(repr((list(env.actions), numbers)).encode())


# A trained model depends on the place of each action and number, so these never change.
LAYOUTS = {
    "18tokaido": (4063, 1903, 4070430279),
    "tokaido": (2417, 695, 3194709850),
    "yokohama": (636, 2489, 2550091167),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_actions_and_observations_keep_their_places(name):
    assert fingerprint(name) == LAYOUTS[name]
