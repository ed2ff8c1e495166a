"""The site asks for a pass at a `trains` step where only the least price stops every purchase."""

import pytest

import kaido
from tests.games.eighteenxx.exports import moves
from tests.games.eighteenxx.playing import YOKOHAMA, facts, floated, play, started, turns, until


def past_the_trains():
    """After a sale for a train, YSL has 71, and SRC's other trains would cost it more."""
    game = floated(floated(started("private FM 60")), "Ben", "SRC")
    turns(game, "Aki", "private KRC 20", "par KAN 70", "par ARC 80")
    play(until(game, acting="SRC", step="trains"), *["train 2 bank"] * 3)
    until(game, acting="YSL", step="trains").play("train 2 SRC 600")
    until(game, acting="SRC", step="trains").play("train 2 YSL 1")
    turns(until(game, phase="3"), "Aki", "buy SRC ipo")
    until(play(until(game, acting="YSL", step="track"), YOKOHAMA), step="trains")
    play(game, "sell YSL 1", "train 2 SRC 30")
    assert facts(game, "acting", "step") == ("YSL", "privates")
    return game


@pytest.mark.parametrize(
    ("deals", "site_asks"),
    [
        (["private KRC 1"], True),
        (["private FM 1", "port J10"], True),
        (["private KRC 1", "private FM 1", "port J10"], True),
        (["private KRC 20", "private FM 51"], False),  # with no cash, it skips the step as well
    ],
)
def test_privates_may_be_bought_and_used_before_that_pass(deals, site_asks):
    game = past_the_trains()
    at = len(kaido.export(game)["actions"]) - 1
    until(play(game, *deals), round="SR 7")
    data = kaido.export(game)
    forced = data["actions"].pop(at)
    assert forced["type"] == "pass"
    if site_asks:
        data["actions"].insert(at + len(deals), forced)
    assert moves(data) == game.record()["moves"]
