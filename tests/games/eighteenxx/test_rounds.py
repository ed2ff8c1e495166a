import pytest

import kaido
from kaido.core.game import engine_of, prompt_of
from kaido.games import RAILWAYS
from tests.games.eighteenxx.playing import (
    YOKOHAMA,
    corporation,
    facts,
    floated,
    idle,
    play,
    recorded_games,
    refusal,
    started,
    turns,
    until,
)
from tests.helpers import played


def rounds_left(game):
    names = []
    while not game.is_over:
        names.append(game.position()["round"])
        idle(game)
    return list(dict.fromkeys(names))


def test_a_sets_length_is_fixed_when_its_stock_round_ends():
    game = until(floated(until(started(), round="SR 8")), step="trains")
    assert rounds_left(play(game, "train 3 bank"))[:4] == ["OR 8.1", "SR 9", "OR 9.1", "OR 9.2"]


def test_an_exported_d_leaves_one_stock_round_and_one_set():
    game = until(floated(started()), phase="D")
    assert rounds_left(game) == ["SR 24", "OR 24.1", "OR 24.2", "OR 24.3"]
    assert facts(game, "ended_by", "bank_trains") == ("d_train", {"D": 19})
    assert refusal(game, "pass") == "game.over"


def test_a_bought_d_cuts_its_set_short():
    game = floated(floated(until(started(), round="SR 21"), par=95), "Ben", "SRC")
    until(game, step="trains").play("train D bank")
    assert rounds_left(game) == ["OR 21.1", "SR 22", "OR 22.1", "OR 22.2", "OR 22.3"]
    assert facts(game, "bank_trains") == ({"6": 1, "D": 19},)


def a_step_from_300(round):
    """Limited Express: YSL has a 5 train, and is put at 275 before it runs in this round."""
    game = floated(until(started(options=["limited_express"]), round="SR 17"), par=100)
    play(until(play(until(game, step="track"), YOKOHAMA), step="trains"), "train 5 bank")
    state = engine_of(until(game, round=round, step="run")).state
    state.corporations[0].cell = state.title.market[0][-2]
    state.corporations[0].cash = 1100
    return play(game, "run", "payout")


def test_a_price_of_300_ends_the_game_after_the_round():
    game = a_step_from_300("OR 18.1")
    assert (corporation(game)["price"], rounds_left(game)) == (300, ["OR 18.1"])
    assert facts(game, "ended_by") == ("share_price",)


def test_after_the_first_d_a_price_of_300_waits_for_the_last_stock_round():
    game = play(a_step_from_300("OR 20.1"), "train D bank")
    assert rounds_left(game) == ["SR 21", "OR 21.1"]
    assert facts(game, "ended_by") == ("share_price",)


def test_a_stopped_game_is_scored_as_it_stands():
    game = play(until(turns(floated(started()), "Ben", "private FM 60"), round="SR 2"), "stop")
    assert (game.scores(), facts(game, "ended_by")) == ([790, 830], ("stop",))
    assert prompt_of(game) == "Ben wins with ¥830."


@pytest.mark.parametrize(
    ("title", "index"), [(t, index) for t in RAILWAYS for index in range(len(recorded_games(t)))]
)
def test_recorded_games_have_as_many_legal_moves_as_on_18xx_games(title, index):
    case = recorded_games(title)[index]
    game = played(title, case["record"]["players"], case["record"]["options"])
    engine, counts, unlisted = engine_of(game), [], []
    for move in case["record"]["moves"]:
        counts.append(len(game.legal_moves()))
        unlisted.append(sum(len(engine.out_of_turn(seat)) for seat in range(len(game.players))))
        assert engine.prompt().endswith(".")
        game.play(move)
    assert (counts, facts(game, "ended_by")) == (case["legal"], (case["ended_by"],))
    assert unlisted == case.get("out_of_turn", [0] * len(counts))


def sequences(game, depth):
    moves = game.legal_moves()
    if depth == 1:
        return len(moves)
    return sum(sequences(play(game.copy(), move), depth - 1) for move in moves)


def test_the_number_of_openings():
    # First: 7 corporations at 3 prices, 5 privates and a pass.
    # Second: after a par 18 + 1 share + 5 + 1, after a private 21 + 4 + 1, and after the pass 27.
    # Third: a par takes 2 moves away, a private 1, and a share or a pass none.
    game = kaido.new_game("18tokaido", 4)
    after_par, after_private = 18 * 23 + 25 + 5 * 24 + 25, 21 * 24 + 4 * 25 + 26
    second = 21 * 25 + 5 * 26 + 27
    third = 21 * after_par + 5 * after_private + second
    assert [sequences(game, depth) for depth in (1, 2, 3)] == [27, second, third]
