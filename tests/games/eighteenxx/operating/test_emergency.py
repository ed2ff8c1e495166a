from tests.games.eighteenxx.playing import (
    YOKOHAMA,
    corporation,
    facts,
    floated,
    legal,
    play,
    player,
    refusal,
    running,
    started,
    turns,
    until,
)

SRC = ["par SRC 70", *["buy SRC ipo"] * 3]


def emergency(aki=(), ben=(), players=2):
    """Aki's YSL, with 700 and a price of 65, must buy the first D, for 900."""
    game = floated(until(started(players=players), round="SR 23"))
    turns(turns(game, "Aki", *aki), "Ben", *ben)
    return until(play(until(game, acting="YSL"), YOKOHAMA), step="trains")


def test_the_president_pays_what_the_treasury_lacks():
    game = emergency()
    assert legal(game) == ["train D bank"]
    assert refusal(game, "sell YSL 1") == "emergency.no-more-than-needed"
    game.play("train D bank")
    assert (player(game)["cash"], corporation(game)["cash"]) == (200, 0)


def test_the_president_helps_only_with_the_cheapest_train():
    game = floated(until(started(), round="SR 21"))
    until(play(until(game, step="track"), YOKOHAMA), step="trains")
    assert refusal(game, "train D bank") == "emergency.cheapest"


def test_nothing_is_sold_for_a_train_that_is_not_needed():
    game = until(running(2), step="trains")
    assert refusal(game, "sell YSL 1") == refusal(game, "bankrupt") == "emergency.none"


def test_a_sale_less_its_smallest_certificate_stays_under_the_gap():
    game = emergency(SRC)  # the gap is 150
    assert legal(game) == [f"sell {id} {shares}" for id in ("SRC", "YSL") for shares in (1, 2, 3)]
    assert refusal(game, "sell YSL 4") == "emergency.no-more-than-needed"
    assert refusal(game, "train D bank") == "emergency.short"
    assert refusal(game, "bankrupt") == "emergency.bankruptcy"
    assert legal(play(game, "sell SRC 3")) == ["train D bank"]


def test_half_of_a_lone_presidents_certificate_is_sold_with_no_gap():
    game = emergency(["par SRC 95"], ["buy SRC ipo"] * 2)  # the gap is -10
    assert legal(game) == ["sell SRC 1", "train D bank"]


def test_a_sale_does_not_change_the_buyers_president():
    game = emergency(SRC, ["buy YSL ipo"] * 4)
    assert legal(game, "sell")[-1] == "sell YSL 2"
    assert refusal(game, "sell YSL 3") == "emergency.presidency"


def with_a_rival_train():
    """Aki has 50. YSL has 160, and its 3s have rusted. Ben's KAN has a 5, and the bank sells 6s."""
    game = floated(until(started(), round="SR 10"))
    play(until(game, step="trains"), *["train 3 bank"] * 3)
    turns(until(game, round="SR 11"), "Aki", *SRC)
    floated(until(game, phase="5", step="stock"), "Ben", "KAN", 95)
    until(game, acting="KAN", step="trains").play("train 5 bank")
    return until(play(until(game, phase="6", acting="YSL"), YOKOHAMA), step="trains")


def test_the_president_helps_with_a_rivals_train_up_to_its_printed_price():
    game = with_a_rival_train()
    assert legal(game, "train") == ["train 5 KAN 1-210"]
    assert refusal(game, "train 5 KAN 211") == "emergency.short"
    assert refusal(game, "train 5 KAN 501") == "emergency.printed-price"


def test_after_a_sale_a_rivals_train_must_need_the_last_share_sold():
    game = play(with_a_rival_train(), "sell SRC 2")
    assert legal(game, "train") == ["train 5 KAN 281-350"]
    assert refusal(game, "train 5 KAN 280") == "emergency.least-price"


def test_a_sale_sorts_again_those_still_to_operate():
    game = floated(until(started(), round="SR 23"), par=80)
    floated(turns(game, "Ben", "par SRC 70"), "Ben", "KAN")
    turns(turns(game, "Aki", *["buy SRC ipo"] * 4), "Ben", "pass")
    until(play(until(game, step="track"), YOKOHAMA), step="trains")
    assert facts(game, "operating_order") == (["YSL", "SRC", "KAN"],)
    assert facts(play(game, "sell SRC 1"), "operating_order") == (["YSL", "KAN", "SRC"],)


def test_a_president_who_cannot_raise_the_price_goes_bankrupt():
    game = until(started(options=["limited_express"]), round="SR 22")
    turns(game, "Aki", "par YSL 67", "buy YSL ipo", "par SRC 100", "par KAN 100", "par ARC 100")
    turns(game, "Ben", "buy YSL ipo", "buy YSL ipo")
    until(play(until(game, step="track"), YOKOHAMA), step="trains")
    assert legal(game) == ["bankrupt", "sell YSL 1"]
    game.play("bankrupt")
    assert (game.is_over, facts(game, "ended_by")) == (True, ("bankruptcy",))
    assert (player(game)["cash"], player(game)["shares"]["YSL"]) == (0, 2)
