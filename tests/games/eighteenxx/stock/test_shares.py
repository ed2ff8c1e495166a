from tests.games.eighteenxx.playing import (
    corporation,
    floated,
    legal,
    play,
    player,
    refusal,
    started,
    turns,
    until,
)


def holding(aki, ben):
    """SR 2, with Aki, the president of YSL, to move. Its par is 95."""
    game = turns(started(), "Aki", "par YSL 95", *["buy YSL ipo"] * (aki - 2))
    return until(turns(game, "Ben", *["buy YSL ipo"] * ben), round="SR 2", acting="Aki")


def test_a_sale_is_at_the_current_price_which_then_falls_a_row_for_each_share():
    game = play(holding(5, 0), "sell YSL 2")
    assert (player(game)["cash"], corporation(game)["price"]) == (820 - 3 * 95, 80)
    assert "sell YSL 1" in legal(game)


def test_a_player_sells_only_what_they_hold():
    game = holding(3, 2)
    for move in ("sell YSL 4", "sell YSL 0", "sell SRC 1"):
        assert refusal(game, move) == "shares.not-held"


def test_a_president_keeps_20_percent_unless_another_player_holds_as_much():
    assert refusal(holding(3, 1), "sell YSL 2") == "shares.no-successor"
    game = play(holding(2, 2), "sell YSL 1")
    assert (corporation(game)["president"], player(game)["shares"]) == ("Ben", {"YSL": 1})


def test_the_market_holds_at_most_half():
    game = holding(6, 2)
    assert refusal(game, "sell YSL 6") == "shares.market-limit"
    assert legal(game, "sell")[-1] == "sell YSL 5"


def test_only_a_larger_holding_takes_the_presidency():
    game = holding(2, 2)
    assert corporation(game)["president"] == "Aki"
    assert corporation(turns(game, "Ben", "buy YSL ipo"))["president"] == "Ben"


def test_among_equal_claimants_the_first_after_the_old_president_takes_over():
    game = turns(started(players=3), "Ben", "par YSL 70")
    turns(turns(game, "Aki", *["buy YSL ipo"] * 2), "Cho", *["buy YSL ipo"] * 2)
    turns(until(game, round="SR 2"), "Ben", "sell YSL 1")
    assert corporation(game)["president"] == "Cho"


def test_worth_is_cash_shares_and_privates_and_equals_share_a_rank():
    game = until(turns(floated(started(players=3)), "Aki", "private FM 60"), round="SR 2")
    assert game.scores() == [550 - 420 - 60 + 10 + 6 * 65 + 60, 550, 550]
    assert game.ranks() == [3, 1, 1]
