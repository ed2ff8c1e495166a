"""Where the map meets the money: the map that kaido keeps, its tiles, stations and runs."""

from typing import Final, final

from kaido.core.engine import check
from kaido.core.errors import IllegalMove
from kaido.core.moves import Move
from kaido.core.rules import Rule
from kaido.games.eighteenxx.log import private_log, turn_log
from kaido.games.eighteenxx.moves import (
    RUN_BEST,
    RUN_NONE,
    LayTile,
    LayWith,
    PlaceStation,
    RunRoutes,
)
from kaido.games.eighteenxx.operating import operating_round
from kaido.games.eighteenxx.powers import placing
from kaido.games.eighteenxx.powers.passive import TerrainDiscount, city_bonus
from kaido.games.eighteenxx.powers.port import port_bonus
from kaido.games.eighteenxx.powers.tiles import TilePower
from kaido.games.eighteenxx.state import (
    HOME,
    NO_SEAT,
    PRIVATE_STATION,
    RUN,
    STATION,
    TRACK,
    Corporation,
    Holder,
    Map,
    Pending,
    State,
)
from kaido.games.eighteenxx.title import UNLIMITED, Charter, Private, Title
from kaido.games.eighteenxx.track import laying, routes, stations
from kaido.games.eighteenxx.track.atlas import Atlas, Hex, Lay
from kaido.games.eighteenxx.track.laying import Budget
from kaido.games.eighteenxx.track.layout import NOWHERE, Layout, empty_layout
from kaido.games.eighteenxx.track.routes import Fleet, Route, read_route
from kaido.games.eighteenxx.track.solver import best_routes
from kaido.games.eighteenxx.track.tiles import COLOURS

NO_SUCH_HEX: Final = Rule("track.hex", "The map has no such hex.")
NO_SUCH_TILE: Final = Rule("track.tile", "This game has no such tile.")
IN_THE_HOME_HEX: Final = Rule("station.home", "A home station goes in a city of the home hex.")
ON_THE_NEW_TILE: Final = Rule(
    "station.free", "A private's free station goes on the tile that the private has laid."
)

_FREE: Final = Budget(UNLIMITED, [])


@final
class Survey:
    """What all games of a title share: its map, and the moves on it, each built on first use."""

    def __init__(self, title: Title) -> None:
        self.atlas: Final = Atlas(dict(title.data))
        self.start: Final = empty_layout(self.atlas)
        self.colours: Final = [COLOURS.index(phase.tile_colour) for phase in title.phases]
        # By private: the indexes of the hexes that it keeps closed.
        self.blocked: Final = [
            [self.atlas.hex_by_id[hex].index for hex in private.blocks]
            for private in title.privates
        ]
        # By the index of a hex: the privates whose power is lost when it gets an ordinary tile.
        self.spoiled: Final[list[list[Private]]] = [[] for _ in self.atlas.hexes]
        for private in title.privates:
            if isinstance(private.power, TilePower) and private.power.is_lost_with_a_hex:
                for hex in private.power.hexes:
                    self.spoiled[self.atlas.hex_by_id[hex].index].append(private)
        self._tiles: Final[dict[int, LayTile]] = {}
        self._power_tiles: Final[dict[tuple[int, int], LayWith]] = {}
        self._stations: Final[dict[str, PlaceStation]] = {}

    def tile_move(self, lay: Lay) -> LayTile:
        move = self._tiles.get(lay.number)
        if move is None:
            move = self._tiles[lay.number] = LayTile(lay.hex.id, lay.face.name, lay.face.rotation)
        return move

    def power_move(self, private: Private, lay: Lay) -> LayWith:
        move = self._power_tiles.get((private.index, lay.number))
        if move is None:
            move = LayWith(private.id, lay.hex.id, lay.face.name, lay.face.rotation)
            self._power_tiles[private.index, lay.number] = move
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

    def has_choice_of_home(self, corporation: Corporation) -> bool:
        index, layout = corporation.charter.index, self.layout
        if not layout.atlas.open_homes[index]:
            return False
        lay = layout.lays[layout.atlas.homes[index] // 6]
        return lay.face.cities > 1 and lay.face.exits != 0

    def can_lay_for(self, state: State, holder: Holder, private: Private) -> bool:
        return len(power_lays(state, holder, private)) > 0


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
    step = state.step
    if step == TRACK:
        for lay in legal_lays(state, state.operating()):
            moves.append(map.survey.tile_move(lay))
    elif step == RUN:
        moves.append(RUN_BEST)
        moves.append(RUN_NONE)
    elif step == STATION or state.pending:
        for place in station_places(state):
            moves.append(map.survey.station_move(map.layout.place_name(place)))


# Tiles


def tile_colour(state: State) -> int:
    return map_of(state).survey.colours[state.phase.index]


def closed_hexes(state: State) -> list[int]:
    closed: list[int] = []
    for player in state.players:
        for private in player.privates:
            if private.blocks:
                closed.extend(map_of(state).survey.blocked[private.index])
    return closed


def tile_budget(corporation: Corporation) -> Budget:
    discounts: list[tuple[str, int]] = []
    for private in corporation.privates:
        if isinstance(private.power, TerrainDiscount):
            discounts.append((private.power.terrain, private.power.amount))
    return Budget(corporation.cash, discounts)


def tile_cost(state: State, corporation: Corporation, lay: Lay) -> int:
    """Of any tile on that hex now."""
    old = layout_of(state).lays[lay.hex.index].face
    return tile_budget(corporation).cost(old) if old.cost else 0


def legal_lays(state: State, corporation: Corporation) -> list[Lay]:
    if state.tile_is_laid:
        return []
    layout, index, budget = layout_of(state), corporation.charter.index, tile_budget(corporation)
    return laying.legal_lays(layout, index, tile_colour(state), budget, closed_hexes(state))


def why_not_lay(state: State, corporation: Corporation, lay: Lay) -> Rule | None:
    layout, index, budget = layout_of(state), corporation.charter.index, tile_budget(corporation)
    return laying.why_not_lay(layout, index, lay, tile_colour(state), budget, closed_hexes(state))


def power_budget(holder: Holder, power: TilePower) -> Budget:
    return tile_budget(holder) if power.is_turns_tile and isinstance(holder, Corporation) else _FREE


def power_lays(state: State, holder: Holder, private: Private) -> list[Lay]:
    """The tiles that the private's power could lay now. That it is unspent is not checked."""
    power = private.power
    if not isinstance(power, TilePower) or power.why_not_now(state, holder, private) is not None:
        return []
    colour, budget, closed = tile_colour(state), power_budget(holder, power), closed_hexes(state)
    return placing.legal_lays(layout_of(state), power, colour, budget, closed)


def named_lay(state: State, move: Move, hex: str, name: str, rotation: int) -> Lay:
    atlas = layout_of(state).atlas
    found, tile = _hex(atlas, move, hex), atlas.tile_by_name.get(name)
    if tile is None:
        raise IllegalMove(move, NO_SUCH_TILE)
    return atlas.lay(found, tile, rotation)


def lay_tile(state: State, corporation: Corporation, move: LayTile) -> Move:
    map, lay = map_of(state), named_lay(state, move, move.hex, move.tile, move.rotation)
    check(move, why_not_lay(state, corporation, lay))
    old, cost = map.layout.lays[lay.hex.index], tile_cost(state, corporation, lay)
    recorded = map.survey.tile_move(lay)
    turn_log.laid_tile(state, corporation, recorded, old.tile is not None, old.face.terrain, cost)
    map.layout = map.layout.with_tile(lay)
    for private in map.survey.spoiled[lay.hex.index]:
        if not state.is_spent(private) and private not in state.closed:
            state.spend(private)
            private_log.power_lost(state, private)
    operating_round.tile_laid(state, corporation, cost)
    lift_home(state, old)
    return recorded


def lift_home(state: State, old: Lay) -> None:
    """When cities get their first track, whoever laid it chooses one for a home station there."""
    map, hex = map_of(state), old.hex.index
    if not old.face.exits and map.layout.lays[hex].face.cities > 1:
        for held in map.layout.holders[hex]:
            map.layout = map.layout.with_home_lifted(held // 6, hex * 6 + held % 6)
            state.interrupt(Pending(HOME, state.title.charters[held // 6], None, NO_SEAT))


def _hex(atlas: Atlas, move: Move, id: str) -> Hex:
    hex = atlas.hex_by_id.get(id)
    if hex is None:
        raise IllegalMove(move, NO_SUCH_HEX)
    return hex


# Stations


def why_not_place_station(state: State, place: int) -> Rule | None:
    """At a step that places one. `place` may be NOWHERE."""
    layout = layout_of(state)
    if state.step == STATION:
        return stations.why_not_station(layout, state.operating().charter.index, place)
    pending = state.pending[-1]
    index, private = pending.charter.index, pending.private
    if place != NOWHERE:
        if private is None or private.power is None:
            if place // 6 != layout.atlas.homes[index] // 6:
                return IN_THE_HOME_HEX
        elif layout.atlas.hexes[place // 6].id not in private.power.hexes:
            return ON_THE_NEW_TILE
    return stations.why_not_slot(layout, index, place)


def station_places(state: State) -> list[int]:
    """Where a station may go at this step."""
    layout = layout_of(state)
    if state.step == STATION:
        return stations.legal_stations(layout, state.operating().charter.index)
    if state.step != HOME and state.step != PRIVATE_STATION:
        return []
    places = [lay.hex.index * 6 + stop for lay in layout.lays for stop in range(lay.face.cities)]
    return [place for place in places if why_not_place_station(state, place) is None]


def place_station(state: State, corporation: Corporation, move: PlaceStation) -> Move:
    map = map_of(state)
    layout = map.layout
    hex = _hex(layout.atlas, move, move.city.partition("/")[0])
    place = NOWHERE
    for stop in range(len(layout.lays[hex.index].face.stops)):
        if layout.place_name(hex.index * 6 + stop) == move.city:
            place = hex.index * 6 + stop
    check(move, why_not_place_station(state, place))
    if state.step == HOME:
        owner = state.pending[-1].charter
        turn_log.chose_home(state, corporation, owner.id, move.city)
        map.layout = layout.without_home(owner.index).with_station(owner.index, place)
        state.resume()
        return move
    map.layout = layout.with_station(corporation.charter.index, place)
    if state.step == STATION:
        turn_log.placed_station(state, corporation, move.city)
        operating_round.station_placed(state, corporation)
    else:
        private_log.free_station(state, corporation, move.city)
        operating_round.free_station_placed(state, corporation)
    return move


# Runs


def fleet_of(state: State, corporation: Corporation) -> Fleet:
    names, owned = [train.name for train in corporation.trains], corporation.privates
    index, colour = corporation.charter.index, tile_colour(state)
    return Fleet(index, names, colour, port_bonus(owned), city_bonus(owned))


def routes_of(atlas: Atlas, move: RunRoutes) -> list[Route]:
    run: list[Route] = []
    for train, ids in move.routes:
        route = read_route(atlas, train, ids)
        if route is None:
            raise IllegalMove(move, NO_SUCH_HEX)
        run.append(route)
    return run


def run_move(run: list[Route]) -> RunRoutes:
    return RunRoutes([(route.train, route.ids()) for route in run])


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
        bonus = earned - sum([layout.stop(at).value(fleet.colour, route.train) for at in places])
        turn_log.ran(state, corporation, route.train, stops, earned, bonus)
