from kaido.core.game import engine_of
from tests.games.eighteenxx.playing import (
    corporation,
    facts,
    floated,
    legal,
    play,
    player,
    refusal,
    started,
    turns,
    until,
)

EXPRESS = ["limited_express"]


def test_the_presidents_certificate_costs_twice_a_par_price():
    game = started()
    assert refusal(game, "par YSL 75") == "stock.par-price"
    assert refusal(game, "buy YSL ipo") == "stock.not-started"
    assert refusal(game, "par XYZ 70") == "game.no-such-piece"
    game.play("par YSL 80")
    assert (player(game)["cash"], player(game)["shares"]) == (660, {"YSL": 2})
    assert refusal(game, "par YSL 70") == "stock.started"
    assert refusal(game, "buy YSL market") == "stock.market-empty"


def test_a_corporation_floats_at_60_percent_with_ten_times_par():
    game = turns(started(), "Aki", "par YSL 80", *["buy YSL ipo"] * 3)
    assert not corporation(game)["floated"]
    game.play("buy YSL ipo")
    assert (corporation(game)["floated"], corporation(game)["cash"]) == (True, 800)


def test_limited_express_floats_at_50_percent():
    game = turns(started(options=EXPRESS), "Aki", "par YSL 100", *["buy YSL ipo"] * 3)
    assert corporation(game)["cash"] == 1000


def test_nobody_buys_over_60_percent():
    game = until(floated(started()), acting="Aki")
    assert refusal(game, "buy YSL ipo") == "stock.holding-limit"


def test_nobody_sells_in_the_first_stock_round():
    assert refusal(until(floated(started()), acting="Aki"), "sell YSL 1") == "stock.first-round"


def test_a_player_does_not_buy_back_in_the_round_of_the_sale():
    game = turns(until(floated(started()), round="SR 2"), "Aki", "sell YSL 1")
    assert refusal(game, "buy YSL market") == "stock.sold-this-round"
    assert "buy YSL market" in legal(until(game, round="SR 3", acting="Aki"))


def test_the_ipo_sells_at_par_and_the_market_at_the_current_price():
    game = turns(until(floated(started()), round="SR 2"), "Aki", "sell YSL 2")
    turns(game, "Ben", "buy YSL market", "buy YSL ipo")
    assert player(game, "Ben")["cash"] == 820 - 55 - 70


def test_a_purchase_ends_the_turn_except_in_limited_express():
    plain = turns(until(floated(started()), round="SR 2"), "Aki", "private KRC 20")
    assert facts(plain, "acting") == ("Ben",)
    express = until(floated(started(options=EXPRESS), par=67), round="SR 2")
    turns(express, "Aki", "private KRC 20")
    assert legal(express) == ["pass", "sell YSL 1", "sell YSL 2", "sell YSL 3", "sell YSL 4"]
    assert refusal(express, "private FM 60") == "stock.one-purchase"


def test_priority_goes_to_the_player_after_the_last_who_traded():
    game = started("pass", "private FM 60", players=3)
    assert facts(until(game, round="SR 2"), "player_order") == (["Cho", "Aki", "Ben"],)
    assert facts(until(game, round="SR 3"), "acting") == ("Cho",)


def test_with_pass_priority_the_order_is_that_of_passing():
    moves = ["private FM 60", "pass", "private ST 80", "private KRC 20", "pass", "pass", "pass"]
    game = started(*moves, players=3, options=["pass_priority"])
    assert facts(game, "round", "player_order") == ("SR 2", ["Ben", "Cho", "Aki"])
    moves = ["pass", "private FM 60", "private ST 80", "pass", "private KRC 20", "pass", "pass"]
    game = started(*moves, "pass", players=3, options=["pass_priority"])
    assert facts(game, "round", "player_order") == ("SR 2", ["Aki", "Cho", "Ben"])


def test_a_corporation_held_wholly_by_players_rises():
    game = turns(floated(started()), "Ben", *["buy YSL ipo"] * 4)
    assert refusal(game, "buy YSL ipo") == "stock.ipo-empty"
    assert corporation(until(game, step="track"))["price"] == 75


def test_a_player_who_can_do_nothing_is_not_asked():
    game = turns(floated(started(players=4), par=80), "Ben", "private FM 60")
    assert player(game)["cash"] == 0
    play(game, "pass", "pass")
    assert facts(game, "acting") == ("Ben",)
    assert game.log()[-1] == "Aki can neither buy nor sell, so passes."


def in_brown():
    """Limited Express, with Aki's 20% of YSL at 30 in a brown cell, and Ben to move."""
    game = until(floated(started(options=EXPRESS), par=67), round="SR 4")
    return until(turns(game, "Aki", "sell YSL 4"), acting="Ben")


def test_in_brown_a_player_buys_many_shares_of_one_corporation_and_over_60_percent():
    game = play(in_brown(), "private KRC 20", *["buy YSL market"] * 4, *["buy YSL ipo"] * 3)
    assert player(game, "Ben")["shares"] == {"YSL": 7}
    assert legal(game, "buy") == ["buy YSL ipo"]
    assert refusal(game, "par SRC 67") == "stock.one-purchase"


def test_no_brown_share_follows_a_par():
    game = turns(in_brown(), "Ben", "buy YSL ipo", "par SRC 67")
    assert refusal(game, "buy YSL market") == "stock.one-purchase"


def at_the_limit():
    """SR 2, with four players. Aki was given the cash for 14 certificates, and holds them."""
    game = started(players=4)
    engine_of(game).state.players[0].cash = 2000
    for id in ("YSL", "SRC", "KAN"):
        turns(game, "Aki", f"par {id} 70", *[f"buy {id} ipo"] * 3)
    turns(game, "Aki", "private FM 60", "private ST 80")
    return until(game, round="SR 2", acting="Aki")


def test_at_the_certificate_limit_a_player_buys_only_a_private():
    game = at_the_limit()
    assert refusal(game, "buy YSL ipo") == "stock.certificate-limit"
    assert refusal(game, "par ARC 70") == "stock.certificate-limit"
    assert "private KRC 20" in legal(game)


def test_over_the_certificate_limit_a_player_only_sells():
    game = until(play(at_the_limit(), "private KRC 20"), acting="Aki")
    assert legal(game) == legal(game, "sell")
    assert refusal(game, "pass") == "stock.must-sell"
    assert "pass" in legal(play(game, "sell YSL 1"))


def test_shares_in_the_yellow_zone_do_not_count():
    # Three sold shares make room for three; the two left fall to yellow, and make room for one.
    game = play(at_the_limit(), "sell YSL 3")
    turns(game, "Aki", "par ARC 70", *["buy ARC ipo"] * 3)
    assert refusal(until(game, acting="Aki"), "buy ARC ipo") == "stock.certificate-limit"
