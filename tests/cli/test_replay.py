import json

import pytest

import kaido
from kaido.games import NAMES
from tests.games.eighteenxx.exports import CASES, export


def rows(out):
    return [line.split() for line in out.splitlines()]


@pytest.mark.parametrize("name", NAMES)
def test_it_gives_the_standings_of_any_game_by_category(command, saved, name):
    game = kaido.playout(kaido.new_game(name, 3, seed=1), 1)
    path = saved(game.record())
    facts = json.loads(command("replay", path, "--json")[1])
    assert (facts["scores"], facts["ranks"]) == (game.scores(), game.ranks())
    assert facts["position"] == json.loads(json.dumps(game.position()))
    assert list(map(sum, zip(*facts["categories"].values(), strict=True))) == game.scores()
    assert ["Total", *map(str, sorted(game.scores())[::-1])] in rows(command("replay", path)[1])


def test_it_shows_an_exports_final_worths_whatever_its_encoding(command, saved):
    status, out, _ = command("replay", saved(export(), "utf-16"))
    assert status == 0
    assert ["Total", *map(str, sorted(CASES["0000"]["scores"])[::-1])] in rows(out)


def test_it_stands_after_a_given_move(command, saved):
    _, out, _ = command("replay", saved(export(9)), "--at", 2)
    assert "after 2 of 10 moves" in out
    assert ["Cash", "630", "820"] in rows(out)


def test_a_draw_that_is_due_is_not_made(command, saved):
    assert json.loads(command("replay", saved(export(9)), "--at", 0, "--json")[1])["moves"] == 0


@pytest.mark.parametrize("at", [-1, 11])
def test_a_move_that_the_game_lacks_is_refused(command, saved, at):
    complaint = f"kaido: The game has 10 moves, so --at is 0 to 10, not {at}.\n"
    assert command("replay", saved(export(9)), "--at", at) == (1, "", complaint)


def test_a_bad_file_gets_one_line(command, saved, tmp_path):
    assert "Cannot read" in command("replay", tmp_path / "absent.json")[2]
    status, out, complaint = command("replay", saved(export(9) | {"title": "1846"}))
    assert (status, out, complaint.count("\n")) == (1, "", 1)
    assert "'1846'" in complaint


@pytest.mark.parametrize("words", [["replay"], ["routes"], ["convert", "--to", "kaido"]])
def test_a_file_with_an_illegal_action_is_offered_up_to_it(command, saved, words):
    data = export(30)
    data["actions"][18]["hex"] = "I9"
    status, _, complaint = command(*words, saved(data))
    assert (status, complaint.startswith("kaido: Action 19 ('lay_tile'): ")) == (1, True)
    assert complaint.endswith("To open the game up to there, after 19 moves, add --partial.\n")
    assert command(*words, saved(data), "--partial") == command(*words, saved(export(18)))


def test_a_name_is_never_taken_for_markup(command, saved):
    game = kaido.new_game("18tokaido", ["[red]Aki[/]", ":smile:"], seed=1)
    assert ["[red]Aki[/]", ":smile:"] in rows(command("replay", saved(game.record()))[1])


def test_a_name_keeps_its_spaces_and_joiners_but_cannot_turn_the_line_round(command, saved):
    game = kaido.new_game("18tokaido", ["A\xa0B\u200dC", "D\u202eE"], seed=1)
    out = command("replay", saved(game.record()))[1]
    assert "A\xa0B\u200dC" in out
    assert "D\\u202eE" in out
