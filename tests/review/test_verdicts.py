from kaido.review import verdicts
from kaido.review.timeline import Timeline
from tests.helpers import played

# One seat decides at 1 and at 4, and could have gone to the farm each time.
MOVES = ["draw 0 1 2", "go 4", "go 6", "go 11", "go 12"]
TIMELINE = Timeline(played("tokaido", 3, ["first_journey"], MOVES), 0)


def judgement(at, value, error, other="go 7", chance=0.0, is_best=False):
    return {
        "at": at,
        "seat": 0,
        "other": [other],
        "is_best": is_best,
        "loss": {"value": value, "error": error},
        "chance_loss": {"value": chance, "error": 0.01},
        "chance": 0.3,
    }


def listed(*studied):
    return verdicts.mistakes(TIMELINE, list(studied))


def test_a_loss_within_the_noise_is_no_mistake_and_is_not_counted():
    assert listed(judgement(1, 5.0, 2.0)) == [1]
    assert listed(judgement(1, 5.0, 3.0)) == []
    assert verdicts.clear_losses(TIMELINE, [judgement(1, 5.0, 3.0)])["value"] == 0


def test_a_trifle_is_counted_and_not_listed():
    small = judgement(1, 0.5, 0.01)
    assert listed(small) == []
    assert verdicts.clear_losses(TIMELINE, [small]) == {"value": 0.5, "error": 0.1}


def test_the_worst_comes_first():
    assert listed(judgement(1, 2.0, 0.5), judgement(4, 3.0, 0.5)) == [4, 1]


def test_the_chance_to_win_outweighs_the_lead():
    throws_the_win, secures_it = judgement(1, 0, 1, chance=0.3), judgement(4, 4, 1, chance=-0.1)
    assert listed(throws_the_win, secures_it) == [1]


def test_a_best_move_is_the_search_s_own_and_clearly_beats_the_obvious_one():
    good, lucky = judgement(1, -4, 1, is_best=True), judgement(4, -4, 1)
    assert verdicts.best_moves(TIMELINE, [good, lucky]) == [1]
    assert verdicts.best_moves(TIMELINE, [judgement(1, -4, 3, is_best=True)]) == []
    assert listed(judgement(1, 4, 1, is_best=True)) == []


def test_a_share_missed_twice_in_a_stock_round_counts_once():
    moves = ["par YSL 70", "par SHI 80", "buy YSL ipo", "pass", "buy YSL ipo", "pass"]
    timeline = Timeline(played("18tokaido", 2, ["no_corporation_discard"], moves), 0)
    twice = [judgement(3, 50, 5, "buy SHI ipo"), judgement(5, 80, 5, "buy SHI ipo")]
    assert verdicts.mistakes(timeline, twice) == verdicts.suspects(timeline, twice) == [5]
    assert verdicts.clear_losses(timeline, twice)["value"] == 80
