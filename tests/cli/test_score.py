import json

PAD = {"players": [{"name": "=Aki", "points": 40, "yen": 5}, {"name": "Ben", "church": [4]}]}


def test_a_pad_is_scored_for_people_programs_and_spreadsheets(command, saved):
    path = saved(PAD, "utf-16")
    assert "=Aki wins." in command("score", "yokohama", path)[1]
    assert '"\'=Aki",40,' in command("score", "yokohama", path, "--csv")[1]
    out = command("score", "yokohama", path, "--json", "--option", "passive_dummy")[1]
    assert [row["total"] for row in json.loads(out)["breakdown"]] == [42, 6]


def test_the_encoding_can_be_named_and_a_wrong_total_is_told(command, saved):
    players = [{"name": "Łukasz", "points": 9, "total": 8}, {"name": "Ben", "points": 1}]
    path = saved({"players": players}, "cp1250")
    status, out, err = command("score", "yokohama", path, "--encoding", "cp1250")
    assert (status, "Łukasz wins." in out, "total of 8" in err) == (0, True, True)


def test_another_games_pad_is_one_clear_complaint(command, saved):
    status, out, err = command("score", "tokaido", saved(PAD))
    assert (status, out) == (1, "")
    assert "'yen' is none of" in err
