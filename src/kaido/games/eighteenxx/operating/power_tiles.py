"""The move `lay`: a tile that a private's power puts on the map."""

from kaido.core.engine import check
from kaido.core.errors import IllegalMove
from kaido.core.moves import Move
from kaido.core.rules import Rule
from kaido.games.eighteenxx import privates, rounds
from kaido.games.eighteenxx.log import private_log
from kaido.games.eighteenxx.moves import LayWith
from kaido.games.eighteenxx.operating import building, operating_round
from kaido.games.eighteenxx.play import named_private
from kaido.games.eighteenxx.powers import placing, using
from kaido.games.eighteenxx.powers.power import (
    FOR_ITS_CORPORATION,
    FOR_ITS_PLAYER,
    NO_SUCH_POWER,
    SPENT,
)
from kaido.games.eighteenxx.powers.tiles import TilePower
from kaido.games.eighteenxx.state import (
    NO_SEAT,
    OPERATING,
    OVER,
    PRIVATE_STATION,
    Corporation,
    Holder,
    Pending,
    State,
)
from kaido.games.eighteenxx.title import Private
from kaido.games.eighteenxx.track import stations
from kaido.games.eighteenxx.track.atlas import Lay


def add_moves(state: State, moves: list[Move]) -> None:
    """The operating corporation's, and those of the seat that decides."""
    if state.title.has_tile_powers and (seat := rounds.to_move(state)) >= 0:
        add_holders_moves(state, state.players[seat], moves)
        if state.round == OPERATING:
            add_holders_moves(state, state.operating(), moves)


def add_holders_moves(state: State, holder: Holder, moves: list[Move]) -> None:
    for private in holder.privates:
        if isinstance(using.live_power(state, holder, private), TilePower):
            for lay in building.power_lays(state, holder, private):
                moves.append(building.map_of(state).survey.power_move(private, lay))


def holder_of(state: State, private: Private, power: TilePower) -> Holder | None:
    """Whoever could use the power now, as far as owning it goes."""
    if power.is_players:
        return privates.player_owning(state, private)
    if state.round != OPERATING or state.step == OVER:
        return None
    return state.operating() if private in state.operating().privates else None


def why_not_use(state: State, private: Private) -> Rule | None:
    """What forbids every tile of this private now."""
    power = private.power
    if not isinstance(power, TilePower):
        return NO_SUCH_POWER
    holder = holder_of(state, private, power)
    if holder is None:
        return FOR_ITS_PLAYER if power.is_players else FOR_ITS_CORPORATION
    return SPENT if state.is_spent(private) else power.why_not_now(state, holder, private)


def lay_with(state: State, move: LayWith) -> Move:
    private = named_private(state, move, move.private)
    rule, power = why_not_use(state, private), private.power
    if rule is not None or not isinstance(power, TilePower):
        raise IllegalMove(move, rule or NO_SUCH_POWER)
    holder, map = holder_of(state, private, power), building.map_of(state)
    assert holder is not None
    lay = building.named_lay(state, move, move.hex, move.tile, move.rotation)
    colour, closed = building.tile_colour(state), building.closed_hexes(state)
    budget = building.power_budget(holder, power)
    check(move, placing.why_not_place(map.layout, power, lay, colour, budget, closed))

    old, recorded = map.layout.lays[lay.hex.index], map.survey.power_move(private, lay)
    cost = budget.cost(old.face) if power.is_turns_tile else 0
    seller = state.pending_seat()
    who = holder if seller == NO_SEAT else state.players[seller]
    private_log.laid_with(state, who, private, recorded, cost)
    map.layout = map.layout.with_tile(lay)
    power.laid(state, private)
    if isinstance(holder, Corporation):
        state.has_moved = True
        if power.is_turns_tile:
            operating_round.tile_laid(state, holder, cost)
        if power.gives_station and _has_room(state, holder, lay):
            state.interrupt(Pending(PRIVATE_STATION, holder.charter, private, NO_SEAT))
        building.lift_home(state, old)
    return recorded


def _has_room(state: State, corporation: Corporation, lay: Lay) -> bool:
    layout, index = building.layout_of(state), corporation.charter.index
    return len(corporation.station_costs) > 0 and any(
        stations.why_not_slot(layout, index, lay.hex.index * 6 + stop) is None
        for stop in range(len(lay.face.stops))
    )
