import json
from pathlib import Path

import kaido
from kaido.review.turning_points import swings
from tests.helpers import played
from tests.review.games import IN_A_HURRY, records, reviewed

FAULTS = Path(__file__).parents[1] / "records" / "faults"


def chart(*shares, when=None):
    return [
        {"at": at, "when": when or str(at), "scores": [0, 0], "chances": [share, 1 - share]}
        for at, share in enumerate(shares)
    ]


def spans(moments):
    return [(first, last) for _, first, last in swings(moments)]


def test_a_swing_is_told_once_and_narrowed_to_its_turn():
    assert spans(chart(0.5, 0.5, 0.49, 0.1, 0.1, 0.1)) == [(2, 3)]


def test_a_slide_over_one_round_is_a_swing_and_over_many_is_not():
    shares = [0.5, 0.5, 0.44, 0.38, 0.32, 0.26, 0.2, 0.2]
    assert len(spans(chart(*shares, when="OR 5.1"))) == 1
    assert spans(chart(*shares)) == []


def test_a_spike_that_is_gone_by_the_next_turn_is_none():
    assert spans(chart(0.5, 0.5, 0.9, 0.5, 0.5)) == []


def test_it_names_the_move_that_threw_the_game_away():
    game = played("tokaido", 3, ["first_journey"], [*IN_A_HURRY, "go 4", "go 6"])
    [point, *_] = reviewed(game, stages=["chart", "story"])["turning_points"]
    assert point["at"] == 1
    assert "walking past 13 free spaces" in point["what"][0]
    assert " ".join(point["what"]).count("reaches the first inn") == 1


def test_a_loss_that_rivals_caused_is_explained():
    game = kaido.load(json.loads((FAULTS / "unexplained-loss.json").read_text(encoding="utf-8")))
    dai, points = (
        game.players.index("Dai"),
        reviewed(game, stages=["chart", "story"])["turning_points"],
    )
    falls = [point for point in points if point["before"][dai] - point["after"][dai] >= 0.15]
    assert any("Dai" in " ".join(point["what"] + point["line"]) for point in falls)


def test_a_yokohama_turn_is_told_in_the_words_of_the_log():
    game = kaido.load(records("yokohama")[0])
    points = reviewed(game, stages=["chart", "story"])["turning_points"]
    told = [line for point in points for line in point["what"]]
    assert any(" acts in " in line for line in told)
    assert set(told) <= {str(entry) for entry in game.log()}
