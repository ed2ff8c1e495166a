import pytest

import kaido
from kaido.core.game import engine_of
from kaido.games.yokohama.moves import SPELLED
from tests.games.yokohama.towns import offered, play, positions, records, refusal, town
from tests.helpers import played


def sequences(game, depth):
    if depth == 1:
        return len(game.legal_moves())
    return sum(sequences(play(game.copy(), move), depth - 1) for move in offered(game))


def test_the_number_of_openings():
    # 10 areas or none. Then 10 areas or `pass`, and only `home` after none. After each first area:
    # 2 movements (the same area, or `pass`), and 9 times 8 areas or `pass`; `end` after `home`.
    assert [sequences(town(), depth) for depth in (1, 2, 3)] == [11, 111, 10 * (2 + 2 + 81) + 1]


@pytest.mark.parametrize("every", [97, pytest.param(13, marks=pytest.mark.long)])
def test_a_move_plays_if_and_only_if_it_is_listed(every):
    for record in records():
        for game in positions(record, every):
            listed = offered(game)
            for move in [*SPELLED, "pass"]:
                if move in listed:
                    game.copy().play(move)
                else:
                    assert refusal(game, move)


def test_the_round_of_the_trigger_is_finished_and_one_more_is_played():
    triggers = set()
    for record in records():
        seen = [game.position() for game in positions(record, 1) if "end" in offered(game)]
        first = next(position for position in seen if position["end_triggered"])
        assert (seen[-1]["round"], seen[-1]["turn"]) == (
            first["round"] + 1,
            len(first["players"]) - 1,
        )
        triggers.add(first["end_triggered"])
    assert triggers == {"houses", "shops", "orders", "church", "customs"}


def test_a_draw_names_just_the_cards_due_and_only_those_left():
    game = town("place port1, pass, go port1, take o1, pass")
    assert refusal(game, "draw o4 o6") == "draw.count"
    assert [refusal(game, f"draw {card}") for card in ("o3", "o33", "ball")] == ["draw.deck"] * 3
    assert refusal(game, "end") == "draw.due"
    assert refusal(play(game, "draw o36"), "draw o4") == "draw.not-due"


def test_cards_that_were_named_come_again_in_that_order_after_an_undo():
    turn = town("place port1, pass, go port1, take o1, take o3, pay 2 yen, draw o36 o4")
    for seed in range(4):
        game = kaido.load(turn.record(), seed=seed)
        game.undo()
        assert play(game, "pay 2 yen").record() == turn.record()


def test_a_turn_is_one_until_it_ends_and_only_cards_are_revelations():
    game = town()
    engine = engine_of(game)
    turn, shown = engine.turn(), engine.revelations()
    play(game, "place tea1, place tea1, go tea1")
    assert (engine.turn(), engine.revelations()) == (turn, shown)
    play(game, "order o26")
    assert (engine.turn(), engine.revelations()) == (turn, shown + 1)
    play(game, "end", "place port1, pass, go port1, take o1, pass")
    assert (engine.turn(), engine.revelations()) == (turn + 1, shown + 1)
    play(game, "draw o4")
    assert engine.revelations() == shown + 2


def test_a_game_can_be_shown_and_stopped_at_every_draw_of_the_set_up():
    moves = records()[-1]["moves"]
    for count in range(15):
        game = played("yokohama", 4, moves=moves[:count])
        assert game.view(0)["phase"] == "setup"
        assert game.sample(1, 1).view(1) == game.view(1)
        assert play(game, "stop").scores() == [2, 3, 3, 3]  # for 3 or 4 yen, and 4 goods
