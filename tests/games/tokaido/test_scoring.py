import pytest

from kaido.games.tokaido import scoring
from kaido.games.tokaido.collection import souvenir_points, souvenir_sets
from kaido.games.tokaido.components import MITSUKUNI
from tests.games.tokaido.journeys import plain


def collection(**holdings):
    made = scoring.Collection()
    for name, held in holdings.items():
        setattr(made, name, held)
    return made


def test_a_souvenir_joins_the_largest_set_that_lacks_its_family():
    cards = ["gofu", "koma", "sake", "geta", "sumie", "ocha"]
    assert souvenir_sets(cards) == [["gofu", "sake", "geta", "sumie"], ["koma", "ocha"]]
    assert souvenir_points(cards) == 16 + 4


@pytest.mark.parametrize(
    ("amounts", "points"),
    [([5, 5, 3, 0], [10, 10, 7, 0]), ([1, 2, 3, 4, 5], [2, 2, 4, 7, 10]), ([0, 0], [0, 0])],
)
def test_the_temple_ranks_amounts(amounts, points):
    assert scoring.temple_points(amounts) == points


def test_the_neutral_traveller_takes_a_place_at_the_temple():
    players = [collection(donated=1), collection(donated=3)]
    assert scoring.Awards(players, neutral_donated=2).temple == [4, 10]


def test_an_achievement_goes_to_all_tied_for_most_and_never_for_nothing():
    players = [collection(meals=["fugu"]), collection(meals=["dango", "soba"]), collection()]
    assert scoring.Awards(players).achievements == [["gourmet"], ["gourmet"], []]


def test_mitsukuni_scores_four_for_an_achievement():
    players = [collection(tile=MITSUKUNI, springs=["2"], sections=[3, 0, 0], firsts=["paddy"])]
    assert scoring.sheet(players, scoring.Awards(players)) == [[6, 3, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0]]


def test_achievements_break_a_tie():
    players = [collection(springs=["3"]), *[collection(sections=[0, 3, 0])] * 2]
    assert scoring.ranks(players, scoring.Awards(players)) == [1, 2, 2]


def test_a_stopped_game_has_its_awards():
    game = plain("go 2, donate 1")
    assert game.scores() == [1, 0, 0]
    game.play("stop")
    assert game.scores() == [11, 0, 0]
