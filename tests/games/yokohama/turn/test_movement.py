import random

import pytest

import kaido
from kaido.core.game import engine_of
from kaido.games.yokohama.components import DATA
from tests.games.yokohama.towns import (
    IDLE,
    held,
    knowing,
    offered,
    play,
    positions,
    records,
    refusal,
    town,
)

AT_THE_BANK = "place bank, pass, go bank, end"


def test_a_walk_needs_a_chain_of_assistants():
    game = town(AT_THE_BANK, IDLE, "place tea1, place port1, place customs")
    assert offered(game) == ["go port1", "go tea1", "home"]
    assert refusal(game, "go customs") == "go.route"
    assert refusal(game, "go fish1") == "go.assistant"
    assert refusal(game, "go bank") == "go.elsewhere"


def test_a_rival_bars_the_destination_and_takes_a_toll_on_the_way():
    game = town(AT_THE_BANK, "place tea1, pass, go tea1, end", "place tea1, place port1, pass")
    assert refusal(game, "go tea1") == "go.rival"
    assert refusal(game, "go port1") == "go.tolls"
    play(game, "go port1 via tea1")
    assert (held(game, "yen"), held(game, "yen", seat=1)) == (3, 6)


def test_ways_with_different_tolls_are_different_moves():
    rival = "place fish1, pass, go fish1, end"
    game = town(AT_THE_BANK, rival, IDLE, "place fish1, place lab1, pass", players=3)
    assert offered(game, "go") == ["go lab1 via canal", "go lab1 via fish1"]
    assert refusal(game, "go lab1 via canal fish1") == "go.needless-toll"
    assert refusal(game, "go lab1 via fish1 canal") == "notation.alphabetical"


def test_the_tram_rides_to_an_area_without_an_assistant():
    game = play(knowing("tram"), "place none, go bank")
    assert held(game, "yen") == 4


def test_the_station_ride_needs_an_assistant_there():
    assert refusal(play(knowing("station"), "place none"), "go copper1") == "go.assistant"


def test_the_postal_system_stops_beside_a_rival_for_a_yen():
    game = play(knowing("postal"), "place fish1, pass, go fish1, end")
    play(game, "place tea1, pass, go tea1, end", "place tea1, pass, go tea1")
    assert held(game, "yen", seat=1) == 6


def test_home_recalls_any_assistants():
    game = town("place bank, place tea1, pass, home")
    assert offered(game) == ["pass", "recall bank", "recall tea1"]
    assert offered(play(game, "recall bank, recall tea1")) == ["end"]


def movements_by_trying_every_route(position):
    """The rulebook's definition, word for word and slowly."""
    seat, layout, areas = position["turn"], position["layout"], position["areas"]
    me = position["players"][seat]
    start, owned = me["president"], me["technologies"]
    rivals = [other["president"] for other in position["players"] if other is not me]
    staffed = {name for name, area in areas.items() if area["assistants"][seat]}
    adjacent = DATA["layouts"][str(len(position["players"]))]["adjacent"]
    routes = {name: set() if start else {frozenset()} for name in layout}

    def cost(tile):
        return 1 if tile == "canal" else 0 if "stagecoach" in owned else rivals.count(tile)

    def walk(route):
        for tile in (layout[place] for place in adjacent[layout.index(route[-1])]):
            if tile not in route:
                routes[tile].add(frozenset(filter(cost, route[1:])))
                if tile == "canal" or tile in staffed:
                    walk([*route, tile])

    if start:
        walk([start])
    moves = {"home"}
    for name in areas.keys() - {start}:
        by_tram = "tram" in owned and name not in rivals
        by_rail = "station" in owned and areas[name]["station"] and name in staffed
        if start and (by_tram or by_rail):
            moves.add(f"go {name}")
        elif name in staffed and (name not in rivals or "postal" in owned):
            for tolls in routes[name]:
                cheapest = not any(other < tolls for other in routes[name])
                if cheapest and sum(map(cost, [name, *tolls])) <= me["yen"]:
                    moves.add(f"go {name} via {' '.join(sorted(tolls))}".removesuffix(" via "))
    return sorted(moves)


def wanderings(seed):
    """A game that spreads assistants, seldom goes home, and learns whatever it can."""
    game, dice = kaido.new_game("yokohama", 3 + seed % 2, seed=seed), random.Random(seed)
    while not game.is_over and engine_of(game).round() < 40:
        yield game
        moves = offered(game)
        keen = [move for move in moves if move.startswith(("go", "learn", "get a", "place "))]
        game.play(dice.choice(keen if keen and dice.random() < 0.9 else moves))


def check_movements(games):
    tolled = 0
    for game in games:
        if "home" in offered(game):
            assert offered(game) == movements_by_trying_every_route(game.position())
            tolled += any(" via " in move for move in offered(game))
    assert tolled


def test_the_movements_are_those_of_the_rulebook():
    check_movements(game for record in records()[-4:] for game in positions(record))


@pytest.mark.long
def test_the_movements_are_those_of_the_rulebook_in_many_games():
    check_movements(game for seed in range(100) for game in wanderings(seed))
