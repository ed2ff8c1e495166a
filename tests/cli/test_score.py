import json

PAD = {"players": [{"name": "=Aki", "points": 40, "yen": 5}, {"name": "Ben", "church": [4]}]}


def test_a_pad_is_scored_for_people_programs_and_spreadsheets(command, saved):
    path = saved(PAD, "utf-16")
    assert "=Aki wins." in command("score", "yokohama", path)[1]
    assert '"\'=Aki",40,' in command("score", "yokohama", path, "--csv")[1]
    out = command("score", "yokohama", path, "--json", "--option", "passive_dummy")[1]
    assert [row["total"] for row in json.loads(out)["breakdown"]] == [42, 6]


def test_another_games_pad_is_one_clear_complaint(command, saved):
    status, out, err = command("score", "tokaido", saved(PAD))
    assert (status, out) == (1, "")
    assert "'yen' is none of" in err
