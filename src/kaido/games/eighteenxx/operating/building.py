"""Where the map meets the money: laying tiles, placing stations and running trains."""

from typing import Final, final

from kaido.core.errors import IllegalMove
from kaido.core.moves import Move
from kaido.core.rules import Rule
from kaido.games.eighteenxx.log import turn_log
from kaido.games.eighteenxx.moves import RUN_BEST, RUN_NONE, LayTile, PlaceStation, RunRoutes
from kaido.games.eighteenxx.operating import operating_round
from kaido.games.eighteenxx.play import check
from kaido.games.eighteenxx.state import RUN, STATION, TRACK, Corporation, Map, State
from kaido.games.eighteenxx.title import Charter, Title
from kaido.games.eighteenxx.track import laying, routes, stations
from kaido.games.eighteenxx.track.atlas import Atlas, Hex, Lay
from kaido.games.eighteenxx.track.layout import NOWHERE, Layout, empty_layout
from kaido.games.eighteenxx.track.routes import Fleet, Route
from kaido.games.eighteenxx.track.solver import best_routes
from kaido.games.eighteenxx.track.tiles import COLOURS

NO_SUCH_HEX: Final = Rule("track.hex", "The map has no such hex.")
NO_SUCH_TILE: Final = Rule("track.tile", "This game has no such tile.")


@final
class Survey:
    """What all games of a title share: its map, and the moves on it, each built on first use."""

    def __init__(self, title: Title) -> None:
        self.atlas: Final = Atlas(dict(title.data))
        self.start: Final = empty_layout(self.atlas)
        self.colours: Final = [COLOURS.index(phase.tile_colour) for phase in title.phases]
        self._tiles: Final[dict[int, LayTile]] = {}
        self._stations: Final[dict[str, PlaceStation]] = {}

    def tile_move(self, lay: Lay) -> LayTile:
        move = self._tiles.get(lay.number)
        if move is None:
            move = self._tiles[lay.number] = LayTile(lay.hex.id, lay.face.name, lay.face.rotation)
        return move

    def station_move(self, city: str) -> PlaceStation:
        move = self._stations.get(city)
        if move is None:
            move = self._stations[city] = PlaceStation(city)
        return move


@final
class MadeRun:
    """A run with the map as it then lay, so that it can be shown afterwards."""

    def __init__(self, layout: Layout, fleet: Fleet, routes: list[Route]) -> None:
        self.layout: Final = layout
        self.fleet: Final = fleet
        self.routes: Final = routes


@final
class TrackMap(Map):
    """The map that kaido keeps itself."""

    def __init__(self, survey: Survey, layout: Layout, last_run: MadeRun | None = None) -> None:
        self.survey: Final = survey
        self.layout = layout
        self.last_run = last_run

    def copy(self) -> "TrackMap":
        return TrackMap(self.survey, self.layout, self.last_run)

    def remove(self, charter: Charter) -> None:
        self.layout = self.layout.without_home(charter.index)

    def place_home(self, corporation: Corporation) -> None:
        self.layout = self.layout.with_home(corporation.charter.index)

    def place_port(self, hex: str) -> None:
        self.layout = self.layout.with_port(self.layout.atlas.hex_by_id[hex])

    def hex_name(self, hex: str) -> str:
        found = self.layout.atlas.hex_by_id[hex.partition("/")[0]]
        return f"{found.name} ({found.id})" if found.name else found.id

    def can_lay_tile(self, state: State, corporation: Corporation) -> bool:
        index, budget = corporation.charter.index, tile_budget(corporation)
        return laying.can_lay(self.layout, index, tile_colour(state), budget, closed_hexes(state))

    def has_city_for_station(self, corporation: Corporation) -> bool:
        return stations.can_place_station(self.layout, corporation.charter.index)

    def has_route(self, corporation: Corporation) -> bool:
        return routes.has_route(self.layout, corporation.charter.index)


_SURVEYS: Final[dict[Title, Survey]] = {}


def new_map(title: Title) -> TrackMap:
    survey = _SURVEYS.get(title)
    if survey is None:
        survey = _SURVEYS[title] = Survey(title)
    return TrackMap(survey, survey.start)


def map_of(state: State) -> TrackMap:
    map = state.map
    assert isinstance(map, TrackMap)
    return map


def layout_of(state: State) -> Layout:
    return map_of(state).layout


def add_moves(state: State, moves: list[Move]) -> None:
    map = map_of(state)
    if state.step == TRACK:
        for lay in legal_lays(state, state.operating()):
            moves.append(map.survey.tile_move(lay))
    elif state.step == STATION:
        for place in stations.legal_stations(map.layout, state.operating().charter.index):
            moves.append(map.survey.station_move(map.layout.place_name(place)))
    elif state.step == RUN:
        moves.append(RUN_BEST)
        moves.append(RUN_NONE)


# Tiles


def tile_colour(state: State) -> int:
    return map_of(state).survey.colours[state.phase.index]


def closed_hexes(state: State) -> list[int]:
    closed: list[int] = []
    for player in state.players:
        for private in player.privates:
            if private.blocks is not None:
                closed.append(layout_of(state).atlas.hex_by_id[private.blocks].index)
    return closed


def _mountain_discount(corporation: Corporation) -> int:
    return sum(private.mountain_discount for private in corporation.privates)


def tile_budget(corporation: Corporation) -> int:
    """The dearest mountain that the corporation can pay for."""
    return corporation.cash + _mountain_discount(corporation)


def tile_cost(state: State, corporation: Corporation, lay: Lay) -> int:
    return max(0, laying.lay_cost(layout_of(state), lay) - _mountain_discount(corporation))


def legal_lays(state: State, corporation: Corporation) -> list[Lay]:
    layout, index, budget = layout_of(state), corporation.charter.index, tile_budget(corporation)
    return laying.legal_lays(layout, index, tile_colour(state), budget, closed_hexes(state))


def why_not_lay(state: State, corporation: Corporation, lay: Lay) -> Rule | None:
    layout, index, budget = layout_of(state), corporation.charter.index, tile_budget(corporation)
    return laying.why_not_lay(layout, index, lay, tile_colour(state), budget, closed_hexes(state))


def lay_tile(state: State, corporation: Corporation, move: LayTile) -> Move:
    map = map_of(state)
    atlas = map.layout.atlas
    hex, tile = _hex(atlas, move, move.hex), atlas.tile_by_name.get(move.tile)
    if tile is None:
        raise IllegalMove(move, NO_SUCH_TILE)
    lay = atlas.lay(hex, tile, move.rotation)
    check(move, why_not_lay(state, corporation, lay))
    cost = tile_cost(state, corporation, lay)
    turn_log.laid_tile(state, corporation, move, map.layout.lays[hex.index].tile is not None, cost)
    map.layout = map.layout.with_tile(lay)
    operating_round.tile_laid(state, corporation, cost)
    return map.survey.tile_move(lay)


def _hex(atlas: Atlas, move: Move, id: str) -> Hex:
    hex = atlas.hex_by_id.get(id)
    if hex is None:
        raise IllegalMove(move, NO_SUCH_HEX)
    return hex


# Stations


def place_station(state: State, corporation: Corporation, move: PlaceStation) -> Move:
    map, index = map_of(state), corporation.charter.index
    layout = map.layout
    hex = _hex(layout.atlas, move, move.city.partition("/")[0])
    place = NOWHERE
    for stop in range(len(layout.lays[hex.index].face.stops)):
        if layout.place_name(hex.index * 6 + stop) == move.city:
            place = hex.index * 6 + stop
    check(move, stations.why_not_station(layout, index, place))
    turn_log.placed_station(state, corporation, move.city)
    map.layout = layout.with_station(index, place)
    operating_round.station_placed(state, corporation)
    return move


# Runs


def fleet_of(state: State, corporation: Corporation) -> Fleet:
    port_bonus = city_bonus = 0
    for private in corporation.privates:
        port_bonus += private.port_bonus
        city_bonus += private.bonus_per_city
    names = [train.name for train in corporation.trains]
    return Fleet(corporation.charter.index, names, tile_colour(state), port_bonus, city_bonus)


def routes_of(atlas: Atlas, move: RunRoutes) -> list[Route]:
    return [
        Route(atlas, train, [_hex(atlas, move, id).index for id in hexes])
        for train, hexes in move.routes
    ]


def run_move(run: list[Route]) -> RunRoutes:
    return RunRoutes([(r.train, [r.atlas.hexes[index].id for index in r.hexes]) for r in run])


def run_given(state: State, corporation: Corporation, move: RunRoutes) -> Move:
    layout, fleet = layout_of(state), fleet_of(state, corporation)
    run = routes_of(layout.atlas, move)
    check(move, routes.why_not_run(layout, fleet, run))
    spelled = routes.canonical(run)
    _run(state, corporation, fleet, spelled)
    return move if spelled == run else run_move(spelled)


def run_best(state: State, corporation: Corporation) -> Move:
    fleet = fleet_of(state, corporation)
    run = best_routes(layout_of(state), fleet, [])
    _run(state, corporation, fleet, run)
    return run_move(run)


def _run(state: State, corporation: Corporation, fleet: Fleet, run: list[Route]) -> None:
    layout = layout_of(state)
    if state.journal is not None:
        _tell_run(state, corporation, fleet, run)
    map_of(state).last_run = MadeRun(layout, fleet, run)
    operating_round.trains_ran(state, routes.revenue(layout, fleet, run))


def _tell_run(state: State, corporation: Corporation, fleet: Fleet, run: list[Route]) -> None:
    layout = layout_of(state)
    hexes = layout.atlas.hexes
    if not run:
        turn_log.ran_nothing(state, corporation)
    for route, earned in zip(run, routes.revenues(layout, fleet, run), strict=True):
        places = routes.stops_of(layout, route)
        stops = [hexes[place // 6].name or hexes[place // 6].id for place in places]
        bonus = earned - sum([layout.stop(place).values[fleet.colour] for place in places])
        turn_log.ran(state, corporation, route.train, stops, earned, bonus)
