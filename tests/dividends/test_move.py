"""`cases.json` holds model-labelled examples."""

import json
import pickle
from decimal import Decimal
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

import kaido
from kaido.dividends.table import titles

CASES = json.loads(Path(__file__).with_name("cases.json").read_text(encoding="utf-8"))


def move(title, paid, price=100, **facts):
    return kaido.dividend_move(title, paid=paid, price=price, **facts)


def answer(title, paid, price, facts):
    """The whole move, or the name of the missing fact."""
    try:
        got = move(title, paid, price, **facts)
    except kaido.MissingFact as missing:
        return missing.fact
    return got.steps, got.direction, got.path, got.to_price, got.covered


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['title']}-{case['paid']}")
def test_the_examples(case):
    if "raises" in case:
        with pytest.raises(getattr(kaido, case["raises"])) as raised:
            move(case["title"], case["paid"], case["price"], **case["facts"])
        assert getattr(raised.value, "fact", None) == case.get("fact")
        return
    steps, direction = case["steps"], case["direction"]
    path = tuple(case.get("path", [direction] * steps))
    expected = steps, direction, path, case.get("to_price"), case.get("covered", True)
    assert answer(case["title"], case["paid"], case["price"], case["facts"]) == expected


@pytest.mark.parametrize(
    ("names", "steps_from"),
    [
        ("1800 1826 1851 1858 1883 18EU 18Neb 18OE 18Rhl 18Ruhr 18VA 18West", [67]),
        ("1841 1849 1898", [68]),
        ("1817 18FL 18Scan 1846", [67, 134]),
        ("1860 1862EA 1862EAv2", [67, 134, 201, 268]),
        ("1825 1829Mainline 18Africa", [34, 134, 201, 268]),
        ("18GB", [1, 134, 201, 268]),
        ("1853v2", [1, 134, 201, 268, 335]),
        ("1873", [34, 135, 202]),
        ("18USA", [34, 67, 101, 134]),
        ("SteamOverHolland", [68, 135]),
        ("1853 1829 1862 18Tokaido", [1]),
    ],
)
def test_each_rung_of_a_ladder_at_an_odd_price(names, steps_from):
    for name, paid in product(names.split(), range(1, 420)):
        assert move(name, paid, 67).steps == sum(paid >= least for least in steps_from)


@pytest.mark.parametrize(
    ("title", "early", "late"),
    [
        ("18GL", "2H 4H 6H", "10H E D"),
        ("18IN", "2 3 4 5", "6 8 5D"),
        ("18NW", "2 3 4 5", "6 8 6D"),
        ("18NYC", "2 3 4 5", "3E 4E 6E"),
        ("18US", "2 3 4 3E/2G 4E/3G 1H/2H", "5E/4G"),
    ],
)
def test_the_second_space_needs_a_late_phase_named_in_any_case(title, early, late):
    for steps, phases in ((1, early), (2, late)):
        for phase in phases.split():
            assert move(title, 200, phase=phase.lower(), shares=10).steps == steps


@pytest.mark.parametrize(
    ("title", "paid", "price", "facts", "expected"),
    [
        ("18IN", 200, 100, {"phase": "6D"}, "phase"),
        ("18US", 200, 100, {"shares": 10}, "phase"),
        ("18US", 200, 100, {"phase": "5E/4G"}, "shares"),
        ("18US", 200, 100, {"phase": 2}, 1),
        ("18US", 200, 100, {"shares": 5}, 1),
        ("18GL", 99, 100, {}, 0),
        ("18GL", 100, 100, {}, "phase"),
        ("1761", 9, 100, {}, 0),
        ("1761", 10, 100, {}, "shares"),
        ("1761", 150, 100, {}, "shares"),
        ("1761", 1, 0, {}, "shares"),
        ("1761", 20, 67, {"shares": 3}, 0),
        ("1761", 400, 100, {"shares": 20}, 1),
        ("18Ardennes", 200, 100, {}, "kind"),
        ("18Ardennes", 200, 100, {"shares": 5}, 2),
        ("18Ardennes", 200, 100, {"shares": 10}, "kind"),
        ("18Ardennes", 200, 100, {"kind": "major"}, "shares"),
        ("18Ardennes", 100, 100, {"zone": "grey"}, "kind"),
        ("18Ardennes", 99, 100, {"zone": "grey", "kind": "major"}, 0),
        ("18Ireland", 200, 100, {"shares": 2, "kind": "minor"}, 1),
        ("1812", 149, 150, {}, 0),
        ("1812", 150, 150, {}, "kind"),
        ("1812", 149, 149, {}, 1),
        ("1867", 100, 164, {"kind": "public"}, 0),
        ("1861", 100, 100, {}, 1),
        ("1861", 100, 100, {"zone": "edge"}, "kind"),
        ("1844", 1, 100, {"zone": "edge", "kind": "minor"}, "kind"),
        ("1844", 1, 100, {"zone": "grey"}, 1),
        ("1822", 1, 100, {"kind": "regional"}, "kind"),
        ("18MW", 1, 100, {"zone": "blue"}, "percent"),
        ("18MW", 1, 100, {"zone": "edge", "percent": 0}, 1),
        ("1830BC", 1, 100, {"regions": 0}, 0),
        ("1830BC", 1, 100, {"regions": None}, "regions"),
    ],
)
def test_a_fact_is_missing_only_where_it_could_change_the_answer(
    title, paid, price, facts, expected
):
    got = answer(title, paid, price, facts)
    assert (got if isinstance(got, str) else got[0]) == expected


@pytest.mark.parametrize("name", ["1761", "18Ardennes", "18Ireland", "18US", "1861", "1844"])
def test_an_answer_without_facts_is_the_answer_with_any_facts(name):
    (title,) = (title for title in titles() if title.name == name)
    ways = list(product(title.kinds or [None], [*range(1, 13), 5000], title.phases or [None]))
    for paid, price, zone in product((1, 9, 10, 99, 100, 200), (0, 100), ("grey", "edge")):
        answers = {
            answer(name, paid, price, {"zone": zone, "kind": kind, "shares": n, "phase": phase})
            for kind, n, phase in ways
        }
        bare = answer(name, paid, price, {"zone": zone})
        assert len(answers) > 1 if isinstance(bare, str) else answers == {bare}


def test_withholding_is_covered_nowhere_and_needs_no_facts():
    for title in titles():
        assert answer(title.name, 0, 0, {"zone": "blue"}) == (0, "none", (), None, False)
        assert "not covered" in move(title.name, 0).why


def test_one_set_of_facts_serves_every_title():
    facts = {"kind": "major", "shares": 10, "phase": 6, "zone": "blue", "regions": 2, "percent": 10}
    open_ones = {t.name for t in titles() if isinstance(answer(t.name, 250, 100, facts), str)}
    assert open_ones == {"18CZ", "18GL", "18NYC", "18US"}


def test_only_the_payout_family_reads_the_payout():
    assert move("1830", 5, payout="half").steps == move("18EU", 100, payout="plus_200").steps == 1
    for title, payout in (("18BL", "half"), ("1831", "half"), ("1837", "plus_200")):
        assert not move(title, 500, payout=payout).covered


def test_18c2c_jumps_only_on_full_pay_at_500():
    assert answer("18C2C", 9, 500, {"payout": "half"}) == (0, "none", (), None, True)
    assert move("18C2C", 9, 450).to_price is move("18C2C", 9, 550).to_price is None


def test_half_of_an_odd_price_is_not_rounded():
    assert [move("18NY", paid, 67).covered for paid in (33, 34)] == [False, True]
    assert "33.5" in move("18NY", 33, 67).why


@pytest.mark.parametrize("percent", [29.99, Fraction(59, 2), Decimal("29.5")])
def test_a_percentage_is_any_number(percent):
    assert move("18MW", 1, zone="blue", percent=percent).steps == 1


def test_the_reason_gives_the_rule_and_the_figures():
    assert move("1817", 150).why == (
        "In 1817, a company moves one space right for at least the price and two for at least "
        "twice the price; 150 paid reaches the price (100) but falls short of twice the price "
        "(200), so the marker moves one space right."
    )
    assert "either way" in move("1822", 100).why


def test_a_title_has_a_note_for_each_ruling_and_difference_that_names_it():
    counts = {title.name: len(move(title.name, 0).notes) for title in titles() if title.notes}
    assert {name: count for name, count in counts.items() if count > 1} == {
        **{"1841": 3, "1849": 3, "18USA": 3},
        **{"1846": 2, "1873": 2, "1898": 2, "18Ardennes": 2, "18NY": 2},
    }
    assert len(counts) == 37
    assert move("1830", 1).notes == ()


@pytest.mark.parametrize(
    "bad",
    [
        *({"paid": value} for value in (-1, 1.0, "1", True, None)),
        {"price": -1},
        *({"kind": value} for value in ("huge", 1, ["minor"])),
        *({"shares": value} for value in (0, 5.0, True)),
        *({"phase": value} for value in (6.0, True, ["6"])),
        {"payout": "quarter"},
        {"zone": "yellow"},
        {"regions": -1},
        *({"percent": v} for v in (-0.1, "10", True, float("nan"), float("inf"), Decimal("nan"))),
    ],
    ids=str,
)
def test_a_bad_value_is_refused_even_where_it_is_not_read(bad):
    with pytest.raises(ValueError, match=next(iter(bad))):
        kaido.dividend_move("1830", **{"paid": 0, "price": 1} | bad)


def test_the_title_is_checked_first_and_then_the_names_of_the_facts():
    with pytest.raises(kaido.UnknownTitle):
        move("1869", -1, colour="red")
    with pytest.raises(TypeError, match="colour"):
        move("1830", -1, colour="red")


@pytest.mark.parametrize("title", ["1869", "1822"])
def test_errors_cross_between_processes(title):
    with pytest.raises(kaido.KaidoError) as raised:
        move(title, 1)
    twin = pickle.loads(pickle.dumps(raised.value))
    assert (str(twin), vars(twin)) == (str(raised.value), vars(raised.value))
