import pytest

import kaido
from kaido.core.game import engine_of


def test_it_never_buys_from_another_player():
    game, bot, offered = kaido.new_game("18tokaido", 3, seed=1), kaido.bot("random", seed=1), 0
    while not game.is_over:
        engine = engine_of(game)
        offered += any(engine.seller(move) is not None for move in game.legal_moves())
        move = bot.choose(game)
        assert engine.seller(move) is None
        game.play(move)
    assert offered


def test_it_says_why_it_cannot_choose():
    with pytest.raises(kaido.KaidoError, match="waits for a draw"):
        kaido.bot("random").choose(kaido.new_game("tokaido", 3, draws="manual"))


def test_an_unknown_level_is_refused():
    with pytest.raises(kaido.BadSetup, match="no bot 'genius'"):
        kaido.bot("genius")
