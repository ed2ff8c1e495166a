from tests.games.eighteenxx.playing import (
    corporation,
    facts,
    floated,
    legal,
    play,
    refusal,
    started,
    until,
)


def with_threes(round):
    """YSL buys four 3 trains in the first operating round after this stock round."""
    game = until(floated(until(started(), round=round), par=95), step="trains")
    return play(game, *["train 3 bank"] * 4)


def test_a_train_is_exported_after_each_set_and_the_first_of_a_kind_starts_its_phase():
    game = until(started(), round="SR 8")
    assert (facts(game, "phase"), "2" in game.position()["bank_trains"]) == (("2",), False)
    assert facts(until(game, round="SR 9"), "phase") == ("3",)


def test_the_first_4_rusts_the_2s():
    game = play(until(floated(started()), step="trains"), "train 2 bank")
    assert corporation(until(game, phase="3"))["trains"] == ["2"]
    assert corporation(until(game, phase="4"))["trains"] == []
    assert "YSL loses a 2 train, rusted by the 4." in game.log()


def test_discards_that_an_export_forces_open_the_stock_round():
    game = until(with_threes("SR 9"), phase="4")
    assert facts(game, "round", "step", "acting") == ("SR 10", "discard", "YSL")
    assert legal(game) == ["discard 3"]
    assert refusal(game, "pass") == "step.discard-first"
    assert refusal(game, "discard 2") == "trains.not-owned"
    assert facts(play(game, "discard 3"), "step", "pool_trains") == ("stock", ["3"])


def test_the_pool_sells_at_the_printed_price_and_its_trains_rust():
    game = play(until(with_threes("SR 9"), phase="4"), "discard 3")
    assert facts(until(game.copy(), phase="6"), "pool_trains") == ([],)
    until(floated(game, "Ben", "SRC"), acting="SRC", step="trains").play("train 3 pool")
    assert (corporation(game, "SRC")["cash"], facts(game, "pool_trains")) == (520, ([],))


def test_a_purchase_forces_discards_at_once_and_then_the_buyer_goes_on():
    game = floated(floated(until(started(), round="SR 9"), par=95), "Ben", "SRC")
    play(until(game, step="trains"), *["train 3 bank"] * 4)
    until(game, acting="SRC", step="trains").play("train 4 bank")
    assert (facts(game, "step", "acting"), game.to_move) == (("discard", "YSL"), 0)
    assert facts(play(game, "discard 3"), "step", "acting") == ("trains", "SRC")
