import json
from pathlib import Path

import pytest

import kaido
from kaido.games.opening import with_details
from tests.games.eighteenxx.exports import AKI, BEN, export, followed_by, moves, refusal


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


def test_another_title_is_refused_with_those_that_kaido_plays():
    assert refusal(export(0) | {"title": "18Chesapeake: Off the Rails"}) == (
        "This is a game of '18Chesapeake: Off the Rails'. Of the titles on 18xx.games, kaido plays "
        "18Tokaido, 1830, 1889 and 18Chesapeake."
    )


def test_the_blank_seed_of_a_hot_seat_game_is_no_seed():
    assert removed(settings={"seed": ""}, id="hs_abcdefgh_1") == "SRC"


def test_an_archived_game_is_not_taken_for_a_new_one():
    assert "has archived this game and deleted its moves" in refusal(
        export(0) | {"status": "archived"}
    )
    assert moves(export(18) | {"status": "archived"}) == moves(export(18))


@pytest.mark.parametrize("with_ids", [True, False])
def test_a_player_named_like_a_corporation_gets_a_name_of_their_own(with_ids):
    data = export(30)
    data["players"][0]["name"] = "KAN"
    if not with_ids:
        data["players"] = [{"name": "KAN"}, {"name": "Ben"}]
        for action in data["actions"]:
            action["entity"] = {AKI: "KAN", BEN: "Ben"}.get(action["entity"], action["entity"])
    assert (kaido.load(data).players, moves(data)) == (["KAN (player)", "Ben"], moves(export(30)))


def test_the_sites_number_and_name_come_with_the_game():
    listed = with_details(export(0) | {"description": " Friday club "})
    assert (listed.site_number, listed.site_name) == (298211, "Friday club")
    hot_seat = with_details(export(0) | {"id": "hs_abcdefgh_1", "description": None})
    assert (hot_seat.site_number, hot_seat.site_name) == (None, "")


def test_a_download_cut_at_a_hash_sign_is_answered_with_the_copy_button(tmp_path):
    text = json.dumps(followed_by(3, {"type": "message", "message": "We are #1"}))
    (tmp_path / "cut.json").write_text(text.partition("#")[0])
    assert "is cut off" in refusal(tmp_path / "cut.json")
    assert "press the Copy button" in refusal(tmp_path / "cut.json")


@pytest.mark.parametrize("address", ["https://18xx.games/game/123#map", " 18xx.games/game/123\n"])
def test_so_is_a_games_address_in_place_of_a_path_or_of_a_files_text(address, tmp_path):
    (tmp_path / "pasted.json").write_text(address)
    for source in (address, Path(address), tmp_path / "pasted.json"):
        assert "a game's address" in refusal(source)
        assert "press the Copy button" in refusal(source)
