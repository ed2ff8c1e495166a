from tests.games.yokohama.towns import (
    IDLE,
    at_power_five,
    held,
    knowing,
    offered,
    play,
    refusal,
    town,
)


def test_power_counts_the_president_and_the_assistants_then_return():
    game = town("place tea1, place tea1, go tea1")
    assert held(game, "tea") == 4
    assert held(game, "hand")["assistants"] == 8


def test_power_five_takes_the_token_and_may_build():
    game = at_power_five("tea1")
    assert held(game, "tea", "tokens") == (1 + 5 + 3, 1)
    assert offered(game) == ["pass", "shop 1", "shop 2", "shop 3", "shop 4"]
    assert refusal(game, "house") == "build.from-hand"


def test_a_reward_of_two_goods_is_one_question():
    game = play(at_power_five("tea1"), "shop 2")
    assert len(offered(game)) == 10
    assert refusal(game, "gain silk") == "reward.goods-count"
    assert held(play(game, "gain silk silk"), "silk") == 3


def test_a_shop_adds_power_and_bars_a_second_one():
    game = play(at_power_five("bank"), "shop 1, end", IDLE, IDLE, IDLE)
    play(game, "place bank, place bank, go bank")
    assert held(game, "yen") == 3 + 5 + 4
    assert "Ana has no building that may go here." in game.log()
    assert not offered(game, "shop")


def test_a_house_earns_when_a_rival_acts_there():
    game = play(at_power_five("bank"), "pass, end", IDLE)
    play(game, "place fish1, place agency, pass, go agency, get house, end", IDLE)
    play(game, "place fish1, place fish1, go fish1, house, end", IDLE, IDLE)
    assert held(game, "yen", "points") == (4, 9)
    assert held(play(game, "place fish1, pass, go fish1"), "yen") == 5


def test_chinatown_allows_a_trade_for_each_power():
    game = town("place chinatown, pass, go chinatown", players=3)
    assert refusal(game, "buy import") == "chinatown.buy"
    play(game, "sell silk, buy import")
    assert held(game, "yen", "silk", "imports") == (1, 0, 1)
    assert offered(game) == ["end"]


def test_mining_adds_to_each_gain_of_copper_but_not_to_none():
    assert held(play(knowing("mining"), "place copper1, pass, go copper1"), "copper") == 1
    assert held(play(knowing("mining"), "place copper1, place copper1, go copper1"), "copper") == 3


def test_the_station_adds_power_for_everyone():
    game = play(knowing("station"), IDLE, "place copper1, pass, go copper1")
    assert held(game, "copper", seat=1) == 2


def test_the_telephone_leaves_one_assistant_behind():
    game = play(knowing("telephone"), "place tea1, pass, go tea1, leave")
    assert game.position()["areas"]["tea1"]["assistants"] == [1, 0]
