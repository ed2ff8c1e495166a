from tests.games.eighteenxx.playing import facts, legal, refusal, started


def drafted(*moves):
    return started(*moves, players=3, options=["snake_draft"])


def test_the_draft_goes_there_and_back_and_then_the_order_is_reversed():
    game, pickers = drafted(), []
    for move in ("ST 80", "FM 60", "SMT 60", "SRT 40", "KRC 20"):
        pickers.append(game.to_move)
        game.play(f"private {move}")
    assert pickers == [0, 1, 2, 2, 1]
    assert facts(game, "round", "player_order") == ("SR 1", ["Cho", "Ben", "Aki"])


def test_a_pass_at_the_turn_of_the_snake_loses_the_second_pick():
    assert drafted("private ST 80", "pass", "pass").to_move == 1


def test_the_rest_leave_the_game_once_all_have_passed_since_the_last_pick():
    game = drafted("private ST 80", "pass", "pass", "pass")
    assert facts(game, "round", "acting") == ("draft", "Aki")
    game.play("pass")
    assert (facts(game, "round"), legal(game, "private")) == (("SR 1",), [])


def test_a_pick_is_an_unsold_private_at_its_printed_price():
    game = drafted("private ST 80")
    assert refusal(game, "private ST 80") == "privates.not-on-sale"
    assert refusal(game, "private FM 55") == "privates.printed-price"
    assert refusal(game, "par YSL 70") == "step.buy"
