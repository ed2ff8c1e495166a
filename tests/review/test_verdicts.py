from kaido.core.game import move_count
from kaido.review.timeline import Timeline
from kaido.review.verdicts import suspects, verdict
from tests.bots.eighteenxx.positions import second_stock_round
from tests.helpers import played

# One seat decides at 1 and at 4, and could have gone to the farm each time.
MOVES = ["draw 0 1 2", "go 4", "go 6", "go 11", "go 12"]
TIMELINE = Timeline(played("tokaido", 3, ["first_journey"], MOVES), 0)


def judgement(at, value, error, better="go 7"):
    loss = {"value": value, "error": error}
    return {"at": at, "seat": 0, "better": [better], "loss": loss, "suspicion": value}


def listed(*studied):
    return [mistake["at"] for mistake in verdict(TIMELINE, [], list(studied), [])["mistakes"]]


def test_a_loss_within_the_noise_is_no_mistake_and_is_not_counted():
    assert listed(judgement(1, 5.0, 2.0)) == [1]
    noisy = verdict(TIMELINE, [], [judgement(1, 5.0, 3.0)], [])
    assert (noisy["mistakes"], noisy["loss"]["value"]) == ([], 0)


def test_a_trifle_is_counted_and_not_listed():
    small = verdict(TIMELINE, [], [judgement(1, 0.5, 0.01)], [])
    assert (small["mistakes"], small["loss"]) == ([], {"value": 0.5, "error": 0.1})


def test_a_study_overrules_the_screening_which_alone_lists_nothing():
    screened = [judgement(1, 9.0, 1.0)]
    assert verdict(TIMELINE, screened, [], [])["mistakes"] == []
    assert verdict(TIMELINE, screened, [judgement(1, 2.0, 0.5)], [])["loss"]["value"] == 2


def test_the_worst_comes_first():
    assert listed(judgement(1, 2.0, 0.5), judgement(4, 3.0, 0.5)) == [4, 1]


def test_a_share_missed_twice_in_a_stock_round_counts_once():
    moves = ["par YSL 70", "par SHI 80", "buy YSL ipo", "pass", "buy YSL ipo", "pass"]
    timeline = Timeline(played("18tokaido", 2, ["no_corporation_discard"], moves), 0)
    twice = [judgement(3, 50, 5, "buy SHI ipo"), judgement(5, 80, 5, "buy SHI ipo")]
    found = verdict(timeline, [], twice, [])
    assert [mistake["at"] for mistake in found["mistakes"]] == suspects(timeline, twice) == [5]
    assert found["loss"]["value"] == 80


def test_sales_are_explained_by_what_they_pay_for():
    game = second_stock_round()
    at = move_count(game)
    game.play("pass")
    better = judgement(at, 100, 10) | {"better": ["sell YSL 2", "par KAN 70"]}
    [mistake] = verdict(Timeline(game, 0), [], [better], [])["mistakes"]
    assert mistake["reason"].startswith("Sell 2 of YSL. Then start KAN at ¥70.")
