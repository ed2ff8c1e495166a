"""What a corporation may do with its money: dividends, trains and privates."""

from kaido.games.eighteenxx import play
from kaido.games.eighteenxx.moves import (
    BANK,
    BANKRUPT,
    PAYOUT,
    POOL,
    WITHHOLD,
    BuyPrivate,
    BuyTrain,
    Discard,
    Trade,
)
from kaido.games.eighteenxx.operating import depot
from kaido.games.eighteenxx.operating.dividends import pay_out, withhold
from kaido.games.eighteenxx.operating.emergency import gap
from kaido.games.eighteenxx.operating.trains import least_price, must_buy, traded_for
from kaido.games.eighteenxx.privates import player_owning
from kaido.games.eighteenxx.state import Corporation, State
from kaido.games.eighteenxx.title import Train
from kaido.games.eighteenxx.view.menu import Menu
from kaido.games.eighteenxx.view.share_choices import private_choice
from kaido.games.eighteenxx.view.types import (
    RailDiscardChoice,
    RailDividendChoice,
    RailEmergency,
    RailPlainChoice,
    RailPrivateChoice,
    RailTrainChoice,
)


def dividends(state: State, menu: Menu, corporation: Corporation) -> list[RailDividendChoice]:
    found: list[RailDividendChoice] = []
    for move, settle in ((PAYOUT, pay_out), (WITHHOLD, withhold)):
        after = state.copy()
        settled = after.operating()
        settle(after, settled, state.revenue)
        players = zip(after.players, state.players, strict=True)
        found.append(
            {
                **menu.choice(move),
                "kind": "payout" if move.pays else "withhold",
                "revenue": state.revenue,
                "to_players": [then.cash - now.cash for then, now in players],
                "to_treasury": settled.cash - corporation.cash,
                "price": settled.cell.price,
                "cell": [settled.cell.row, settled.cell.column],
            }
        )
    return found


def privates(state: State, menu: Menu) -> list[RailPrivateChoice]:
    """Those that players own."""
    owned = [private for private in state.title.privates if player_owning(state, private)]
    moves = [BuyPrivate(private.id, private.least_price, private.least_price) for private in owned]
    return [private_choice(state, menu, move) for move in moves]


def trains(state: State, menu: Menu, buyer: Corporation) -> list[RailTrainChoice]:
    def priced(move: BuyTrain | Trade, train: Train, cost: int) -> RailTrainChoice:
        return {
            **menu.choice(move),
            "train": train.name,
            "source": "bank",
            "seller": None,
            "traded": None,
            "cost": cost,
            "range": menu.range(move),
            "consent": play.seller(state, move),
            "president_adds": 0,
            "effects": [],
        }

    found: list[RailTrainChoice] = []
    for train in state.title.trains:
        if depot.bank_sells(state, train):
            new = priced(BuyTrain(train.name, BANK), train, train.price)
            found.append(new | {"effects": _effects(state, train)})
    for train in depot.kinds(state.pool_trains):
        found.append(priced(BuyTrain(train.name, POOL), train, train.price) | {"source": "pool"})
    for old in depot.kinds(buyer.trains):
        if wanted := traded_for(state, old):
            trade = priced(Trade(old.name), wanted, wanted.price - wanted.trade_discount)
            effects = _effects(state, wanted)
            found.append(trade | {"source": "trade", "traded": old.name, "effects": effects})
    for seller in state.corporations:
        for train in depot.kinds(() if seller is buyer else seller.trains):
            least = least_price(state, buyer, train)
            used = priced(BuyTrain(train.name, seller.name, least, least), train, least)
            found.append(used | {"source": "corporation", "seller": seller.name})
    for choice in found:
        if choice["move"] is not None:
            choice["president_adds"] = max(0, choice["cost"] - buyer.cash)
    return found


def _effects(state: State, train: Train) -> list[str]:
    """What follows when this train leaves the bank."""
    phase = depot.phase_started_by(state, train)
    if phase is None:
        return []
    effects = [f"starts phase {phase.name}"]
    for old in state.title.trains:
        owners = [c.name for c in state.corporations if old in c.trains]
        if old.rusted_by == train.name and owners:
            effects.append(f"rusts the {old.name} trains of {', '.join(owners)}")
    if phase.train_limit < state.phase.train_limit:
        effects.append(f"limit {phase.train_limit}")
    if phase.closes_privates:
        effects.append("closes privates")
    if phase.brings_last_set:
        effects.append("brings the last set")
    return effects


def discards(menu: Menu, corporation: Corporation) -> list[RailDiscardChoice]:
    names = [train.name for train in depot.kinds(corporation.trains)]
    return [{**menu.choice(Discard(name)), "train": name} for name in names]


def emergency(state: State, corporation: Corporation) -> RailEmergency | None:
    cheapest = depot.cheapest_train(state)
    if cheapest is None or not must_buy(state, corporation):
        return None
    return {
        "price": cheapest.price,
        "president_adds": max(0, cheapest.price - corporation.cash),
        "to_raise": max(0, gap(state, corporation)),
    }


def bankruptcy(state: State, menu: Menu, corporation: Corporation) -> RailPlainChoice:
    name = state.players[corporation.president].name
    warning = f"{name} sells all that can be sold and loses all cash, and the game ends at once."
    return {**menu.choice(BANKRUPT), "label": "Go bankrupt", "warning": warning}
