import pytest

from kaido.games.yokohama.scoring import Tally, country_points, final_scores, ranks_of


def tally(church=(), customs=(), technologies=(), **leftovers):
    counts = {"agents": 0, "imports": 0, "yen": 0, "goods": 0} | leftovers
    return Tally(0, list(church), list(customs), list(technologies), {}, **counts)


def points(category, *tallies, passive_dummy=False):
    return [score[category] for score in final_scores(list(tallies), passive_dummy)]


def test_of_two_with_as_many_assistants_the_one_further_right_is_ahead():
    assert points("church", tally([5, 6]), tally([4, 8]), tally([11])) == [3, 6, 0]


def test_a_lone_participant_takes_one_place():
    assert points("customs", tally(), tally(customs=[1]), tally()) == [0, 8, 0]


def test_of_equal_productions_the_lower_seat_is_ahead():
    tallies = tally(technologies=[3]), tally(technologies=[6]), tally(technologies=[3, 3])
    assert points("technology", *tallies) == [0, 10, 5]


@pytest.mark.parametrize(("passive", "expected"), [(False, [0, 10]), (True, [5, 10])])
def test_the_dummy_takes_a_place_unless_it_is_passive(passive, expected):
    tallies = tally(technologies=[3, 4]), tally(technologies=[3, 5])
    assert points("technology", *tallies, passive_dummy=passive) == expected


def test_countries_score_in_sets():
    assert country_points([3, 2, 1, 1, 1]) == 12 + 2 + 0


def test_leftovers_round_down():
    assert points("total", tally(agents=1, imports=2, yen=5, goods=8), tally()) == [7, 0]


def test_ranks_are_never_shared():
    assert ranks_of([50, 70, 50]) == [2, 1, 3]
