import pytest

from tests.games.tokaido.journeys import aki, on, plain, refusal, travelling
from tests.helpers import spelled


@pytest.mark.parametrize(
    ("moves", "coins", "score", "donated"),
    [
        ("draw samurai", 7, 3, 0),
        ("draw kuge", 10, 0, 0),
        ("draw miko", 7, 1, 1),
        ("draw shokunin, draw sumie", 7, 1, 0),
        ("draw annaibito_sea", 7, 1, 0),
    ],
)
def test_what_each_encounter_brings(moves, coins, score, donated):
    player = aki(plain(f"go 3, {moves}"))
    assert (player["coins"], player["score"], player["donated"]) == (coins, score, donated)


def test_umegae_earns_a_coin_and_a_point():
    player = aki(travelling("umegae", "go 3, draw samurai"))
    assert (player["coins"], player["score"]) == (6, 4)


def test_yoshiyasu_keeps_one_of_two():
    game = travelling("yoshiyasu", "go 3, draw kuge samurai")
    assert refusal(game, "keep miko") == "traveller.yoshiyasu"
    assert aki(on(game, "keep kuge"))["encounters"] == ["kuge"]
    assert game.position()["decks"]["encounters"].count("samurai") == 2


def test_two_like_cards_are_one_choice():
    assert spelled(travelling("yoshiyasu", "go 3, draw kuge kuge").legal_moves()) == ["keep kuge"]
