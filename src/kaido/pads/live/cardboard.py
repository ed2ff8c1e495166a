"""The map on the table, which the banker cannot see: what it asks of it, and what it is told."""

from collections.abc import Iterator

from kaido.core.moves import Draw, Move
from kaido.core.wording import listed
from kaido.games.eighteenxx import draws, privates
from kaido.games.eighteenxx.log.sentences import money
from kaido.games.eighteenxx.moves import IPO, Exchange
from kaido.games.eighteenxx.operating import building, operating_round
from kaido.games.eighteenxx.powers import using
from kaido.games.eighteenxx.powers.exchange import ShareExchange
from kaido.games.eighteenxx.powers.tiles import TileAndStation
from kaido.games.eighteenxx.state import (
    DEAL,
    DRAW,
    NO_SEAT,
    PRIVATE_STATION,
    PRIVATE_TILE,
    RUN,
    STATION,
    TRACK,
    Corporation,
    Holder,
    Map,
    Pending,
    State,
)
from kaido.games.eighteenxx.title import SHARES, Charter, Private, Title
from kaido.pads import fields
from kaido.pads.errors import BadPad
from kaido.pads.live.ledger import Touch
from kaido.pads.live.types import PadOffer, PadQuestion

ROUTE = "route"  # a step of the banker's own
POWER = "power"  # at the track step: a private's tile, and with amount 1 its free station


class CardboardMap(Map):
    """It says yes to everything, and the players are asked."""

    def __init__(self, title: Title) -> None:
        self.title = title
        self.routed: set[str] = set()  # for good, since track is never taken away
        self.stranded: str | None = None  # who has no route in this turn

    def copy(self) -> "CardboardMap":
        twin = CardboardMap(self.title)
        twin.routed, twin.stranded = set(self.routed), self.stranded
        return twin

    def remove(self, charter: Charter) -> None:
        """The players see to it."""

    def place_home(self, corporation: Corporation) -> None:
        """The players see to it."""

    def place_port(self, hex: str) -> None:
        """The players see to it."""

    def hex_name(self, hex: str) -> str:
        return building.new_map(self.title).hex_name(hex)

    def can_lay_tile(self, state: State, corporation: Corporation) -> bool:
        return True

    def has_city_for_station(self, corporation: Corporation) -> bool:
        return True

    def has_route(self, corporation: Corporation) -> bool:
        return corporation.name != self.stranded

    def can_lay_for(self, state: State, holder: Holder, private: Private) -> bool:
        """A free tile is no business of the bank's, but one that cannot wait gets a reminder."""
        return state.step == PRIVATE_TILE


def tell(state: State, map: CardboardMap, touch: Touch) -> str:
    """Book what has happened on the map, and say it."""
    corporation = state.operating()
    name, amount = corporation.name, fields.number(touch.amount, "The amount")
    if touch.kind == POWER:
        return _lay_with_power(state, corporation, touch)
    if touch.kind == PRIVATE_TILE:
        pending = state.pending[-1]
        assert pending.private is not None
        state.spend(pending.private)
        state.resume()
        return f"{state.players[pending.seat].name} lays the tile of {pending.private.name}."
    if touch.kind == TRACK:
        _pay_for_track(state, corporation, amount)
        return f"{name} pays {money(state, amount) if amount else 'nothing'} for track."
    if touch.kind == STATION:
        cost = corporation.station_costs[0]
        operating_round.station_placed(state, corporation)
        return f"{name} places a station for {money(state, cost)}."
    if touch.kind == RUN and amount % SHARES:
        raise BadPad(f"Trains earn a multiple of {SHARES}. Give the total, on all shares.")
    if amount:
        map.routed.add(name)
    if touch.kind == RUN:
        operating_round.trains_ran(state, amount)
        return f"{name} earns {money(state, amount) if amount else 'nothing'}."
    map.stranded = None if amount else name
    return f"{name} has {'a' if amount else 'no'} route."


def _pay_for_track(state: State, corporation: Corporation, cost: int) -> None:
    if cost > corporation.cash:
        raise BadPad(privates.TREASURY_IS_SHORT.text)
    operating_round.tile_laid(state, corporation, cost)
    if state.step == TRACK:  # the engine holds it open only for free tiles
        operating_round.end_step(state)


def _lay_with_power(state: State, corporation: Corporation, touch: Touch) -> str:
    usable = {private.id: (private, cost) for private, cost in _tile_powers(state, corporation)}
    if touch.item not in usable or touch.amount > bool(corporation.station_costs):
        raise BadPad(f"{corporation.name} cannot use that private's power now.")
    private, cost = usable[touch.item]
    state.spend(private)
    if touch.amount:
        state.interrupt(Pending(PRIVATE_STATION, corporation.charter, private, NO_SEAT))
        operating_round.free_station_placed(state, corporation)
    _pay_for_track(state, corporation, cost)
    station = ", and places a station there free" if touch.amount else ""
    return f"{corporation.name} lays the tile of {private.name} for {money(state, cost)}{station}."


def _tile_powers(state: State, corporation: Corporation) -> Iterator[tuple[Private, int]]:
    """The privates whose tile the corporation can pay for, each with its cost."""
    for private in corporation.privates:
        power = using.live_power(state, corporation, private)
        if isinstance(power, TileAndStation):
            hex = building.new_map(state.title).layout.atlas.hex_by_id[power.hexes[0]]
            cost = building.tile_budget(corporation).cost(hex.printed)
            if cost <= corporation.cash:
                yield private, cost


def question(state: State, step: str) -> PadQuestion | None:
    if step == DRAW:
        dealing, named = draws.due(state) == DEAL, state.title.private_named
        return _question(
            *(
                _offer(named[id].name if dealing else id, "move", str(Draw([id])))
                for id in draws.drawable(state)
            )
        )
    if step == ROUTE:
        return _question(_offer("It has a route", ROUTE, amount=1), _offer("No route", ROUTE))
    if step == PRIVATE_TILE:
        return _question(_offer("It is laid", PRIVATE_TILE), _offer("No tile", "move", "pass"))
    if step == STATION:
        label = f"Station for {money(state, state.operating().station_costs[0])}"
        return _question(_offer(label, STATION), _offer("No station", "move", "pass"))
    if step == TRACK:
        offers = _track_offers(state, state.operating())
        return _question(*offers, typed=_offer("Another cost", TRACK))
    if step == RUN:
        last = state.operating().last_revenue
        again = [_offer(f"{money(state, last)} again", RUN, amount=last)] if last else []
        return _question(*again, _offer("Nothing", RUN), typed=_offer("Earned", RUN))
    return None


def _track_offers(state: State, corporation: Corporation) -> Iterator[PadOffer]:
    yield _offer("Free, or no tile", TRACK)
    budget, terrains = building.tile_budget(corporation), dict[int, set[str]]()
    for hex in building.new_map(state.title).layout.atlas.hexes:
        terrains.setdefault(budget.cost(hex.printed), set()).update(hex.printed.terrain)
    for cost in sorted(terrains):
        if 0 < cost <= corporation.cash:
            what = listed(sorted(terrains[cost]), "or").capitalize() or "Terrain"
            yield _offer(f"{what}: {money(state, cost)}", TRACK, amount=cost)
    for private, cost in _tile_powers(state, corporation):
        label = f"{private.id}’s tile: {money(state, cost)}"
        if corporation.station_costs:
            yield _offer(f"{label}, and its free station", POWER, private.id, 1)
        yield _offer(label, POWER, private.id)


def exchanges(state: State) -> Iterator[PadOffer]:
    """Those that any player may make now, in turn or out of it."""
    for player in state.players:
        moves: list[Move] = []
        using.add_moves(state, player, moves)
        for move in moves:
            assert isinstance(move, Exchange)
            power = state.title.private_named[move.private].power
            assert isinstance(power, ShareExchange)
            source = "the IPO" if move.source == IPO else "the market"
            label = f"{player.name}: exchange {move.private} for {power.corporation} from {source}"
            yield _offer(label, "move", str(move))


def _question(*offers: PadOffer, typed: PadOffer | None = None) -> PadQuestion:
    return {"offers": list(offers), "typed": typed}


def _offer(label: str, kind: str, item: str = "", amount: int = 0) -> PadOffer:
    return {"label": label, "kind": kind, "item": item, "amount": amount}
