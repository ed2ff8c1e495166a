import pytest

import kaido
from kaido.bots import halving
from kaido.bots.lookahead import Evaluator, Settings
from kaido.bots.network import untrained
from kaido.bots.position import BASELINE, SEARCH, Action
from kaido.bots.strategy import Budget
from kaido.core.chance import Dice
from tests.bots.nim import FEATURES, Nim, Take

# `make test` runs these in its pass as plain Python.
pytestmark = pytest.mark.skipif(kaido.COMPILED, reason="Nim cannot subclass a compiled class.")


def evaluator(effort, **settings):
    """Its network knows nothing, so only looking ahead can find a win."""
    return Evaluator(untrained(FEATURES, 1.0), Settings(**settings), Budget(None, effort))


def search(stones, effort, staying=0, head_start=0.0, **settings):
    position = Nim(stones)
    actions = position.actions(SEARCH, None)
    actions[0].head_start = head_start
    return halving.search(position, actions, staying, evaluator(effort, **settings), Dice(1))


def taken(plans):
    return [plan.moves[0].count for plan in plans]


def test_more_effort_sees_a_win_that_lies_further_off():
    assert taken(search(8, effort=60, widening=2)) == [1, 2]
    plans = search(8, effort=20_000, widening=2)
    assert taken(plans) == [2, 1]
    assert plans[0].chance > 0.8


def test_hindsight_moves_the_gaps_and_not_the_level():
    class Luring(Nim):
        def write_features(self, rows, at):
            rows[at + BASELINE] = float(self.turn > 2)  # for seat 0, but only after a look ahead

    def best(widening):
        position = Luring(90)
        judge = evaluator(300, widening=widening)
        return halving.search(position, position.actions(SEARCH, None), 0, judge, Dice(1))[0]

    assert (best(0).value, best(0).chance) == pytest.approx((1, 0.731), abs=0.001)
    assert (best(1).value, best(1).chance) == pytest.approx((0, 0.5), abs=0.001)


def test_rivals_play_for_themselves():
    """Whatever is taken from three stones, the rival takes the rest."""
    assert [plan.chance < 0.05 for plan in search(3, effort=500)] == [True, True]


def test_a_clear_decision_ends_early():
    position, judge = Nim(4), evaluator(100_000)
    plans = halving.search(position, position.actions(SEARCH, None), 0, judge, Dice(1))
    assert taken(plans) == [1, 2]
    assert judge.budget.used() < 0.01


def test_a_budget_too_small_for_one_deal_still_gives_every_plan():
    plans = search(2, effort=1)
    assert (taken(plans), plans[0].deals, plans[0].chance) == ([2, 1], 0, 1.0)


def test_a_head_start_keeps_a_tie_and_not_a_loss():
    assert taken(search(40, effort=200, head_start=-0.1)) == [2, 1]
    assert taken(search(40, effort=200, head_start=0.1)) == [1, 2]
    assert taken(search(5, effort=500, head_start=0.1)) == [2, 1]


class Climbing(Nim):
    """The first move may take up to six, each count as a variation of the one below it."""

    def variations(self, action):
        count = action.moves[0].count
        return [Action([Take(count + 1)])] if count < 6 else []

    def write_features(self, rows, at):
        rows[at + BASELINE] = -float(self.stones)  # the fewer are left, the better for seat 0


def climbed(effort, staying=0):
    position = Climbing(60)
    actions = position.actions(SEARCH, None)[::-1]
    judge = evaluator(effort, depth=0.4, deepening=0, enough=4)
    return halving.search(position, actions, staying, judge, Dice(1))


def test_time_to_spare_goes_to_variations_of_the_winner():
    assert taken(climbed(12)) == [2, 1]
    best, other = climbed(100_000)
    assert taken([best, other]) == [6, 1]
    assert best.value - other.value == pytest.approx(5)


def test_a_played_action_is_still_valued_when_a_variation_beats_it():
    assert taken(climbed(100_000, staying=1))[1:] == [2, 1]


def test_evaluate_keeps_the_order_and_tries_each_plan_on_the_same_deals():
    position = Nim(5)
    loses, wins = halving.evaluate(
        position, position.actions(SEARCH, None), evaluator(500), Dice(1)
    )
    assert taken([loses, wins]) == [1, 2]
    assert loses.deals == wins.deals > 1
    assert (wins.chance, wins.value, wins.error) == pytest.approx((1, 1, 0))
    assert loses.chance < 0.15
