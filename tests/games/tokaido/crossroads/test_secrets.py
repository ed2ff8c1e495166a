import random
from collections import Counter

import pytest

import kaido
from tests.games.tokaido.journeys import crossroads, on
from tests.games.tokaido.test_secrets import check_samples


def amulets_of_aki(game, seat):
    samples = (game.sample(seat, seed) for seed in range(300))
    return Counter(card for each in samples for card in each.position()["players"][0]["amulets"])


def test_an_unseen_amulet_is_any_of_the_six_and_one_missing_from_a_seen_pile_is_known():
    game = crossroads("go 2, choose amulet, buy health, go 9, choose amulet, pass")
    assert list(amulets_of_aki(game, 2).values()) == pytest.approx([50] * 6, abs=20)
    assert amulets_of_aki(game, 1) == {"health": 300}


def test_an_amulet_that_another_has_shown_was_not_in_this_hand():
    game = crossroads("go 9, choose amulet, buy health, go 2, choose amulet, buy fortune")
    on(game, "go 4, choose paddy, use fortune, draw 2")
    assert len(amulets_of_aki(game, 2)) == 5
    assert "fortune" not in amulets_of_aki(game, 2)


def test_the_log_names_a_secret_card_only_to_its_buyer_until_the_end():
    game = crossroads("go 3, choose calligraphy, buy foresight")
    assert game.log(0)[-1] == "Aki buys the calligraphy Foresight for 1 coin"
    assert game.log(1)[-2:] == [
        "Aki looks through the calligraphy",
        "Aki buys a calligraphy for 1 coin",
    ]
    assert "Aki shows the calligraphy Foresight: 12 points" in on(game, "stop").log(1)


@pytest.mark.parametrize("games", [3, pytest.param(150, marks=pytest.mark.long)])
def test_samples_fit_games_in_which_amulets_change_hands_often(games):
    for seed in range(games):
        dice, players = random.Random(seed), 5 - seed % 4
        game = kaido.new_game("tokaido", players, ["crossroads"], seed=seed)
        while not game.is_over:
            moves = [str(move) for move in game.legal_moves()]
            eager = [
                m for m in moves if m.startswith("use") or " with " in m or m == "choose amulet"
            ]
            game.play(dice.choice(eager or moves[:2]))
            if not game.is_over and dice.random() < 0.08:
                check_samples(game, dice.choice([None, *range(players)]), seed)
