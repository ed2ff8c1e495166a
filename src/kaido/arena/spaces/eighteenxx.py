"""An 18xx game's actions and observation."""

from typing import Final, final

from librt.vecs import vec

from kaido.arena.spaces.features import UNBOUNDED, Features, Kinds
from kaido.arena.spaces.space import Space
from kaido.core.engine import Engine
from kaido.core.moves import Move
from kaido.games.eighteenxx import rounds
from kaido.games.eighteenxx.engine import state_in
from kaido.games.eighteenxx.moves import RUN_BEST, Bid, BuyPrivate, BuyTrain, RunRoutes
from kaido.games.eighteenxx.operating import depot
from kaido.games.eighteenxx.operating.building import layout_of
from kaido.games.eighteenxx.powers.exchange import ShareExchange
from kaido.games.eighteenxx.powers.port import Port
from kaido.games.eighteenxx.powers.tiles import TilePower
from kaido.games.eighteenxx.privates import player_owning
from kaido.games.eighteenxx.state import (
    AUCTION,
    DISCARD,
    DRAFT,
    HOME,
    OPERATING,
    OPERATING_STEPS,
    PAR,
    PRIVATE_STATION,
    PRIVATE_TILE,
    STOCK,
    Corporation,
    Player,
    State,
)
from kaido.games.eighteenxx.stock import auction, stock_round
from kaido.games.eighteenxx.stock.shares import certificates, in_ipo, worth
from kaido.games.eighteenxx.title import MARKET_LIMIT, SHARES, Charter, Private, Title
from kaido.games.eighteenxx.track.atlas import Atlas, Hex
from kaido.games.eighteenxx.track.laying import upgrades
from kaido.games.eighteenxx.track.tiles import COLOURS, YELLOW, Face
from kaido.games.eighteenxx.valued import ValuedRun

PRICE_STEPS: Final = (0, 25, 50, 75, 100)  # where in its range a price is named, in percent
MOST_PIECES: Final = 2  # of track between the same two sides
_SIDES: Final = [str(side) for side in range(6)]
_STEPS: Final = Kinds([DRAFT, AUCTION, STOCK, *OPERATING_STEPS, DISCARD])
_INTERRUPTIONS: Final = Kinds([PAR, HOME, PRIVATE_TILE, PRIVATE_STATION])
# A side is joined to itself where it leads to a stop.
_JOINS: Final = Kinds([f"{a}-{b}" for a in range(6) for b in range(a, 6)])


def _spelled(*parts: list[str]) -> list[str]:
    """Every move with one word from each part, the last part varying fastest."""
    texts = parts[0]
    for words in parts[1:]:
        texts = [f"{text} {word}" for text in texts for word in words]
    return texts


def _ports(title: Title, atlas: Atlas) -> list[str]:
    named = [hex for p in title.privates if isinstance(p.power, Port) for hex in p.power.hexes]
    return [hex.id for hex in atlas.hexes if hex.id in named]


def _actions(title: Title, atlas: Atlas) -> list[str]:
    corporations = [charter.id for charter in title.charters]
    trains = [train.name for train in title.trains]
    prices = [f"at {step}%" for step in PRICE_STEPS]
    actions = ["pass", "run", "run none", "payout", "withhold", "bankrupt"]
    actions += _spelled(["par"], corporations, [str(price) for price in title.par_cells])
    actions += _spelled(["buy"], corporations, ["ipo", "market"])
    actions += _spelled(["sell"], corporations, [str(count + 1) for count in range(SHARES)])
    actions += _spelled(["private", "bid"], [private.id for private in title.privates], prices)
    actions += _spelled(["train"], trains, ["bank", "pool"])
    actions += _spelled(["train"], trains, corporations, prices)
    actions += _spelled(["trade", "discard"], trains)
    actions += _spelled(["port"], _ports(title, atlas))
    for hex in atlas.hexes:
        if hex.printed.colour <= YELLOW:
            tiles = [tile.name for tile in atlas.tiles if _is_alike(tile.faces[0], hex.printed)]
            actions += _spelled(["tile"], [hex.id], tiles, _SIDES)
        if hex.printed.cities:
            actions += _spelled(["station"], [hex.id, *[f"{hex.id}/{side}" for side in _SIDES]])
    for hex in atlas.hexes:
        actions += [f"tile {lay}" for lay in _possible_lays(atlas, hex)]
    for private in title.privates:
        power = private.power
        if isinstance(power, TilePower):
            actions += _spelled(["lay"], [private.id], list(power.hexes), list(power.tiles), _SIDES)
        elif isinstance(power, ShareExchange):
            actions += _spelled(["exchange"], [private.id], ["ipo", "market"])
    return list(dict.fromkeys(actions))


def _is_alike(tile: Face, printed: Face) -> bool:
    kinds = [{stop.kind for stop in face.stops} for face in (tile, printed)]
    return tile.label == printed.label and kinds[0] == kinds[1]


def _possible_lays(atlas: Atlas, hex: Hex) -> list[str]:
    lays = [atlas.printed[hex.index]]
    for lay in lays:  # it grows as it is read
        lays += [later for later in upgrades(atlas, lay) if later not in lays]
    return [str(lay) for lay in lays[1:]]


def _price_range(move: Move) -> tuple[int, int]:
    """The least and the most that may be named; 0 and 0 for a move with no price to name."""
    if isinstance(move, Bid):
        return move.price, move.most
    if isinstance(move, BuyPrivate):
        return move.price, move.most
    return (move.price, move.most) if isinstance(move, BuyTrain) else (0, 0)


def _stem(move: Move) -> str:
    return str(move).rpartition(" ")[0]


def _at_price(move: Move, price: int) -> Move:
    if isinstance(move, Bid):
        return Bid(move.private, price, price)
    if isinstance(move, BuyPrivate):
        return BuyPrivate(move.private, price, price)
    assert isinstance(move, BuyTrain)
    return BuyTrain(move.train, move.seller, price, price)


def _is_priced(move: Move) -> bool:
    return isinstance(move, (Bid, BuyPrivate)) or (isinstance(move, BuyTrain) and move.most > 0)


@final
class RailSpace(Space):
    """A move with a price is offered at five steps of its range, as in `bid FM at 25%`."""

    def __init__(self, engine: Engine) -> None:
        state = state_in(engine)
        title, atlas = state.title, layout_of(state).atlas
        super().__init__(len(state.players), _actions(title, atlas))
        self._ids: Final = [charter.id for charter in title.charters]
        self._corporations: Final = Kinds(self._ids)
        self._trains: Final = Kinds([train.name for train in title.trains])
        self._phases: Final = Kinds([phase.name for phase in title.phases])
        self._ports: Final = Kinds(_ports(title, atlas))
        self._top_price: Final[int] = max([cell.price for cell in title.cells])
        self._train_limit: Final[int] = max([phase.train_limit for phase in title.phases])
        self._joins: Final[dict[Face, list[int]]] = {}
        # Most moves leave the map as it is, and it is two thirds of an observation.
        self._last_map: tuple[object, int, vec[float]] = None, 0, vec[float]()

    def offered(self, engine: Engine) -> dict[int, Move]:
        found: dict[int, Move] = {}
        for move in engine.legal_moves():
            if not _is_priced(move):
                found[self.action_numbers[str(move)]] = move
            elif engine.seller(move) is None:
                least, most = _price_range(move)
                first, last = self.action_numbers[f"{_stem(move)} at 0%"], -1
                for index, step in enumerate(PRICE_STEPS):
                    price = least + (most - least) * step // 100
                    if isinstance(move, Bid):
                        price -= (price - least) % state_in(engine).title.bid_multiple
                    if price != last:
                        found[first + index] = _at_price(move, price)
                    last = price
        return found

    def action_of(self, engine: Engine, move: Move) -> int | None:
        if isinstance(move, ValuedRun) or (isinstance(move, RunRoutes) and move.routes):
            return super().action_of(engine, RUN_BEST)
        if not _is_priced(move):
            return super().action_of(engine, move)
        gaps = [
            (abs(_price_range(offered)[0] - _price_range(move)[0]), action)
            for action, offered in self.offered(engine).items()
            if _is_priced(offered) and _stem(offered) == _stem(move)
        ]
        return min(gaps)[1] if gaps else None

    def write(self, features: Features, engine: Engine) -> None:
        state = state_in(engine)
        title, acting, export = (
            state.title,
            rounds.acting_corporation(state),
            depot.next_export(state),
        )
        features.one_of("step", state.step, _STEPS)
        features.at_place("phase", state.phase.index, self._phases)
        features.one_of("acting", "" if acting is None else acting.name, self._corporations)
        features.one_of("port", state.port or "", self._ports)
        features.seat("to_move", rounds.to_move(state))
        features.seat("priority", stock_round.priority(state))
        features.at_place("next_export", -1 if export is None else export.index, self._trains)
        features.group("bank_trains")
        for train in title.trains:
            left, most = state.bank_trains[train.index], 1 if train.unlimited else train.count
            features.number(train.name, min(left, most), most)
        features.group("")
        pool = [train.name for train in state.pool_trains]
        features.counts("pool_trains", pool, self._trains, self._train_limit * len(self._ids))
        for seat in features.seats:
            self._write_player(features, state, state.players[seat])
        for charter in title.charters:
            self._write_corporation(features, state, charter, state.corporation(charter.id))
        for private in title.privates:
            self._write_private(features, state, private)
        self._write_map(features, state)
        if title.bank is not None:
            _write_bank_and_powers(features, state)

    def _write_player(self, features: Features, state: State, player: Player) -> None:
        features.player(player.seat)
        features.number("cash", player.cash)
        features.number("worth", worth(state, player))
        features.number("certificates", certificates(state, player))
        features.flag("passed", state.round != OPERATING and player.seat in state.passed)
        for corporation in state.corporations:
            features.add(corporation.charter.index, corporation.shares[player.seat])
        for seat, charter in state.early_shares:
            features.add(charter.index, 1 if seat == player.seat else 0)
        features.by_kind("shares", self._corporations, SHARES)
        if state.round == STOCK:
            for corporation in state.corporations:
                features.add(corporation.charter.index, corporation.sellers >> player.seat & 1)
        features.by_kind("sold", self._corporations)

    def _write_corporation(
        self, features: Features, state: State, charter: Charter, started: Corporation | None
    ) -> None:
        in_game = charter is not state.removed
        features.group("corporation", charter.id)
        features.flag("in_game", in_game)
        features.number("last_revenue", 0 if started is None else started.last_revenue)
        features.number("cash", 0 if started is None else started.cash)
        features.number("par", 0 if started is None else started.par.price, self._top_price)
        features.number("price", 0 if started is None else started.cell.price, self._top_price)
        features.flag("floated", started is not None and started.floated)
        features.number("ipo", in_ipo(state, charter) if in_game else 0, SHARES)
        most = SHARES if state.title.ipo_to_market_on_float else MARKET_LIMIT
        features.number("market", 0 if started is None else started.market, most)
        features.number("unused", 0, 0)  # it keeps the later features in their places
        features.seat("president", -1 if started is None else started.president)
        trains = [] if started is None else [train.name for train in started.trains]
        features.counts("trains", trains, self._trains, self._train_limit + 1)

    def _write_private(self, features: Features, state: State, private: Private) -> None:
        is_open = private not in state.closed
        auctioned = state.round == AUCTION and private in state.unsold
        price = auction.asking_price(state, private) if auctioned else private.price
        player = player_owning(state, private)
        features.group("private", private.id)
        features.number("price", price if is_open else 0, private.price)
        for bid in state.bids:
            if bid.private is private:
                features.add_seat(bid.seat, bid.price)
        features.by_seat("bid", UNBOUNDED)
        features.seat("player", -1 if player is None else player.seat)
        for owner in state.corporations:
            for owned in owner.privates:
                features.add(owner.charter.index, 1 if owned is private else 0)
        features.by_kind("corporation", self._corporations)

    def _write_map(self, features: Features, state: State) -> None:
        layout, colour = layout_of(state), COLOURS.index(state.phase.tile_colour)
        last_layout, last_colour, last_numbers = self._last_map
        if last_layout is layout and last_colour == colour and len(last_numbers) > 0:
            features.repeat(last_numbers)
            return
        start = features.at
        for index, lay in enumerate(layout.lays):
            value = slots = 0
            for stop in lay.face.stops:
                value += stop.values[colour]
                slots += stop.slots
            features.group("hex", lay.hex.id)
            for join in self._joins_of(lay.face):
                features.add(join, 1)
            features.by_kind("track", _JOINS, MOST_PIECES)
            features.number("value", value)
            features.number("slots", slots, len(self._ids))
            for held in layout.holders[index]:
                features.add(held // 6, 1)
            features.by_kind("station", self._corporations)
        self._last_map = layout, colour, features.numbers[start : features.at]

    def _joins_of(self, face: Face) -> list[int]:
        joins = self._joins.get(face)
        if joins is None:
            pairs = face.track + [(side, side) for stop in face.stops for side in stop.sides]
            joins = self._joins[face] = [_JOINS.places[f"{a}-{b}"] for a, b in pairs]
        return joins


def _write_bank_and_powers(features: Features, state: State) -> None:
    features.group("")
    features.one_of("interruption", state.step, _INTERRUPTIONS)
    features.number("bank", max(0, state.bank), state.title.bank or 0)
    features.flag("bank_broken", state.bank_broken)
    rounds_left = state.set_length - state.operating_round if state.round == OPERATING else 0
    features.number("operating_rounds_left", rounds_left, state.title.phases[-1].operating_rounds)
    for private in state.title.privates:
        features.group("private", private.id)
        features.flag("power_spent", state.spent >> private.index & 1 != 0)
