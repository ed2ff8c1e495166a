from kaido.bots.strategy import Budget


def test_a_budget_of_effort_is_used_up_by_moves_alone():
    budget = Budget(None, 200)
    budget.spend(50)
    assert budget.used() == 0.25
