from kaido.games.eighteenxx.track.editing import extensions
from kaido.games.eighteenxx.track.routes import Route
from tests.games.eighteenxx.track.maps import ATLAS, YSL, laid, routes

BAY = laid("I9 611 1", "J8 X14 5", homes=[YSL])


def offered(route, others=""):
    found = extensions(BAY, YSL, route, routes(others))
    return {BAY.place_name(e.place): str(Route(ATLAS, route.train, e.hexes)) for e in found}


def test_a_route_begins_at_a_station_and_goes_on_to_a_neighbouring_stop():
    assert offered(Route(ATLAS, "2", [])) == {"I9": "2:I9"}
    assert offered(*routes("2:I9")) == {"H10": "2:I9-H10", "J8": "2:I9-J8", "J10": "2:I9-J10"}


def test_a_route_grows_at_either_end_but_not_past_an_off_board():
    assert offered(*routes("3:H10-I9"))["G9"] == "3:G9-H10-I9"
    assert offered(*routes("3:I9-J10")) == {"H10": "3:H10-I9-J10", "J8": "3:J8-I9-J10"}


def test_a_route_grows_neither_past_its_train_nor_onto_anothers_track():
    assert offered(*routes("2:I9-J8")) == {}
    assert offered(*routes("2:I9"), others="3:J8-I9-J10") == {"H10": "2:I9-H10"}
