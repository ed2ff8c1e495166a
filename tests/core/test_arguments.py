import json

import numpy as np
import pytest

import kaido


def test_numpys_whole_numbers_serve_as_pythons():
    def played(whole):
        game = kaido.new_game("tokaido", whole(3), seed=whole(1)).sample(whole(0), whole(2))
        game.play(kaido.bot("random", seed=whole(3)).choose(game))
        return game.view(whole(1)), game.log(whole(1)), kaido.playout(game, whole(4)).record()

    assert played(np.int64) == played(int)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda game: game.view("Player 1"), "A seat is 0 to 2, or None, not 'Player 1'"),
        (lambda game: game.log(3), "A seat is 0 to 2"),
        (lambda game: game.sample(0, None), "A seed is a whole number, not .empty"),
        (lambda game: kaido.playout(game, "7"), "A seed is a whole number, not '7'"),
        (lambda game: kaido.playout("tokaido", 7), "A game comes from kaido.new_game"),
        (lambda game: kaido.load(json.dumps(game.record())), "Parse JSON text first"),
        (lambda game: kaido.load({"players": [{"yen": 1}]}), "score pad"),
    ],
)
def test_a_wrong_argument_is_named(call, cause):
    with pytest.raises(kaido.KaidoError, match=cause):
        call(kaido.new_game("tokaido", 3))
