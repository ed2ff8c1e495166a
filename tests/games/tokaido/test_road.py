import pytest

from tests.games.tokaido.journeys import aki, on, plain, recorded, refusal
from tests.helpers import played, spelled

# Ben and Cho wait at the first inn, so that Aki takes every turn until reaching it.
ALONE = "go 14, draw dango soba sushi tofu, pass, go 14, pass"


def test_the_traveller_furthest_back_moves():
    assert plain("go 7, go 4, go 6").to_move == 1


def test_of_two_on_a_space_the_later_arrival_moves_first():
    assert plain("go 6, go 6, go 7, go 7", players=4).to_move == 1


@pytest.mark.parametrize("players", [2, 3])
def test_a_double_space_holds_one_traveller_in_a_small_game(players):
    assert refusal(plain("go 7", players), "go 7") == "road.room"


def test_a_double_space_holds_two_and_no_more_in_a_game_of_four():
    assert refusal(plain("go 7, go 7", players=4), "go 7") == "road.room"


def test_nobody_goes_back_or_past_an_inn():
    game = plain("go 4, go 6, go 7")
    refused = [refusal(game, f"go {space}") for space in (3, 4, 15)]
    assert refused == ["road.forward", "road.forward", "road.inn"]


def test_a_traveller_without_coins_stops_at_no_village_or_temple():
    game = plain(f"go 1, draw haori sake sumie, buy haori sake sumie, {ALONE}")
    assert aki(game)["coins"] == 0
    assert {refusal(game, "go 2"), refusal(game, "go 8")} == {"road.no-coins"}


def test_a_finished_panorama_is_closed_and_the_first_to_finish_scores_three():
    game = plain(f"go 3, draw annaibito_paddy, {ALONE}, go 4, go 14, pass, go 18")
    on(game, "go 27, draw dango soba sushi tofu, pass, go 27, pass, go 27, pass")
    assert game.scores()[0] == 1 + 2 + 3 + 3
    assert refusal(game, "go 28") == "panorama.finished"


def test_the_player_furthest_ahead_moves_the_neutral_traveller():
    assert plain("go 4, go 7", players=2).to_move == 1
    assert plain("go 7, go 4", players=2).to_move == 0


def test_the_bank_donates_for_the_neutral_traveller():
    game = plain("go 4, go 7, go 2", players=2)
    assert game.view(None)["temple"][0] == {"seat": 2, "coins": 1, "points": 10}


def test_the_return_trip_counts_down():
    game = plain(options=["return_trip"])
    assert spelled(game.legal_moves()) == sorted(f"go {space}" for space in range(41, 54))


def test_preparations_pay_those_who_leave_late():
    players = plain(players=5, options=["preparations"]).view(None)["players"]
    assert [player["coins"] for player in players] == [6, 6, 7, 8, 9]


def test_the_order_of_leaving_names_everyone_once():
    game = played("tokaido", 2, ["first_journey"])
    assert {refusal(game, text) for text in ("draw 0 1", "draw 0 1 1")} == {"setup.order"}


def sequences(game, depth):
    if depth == 0:
        return 1
    return sum(sequences(on(game.copy(), str(move)), depth - 1) for move in game.legal_moves())


def test_the_number_of_ways_to_begin():
    # 14 ways to leave Kyoto. Then a draw is due after 7 of them (2 villages, 2 encounters, 2 hot
    # springs, the inn); the 2 temples offer 3 donations; the other 5 leave the next player 13.
    assert [sequences(plain(), depth) for depth in (1, 2)] == [14, 2 * 3 + 5 * 13]
    # After a donation the next player has 13. After one of the 5 plain stops, the second player
    # makes another of them (4, leaving the third 12) or goes to a temple (2, with 3 donations).
    assert sequences(plain(), 3) == 2 * 3 * 13 + 5 * (4 * 12 + 2 * 3)


def test_recorded_games_have_their_number_of_legal_moves_throughout():
    for case in recorded():
        record = case["record"]
        game = played("tokaido", record["players"], record["options"])
        for move, count in zip(record["moves"], case["legal"], strict=True):
            assert len(game.legal_moves()) == count
            game.play(move)
