from tests.games.yokohama.towns import at_power_five, held, knowing, offered, play, refusal, town


def test_a_second_order_costs_a_unit_and_the_row_slides_only_then():
    game = town("place port1, pass, go port1, take o1")
    assert offered(game) == ["pass", "take o3"]
    assert refusal(game, "take o5") == "port.reach"
    play(game, "take o3")
    assert held(game, "orders") == ["o1", "o26"]
    play(game, "pay 2 yen, draw o4 o6")
    assert game.position()["ports"]["port1"] == ["o5", "o7", "o9", "o11", "o4", "o6"]


def test_a_port_scores_at_power_five_without_a_card():
    assert held(play(at_power_five("port1"), "pass"), "points") == 3


def test_a_fee_is_what_power_lacks_and_is_paid_exactly():
    game = town("place lab1, place lab1, go lab1")
    assert refusal(game, "learn exposition 2") == "lab.fee"
    assert refusal(game, "learn ball 2") == "lab.row"
    play(game, "learn letterpress 3")
    assert offered(game) == ["pay 2 yen"]
    assert (refusal(game, "pay 4 yen"), refusal(game, "pay 1 import")) == ("fee.exact", "fee.means")


def test_nobody_owns_a_technology_twice():
    game = play(knowing("language"), "place none, home, end", "place none, home, end")
    play(game, "place lab1, place lab1, go lab1")
    assert refusal(game, "learn language 3") == "lab.no-twins"


def test_letterpress_pays_for_later_cards_and_not_for_itself():
    game = knowing("letterpress")
    assert held(game, "yen") == 3
    play(game, "place none, home, end", "place none, home, end", "place lab1, place lab1, go lab1")
    assert held(play(game, "learn language 3, pay 2 yen"), "yen") == 2
