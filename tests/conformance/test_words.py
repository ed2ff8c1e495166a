"""What a table shows of any game's moves: each in words, and at a shared screen no secret."""

import pytest

from kaido.core.game import engine_of
from kaido.games import NAMES
from kaido.tables.model.plans import moves_in_words
from tests.conformance.setups import EVERY_SETUP, random_positions


def positions(name):
    """With the fewest players and no option, and with the most players and options."""
    setups = [setup for setup in EVERY_SETUP if setup.game == name]
    for setup in (setups[0], setups[-1]):
        yield from (game for game in random_positions(setup, count=40) if not game.is_over)


@pytest.mark.parametrize("name", NAMES)
def test_every_legal_move_has_words_of_its_own(name):
    for game in positions(name):
        told = moves_in_words(game, [game.to_move])
        assert [each["move"] for each in told] == [str(move) for move in game.legal_moves()]
        assert len({each["text"] for each in told}) == len(told)
        for each in told:
            assert len(each["text"].split()) > 1, each
            assert "_" not in each["text"], each


@pytest.mark.parametrize("name", NAMES)
def test_the_choices_before_a_curtain_depend_on_no_secret(name):
    for game in positions(name):
        shown = [engine_of(game.sample(None, seed)).open_choices() for seed in range(3)]
        assert shown == [engine_of(game).open_choices()] * 3
