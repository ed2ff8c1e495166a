from tests.games.yokohama.towns import IDLE, held, offered, play, refusal, town

AT_THE_CHURCH = "place church, place church, go church"


def test_faith_is_power_and_one_for_each_kind_donated():
    game = town(AT_THE_CHURCH)
    assert offered(game, "church") == ["church 4", "church 5", "church 6", "church 8"]
    assert (refusal(game, "church 7"), refusal(game, "church 9")) == ("enrol.space", "church.faith")
    play(game, "church 5")
    assert len(offered(game)) == 10
    assert refusal(game, "donate tea") == "church.exact"
    assert held(play(game, "donate tea yen"), "tea", "yen", "points") == (0, 1, 4)


def test_the_areas_assistant_enrols_and_another_can_be_shifted_out_before_recovery():
    game = town(AT_THE_CHURCH, "church 4, donate tea, from church")
    assert refusal(game, "to church") == "shift.elsewhere"
    play(game, "to bank")
    assert held(game, "hand")["assistants"] == 6
    assert game.position()["areas"]["bank"]["assistants"] == [1, 0]


def test_the_customs_take_imports_and_give_warehouse_takes():
    pair = "place bank, place bank"
    game = town(f"{pair}, home, pass, end", IDLE, f"{pair}, go bank, pass, end", IDLE, IDLE, IDLE)
    play(game, "place customs, pass, go customs")
    assert offered(game) == ["customs 1", "customs 2", "pass"]
    assert refusal(game, "customs 3") == "customs.limit"
    play(game, "customs 1, get house")
    assert held(game, "points", "yen") == (5, 4)
    assert refusal(game, "get house") == "warehouse.price"
