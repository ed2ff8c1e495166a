from kaido.games.eighteenxx.track.stations import legal_stations, why_not_station
from tests.games.eighteenxx.track.maps import ARC, KAN, NRC, SRC, YSL, laid, place


def refusal(layout, corporation, name):
    rule = why_not_station(layout, corporation, place(layout, name))
    return rule and rule.id


def test_a_station_goes_in_a_reached_city_named_by_its_side():
    layout = laid("I9 57 1", homes=[YSL])
    assert [layout.place_name(city) for city in legal_stations(layout, YSL)] == ["J8/1"]
    assert refusal(layout, YSL, "J8") == "station.city"
    assert refusal(layout, YSL, "H10") == "station.city"
    assert refusal(layout, YSL, "C11/1") == "station.reach"


def test_a_home_is_reserved_until_its_corporation_leaves_the_game():
    layout = laid("I9 57 1", "J8 X14 5", homes=[NRC])
    assert refusal(layout, NRC, "I9") == "station.reserved"
    assert refusal(layout.without_home(YSL), NRC, "I9") is None


def test_a_full_city_takes_no_station():
    assert refusal(laid("I9 57 1", homes=[YSL, NRC]), NRC, "I9") == "station.full"


def test_a_corporation_has_one_station_in_a_hex():
    assert refusal(laid(homes=[NRC]), NRC, "J8/1") == "station.one-a-hex"


def test_a_full_city_hides_the_cities_behind_it():
    layout = laid("I9 15 1", "F8 621 2").without_home(ARC)
    layout = layout.with_station(SRC, place(layout, "J8/1"))
    assert refusal(layout, SRC, "F8") is None
    full = layout.with_home(YSL).with_station(KAN, place(layout, "I9"))
    assert refusal(full, SRC, "F8") == "station.reach"
