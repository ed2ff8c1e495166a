import pytest

import kaido
from kaido.bots.levels import strategy
from kaido.bots.position import SEARCH
from kaido.bots.strategy import Budget
from kaido.bots.tokaido.strategy import STRATEGY
from kaido.core.chance import Dice
from kaido.core.game import engine_of
from tests.conformance.setups import Setup, random_positions
from tests.games.tokaido.journeys import crossroads, on, plain

BOTS = [("easy", None), ("medium", None), ("strong", 600)]


def plan(level, effort, game):
    return [str(move) for move in kaido.bot(level, 1, effort=effort).plan(game)]


@pytest.mark.parametrize(("level", "effort"), BOTS)
def test_it_does_not_hurry_to_the_inn(level, effort):
    assert kaido.bot(level, 1, effort=effort).choose(plain()).space <= 7


@pytest.mark.parametrize(("level", "effort"), BOTS)
def test_it_eats_when_it_can_pay(level, effort):
    assert plan(level, effort, plain("go 14, draw dango fugu soba udon"))[0].startswith("eat")


@pytest.mark.parametrize(("level", "effort"), BOTS)
def test_it_buys_a_legendary_object_rather_than_nothing(level, effort):
    assert plan(level, effort, crossroads("go 1, choose legendary_object"))[0].startswith("buy")


@pytest.mark.parametrize(("level", "effort"), BOTS)
def test_it_does_not_leave_an_amulet_unused_at_the_last_meal(level, effort):
    game = crossroads("go 2, choose amulet, buy devotion")
    for inn in (14, 27, 41):
        on(game, f"go {inn}, draw dango dango soba sushi, pass, go {inn}, pass, go {inn}, pass")
    while game.to_move != 0 or game.view(0)["step"] != "meal":
        step = game.view(0)["step"]
        game.play({"walk": "go 54", "meal": "pass"}.get(step, "draw fugu soba tofu udon"))
    assert plan(level, effort, game)[0].endswith("with devotion")


def test_a_rash_move_is_valued_when_it_is_asked_about():
    engine = engine_of(plain().sample(0, 1))
    rash = engine.parse("go 14")
    plans = strategy("tokaido").search(engine, Budget(None, 3000), Dice(1), [rash])
    (asked,) = (plan for plan in plans if plan.moves == [rash])
    assert plans[0].value - asked.value > max(5, 2 * asked.error)


def test_a_traveller_who_skips_a_whole_day_has_the_least_chance():
    game = plain("go 14, draw dango fugu soba udon, pass")
    chances = strategy("tokaido").chances(engine_of(game.sample(1, 1)), Dice(1))
    assert sum(chances) == pytest.approx(1)
    assert chances[0] < 0.1


def test_the_network_counts_coins_in_hand():
    margins = []
    for coins in (1, 7):
        engine = engine_of(plain().sample(0, 1))
        engine.state.active.coins = coins
        margins.append(STRATEGY.margins(engine, Dice(1))[0])
    assert 4 < margins[1] - margins[0] < 18


@pytest.mark.parametrize("players", [2, 5])
def test_a_search_can_reach_every_legal_move(players):
    for game in random_positions(Setup("tokaido", players, ("crossroads",)), count=40)[:-1]:
        actions = STRATEGY.position(engine_of(game), Budget(None, None)).actions(SEARCH, Dice(1))
        assert {str(action.moves[0]) for action in actions} == set(map(str, game.legal_moves()))


@pytest.mark.parametrize("options", [[], ["crossroads"]])
def test_strong_beats_easy(options):
    """Training that broke the network, or a search that misread it, would lose these."""
    lead = 0
    for seat in (0, 1):
        game = kaido.new_game("tokaido", 2, options, seed=7)
        bots = {seat: kaido.bot("strong", 1, effort=40), 1 - seat: kaido.bot("easy", 1)}
        while not game.is_over:
            game.play(bots[game.to_move].choose(game))
        lead += game.scores()[seat] - game.scores()[1 - seat]
    assert lead > 10
