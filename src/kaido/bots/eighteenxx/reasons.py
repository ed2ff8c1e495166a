"""What a plan does and why that is good, in a player's words."""

from kaido.bots.eighteenxx.earnings import earnings, lengths, network_of
from kaido.bots.eighteenxx.forecast import one, revenue, roster_of, sketched
from kaido.bots.eighteenxx.investing import shares_to_float
from kaido.bots.eighteenxx.outlook import judged, shortfall
from kaido.core.moves import Move
from kaido.core.wording import listed
from kaido.games.eighteenxx import rounds
from kaido.games.eighteenxx.engine import RailEngine
from kaido.games.eighteenxx.moves import (
    BANK,
    POOL,
    Bankrupt,
    Bid,
    BuyPrivate,
    BuyShare,
    BuyTrain,
    Discard,
    Dividend,
    LayTile,
    Par,
    PlacePort,
    PlaceStation,
    RunBest,
    RunRoutes,
    Sell,
    Trade,
)
from kaido.games.eighteenxx.operating import building, depot, trains
from kaido.games.eighteenxx.operating.dividends import cell_after_dividend
from kaido.games.eighteenxx.state import (
    OPERATING,
    PRIVATES,
    STATION,
    STOCK,
    TRACK,
    TRAINS,
    Corporation,
    State,
)
from kaido.games.eighteenxx.title import SHARES, Train


def reason(state: State, moves: list[Move]) -> str:
    last = moves[-1]
    if isinstance(last, Par):
        return _start(state, last, moves[:-1])
    match moves[0]:
        case BuyShare() as move:
            return _buy_share(state, move)
        case Sell() as move:
            return _sell(state, move)
        case BuyPrivate() | Bid() as move:
            return _private(state, move)
        case LayTile() as move:
            return _tile(state, move)
        case PlaceStation() as move:
            return _station(state, move)
        case PlacePort(hex=hex):
            return f"Mark {state.map.hex_name(hex)}: every route that ends there earns a bonus."
        case RunBest() | RunRoutes() as move:
            return _run(state, move)
        case Dividend(pays=pays):
            return _dividend(state, pays)
        case BuyTrain() as move:
            return _train(state, move) if move.seller in (BANK, POOL) else _transfer(state, move)
        case Trade(train=old):
            return _trade(state, state.title.train_named[old])
        case Discard(train=name):
            return f"Give up the {name} train, and keep those that have more to earn."
        case Bankrupt():
            return "No sale can pay for the train, so bankruptcy ends the game."
    return _pass(state)


def _money(state: State, amount: float) -> str:
    return f"{state.title.currency}{round(amount):,}"


def _named(state: State, id: str) -> Corporation:
    corporation = state.corporation(id)
    assert corporation is not None
    return corporation


def _after(state: State, move: Move) -> State:
    engine = RailEngine(state.copy())
    engine.play(move)
    return engine.state


def _start(state: State, move: Par, before: list[Move]) -> str:
    sales = [f"{sale.shares} of {sale.corporation}" for sale in before if isinstance(sale, Sell)]
    opening = f"Sell {' and '.join(sales)}, and start" if sales else "Start"
    cost, capital = state.title.float_shares * move.price, SHARES * move.price
    return (
        f"{opening} {move.corporation} at {_money(state, move.price)}. Floating it takes "
        f"{_money(state, cost)}, and gives it {_money(state, capital)} for trains."
    )


def _buy_share(state: State, move: BuyShare) -> str:
    corporation, name = _named(state, move.corporation), move.corporation
    if not corporation.floated:
        left = shares_to_float(state, corporation) - 1
        goal = f"{left} more will float it" if left else "this share floats it"
        return f"Buy {name}: {goal}, with {_money(state, SHARES * corporation.par.price)}."
    if _named(_after(state, move), name).president != corporation.president:
        return f"Buy {name}, and take over as its president."
    sketch = sketched(state)
    prospect = judged(sketch, _named(sketch, name))
    rise = f", and rise by {_money(state, prospect.rise)}" if prospect.rise > 0 else ""
    pays = _money(state, prospect.dividends)
    return f"Buy {name}: a share should pay about {pays} in the next operating rounds{rise}."


def _sell(state: State, move: Sell) -> str:
    corporation, name = _named(state, move.corporation), move.corporation
    proceeds = _money(state, move.shares * corporation.cell.price)
    opening = f"Sell {move.shares} of {name} for {proceeds}"
    if state.round == OPERATING:
        return f"{opening}, towards the train that {state.operating().name} must buy."
    president = _named(_after(state, move), name).president
    lack = shortfall(state, corporation)
    if president != corporation.president:
        bill = ", with the bill for its next train" if lack else ""
        return f"{opening}, and leave it to {state.players[president].name}{bill}."
    if lack and president != state.seat and corporation.shares[state.seat] > 1:
        return f"{opening}: it cannot pay for its next train, and could be dumped on you."
    return f"{opening}: the money, or the room under the certificate limit, does more elsewhere."


def _private(state: State, move: BuyPrivate | Bid) -> str:
    private, price = state.title.private_named[move.private], _money(state, move.price)
    if state.round == OPERATING:
        gain = ", and its runs earn a bonus" if private.lasts_in_corporation else ""
        buyer = state.operating().name
        return f"{buyer} buys {private.name}: {price} of its money goes to the owner{gain}."
    return (
        f"{'Bid' if isinstance(move, Bid) else 'Pay'} {price} for {private.name}: it pays "
        f"{_money(state, private.income)} a round, and your corporation can later buy it for up "
        f"to {_money(state, private.most_price)}."
    )


def _best_run(state: State, corporation: Corporation) -> int:
    """With its trains; or, if it has none, with the one on sale."""
    new, fleet = depot.cheapest_train(state), building.fleet_of(state, corporation)
    stops = lengths(list(corporation.trains) or ([] if new is None else [new]))
    network = network_of(
        building.layout_of(state), fleet.corporation, fleet.colour, max([2, *stops])
    )
    return earnings(network, stops, fleet.city_bonus)


def _rise(state: State, move: LayTile | PlaceStation) -> str | None:
    """How the operating corporation's run gains by the move, if it does."""
    corporation, built = state.operating(), state.copy()
    if isinstance(move, LayTile):
        building.lay_tile(built, built.operating(), move)
    else:
        building.place_station(built, built.operating(), move)
    before, after = _best_run(state, corporation), _best_run(built, corporation)
    if after <= before:
        return None
    run = "best run" if corporation.trains else "run with a new train"
    return f"{corporation.name}'s {run} goes from {_money(state, before)} to {_money(state, after)}"


def _tile(state: State, move: LayTile) -> str:
    why = _rise(state, move) or "it adds nothing to this run, but builds towards later ones"
    return f"Lay tile {move.tile} on {state.map.hex_name(move.hex)}{_heading(state, move)}: {why}."


def _heading(state: State, move: LayTile) -> str:
    """Where its new track points, which tells one rotation from another."""
    layout = building.layout_of(state)
    atlas = layout.atlas
    hex = atlas.hex_by_id[move.hex]
    new = atlas.tile_by_name[move.tile].faces[move.rotation].exits
    added = new & ~layout.lays[hex.index].face.exits
    beyond = [atlas.hexes[other] for side, other in enumerate(hex.neighbours) if added >> side & 1]
    return f", towards {listed([each.name or each.id for each in beyond])}" if beyond else ""


def _station(state: State, move: PlaceStation) -> str:
    why = _rise(state, move) or "it holds the city for later runs, before it fills up"
    return f"Place a station in {state.map.hex_name(move.city)}: {why}."


def _run(state: State, move: Move) -> str:
    earned = _money(state, _after(state, move).revenue)
    best = ", the most that they can earn" if isinstance(move, RunBest) else ""
    return f"Run {state.operating().name}'s trains for {earned}{best}."


def _dividend(state: State, pays: bool) -> str:
    corporation, earned = state.operating(), state.revenue
    if pays:
        mine = _money(state, earned * corporation.shares[corporation.president] / SHARES)
        price = _money(state, cell_after_dividend(state, corporation, earned).price)
        return f"Pay out: {mine} comes to you, and {corporation.name}'s price goes to {price}."
    opening = f"Withhold: {corporation.name} will have {_money(state, corporation.cash + earned)}"
    new = depot.cheapest_train(state)
    if new is not None and corporation.cash < new.price <= corporation.cash + earned:
        return f"{opening}, enough for a {new.name} train."
    return f"{opening} towards the next train that you need."


def _brings(state: State, new: Train) -> str:
    """What the first train of its kind does to everyone."""
    phase = depot.phase_started_by(state, new)
    if phase is None:
        return ""
    rusted = [train.name for train in state.title.trains if train.rusted_by == new.name]
    rust = f", which rusts the {rusted[0]} trains" if rusted else ""
    end = " and brings on the end of the game" if phase.brings_last_set else ""
    return f" It starts phase {phase.name}{rust}{end}."


def _train(state: State, move: BuyTrain) -> str:
    corporation, new = state.operating(), state.title.train_named[move.train]
    sketch = sketched(state)
    roster = roster_of(corporation)
    gain = revenue(sketch, corporation, roster + one(new), 1)
    gain -= revenue(sketch, corporation, roster, 1)
    why = f"it should add about {_money(state, round(gain, -1))} to each run"
    if trains.must_buy(state, corporation):
        why = f"{corporation.name} must have one"
    lasting = ", and it never rusts" if new.rusted_by is None else ""
    brings = _brings(state, new) if move.seller == BANK else ""
    return f"Buy a {new.name} train from the {move.seller}: {why}{lasting}.{brings}"


def _transfer(state: State, move: BuyTrain) -> str:
    buyer, seller = state.operating(), _named(state, move.seller)
    opening = f"Move {seller.name}'s {move.train} train to {buyer.name}"
    opening += f" for {_money(state, move.price)}"
    new = depot.cheapest_train(state)
    if new is not None and seller.cash < new.price <= seller.cash + move.price:
        return f"{opening}, so that {seller.name} can afford a {new.name} train."
    if move.price > 1:
        return f"{opening}, which puts that money where it is needed more."
    return f"{opening}: it is needed more there."


def _trade(state: State, old: Train) -> str:
    new = trains.traded_for(state, old)
    assert new is not None
    price = _money(state, new.price - new.trade_discount)
    return (
        f"Trade the {old.name} train and {price} for a {new.name} train, which runs further."
        + _brings(state, new)
    )


def _pass(state: State) -> str:
    corporation = rounds.acting_corporation(state)
    if corporation is None:
        if state.step == STOCK:
            return "Pass: hold your shares, and keep your cash for what is to come."
        return "Pass: keep your cash for floating a corporation."
    return {
        TRACK: f"Lay no tile: none would help {corporation.name} enough.",
        STATION: f"Place no station: keep it, and {corporation.name}'s money, for a better city.",
        TRAINS: f"Buy no train now: {corporation.name} keeps its money for a later one.",
        PRIVATES: "End the turn: a private can stay where it is for now.",
    }[state.step]
