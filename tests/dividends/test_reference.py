import pytest

from kaido.dividends.house import why_not_borrow
from kaido.dividends.names import title_named
from kaido.dividends.reference import look_up
from kaido.dividends.table import titles


def asked(title, paid, **facts):
    questions = look_up(title_named(title), paid, 100, facts).questions
    return [question.fact + "!" * question.needed for question in questions]


def test_only_the_facts_that_matter_are_asked():
    assert asked("1830", 200, kind="minor") == asked("1822", 100) == asked("18IN", 199) == []
    assert asked("1822", 200) == ["kind!"]
    assert asked("1844", 20) == ["zone"]
    assert asked("1844", 20, zone="edge") == ["zone", "kind!"]
    assert asked("18US", 200) == ["shares!", "phase!"]
    assert asked("18US", 200, shares=5) == ["shares"]
    assert asked("1870", 20) == ["payout"]


def test_an_answer_that_was_given_can_always_be_changed():
    assert asked("18US", 200, shares=5, phase="2") == ["shares", "phase"]


@pytest.mark.parametrize("facts", [{}, {"kind": "major", "shares": 3, "phase": "6"}], ids=str)
def test_the_ladder_changes_exactly_where_the_outcome_does(facts):
    for title in {id(t.cases) if t.family != "plain" else 0: t for t in titles()}.values():
        outcomes = [look_up(title, paid, 7, facts).outcome for paid in range(1, 40)]
        changes = [(n + 1, now) for n, now in enumerate(outcomes) if outcomes[n - 1 : n] != [now]]
        ladder = look_up(title, 1, 7, facts).ladder
        assert [(step.least, step.outcome) for step in ladder] == changes, title.name


def test_the_next_step_is_the_least_dividend_that_does_something_else():
    step = look_up(title_named("1873"), 150, 100, {}).next_step
    assert (step.least, step.outcome) == (201, "moves two spaces right")
    assert look_up(title_named("1873"), 301, 100, {}).next_step is None


def test_a_rule_is_borrowed_unless_it_needs_more_facts_or_there_is_none():
    assert {title.name for title in titles() if why_not_borrow(title)} == {
        *("18CZ", "1830BC", "18GL", "18IN", "18NW", "18NYC", "18US"),
        *("1827 Jr.", "1830 Cardgame", "18EZ Level 1", "Rolling Stock"),
    }
