import pytest

import kaido
from kaido.bots.levels import own_moves
from kaido.core.game import engine_of
from kaido.games import NAMES
from tests.conformance.setups import EVERY_SETUP, Setup, random_positions


def test_random_never_buys_from_another_player():
    game, bot, offered = kaido.new_game("18tokaido", 3, seed=1), kaido.bot("random", seed=1), 0
    while not game.is_over:
        engine = engine_of(game)
        offered += any(engine.seller(move) is not None for move in game.legal_moves())
        move = bot.choose(game)
        assert engine.seller(move) is None
        game.play(move)
    assert offered


def test_a_bot_says_why_it_cannot_choose():
    with pytest.raises(kaido.KaidoError, match="waits for a draw"):
        kaido.bot("random").choose(kaido.new_game("tokaido", 3, draws="manual"))


def test_an_unknown_level_is_refused():
    with pytest.raises(kaido.BadSetup, match="no bot 'genius'"):
        kaido.bot("genius")


THINKERS = [("easy", None), ("medium", None), ("strong", 150)]
SOME_SETUPS = [setup for setup in EVERY_SETUP if len(setup.options) != 1]


def decisions(setup):
    """Positions of a random game in which there is a real choice."""
    running = [game for game in random_positions(setup) if not game.is_over]
    return [game for game in running if len(own_moves(game)) > 1][:3]


@pytest.mark.parametrize(("level", "effort"), THINKERS)
@pytest.mark.parametrize("setup", SOME_SETUPS, ids=str)
def test_a_choice_is_legal_and_depends_on_no_secret_and_no_deck(setup, level, effort):
    for game in decisions(setup):
        before, other = game.position(), game.sample(game.to_move, seed=7)
        move = kaido.bot(level, seed=1, effort=effort).choose(game)
        assert kaido.bot(level, seed=1, effort=effort).choose(other) == move
        assert game.position() == before
        assert engine_of(game).seller(move) is None
        other.play(move)


@pytest.mark.parametrize(("level", "effort"), THINKERS)
@pytest.mark.parametrize("name", NAMES)
def test_a_choice_comes_with_its_runners_up_and_reasons(name, level, effort):
    for game in decisions(Setup(name, 3, ())):
        candidates = kaido.bot(level, seed=1, effort=effort).candidates(game)
        assert candidates[0].move == kaido.bot(level, seed=1, effort=effort).choose(game)
        assert all(candidate.reason.endswith(".") for candidate in candidates)
        for candidate in candidates:
            game.copy().play(candidate.move)


def play_out(setup, bots):
    game = setup.start(seed=3)
    while not game.is_over and engine_of(game).round() <= 60:
        game.play(bots[game.to_move].choose(game))
    return game


@pytest.mark.parametrize("name", NAMES)
def test_easy_beats_random_play_and_brings_the_game_to_its_end(name):
    game = play_out(Setup(name, 2, ()), [kaido.bot("random", 1), kaido.bot("easy", 1)])
    assert (game.is_over, game.ranks()) == (True, [2, 1])


@pytest.mark.long
@pytest.mark.parametrize("setup", EVERY_SETUP, ids=str)
def test_the_levels_finish_a_game_at_every_player_count_and_option(setup):
    easy = [kaido.bot("easy", seed) for seed in range(1, setup.players)]
    assert play_out(setup, [kaido.bot("strong", 0, effort=300), *easy]).is_over
