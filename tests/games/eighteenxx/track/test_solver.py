import random

import pytest

import kaido
from kaido.games.eighteenxx.titles import title_file
from kaido.games.eighteenxx.track.atlas import Atlas
from kaido.games.eighteenxx.track.layout import empty_layout
from kaido.games.eighteenxx.track.routes import (
    Route,
    canonical,
    has_route,
    revenue,
    why_not_run,
)
from kaido.games.eighteenxx.track.solver import best_routes
from tests.games.eighteenxx.playing import RECORDS
from tests.games.eighteenxx.track.maps import (
    ATLAS,
    GREEN,
    TITLE,
    YSL,
    every_route,
    fleet,
    is_small,
    laid,
    most_revenue,
    routes,
    tangle,
)

FLEETS = ["2", "D", "2 2", "D D", "5 D", "4 6", "2 3 3", "3 4 4", "2 2 2 3", "2 2 3 3"]
BOTH_SEARCHES = [0, 1 << 30]  # the most routes to list: by diagrams, and by trees
SEEDS = [range(24), pytest.param(range(24, 200), marks=pytest.mark.long)]


def positions(seeds, atlas=ATLAS):
    """Those with few enough routes for the plain search."""
    for seed in seeds:
        dice, layout = random.Random(seed), tangle(seed, len(atlas.hexes) * (2 + seed % 2), atlas)
        for corporation in range(7):
            bonuses = dice.choice([0, 10, 40]), dice.choice([0, 10, 40])
            trains = fleet(corporation, dice.choice(FLEETS), GREEN, *bonuses)
            if is_small(layout, corporation, 400):
                candidates = every_route(layout, corporation)
                if len(candidates) < 150:
                    yield layout, trains, candidates


@pytest.mark.parametrize("seeds", SEEDS)
def test_the_best_run_earns_what_an_exhaustive_search_finds(seeds):
    several = 0
    for layout, trains, candidates in positions(seeds):
        most = most_revenue(layout, trains, candidates)
        for listed in BOTH_SEARCHES:
            run = best_routes(layout, trains, [], listed)
            assert (why_not_run(layout, trains, run), revenue(layout, trains, run)) == (None, most)
        assert has_route(layout, trains.corporation) == bool(candidates)
        several += len(run) > 1
    assert several > len(seeds) / 2


@pytest.mark.parametrize("seeds", SEEDS)
def test_a_kept_route_stays_and_the_other_trains_do_their_best(seeds):
    tried = 0
    for layout, trains, candidates in positions(seeds):
        last, others = trains.trains[-1], " ".join(trains.trains[:-1])
        fitting = [walk for walk in candidates if len(walk.stops) <= ATLAS.train_stops[last]]
        if fitting:
            walk = fitting[len(fitting) // 2]
            keep = canonical([Route(ATLAS, last, walk.hexes)])
            run = best_routes(layout, trains, keep, BOTH_SEARCHES[tried % 2])
            rest = fleet(trains.corporation, others, GREEN, trains.port_bonus, trains.city_bonus)
            assert str(keep[0]) in map(str, run)
            assert why_not_run(layout, trains, run) is None
            assert revenue(layout, trains, run) == most_revenue(layout, rest, candidates, [walk])
            tried += 1
    assert tried > len(seeds)


@pytest.mark.parametrize("title", ["18chesapeake", "1889", "1830"])
def test_both_searches_agree_with_it_on_the_other_maps(title):
    atlas, earned = Atlas(dict(title_file(title))), 0
    for layout, trains, candidates in positions(range(2), atlas):
        most = most_revenue(layout, trains, candidates)
        for listed in BOTH_SEARCHES:
            run = best_routes(layout, trains, [], listed)
            assert (why_not_run(layout, trains, run), revenue(layout, trains, run)) == (None, most)
        earned += most
    assert earned


@pytest.mark.parametrize("listed", BOTH_SEARCHES)
@pytest.mark.parametrize(
    ("title", "tiles", "city", "trains", "earned"),
    [
        ("1830", ["B10 15 1"], "B10", "3", 60),  # only one of Canada's two hexes
        ("1830", ["B10 15 1"], "B10", "3 3", 120),  # but one for each train
        ("1830", ["H10 57 1", "H14 9 1", "H16 57 1"], "H10", "2", 40),  # around Altoona
        ("1889", ["K8 57 1"], "K8", "6 D", 100),  # Naruto pays a D more
    ],
)
def test_both_searches_know_groups_bypasses_and_values_by_train(
    listed, title, tiles, city, trains, earned
):
    atlas = Atlas(dict(title_file(title)))
    layout = empty_layout(atlas).with_station(0, atlas.hex_by_id[city].index * 6)
    for hex, tile, rotation in map(str.split, tiles):
        layout = layout.with_tile(
            atlas.lay(atlas.hex_by_id[hex], atlas.tile_by_name[tile], int(rotation))
        )
    run = best_routes(layout, fleet(0, trains), [], listed)
    assert why_not_run(layout, fleet(0, trains), run) is None
    assert revenue(layout, fleet(0, trains), run) == earned


def test_two_d_trains_on_a_crowded_map():
    game = kaido.load(RECORDS / "18tokaido" / "crowded-map.json")  # over a million routes
    assert kaido.best_run(game).revenue == 1320


def test_nothing_depends_on_the_size_of_the_map():
    more = {
        f"{column}{row}": {"colour": "white"}
        for number, column in enumerate("ABCDEFGHIJKLMNOPQRST")
        for row in range(1 + number % 2, 30, 2)
    }
    atlas = Atlas(TITLE | {"hexes": more | TITLE["hexes"]})
    earned = 0
    for layout, trains, candidates in positions(range(4), atlas):
        best = revenue(layout, trains, best_routes(layout, trains, []))
        assert best == most_revenue(layout, trains, candidates)
        earned += best
    assert earned


def test_a_train_with_no_track_of_its_own_stays_idle():
    layout = laid("I9 57 2", homes=[YSL])
    assert list(map(str, best_routes(layout, fleet(YSL, "2 2"), []))) == ["2:I9-J10"]


def test_the_ports_bonus_changes_which_route_is_best():
    layout = laid("I9 5 4", "J8 X17 0", homes=[YSL])
    layout = layout.with_port(ATLAS.hex_by_id["J10"])
    assert str(best_routes(layout, fleet(YSL, "2"), [])[0]) == "2:I9-J8"
    assert str(best_routes(layout, fleet(YSL, "2", port_bonus=70), [])[0]) == "2:I9-J10"


def test_the_bonus_for_cities_changes_which_route_is_best():
    layout = laid("I9 5 4", homes=[YSL])
    assert str(best_routes(layout, fleet(YSL, "2"), [])[0]) == "2:I9-J10"
    assert str(best_routes(layout, fleet(YSL, "2", city_bonus=20), [])[0]) == "2:I9-J8"


def test_with_every_train_kept_the_run_is_the_kept_one():
    layout = laid("I9 5 4", homes=[YSL])
    assert str(best_routes(layout, fleet(YSL, "2"), routes("2:J8-I9"))[0]) == "2:I9-J8"
