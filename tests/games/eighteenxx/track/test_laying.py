import pytest

from kaido.games.eighteenxx.titles import read_title
from kaido.games.eighteenxx.track.atlas import Atlas
from kaido.games.eighteenxx.track.laying import Budget, can_lay, legal_lays, why_not_lay
from kaido.games.eighteenxx.track.layout import empty_layout
from tests.games.eighteenxx.track.maps import (
    ATLAS,
    BROWN,
    GREEN,
    KAN,
    NAN,
    NRC,
    SRC,
    YELLOW,
    YSL,
    laid,
    lay,
    tangle,
)


def refusal(layout, corporation, text, colour=YELLOW, budget=100, closed=()):
    hexes = [ATLAS.hex_by_id[id].index for id in closed]
    rule = why_not_lay(layout, corporation, lay(text), colour, Budget(budget, []), hexes)
    return rule and rule.id


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("I9 57 1", None),
        ("H10 58 2", "track.fixed"),
        ("I9 14 1", "track.colour"),
        ("I9 621 1", "track.label"),
        ("I9 4 1", "track.stops"),
        ("I9 9 1", "track.stops"),
        ("I9 57 0", "track.edge"),
        ("J8 X12 0", "track.phase"),
        ("K5 9 0", "track.reach"),
    ],
)
def test_each_refusal_of_a_first_tile_names_its_rule(text, rule):
    assert refusal(laid(homes=[YSL]), YSL, text) == rule


def test_no_track_points_at_a_blank_side_of_a_blue_hex():
    layout = laid("E5 9 1", homes=[NAN]).with_tile(lay("F4 15 1"))
    assert refusal(layout, NAN, "D6 58 2") == "track.edge"  # off the map
    assert refusal(layout, NAN, "D6 3 4") == "track.edge"  # into the lake
    assert refusal(layout, NAN, "D6 4 1") is None


def test_an_upgrade_keeps_the_old_track():
    layout = laid("I9 57 1", homes=[YSL])
    assert refusal(layout, YSL, "I9 15 1", GREEN) is None
    assert refusal(layout, YSL, "I9 15 2", GREEN) == "track.keep"


def test_two_cities_stay_apart_in_green_and_merge_in_brown():
    layout = laid(homes=[NRC])
    assert refusal(layout, NRC, "J8 X12 2", GREEN) == "track.keep"
    assert refusal(layout, NRC, "J8 X12 0", GREEN) is None
    assert refusal(layout.with_tile(lay("J8 X12 0")), NRC, "J8 X14 5", BROWN) is None


def test_a_station_and_a_reserved_home_follow_their_city_through_upgrades():
    layout = laid("C11 X11 1", homes=[NRC]).with_tile(lay("J8 X3 1"))
    assert layout.place_name(layout.stations[NRC][0]) == "J8/0"
    assert layout.place_name(layout.reserved[KAN]) == "C11/0"
    assert layout.with_tile(lay("J8 X14 5")).stations[NRC] == [ATLAS.hex_by_id["J8"].index * 6]


def test_only_the_first_tile_on_a_mountain_costs():
    layout = laid("I9 57 2", homes=[YSL])
    assert ATLAS.hex_by_id["H8"].printed.cost == 40
    assert refusal(layout, YSL, "H8 9 2", budget=39) == "track.cost"
    assert refusal(layout, YSL, "H8 9 2", budget=40) is None
    assert refusal(layout.with_tile(lay("H8 9 2")), YSL, "H8 23 5", GREEN, budget=0) != "track.cost"


def test_a_closed_hex_takes_no_tile():
    layout = laid("C9 621 1", homes=[KAN]).with_tile(lay("C9 208 0"))
    assert refusal(layout, KAN, "D8 8 1") is None
    assert refusal(layout, KAN, "D8 8 1", closed=["D8"]) == "track.closed"


def test_a_replaced_tile_returns_to_the_supply():
    layout = laid("I9 57 1", "G3 57 0", homes=[SRC])
    assert refusal(layout, SRC, "B12 57 2") == "track.supply"
    assert refusal(layout.with_tile(lay("I9 15 1")), SRC, "B12 57 2") is None


def test_an_option_adds_tiles_and_plain_yellow_track_never_runs_out():
    layout = empty_layout(Atlas(dict(read_title("18tokaido", 4, ("newbie_rules",)).data)))
    assert [layout.left(ATLAS.tile_by_name[name]) for name in ("204", "87", "9")] == [2, 1, None]


def test_an_upgrade_of_plain_track_adds_a_piece_that_a_train_could_run():
    layout = laid("I9 57 2", "H8 9 2", homes=[YSL])
    assert refusal(layout, YSL, "H8 23 5", GREEN) is None  # it branches ahead of the train
    assert refusal(layout, YSL, "H8 24 2", GREEN) == "track.new-track"  # it would have to reverse


def test_a_rotation_is_spelled_as_the_lowest_with_the_same_picture():
    assert lay("I9 57 4") is lay("I9 57 1")
    assert str(lay("G7 40 5")) == "G7 40 1"


def test_a_lay_is_listed_just_when_no_rule_forbids_it():
    every = {ATLAS.lay(h, t, r) for h in ATLAS.hexes for t in ATLAS.tiles for r in range(6)}
    for seed in range(4):
        asked = tangle(seed, 60), seed
        terms = BROWN, Budget(20 * seed, []), [ATLAS.hex_by_id["D8"].index]
        allowed = [lay for lay in every if why_not_lay(*asked, lay, *terms) is None]
        assert sorted(map(str, legal_lays(*asked, *terms))) == sorted(map(str, allowed))
        assert can_lay(*asked, *terms) == bool(allowed)


def test_a_layout_is_left_as_it_was_by_what_is_laid_on_it():
    layout = laid(homes=[YSL])
    layout.with_tile(lay("I9 57 1")).with_home(SRC)
    assert (layout.laid(), layout.stations[SRC]) == ([], [])
    assert layout.left(ATLAS.tile_by_name["57"]) == 2
