import io
import json
import os
import signal
import subprocess
import sys

import pytest

import kaido
from kaido.games import NAMES
from tests.games.eighteenxx.playing import auctioned, floated, until


@pytest.fixture
def play(command, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "120")
    monkeypatch.setattr("kaido.cli.terminal.saving.user_data_path", lambda *_, **__: tmp_path)

    def call(line, *typed):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{text}\n" for text in typed)))
        return command("play", *line.split())

    return call


def moves(path):
    return kaido.load(path).record()["moves"]


@pytest.mark.parametrize("name", NAMES)
def test_each_game_is_shown_played_by_number_saved_and_resumed(play, name):
    status, out, _ = play(f"{name} Aki random random --seed 1", *["1", "5"] * 6, "quit")
    assert status == 0
    assert f"--resume {name}-1.json" in out
    before = moves(f"{name}-1.json")
    play(f"{name} --resume {name}-1.json", "stop", "y")
    assert moves(f"{name}-1.json") == [*before, "stop"]


def test_a_game_is_played_to_its_result(play):
    _, out, _ = play("tokaido Aki,random,random --seed 2 --save g.json", *["1"] * 200)
    scores = kaido.load("g.json").scores()
    assert kaido.load("g.json").is_over
    assert ["Total", *map(str, scores)] in [line.split() for line in out.splitlines()]


def test_a_refusal_names_its_rule_and_undo_goes_back_past_the_bots(play):
    line = "tokaido Aki random --option first_journey --seed 1 --save "
    play(line + "plain.json", "1", "quit")
    _, out, _ = play(line + "undone.json", "GO 54", "99", "1", "1", "undo", "quit")
    assert "inn" in out.partition("'go 54' is not allowed")[2][:80]
    assert "numbered 1 to" in out
    assert moves("undone.json") == moves("plain.json")


def test_a_price_is_asked_for_or_typed_after_the_number(play):
    game = kaido.new_game("18tokaido", 4, ["waterfall_auction"])
    number = [str(move).split()[:2] for move in game.legal_moves()].index(["bid", "FM"]) + 1
    line = "18tokaido A B C D --option waterfall_auction --save g.json"
    play(line, number, "60", f"{number} 70", "quit")
    assert moves("g.json") == ["bid FM 60", "bid FM 70"]


def test_a_rival_s_secret_is_never_printed(play):
    _, out, _ = play("yokohama Aki random --seed 1 --save g.json", "save", "log", "quit")
    hands = [player["orders"] for player in kaido.load("g.json").position()["players"]]
    assert all(f"{order} (" in out for order in hands[0])
    assert not any(f"{order} " in out for order in hands[1])


def test_two_people_get_a_curtain(play):
    _, out, _ = play("tokaido Aki Ben --seed 1", "", "1", "quit")
    assert "Ben: press Enter when only you are looking" in out


def test_no_file_is_written_over(play, tmp_path):
    record = kaido.new_game("tokaido", 3, seed=1).record()
    (tmp_path / "theirs.json").write_text(json.dumps(record), encoding="utf-8")
    status, _, error = play("tokaido Aki random --save theirs.json")
    assert (status, "exists" in error) == (1, True)
    play("tokaido --resume theirs.json", "", "1", "", "save theirs.json", "quit")
    assert moves("theirs.json") == record["moves"]
    assert len(moves("tokaido-1.json")) == len(record["moves"]) + 1


FIRST_JOURNEY = "tokaido Aki random --option first_journey --seed 1"


@pytest.mark.parametrize("ending", [signal.SIGHUP, signal.SIGTERM, signal.SIGKILL])
def test_a_game_outlives_its_terminal(tmp_path, ending):
    line = [sys.executable, "-u", "-m", "kaido", "play", *FIRST_JOURNEY.split()]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(line, cwd=tmp_path, encoding="utf-8", **pipes) as process:
        print("1", "help", sep="\n", file=process.stdin, flush=True)
        next(text for text in process.stdout if "quit" in text)
        process.send_signal(ending)
        assert process.wait() == (-ending if ending == signal.SIGKILL else 0)
    assert any(move.startswith("go ") for move in moves(tmp_path / "tokaido-1.json"))
    assert os.listdir(tmp_path) == ["tokaido-1.json"]


def test_a_stopped_game_is_kept(play):
    _, out, _ = play(FIRST_JOURNEY, "1", "stop", "y")
    assert (moves("tokaido-1.json")[-1], "kaido review tokaido-1.json" in out) == ("stop", True)


def test_a_bad_file_is_refused_before_the_first_move(play):
    status, out, error = play(f"{FIRST_JOURNEY} --save nowhere/g.json", "1")
    assert (status, out, "Cannot write" in error) == (1, "", True)


@pytest.mark.parametrize("mishap", ["folder gone", "written by another"])
def test_a_game_whose_file_fails_moves_to_another(play, monkeypatch, tmp_path, mishap):
    file = tmp_path / "stick/g.json"
    file.parent.mkdir()

    def typed():
        yield "1"
        file.write_text("theirs", encoding="utf-8")
        if mishap == "folder gone":
            file.parent.rename(tmp_path / "pulled")
        yield from ("1", "stop", "y")

    lines = typed()
    monkeypatch.setattr("builtins.input", lambda _: next(lines))
    _, out, _ = play(f"{FIRST_JOURNEY} --save stick/g.json")
    assert (out.count("instead"), moves("tokaido-1.json")[-1]) == (1, "stop")
    assert not file.exists() or file.read_text("utf-8") == "theirs"


def test_a_file_cannot_name_code_to_run(play, saved):
    path = saved(kaido.new_game("tokaido", 2).record() | {"bots": ["", "this:Bot"]})
    status, _, error = play(f"tokaido --resume {path.name}")
    assert (status, "Name its seats again: NAME this:Bot" in error) == (1, True)


def test_a_user_s_bot_sits_at_the_table(play, tmp_path):
    source = "class First:\n    def choose(self, game):\n        return game.legal_moves()[0]\n"
    (tmp_path / "mine.py").write_text(source, encoding="utf-8")
    status, out, _ = play("tokaido mine:First random --save g.json")
    assert (status, kaido.load("g.json").is_over, "mine:First 1" in out) == (0, True, True)


def test_with_json_only_the_result_is_on_standard_output(command):
    status, out, err = command("play", "tokaido", "random", "random", "--seed", 1, "--json")
    assert (status, json.loads(out)["is_over"]) == (0, True)
    assert "Rank" in err


def test_a_power_is_shown_and_used_out_of_turn_but_never_a_bots(play, tmp_path):
    game = until(floated(auctioned("1830", Ben="MH"), "Aki", "PRR", 67), step="track")
    (tmp_path / "g.json").write_text(json.dumps(game.record()))
    _, out, _ = play("1830 Aki random Cho --resume g.json --save bot.json", "exchange MH ipo")
    assert "Only Ben may use that power." in out
    _, out, _ = play("1830 Aki Ben Cho --resume g.json --save all.json", "exchange MH ipo")
    assert "Ben may, out of turn: exchange MH ipo" in out
    assert ("exchange MH ipo" in moves("bot.json"), moves("all.json")[-1]) == (
        False,
        "exchange MH ipo",
    )
    assert "W-E; city 10: W E" in out  # Altoona, on pointed hexes
    assert "the bank has $" in out
