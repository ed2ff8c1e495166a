from tests.games.yokohama.towns import held, knowing, offered, play, refusal, town


def test_a_third_assistant_goes_to_a_third_area():
    game = town("place bank, place tea1")
    assert refusal(game, "place bank") == "place.pattern"
    assert len(offered(game, "place")) == 8


def test_two_in_one_area_or_three_in_all_end_the_placement():
    assert offered(town("place bank, place bank")) == ["go bank", "home"]
    assert not offered(town("place bank, place tea1, place lab1"), "place")


def test_each_assistant_costs_a_yen_to_each_rival():
    game = town("place tea1, pass, go tea1, end", "place tea1, place tea1")
    assert (held(game, "yen"), held(game, "yen", seat=1)) == (5, 2)


def test_a_player_without_yen_cannot_place_beside_a_rival():
    pair = "place tea1, place tea1, home, pass, end"
    game = town("place tea1, pass, go tea1, end", pair, "place bank, pass, home, pass, end")
    play(game, "place fish1, pass, go fish1, end", "place fish1, place fish1, home, pass, end")
    play(game, "place none, go tea1, end", "place tea1, place tea1, home, pass, end")
    play(game, "place fish1, pass, go fish1, end", "place fish1, place bank, pass, home, pass, end")
    play(game, "place tea1, pass, go tea1, end")
    assert held(game, "yen") == 0
    assert refusal(game, "place tea1") == "place.rivals"


def test_the_newspaper_adds_a_fourth_area():
    game = play(knowing("newspaper"), "place bank, place tea1, place fish1")
    assert len(offered(game, "place")) == 7
    assert not offered(play(game, "place church"), "place")


def test_the_telegram_adds_an_adjacent_area_but_not_across_the_canal():
    game = play(knowing("telegram", players=3), "place bank, place bank")
    assert offered(game) == ["pass", "place fish1"]
    assert refusal(game, "place tea1") == "place.telegram"


def test_only_areas_in_play_take_assistants():
    assert refusal(town(), "place tea2") == "town.not-in-play"
    assert refusal(town(players=3), "place canal") == "town.canal"
