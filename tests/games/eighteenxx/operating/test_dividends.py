from tests.games.eighteenxx.playing import (
    corporation,
    facts,
    play,
    player,
    refusal,
    running,
    turns,
    until,
)


def money(game):
    return player(game)["cash"], corporation(game)["cash"], corporation(game)["price"]


def test_a_payout_pays_holders_but_not_the_ipo_and_moves_right():
    game = play(running(2), "run 2:I9-J10")
    assert money(game) == (400, 620, 65)
    assert refusal(game, "pass") == "step.no-pass-at-dividend"
    assert money(play(game, "payout")) == (436, 620, 70)


def test_withholding_keeps_it_all_and_moves_left():
    assert money(play(running(2), "run 2:I9-J10", "withhold")) == (400, 680, 60)


def test_earning_nothing_moves_left_unasked():
    game = play(running(2), "run none")
    assert (facts(game, "step"), money(game)) == (("trains",), (400, 620, 60))


def test_shares_in_the_market_pay_the_corporation():
    game = turns(until(running(2), round="SR 3"), "Aki", "sell YSL 2")
    play(until(game, step="run"), "run 2:I9-J10", "payout")
    assert corporation(game)["cash"] == 620 + 2 * 6
