import re

import pytest

import kaido
from kaido.core.game import engine_of
from kaido.review import accounts
from tests.games.eighteenxx.exports import CASES, export
from tests.review.games import records

SOURCES = [*records("18tokaido"), *(case["export"] for case in CASES.values())]


@pytest.mark.parametrize("source", SOURCES, ids=range(len(SOURCES)))
def test_the_sources_of_each_players_money_add_up_to_their_worth(source):
    game = kaido.load(source)
    *sources, worth = accounts.money(game)["rows"]
    sums = [sum(column) for column in list(zip(*sources, strict=True))[1:]]
    assert sums == worth[1:] == game.scores()


@pytest.mark.parametrize("source", SOURCES, ids=range(len(SOURCES)))
def test_each_source_is_what_the_log_tells(source):
    game = kaido.load(source)
    log, rows = "\n".join(game.log()), accounts.money(game)["rows"]
    for seat, name in enumerate(game.players):

        def told(pattern):
            return sum(int(yen.replace(",", "")) for yen in re.findall(pattern, log))

        def counted(ending, seat=seat):
            return sum(row[seat + 1] for row in rows if row[0].endswith(ending))

        held = dict(engine_of(game).breakdown())["Shares"][seat]
        bought = told(rf"{name} (?:buys a share|starts \w+ at ¥\d+,)[^¥]*¥(\d+)")
        assert counted("shares") == told(rf"{name} sells [^¥]*¥([\d,]+)") + held - bought
        assert counted("dividends") == told(rf"¥([\d,]+) to {name}\b")
        assert counted("to corporations") == told(rf" from {name} for ¥(\d+)")
        assert counted("trains") == -told(rf"{name} pays the ¥([\d,]+)")
        assert counted("bankruptcy") == -told(rf"{name} cannot pay .* loses ¥([\d,]+)")


@pytest.mark.parametrize("source", SOURCES, ids=range(len(SOURCES)))
def test_each_rounds_prices_are_the_last_that_the_log_tells_in_it(source):
    game, told, prices = kaido.load(source), {}, {}
    table = accounts.prices(game)
    names = table["columns"][1:]
    for line in game.log():
        if heading := re.fullmatch(r"(S|O)\w+ round ([\d.]+)", line):
            prices = told["{}R {}".format(*heading.groups())] = prices.copy()
        elif price := re.search(r"(?:starts \w+ at|its price \w+ (?:to|at)) ¥(\d+)", line):
            prices[re.search("|".join(names), line)[0]] = int(price[1])
    assert table["rows"] == [[round, *map(told[round].get, names)] for round in told]


def test_the_runs_are_those_of_the_file_beside_the_best():
    runs = accounts.runs(kaido.load(export()))["rows"]
    assert [best for *_, best, _ in runs] == CASES["0000"]["best_runs"]
    assert all(best - earned == missed for *_, earned, best, missed in runs)
    assert any(missed for *_, missed in runs)
