import pytest

from kaido.games.eighteenxx.track.routes import canonical, has_route, revenues, why_not_run
from tests.games.eighteenxx.track.maps import (
    ATLAS,
    GREEN,
    KAN,
    NRC,
    SRC,
    YSL,
    fleet,
    laid,
    place,
    routes,
)

# Yokohama joins Shizuoka, Tokyo, the bay and a branch to Fuji; Tokyo has merged.
BAY = laid("I9 611 1", "J8 X14 5", "H8 23 2", "G7 8 5", homes=[YSL])


def refusal(layout, trains, text):
    rule = why_not_run(layout, trains, routes(text))
    return rule and rule.id


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("", None),
        ("2:I9-J10 4:G9-H10-I9-J8", None),
        ("3:I9-J10", "route.train"),
        ("2:I9-J10 2:I9-J8", "route.train"),
        ("2:I9", "route.ends"),
        ("2:I9-H8", "route.ends"),
        ("2:I9-I7", "route.track"),
        ("2:I9-G9", "route.track"),
        ("2:G9-H10-I9", "route.length"),
        ("2:G9-H10", "route.station"),
        ("4:I9-J10-J8", "route.off-board"),
        ("4:H10-I9-H10", "route.track-twice"),
        ("2:I9-J10 4:J8-I9-J10", "route.track-twice"),
    ],
)
def test_each_refusal_of_a_run_names_its_rule(text, rule):
    assert refusal(BAY, fleet(YSL, "2 4"), text) == rule


def test_a_route_visits_no_stop_twice_but_may_visit_both_cities_of_a_hex():
    layout = laid("C9 201 5", "D10 3 1", "C11 X10 0", homes=[KAN])
    assert refusal(layout, fleet(KAN, "4"), "4:C11-C9-D10-C11") == "route.stop-twice"
    layout = laid("C9 201 5", "D10 3 1", "C11 X11 1", homes=[KAN])
    assert refusal(layout, fleet(KAN, "4"), "4:C11-C9-D10-C11") is None


def test_a_train_never_reverses_at_a_junction():
    layout = laid("I9 57 2", "H8 24 2", "I7 4 1", homes=[YSL])
    assert refusal(layout, fleet(YSL, "2"), "2:I9-H8-I7") == "route.track"


def test_a_city_full_of_other_stations_can_only_be_an_end():
    layout = BAY.with_home(NRC).with_station(SRC, place(BAY, "I9"))
    assert refusal(layout, fleet(NRC, "3"), "3:J8-I9") is None
    assert refusal(layout, fleet(NRC, "3"), "3:J8-I9-H10") == "route.blocked"
    assert refusal(BAY.with_home(NRC), fleet(NRC, "3"), "3:J8-I9-H10") is None


def test_an_off_board_pays_the_value_of_the_phases_colour():
    assert revenues(BAY, fleet(YSL, "2"), routes("2:I9-J10")) == [40 + 40]
    assert revenues(BAY, fleet(YSL, "2", GREEN), routes("2:I9-J10")) == [40 + 60]


def test_each_route_to_the_port_earns_its_bonus():
    layout = BAY.with_port(ATLAS.hex_by_id["J10"])
    run = routes("2:I9-J10 3:I9-J8-J10 2:H10-I9")
    assert revenues(layout, fleet(YSL, "2 2 3", port_bonus=10), run) == [90, 150, 60]


def test_only_the_route_with_the_most_cities_earns_their_bonus():
    run = routes("4:G9-H10-I9-J10 2:I9-J8")
    assert revenues(BAY, fleet(YSL, "2 4", city_bonus=10), run) == [120, 100 + 20]


def test_a_run_has_one_spelling():
    run = canonical(routes("3:J8-I9-J10 2:J8-I9 2:I9-H10"))
    assert " ".join(map(str, run)) == "2:H10-I9 2:I9-J8 3:J10-I9-J8"


def test_a_corporation_has_a_route_once_its_track_meets_another_stop():
    assert not has_route(laid("I9 5 2", homes=[YSL]), YSL)
    assert has_route(laid("I9 5 2", "I7 4 0", homes=[YSL]), YSL)
