from kaido.core.chance import Dice
from kaido.review.findings import mistake
from kaido.review.timeline import Timeline
from tests.review.games import opening, records


def test_only_what_differs_between_two_turns_is_shown():
    record = records("yokohama")[0]
    at = next(at for at, move in enumerate(record["moves"]) if move.startswith("keep")) + 2
    game = opening(record, at)
    for move in ["place bank", "place tea1", "place fish1", "go fish1", "end"]:
        game.play(move)
    better = ["place tea1", "place bank", "place silk1", "go bank", "end"]
    nothing = {"value": 3.0, "error": 0.5}
    judgement = {"at": at, "other": better, "loss": nothing, "chance_loss": nothing, "chance": 0}
    found = mistake(Timeline(game, 0), judgement, Dice(1))
    assert found["at"] == at + 2
    assert found["played"] == ["place fish1", "go fish1", "end"]
    assert found["better"] == ["place silk1", "go bank", "end"]
