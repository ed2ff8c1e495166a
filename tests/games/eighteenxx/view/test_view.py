import kaido
from kaido.core.game import engine_of
from tests.games.eighteenxx.view.positions import only, position, saved
from tests.helpers import played


def test_markers_are_listed_in_operating_order():
    game = played("18tokaido", 4, moves=["par KAN 70", "par NAN 80", "par YSL 80"])
    assert game.view(None)["stacks"] == [
        {"cell": [3, 3], "corporations": ["NAN", "YSL"]},
        {"cell": [4, 2], "corporations": ["KAN"]},
    ]


def test_a_removed_corporation_has_no_charter_and_no_reserved_home():
    view = played("18tokaido", 3, moves=["draw KAN"]).view(None)
    assert "KAN" not in [charter["id"] for charter in view["corporations"]]
    assert "C11" not in view["hexes"]
    assert view["hexes"]["J8"]["slots"] == [[], [{"corporation": "NRC", "reserved": True}]]


def test_a_hex_is_shown_closed_only_while_a_player_owns_its_private():
    game = played("18tokaido", 4)
    assert "D8" not in game.view(None)["hexes"]
    game.play("private KRC 20")
    assert game.view(None)["hexes"]["D8"]["closed_by"] == "KRC"


def test_the_last_run_stays_on_the_map_for_all_to_see():
    game = position("two_trains")
    best = kaido.best_run(game)
    game.play(best)
    game.play("payout")
    run = game.copy().view(None)["run"]
    assert (run["corporation"], run["revenue"]) == ("SRC", best.revenue)
    routes = [f"{route['train']}:{'-'.join(route['hexes'])}" for route in run["routes"]]
    assert f"run {' '.join(routes)}" == str(best)


def test_a_route_gives_the_sides_that_it_crosses_and_its_stops():
    (route,) = position("dividend").view(None)["run"]["routes"]
    assert route["legs"] == [
        {"hex": "C11", "sides": [3], "stop": 1},
        {"hex": "C9", "sides": [0], "stop": 0},
    ]
    assert route["stops"] == ["Ōsaka", "Kyōto"]


def test_bids_are_shown_with_the_cash_that_they_tie_up():
    view = played("18tokaido", 4, ["waterfall_auction"], ["bid FM 60", "bid FM 70"]).view(None)
    assert only(view["privates"], id="FM")["bids"] == [
        {"seat": 0, "price": 60},
        {"seat": 1, "price": 70},
    ]
    assert [player["in_bids"] for player in view["players"]] == [60, 70, 0, 0]


def test_a_tile_lists_the_tiles_that_fit_on_it():
    tiles = engine_of(played("18tokaido", 4)).components()["tiles"]
    assert only(tiles, name="57")["upgrades"] == ["14", "15", "619"]
    assert only(tiles, name="X10")["upgrades"] == ["X13"]
    assert only(tiles, name="87")["upgrades"] == []


def test_the_key_to_the_market_has_only_the_zones_in_use():
    def zones(*options):
        components = engine_of(played("18tokaido", 4, options)).components()
        return [key["zone"] for key in components["zones"]]

    assert zones("newbie_rules") == ["par"]
    assert zones("limited_express") == ["par", "yellow", "orange", "brown", "end"]


def test_a_map_of_pointed_hexes_has_its_barriers_areas_and_terrain():
    printed = engine_of(played("1830", 4)).components()
    hexes = {hex["id"]: hex for hex in printed["hexes"]}
    assert printed["pointed"]
    assert (hexes["B16"]["impassable"], hexes["A9"]["joined"]) == ([5], 4)
    assert (hexes["F4"]["face"]["cost"], hexes["F4"]["face"]["terrain"]) == (80, ["water"])
    assert printed["market"][10][:4] == [None, None, None, {"price": 10, "zone": "brown"}]
    assert only(printed["trains"], name="D")["count"] is None


def test_a_home_with_no_city_named_keeps_both_cities():
    kept = [{"corporation": "ERIE", "reserved": True}]
    assert played("1830", 4).view(None)["hexes"]["E11"]["slots"] == [kept, kept]


def test_a_route_around_a_city_does_not_call_there():
    route = saved("1830", 0, 376).view(None)["run"]["routes"][0]
    assert route["hexes"][:3] == ["H10", "(H12)", "H14"]
    assert route["legs"][1] == {"hex": "H12", "sides": [1, 4], "stop": None}
