import pytest

import kaido
from kaido.review.puzzles import judged
from tests.games.eighteenxx.exports import export
from tests.helpers import played
from tests.review.games import IN_A_HURRY, opening, records

HURRIED = played("tokaido", 3, ["first_journey"], IN_A_HURRY)


def listed(at, played, better, loss=10):
    return {"at": at, "played": played, "better": better, "loss": {"value": loss, "error": 0}}


@pytest.mark.parametrize(
    ("move", "outcome"),
    [("go 1", "solved"), ("GO  1", "solved"), ("go 14", "repeated"), ("go 9", "improved")],
)
def test_a_walk_is_judged_between_the_mistake_and_the_better_move(move, outcome):
    assert judged(HURRIED, listed(1, ["go 14"], ["go 1"]), [move], 0.02)["outcome"] == outcome


def test_a_move_worse_than_the_mistake_is_no_better():
    assert judged(HURRIED, listed(1, ["go 6"], ["go 1"]), ["go 14"], 0.02)["outcome"] == "no_better"


def test_an_illegal_try_is_refused_by_its_rule():
    with pytest.raises(kaido.IllegalMove):
        judged(HURRIED, listed(1, ["go 14"], ["go 1"]), ["go 20"], 0.02)


def test_a_yokohama_turn_is_judged_only_when_it_is_whole():
    record = records("yokohama")[0]
    at = next(at for at, move in enumerate(record["moves"]) if move.startswith("keep")) + 2
    idle, useful = ["place none", "home", "end"], ["place bank", "place bank", "go bank", "end"]
    game, mistake = opening(record, at), listed(at, idle, useful)
    assert judged(game, mistake, useful[:3], 0.02) is None
    assert judged(game, mistake, useful, 0.02)["outcome"] == "solved"


def test_a_run_is_judged_exactly():
    game, short = kaido.load(export(51)), "run 2:B12-C13"
    mistake = listed(51, [short], ["run 2:B12-C11 2:B12-C13"], 30)
    assert judged(game, mistake, ["run"], 1)["outcome"] == "solved"
    assert judged(game, mistake, [short], 1) == {
        "outcome": "repeated",
        "shortfall": {"value": 30, "error": 0},
    }
