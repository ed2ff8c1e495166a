import csv
import json

import pytest

import kaido
from tests.games.eighteenxx.exports import export
from tests.helpers import played
from tests.review.games import IN_A_HURRY, reviewed


def hurried(names=("Aki", "Ben", "Cho")):
    return played("tokaido", names, ["first_journey"], IN_A_HURRY)


def words(out):
    return " ".join(out.split())


def test_it_tells_of_a_mistake_with_its_cost_and_the_better_move(command, saved):
    status, out, err = command("review", saved(hurried().record()), "--effort", 0.02)
    verdicts = reviewed(hurried(), effort=0.02)["verdicts"]
    mistake = next(each for verdict in verdicts for each in verdict["mistakes"])
    assert (status, err) == (0, "")
    assert "Tokaido, 4 moves, unfinished" in out
    assert "At 1 Day 1: cost {value} ± {error} points".format(**mistake["loss"]) in words(out)
    assert f"Better {mistake['reason']} [{mistake['better'][0]}]" in words(out)


def test_its_json_is_the_review(command, saved):
    flags = "--effort", 0.01, "--seed", 5, "--player", " BEN", "--json"
    _, out, _ = command("review", saved(hurried().record()), *flags)
    assert json.loads(out) == reviewed(hurried(), seed=5, seats=[1])


def test_a_name_is_not_taken_for_markup(command, saved):
    path = saved(hurried(["[red]Aki", "[/]", "Cho"]).record())
    out = command("review", path, "--effort", 0.01)[1]
    assert out.count("[red]Aki") >= 3 <= out.count("[/]")


def test_it_shows_an_exports_accounts(command, saved):
    game = kaido.load(export(51))
    game.play("run 2:B12-C13")
    out = words(command("review", saved(game.record()), "--effort", 0.01)[1])
    assert "Worth {} {}".format(*game.scores()) in out
    assert "51 50 100 50" in out
    assert "Share prices" in out


def test_a_table_comes_as_csv(command, saved):
    _, out, _ = command("review", saved(export()), "--csv", "Money")
    rows = list(csv.reader(out.removeprefix("\ufeff").splitlines()))
    assert rows[0] == ["Source", "Aki", "Ben"]
    assert rows[-1] == ["Worth", *map(str, kaido.load(export()).scores())]


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        (["--player", "Dai"], "did not play. The players: Aki, Ben, Cho."),
        (["--csv", "luck"], "The tables: chart, mistakes, money, prices, runs."),
        (["--csv", "prices"], "Tokaido has no table of prices, only chart and mistakes."),
        (["--csv", "chart", "--json"], "Give --csv or --json, not both."),
        (["--effort", "0"], "The effort is 0.01 to 100"),
    ],
)
def test_a_wrong_flag_is_named(command, saved, flags, complaint):
    status, out, err = command("review", saved(hurried().record()), *flags)
    assert (status, out) == (1, "")
    assert complaint in err


def test_several_games_sum_up_the_one_player_who_is_in_them_all(command, tmp_path):
    paths = []
    for number, names in enumerate([("Aki", "Ben", "Cho"), ("Dai", "Emi", "CHO")]):
        paths.append(tmp_path / f"{number}.json")
        paths[-1].write_text(json.dumps(hurried(names).record()), encoding="utf-8")
    found = json.loads(command("review", *paths, "--effort", 0.02, "--json")[1])
    losses = [each["review"]["verdicts"][2]["loss"]["value"] for each in found["games"]]
    assert (found["player"], [each["seat"] for each in found["games"]]) == ("Cho", [2, 2])
    assert found["totals"][0]["mean_loss"] == pytest.approx(sum(losses) / 2)
    assert "Cho, in 2 games" in command("review", *paths, "--effort", 0.01)[1]
    assert "'1.json': 'Aki' did not play" in command("review", *paths, "--player", "Aki")[2]
    assert "Name one with --player" in command("review", paths[0], paths[0])[2]
