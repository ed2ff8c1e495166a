import pytest

import kaido
from tests.games.eighteenxx.exports import AKI, export, moves, refusal


def removed(**fields):
    return moves(export(0) | fields)[0].removeprefix("draw ")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"title": "1846"}, "This is a game of '1846'. Of the titles on 18xx.games, kaido plays"),
        ({"title": "Tokaido"}, "This is a game of 'Tokaido'."),
        ({"title": None}, 'The file has no "title".'),
        ({"actions": None}, "The file's actions should be a list"),
        ({"players": [{"name": "Aki"}]}, "for 2 to 4 players, not 1"),
        ({"players": [{"id": 1, "name": "A"}, {"id": "1", "name": "B"}]}, "have the id 1."),
        ({"settings": {"optional_rules": ["two_dice"]}}, "has no option 'two_dice'"),
        ({"settings": {"seed": "lucky"}}, "The file's seed should be a whole number"),
    ],
)
def test_a_bad_heading_is_refused_with_its_cause(change, cause):
    assert cause in refusal(export(0) | change)


def test_the_seed_says_which_corporation_is_removed():
    # 12345 % 6 is 3, and (1103515245 + 12345) % 6 is 0.
    assert removed(settings={"seed": 0}) == "NRC"
    assert removed(settings={"seed": 1}) == "SRC"
    assert removed(settings={"seed": 2**31 + 1}) == "SRC"


def test_with_no_seed_the_first_digits_of_the_id_are_the_seed():
    assert removed(settings={}, id="hs_game_1_v0") == "SRC"
    assert removed(settings=None, id=1) == "SRC"
    assert removed(settings={}, id="no digits") == "NRC"


def test_an_option_that_does_not_fit_the_number_of_players_is_ignored():
    data = export(0) | {"settings": {"optional_rules": ["pass_priority", "newbie_rules"]}}
    assert kaido.load(data).options == ["newbie_rules"]


def test_players_without_ids_act_by_name():
    data = export(18) | {"players": [{"name": "Aki"}, {"name": "Ben"}]}
    for action in data["actions"]:
        action["entity"] = "Aki" if action["entity"] == AKI else "Ben"
    assert moves(data) == moves(export(18))


def test_a_player_named_like_anothers_id_does_not_take_their_turns():
    data = export(18)
    data["players"][1]["name"] = str(AKI)
    assert moves(data) == moves(export(18))


def test_an_old_file_names_a_player_as_its_heading_spells_them():
    data = export(1) | {"players": [{"name": "Zoe\u0308 "}, {"name": "Ben"}]}
    data["actions"][0]["entity"] = "Zoe\u0308 "
    assert moves(data) == moves(export(1))
