"""Why a dividend or a train is good, in a player's words and with the engine's figures."""

from kaido.bots.eighteenxx.estimates import trains_before
from kaido.bots.eighteenxx.position import RailPosition
from kaido.bots.eighteenxx.reasons.track import best_run, money, played
from kaido.core.moves import Move
from kaido.core.wording import counted, listed
from kaido.games.eighteenxx import play
from kaido.games.eighteenxx.moves import BANK, POOL, BuyTrain, Trade
from kaido.games.eighteenxx.operating import building, depot, trains
from kaido.games.eighteenxx.operating.dividends import cell_after_dividend
from kaido.games.eighteenxx.state import DISCARD, TRAINS, Corporation, State
from kaido.games.eighteenxx.title import SHARES, Train


def _needed(state: State, corporation: Corporation) -> Train | None:
    """The next train that it will have to buy, if any."""
    if not corporation.trains:
        return depot.cheapest_train(state)
    rusted_by = corporation.trains[-1].rusted_by
    return None if rusted_by is None else state.title.train_named[rusted_by]


def need(state: State, corporation: Corporation) -> str:
    """What its treasury lacks for that train, as a clause; empty if it lacks nothing."""
    train = _needed(state, corporation)
    if train is None or not corporation.floated or train.price <= corporation.cash:
        return ""
    when = (
        f"the first {train.name} leaves it with no train"
        if corporation.trains
        else "it has no train"
    )
    return f"{when}, and it lacks {money(state, train.price - corporation.cash)} for a {train.name}"


def dividend(state: State, pays: bool) -> str:
    corporation, earned = state.operating(), state.revenue
    name, cash = corporation.name, corporation.cash + earned
    if pays:
        mine = money(state, earned // SHARES * corporation.shares[corporation.president])
        price = money(state, cell_after_dividend(state, corporation, earned).price)
        return f"Pay out: {mine} comes to you, and {name}'s price goes to {price}."
    opening = f"Withhold: {name} will have {money(state, cash)}"
    richer = state.copy()
    richer.operating().cash = cash
    before = {str(move) for move in trains.purchases(state, corporation)}
    for move in trains.purchases(richer, richer.operating()):
        if str(move) not in before and isinstance(move, Trade):
            return f"{opening}, enough to trade in its {move.train} train."
        if str(move) not in before and isinstance(move, BuyTrain) and move.seller in (BANK, POOL):
            return f"{opening}, enough for a {move.train} train."
    train = _needed(state, corporation)
    if train is not None and corporation.cash < train.price:
        saved = money(state, min(earned, train.price - corporation.cash))
        return f"{opening}, so you pay {saved} less if it must buy a {train.name} train."
    return f"{opening} for later trains, of its own or of your other corporations."


def no_purchase(state: State) -> str:
    corporation, new = state.operating(), depot.next_train(state)
    opening = f"Buy no train: {corporation.name} keeps its {money(state, corporation.cash)}"
    if new is None or trains.why_not_buy_new(state, corporation, new, BANK) is not None:
        return f"{opening}."
    own = [c for c in state.corporations if c.president == corporation.president]
    lost = sum(train.rusted_by == new.name for each in own for train in each.trains)
    if lost:
        return f"{opening}. A {new.name} train would rust {lost} of your corporations' trains."
    more = best_run(state, corporation, [*corporation.trains, new], building.layout_of(state))
    added = money(state, more - _run(state, corporation))
    return f"{opening}. A {new.name} train would add {added} to its run as the map stands."


def _run(state: State, corporation: Corporation) -> int:
    """With the trains that the limit lets it keep."""
    kept = corporation.trains[-state.phase.train_limit :]
    return best_run(state, corporation, list(kept), building.layout_of(state))


def purchase(state: State, position: RailPosition, move: BuyTrain | Trade) -> str:
    buyer, after = state.operating(), played(state, [move])
    if isinstance(move, BuyTrain) and move.seller not in (BANK, POOL):
        return _transfer(state, after, move)
    if isinstance(move, Trade):
        new = trains.traded_for(state, state.title.train_named[move.train])
        assert new is not None
        price = money(state, new.price - new.trade_discount)
        opening = f"Trade a {move.train} train and {price} for a {new.name}"
    else:
        new = state.title.train_named[move.train]
        opening = f"Buy a {new.name} train from the {move.seller}"
    following, kept = _sequel(position, move)
    whys = [f"{buyer.name} must have one"] if trains.must_buy(state, buyer) else []
    on_sale = depot.next_train(after)
    if on_sale is not None and on_sale is not depot.next_train(state):
        plan = f", for {buyer.name} to buy one next" if following is on_sale else ""
        whys.append(f"it is the bank's last, so the {on_sale.name} trains go on sale{plan}")
    if new in kept and not whys:
        now, then = _run(state, buyer), _run(after, _same(after, buyer))
        if then > now:
            whys.append(
                f"as the map stands its run goes from {money(state, now)} to {money(state, then)}"
            )
    if new.rusted_by is None:
        whys.append("it never rusts")
    if not whys and new in kept and new.rusted_by is not None:
        left = counted(trains_before(after, new.rusted_by), "more train")
        whys.append(f"it needs more track to earn, and lasts until the bank has sold {left}")
    return f"{opening}{': ' if whys else ''}{listed(whys)}.{_phase(state, after)}"


def _same(state: State, corporation: Corporation) -> Corporation:
    return next(each for each in state.corporations if each.charter is corporation.charter)


def _sequel(position: RailPosition, move: Move) -> tuple[Train | None, tuple[Train, ...]]:
    """By the policy: the new train that the buyer takes next, and those it ends its turn with."""
    after = position.copy()
    state, buyer, turn = after.state, after.state.operating(), after.state.turns
    following: Train | None = None
    play.play(state, move)
    while state.turns == turn and state.step in (TRAINS, DISCARD):
        move = after.offers()[0].move
        if following is None and isinstance(move, BuyTrain) and move.seller == BANK:
            following = state.title.train_named[move.train]
        play.play(state, move)
    return following, buyer.trains


def _phase(state: State, after: State) -> str:
    """What the first train of its kind does to everyone."""
    if after.phase is state.phase:
        return ""
    effects = [f"starts phase {after.phase.name}"]
    rusted = [
        train
        for c in state.corporations
        for train in c.trains
        if train.rusted_by == after.phase.name
    ]
    if rusted:
        effects.append(f"rusts the {rusted[0].name} trains")
    bare = [c.name for c in after.corporations if not c.trains and _same(state, c).trains]
    if bare:
        effects.append(f"leaves {listed(bare)} with no train")
    if after.phase.brings_last_set:
        effects.append("brings on the end of the game")
    return f" It {listed(effects)}."


def _transfer(state: State, after: State, move: BuyTrain) -> str:
    buyer, seller = state.operating(), state.corporation(move.seller)
    assert seller is not None
    opening = f"Buy {seller.name}'s {move.train} train for {money(state, move.price)}"
    new, needed, whys = depot.next_train(state), depot.cheapest_train(state), list[str]()
    if needed is not None and trains.must_buy(state, buyer) and needed.price > buyer.cash:
        lack = money(state, needed.price - buyer.cash)
        whys.append(f"{buyer.name} must have a train, and lacks {lack} for a {needed.name}")
    richer = _same(after, seller)
    if new is not None and seller.cash < new.price <= richer.cash:
        whys.append(f"{seller.name} can then afford a {new.name} train")
    elif (
        new is not None
        and len(seller.trains) >= state.phase.train_limit
        and new.price <= richer.cash
    ):
        whys.append(f"{seller.name} then has room for a {new.name} train")
    for each in (buyer, seller) if not whys else ():
        now, then = _run(state, each), _run(after, _same(after, each))
        if then != now:
            whys.append(f"{each.name}'s run goes from {money(state, now)} to {money(state, then)}")
    if move.price > 1 and len(whys) < 2 and seller.president == buyer.president:
        whys.append(
            f"its treasury grows to {money(state, richer.cash)}"
            if whys and whys[-1].startswith(seller.name)
            else f"{seller.name}'s treasury grows to {money(state, richer.cash)}"
        )
    bare = f" {seller.name} is left with no train." if not richer.trains else ""
    return f"{opening}{': ' if whys else ''}{'; '.join(whys)}.{bare}"
