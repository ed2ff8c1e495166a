import copy
import pickle
import random
import zlib

import numpy as np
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


def check_both_ways(env, allowed):
    assert [env.action(env.move(action)) for action in allowed] == list(allowed)
    for move in own_moves(env.game):
        played, acted = env.game.copy(), env.game.copy()
        played.play(move)
        acted.play(env.move(env.action(str(move))))
        assert played.record()["moves"][-3:] == acted.record()["moves"][-3:]


def play_through(env, seed):
    env.reset(seed=seed)
    choose, rewards = random.Random(seed).choice, {}
    for agent in env.agent_iter():
        observation, reward, ended, capped, info = env.last()
        assert env.observation_space(agent).contains(observation)
        if ended or capped:
            rewards[agent] = reward
            ranks = env.game.ranks()
            winners = ranks.count(1)
            due = 1 / winners if info["rank"] == 1 else -1 / (len(ranks) - winners)
            assert reward == pytest.approx(due if winners < len(ranks) else 0)
            env.step(None)
            continue
        allowed = observation["action_mask"].nonzero()[0]
        stems = {env.actions[action].partition(" at ")[0] for action in allowed}
        assert len(stems) == len(own_moves(env.game))
        if choose(range(10)) == 0:
            check_both_ways(env, allowed)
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


def test_crossroads_plays_through():
    for seed in range(3):
        play_through(kaido.env("tokaido", 3, ["crossroads"]), seed)


def advanced(env, steps, seed=1):
    env.reset(seed=seed)
    choose = random.Random(seed).choice
    for _ in range(steps):
        env.step(choose(env.last()[0]["action_mask"].nonzero()[0]))
    return env


@pytest.mark.parametrize(
    ("name", "options"), [("tokaido", []), ("tokaido", ["crossroads"]), ("yokohama", [])]
)
def test_an_observation_holds_no_secret_of_another_seat(name, options):
    env, hidden = kaido.env(name, 3, options), 0
    env.reset(seed=1)
    choose = random.Random(1).choice
    for step in range(150):
        if env.game.is_over:
            env.reset()
        for seat in range(3):
            sample, other = env.game.sample(seat, step), (seat + 1) % 3
            seen = [env.encoder.observe(game, seat) for game in (env.game, sample)]
            assert all(np.array_equal(seen[0][key], seen[1][key]) for key in seen[0])
            theirs = [
                env.encoder.observe(game, other)["observation"] for game in (env.game, sample)
            ]
            hidden += not np.array_equal(*theirs)
        allowed = env.last()[0]["action_mask"].nonzero()[0]
        env.step(choose(allowed[:3]))
    assert hidden


@pytest.mark.parametrize("name", NAMES)
def test_each_feature_has_a_name_of_its_own(name):
    env = advanced(kaido.env(name), 5)
    assert len(set(env.features)) == len(env.observe("player_0")["observation"])
    assert env.state_space.contains(env.state())


def test_features_are_what_their_names_say():
    env = advanced(kaido.env("1830", 3), 120)
    seen = dict(zip(env.features, env.observe("player_1")["observation"], strict=True))
    position = env.game.position()
    assert [seen[f"player.{n}.worth"] for n in (2, 0, 1)] == env.game.scores()
    assert seen["bank"] == position["bank"]


@pytest.mark.parametrize("name", ["18tokaido", "yokohama"])
def test_an_observation_owes_nothing_to_the_earlier_ones(name):
    env, other = advanced(kaido.env(name), 0), kaido.encoder(name)
    choose, start = random.Random(1).choice, env.game.copy()
    while env.agents and not env.game.is_over and len(env.game.record()["moves"]) < 600:
        seen = env.last()[0]
        other.observe(start)
        assert np.array_equal(seen["observation"], other.observe(env.game)["observation"])
        env.step(choose(seen["action_mask"].nonzero()[0]))


def test_a_named_price_goes_to_the_nearest_action():
    env = advanced(kaido.env("1830", 4), 0)
    assert env.actions[env.action("bid CS 190")] == "bid CS at 25%"
    with pytest.raises(kaido.IllegalMove, match="bid"):
        env.action("bid CS 1")


def test_it_starts_from_a_record_of_its_own_set_up():
    record = advanced(kaido.env("yokohama", 2), 30).game.record()
    env = kaido.env("yokohama", 2)
    env.reset(seed=5, options={"record": record})
    assert env.game.record() == record
    assert env.agent_selection == f"player_{env.game.to_move}"
    with pytest.raises(kaido.KaidoError, match="is for yokohama for 3 players"):
        kaido.env("yokohama", 3).reset(options={"record": record})


def test_opponents_move_by_themselves_and_repeat_with_the_seed():
    def record():
        env = kaido.env("tokaido", 3, opponents={0: "random", 2: kaido.bot("random", 1)})
        env.reset(seed=1)
        for agent in env.agent_iter():
            observation, _, ended, _, _ = env.last()
            assert agent == "player_1"
            env.step(None if ended else observation["action_mask"].argmax())
        assert env.game.is_over
        return env.game.record()

    assert record() == record()


@pytest.mark.parametrize(
    ("opponents", "cause"),
    [
        (["easy"], "by seat"),
        ({1: "genius"}, "no bot"),
        ({1: "mine:Bot"}, "a level or an object"),
        ({0: "easy", 1: "easy"}, "none is left"),
        ({2: "easy"}, "seat"),
    ],
)
def test_opponents_that_cannot_sit_are_refused(opponents, cause):
    with pytest.raises(kaido.KaidoError, match=cause):
        kaido.env("tokaido", 2, opponents=opponents)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize("name", ["18tokaido", "tokaido", "yokohama"])
def test_a_copy_plays_on_alike_and_apart(name, clone):
    env = advanced(kaido.env(name, 3, opponents={2: "easy"}), 6)
    twin, before = clone(env), env.game.record()
    action = env.last()[0]["action_mask"].argmax()
    twin.step(action)
    assert env.game.record() == before
    env.step(action)
    assert env.game.record() == twin.game.record()
    env.reset()
    twin.reset()
    assert np.array_equal(env.state(), twin.state())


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
