import json

import kaido


def test_it_prints_shares_intervals_and_ratings(command):
    line = "arena tokaido random@1 random --players 3 --games 6 --jobs 1 --option gastronomy"
    status, out, _ = command(*line.split(), "--json")
    rows = {row["bot"]: row for row in json.loads(out)["standings"]}
    assert (status, rows["random@1"]["seats"], rows["random"]["seats"]) == (0, 1, 2)
    assert all(
        row["interval"][0] <= row["win_share"] <= row["interval"][1] for row in rows.values()
    )
    assert f"{rows['random']['win_share']:.1%}" in command(*line.split())[1]


def test_a_forfeit_s_record_is_saved_unasked(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = "class Rash:\n    def choose(self, game):\n        return 'fly'\n"
    (tmp_path / "mine.py").write_text(source, encoding="utf-8")
    _, out, _ = command(
        *["arena", "tokaido", "mine:Rash", "random", "--games", "1", "--jobs", "1", "--json"]
    )
    (forfeit,) = json.loads(out)["forfeits"]
    assert "illegal move" in forfeit["why"]
    assert kaido.load(forfeit["record"]).to_move == 0


def test_an_unknown_bot_is_one_clear_message(command):
    status, out, error = command("arena", "tokaido", "genius")
    assert (status, out) == (1, "")
    assert error.startswith("kaido: There is no bot 'genius'.")
