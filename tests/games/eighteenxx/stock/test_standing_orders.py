import pytest

import kaido
from kaido.core.game import engine_of
from kaido.games.eighteenxx.engine import state_of
from kaido.games.eighteenxx.stock.standing_orders import Order, follow, given
from tests.games.eighteenxx.playing import auctioned, floated, turns
from tests.tables.positions import opening, pass_until, second_stock_round

PASS = Order("pass")


def buy(corporation="YSL", **terms):
    return Order("buy", corporation=corporation, **terms)


def obeyed(game, wish, *bens_moves):
    """Aki's moves under this order while Ben makes these, and the order's last outcome."""
    engine = engine_of(game)
    order, waiting, since, made = given(engine.state, 0, wish), list(bens_moves), [], []
    while True:
        outcome = follow(engine.state, 0, order, since)
        order = outcome.order
        if outcome.move:
            game.play(outcome.move)
            made.append(str(outcome.move))
            since = []
        elif order and game.to_move == 1 and waiting:
            since.append((1, engine.parse(waiting[0])))
            game.play(waiting.pop(0))
        elif not (order and outcome.reason):
            return made, outcome


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("par SRC 70", "Ben started SRC"),
        ("buy YSL ipo", "Ben bought into YSL"),
        ("private FM 60", ""),
    ],
)
def test_pass_stops_for_a_start_or_a_threat_but_not_for_a_private(move, reason):
    assert obeyed(opening("par YSL 80"), PASS, move)[1].reason == reason


def test_pass_ignores_a_purchase_where_its_owner_holds_half():
    game = opening("par YSL 80", *["pass", "buy YSL ipo"] * 3)
    assert obeyed(game, PASS, "buy YSL ipo")[0] == ["pass"]


def test_pass_stops_for_the_purchase_that_takes_the_presidency():
    game = opening("par YSL 80", "buy YSL ipo", "pass", "buy YSL ipo", "pass")
    assert obeyed(game, PASS, "buy YSL ipo")[1].reason == "Ben bought into YSL"


@pytest.mark.parametrize("order", [PASS, buy("SRC", until=1)])
def test_both_stop_for_a_sale(order):
    game = second_stock_round()
    game.play("pass")
    assert obeyed(game, order, "sell SRC 1", "pass")[1].reason == "Ben sold shares of SRC"


def test_an_unconditional_pass_ignores_rivals():
    order = Order("pass", unconditionally=True)
    assert obeyed(opening("par YSL 80"), order, "par SRC 70", "buy YSL ipo")[0] == ["pass"] * 2


def test_pass_ends_with_the_round_unless_it_is_for_ever():
    made, outcome = obeyed(opening(), PASS, "pass")
    assert (made, outcome.reason) == (["pass"], "the stock round has ended")
    assert obeyed(opening(), Order("pass", forever=True), "pass", "pass")[0] == ["pass"] * 3


def test_an_order_given_in_an_operating_round_is_for_the_next_stock_round():
    game = pass_until(second_stock_round(), round="OR 2.1")
    state = engine_of(game).state
    order = given(state, 0, PASS)
    assert (order.round, follow(state, 0, order, []).order) == (3, order)


def test_buy_takes_a_share_a_turn_until_the_corporation_floats():
    made, outcome = obeyed(opening("par YSL 80"), buy(), "private FM 60", *["pass"] * 3)
    assert (made, outcome.reason) == (["buy YSL ipo"] * 4, "YSL has floated")


@pytest.mark.parametrize(
    ("move", "reason"), [("par SRC 70", "Ben started SRC"), ("buy YSL ipo", "Ben bought into YSL")]
)
def test_buy_stops_for_a_start_in_the_first_round_and_a_threat_to_its_own_corporation(move, reason):
    made, outcome = obeyed(opening("par YSL 80"), buy(), move)
    assert (made, outcome.order, outcome.reason) == ([], None, reason)


def test_an_order_stops_when_a_private_is_exchanged_into_its_owners_corporation():
    game = turns(auctioned("1830", 2, Ben="MH"), "Aki", "par NYC 67")
    assert obeyed(game, PASS, "exchange MH ipo", "pass")[1].reason == "Ben bought into NYC"


def test_buy_does_not_spend_a_turn_on_a_share_that_would_leave_the_game():
    game = floated(auctioned("18chesapeake", 2), "Ben", "LV", 70)
    state_of(game).corporation("LV").market = 1
    made, outcome = obeyed(game, buy("LV", source="market", until=1))
    assert (made, outcome.reason) == ([], "the market's last LV would leave the game")


def test_buy_turns_into_pass_only_if_it_really_bought():
    order = buy(until=3, then_pass=True)
    made, _ = obeyed(opening("par YSL 80"), order, "private FM 60", "private ST 80")
    assert made == ["buy YSL ipo", "pass"]
    game = opening("par YSL 80", *["pass", "buy YSL ipo"] * 3)
    made, outcome = obeyed(game, buy(then_pass=True), "buy YSL ipo")
    assert (made, outcome.order) == ([], None)


def test_buy_stops_for_a_threat_to_another_corporation():
    game = opening("par YSL 80", "pass", "par SRC 70")
    assert obeyed(game, buy(), "buy SRC ipo")[1].reason == "Ben bought into SRC"


def test_buy_stops_for_a_start_after_the_first_round():
    game = second_stock_round()
    game.play("pass")
    _, outcome = obeyed(game, buy("SRC", until=1), "par KAN 70")
    assert outcome.reason == "Ben started KAN"


def test_buy_stops_when_its_source_has_no_share_for_it():
    _, outcome = obeyed(opening("par YSL 80"), buy(source="market", until=3), "pass")
    assert outcome.order is None
    assert "The market holds no share" in outcome.reason


def test_buy_waits_when_nothing_at_all_can_be_bought():
    spending = ["par YSL 95", "buy YSL ipo", "par SRC 95", "par KAN 95", "par ARC 70"]
    game = opening(*[move for own in spending for move in (own, "pass")])
    made, outcome = obeyed(pass_until(game, round="SR 2", acting="Aki"), buy())
    assert (made, outcome.order.kind) == ([], "buy")


def test_where_selling_may_follow_buy_ends_the_turn_unless_it_has_just_floated():
    def second_round():
        game = opening("par YSL 82", "pass", "buy YSL ipo", "pass", options=["limited_express"])
        return pass_until(game, round="SR 2", acting="Aki")

    assert obeyed(second_round(), buy(), "pass")[0] == ["buy YSL ipo", "pass", "buy YSL ipo"]
    assert obeyed(second_round(), buy(until=4))[0] == ["buy YSL ipo", "pass"]


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        (buy("SRC"), "has not started"),
        (buy(source="market"), "Only shares from the IPO"),
        (buy(until=2), "Aki holds 20% of YSL"),
        (buy(until=11), "only 10 shares"),
    ],
)
def test_an_order_that_could_never_buy_is_refused(order, cause):
    with pytest.raises(kaido.KaidoError, match=cause):
        given(engine_of(opening("par YSL 80")).state, 0, order)
