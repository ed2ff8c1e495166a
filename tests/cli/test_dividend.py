import json
import sys

import pytest

from kaido.cli.app import run


@pytest.fixture
def dividend(monkeypatch, capsys):
    def call(line):
        monkeypatch.setattr(sys, "argv", ["kaido", "dividend", *line.split()])
        with pytest.raises(SystemExit) as left:
            run()
        return left.value.code, *capsys.readouterr()

    return call


def test_it_says_where_the_marker_goes_why_and_what_more_would_do(dividend):
    status, out, _ = dividend("steam over holland --paid 150 --price 100")
    assert status == 0
    assert out.startswith("Moves one space up.\nIn Steam Over Holland")
    assert "From 201 paid, it moves two spaces up." in out
    assert "Keith Thomasson" in out


def test_what_is_not_covered_still_gets_an_answer_and_the_lists_address(dividend):
    _, out, _ = dividend("1830 --paid 0 --price 100")
    assert ("one space left" in out, "http://www.fwtwr.com/" in out) == (True, True)


def test_it_prints_json_and_takes_facts_as_people_type_them(dividend):
    _, out, _ = dividend("18bl --paid 150 --price 100 --payout Three-Quarters --zone gray --json")
    move = json.loads(out)
    assert (move["title"], move["steps"], move["path"]) == ("18BL", 1, ["right"])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("1822 --paid 200 --price 100", "give --kind (minor or major)"),
        ("18Tokaydo --paid 1 --price 1", "Near it: 18Tokaido"),
        ("1830 --paid -1 --price 1", "whole number from 0"),
        ("1830BC --paid 1 --price 1 --regions 99999999999", "regions"),
    ],
)
def test_a_refusal_names_its_cause(dividend, line, cause):
    status, out, err = dividend(line)
    assert (bool(status), out) == (True, "")
    assert cause in err
