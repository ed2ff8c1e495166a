import pytest

import kaido
from kaido.bots.levels import strategy
from kaido.bots.strategy import Budget
from kaido.bots.tokaido.playout import play_through
from kaido.bots.tokaido.strategy import STRATEGY
from kaido.core.chance import Dice
from kaido.core.game import engine_of
from tests.helpers import played

BOTS = [("easy", None), ("strong", 4000)]
LEAVING = ["draw 0 1 2"]


def journey(*moves):
    return played("tokaido", 3, ["first_journey"], [*LEAVING, *moves])


@pytest.mark.parametrize(("level", "effort"), BOTS)
def test_it_does_not_hurry_to_the_inn(level, effort):
    assert kaido.bot(level, 1, effort=effort).choose(journey()).space <= 6


@pytest.mark.parametrize(("level", "effort"), BOTS)
def test_it_eats_when_it_can_pay(level, effort):
    game = journey("go 14", "draw dango fugu soba udon")
    assert str(kaido.bot(level, 1, effort=effort).choose(game)).startswith("eat")


def test_a_move_that_the_habit_would_never_try_is_valued_when_it_is_asked_about():
    engine = engine_of(journey().sample(0, 1))
    rash = engine.parse("go 14")
    plans = strategy("tokaido").search(engine, Budget(None, 6000), Dice(1), [rash])
    assert plans[-1].moves == [rash]
    assert plans[0].value - plans[-1].value > 2 * plans[-1].error


def test_a_traveller_who_skips_a_whole_day_has_the_least_chance():
    game = journey("go 14", "draw dango fugu soba udon", "pass")
    chances = strategy("tokaido").chances(engine_of(game.sample(1, 1)), Dice(1))
    assert sum(chances) == pytest.approx(1)
    assert chances[0] == min(chances)


def test_the_outlook_counts_coins_in_hand():
    engine = engine_of(journey().sample(0, 1))
    play_through(STRATEGY.habit, engine, 1, Dice(1))
    traveller = engine.state.travellers[0]
    traveller.coins = 0
    poor = STRATEGY.outlook.ends(engine)[0]
    traveller.coins = 6
    assert 3 < STRATEGY.outlook.ends(engine)[0] - poor < 15
