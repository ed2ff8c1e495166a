from kaido.core.game import engine_of
from tests.games.eighteenxx.playing import (
    YOKOHAMA,
    corporation,
    facts,
    floated,
    legal,
    play,
    refusal,
    started,
    until,
)


def shopping(round="SR 1", par=70):
    """YSL has floated in this round, has no route, and may buy its first train."""
    return until(floated(until(started(), round=round), par=par), step="trains")


def test_the_bank_sells_in_order():
    game = shopping()
    assert legal(game) == ["pass", "train 2 bank"]
    assert refusal(game, "train 3 bank") == "trains.in-order"
    assert refusal(game, "train 2 pool") == "trains.pool"
    assert refusal(shopping("SR 8"), "train 2 bank") == "trains.sold-out"


def test_the_step_ends_at_the_train_limit():
    assert facts(play(shopping(), *["train 2 bank"] * 4), "round") == ("SR 2",)


def test_a_corporation_with_a_route_and_no_train_must_buy():
    game = until(play(until(floated(started()), step="track"), YOKOHAMA), step="trains")
    assert refusal(game, "pass") == "trains.must-buy"
    assert "pass" in legal(play(game, "train 2 bank"))


def test_another_corporation_sells_for_any_price_from_1():
    game = until(floated(floated(started()), "Ben", "SRC"), step="trains")
    until(play(game, "train 2 bank"), acting="SRC", step="trains")
    assert "train 2 YSL 1-700" in legal(game)
    assert refusal(game, "train 2 YSL 0") == "trains.least-price"
    assert refusal(game, "train 2 YSL 701") == "money.treasury"
    assert refusal(game, "train 3 YSL 1") == "trains.seller"
    assert engine_of(game).seller(engine_of(game).parse("train 2 YSL 5")) == 0
    game.play("train 2 YSL 300")
    assert (corporation(game)["cash"], corporation(game)["trains"]) == (920, [])
    assert refusal(game, "train 2 SRC 1") == "trains.seller"


def test_the_d_is_on_sale_from_phase_6():
    assert legal(shopping("SR 20", 95), "train") == ["train 6 bank"]
    assert legal(shopping("SR 21", 95), "train") == ["train 6 bank", "train D bank"]


def test_a_trade_buys_a_d_at_a_discount_and_the_old_4_rusts_with_it():
    game = play(shopping("SR 16", 95), "train 4 bank")
    assert refusal(game, "trade 4") == "trains.trade"
    until(game, phase="6")
    engine_of(game).state.corporations[0].cash = 700
    until(game, step="trains")
    assert refusal(game, "trade 5") == "trains.not-owned"
    game.play("trade 4")
    assert (corporation(game)["trains"], corporation(game)["cash"]) == (["D"], 0)
    assert facts(game, "phase", "pool_trains") == ("D", [])
