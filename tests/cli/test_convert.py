import json
import os

import kaido
from tests.games.eighteenxx.exports import export

RECORD = kaido.load(export(53)).record()


def test_it_prints_either_format(command, saved):
    assert json.loads(command("convert", saved(export(53)), "--to", "kaido")[1]) == RECORD
    data = json.loads(command("convert", saved(RECORD), "--to", "18XX.games")[1])
    assert (data["title"], kaido.load(data).record()) == ("18Tokaido", RECORD)


def test_it_writes_a_file(command, saved, tmp_path):
    new = tmp_path / "new.json"
    _, out, _ = command("convert", saved(export(53)), "--to", "kaido", "-o", new, "--json")
    assert json.loads(out) == {"output": str(new), "format": "kaido", "moves": 53}
    assert json.loads(new.read_text(encoding="utf-8")) == RECORD


def test_it_replaces_a_file_only_when_forced(command, saved, tmp_path):
    old = tmp_path / "old.json"
    old.write_text("precious", encoding="utf-8")
    arguments = "convert", saved(RECORD), "--to", "kaido", "-o", old
    assert "already exists" in command(*arguments)[2]
    assert old.read_text(encoding="utf-8") == "precious"
    assert command(*arguments, "--force")[0] == 0
    assert kaido.load(old).record() == RECORD


def test_it_never_replaces_the_file_that_it_reads(command, saved):
    path = saved(export(53))
    assert command("convert", path, "--to", "kaido", "-o", path, "--force")[0] == 1
    assert json.loads(path.read_text(encoding="utf-8")) == export(53)


def test_a_failed_write_leaves_the_old_file_and_no_other(command, saved, tmp_path, monkeypatch):
    def fail(*paths):
        raise OSError(28, "No space left on device")

    old = tmp_path / "old.json"
    old.write_text("precious", encoding="utf-8")
    monkeypatch.setattr(os, "replace", fail)
    assert "No space" in command("convert", saved(RECORD), "--to", "kaido", "-o", old, "--force")[2]
    assert old.read_text(encoding="utf-8") == "precious"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["game.json", "old.json"]


def test_what_cannot_be_converted_writes_nothing(command, saved, tmp_path):
    path, new = saved(kaido.new_game("tokaido", 3).record()), tmp_path / "new.json"
    assert "does not play Tokaido" in command("convert", path, "--to", "18xx.games", "-o", new)[2]
    assert "--to is kaido or 18xx.games" in command("convert", path, "--to", "pdf", "-o", new)[2]
    assert "Cannot write" in command("convert", path, "--to", "kaido", "-o", new / "deeper")[2]
    assert not new.exists()
