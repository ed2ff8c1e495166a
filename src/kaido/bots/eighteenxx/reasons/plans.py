"""What a plan does and why that is good, in a player's words.

A figure is the engine's own, unless the words "about" or "should" mark it as the model's.
"""

from kaido.bots.eighteenxx.actions.privates import trains_until_closing
from kaido.bots.eighteenxx.estimates import prospect_of
from kaido.bots.eighteenxx.holdings import Purse, shares_to_float
from kaido.bots.eighteenxx.position import RailPosition
from kaido.bots.eighteenxx.reasons import trains as train_reasons
from kaido.bots.eighteenxx.reasons.track import money, played, station_reason, tile_reason
from kaido.core.moves import Move
from kaido.core.wording import counted, listed
from kaido.games.eighteenxx import moves as kinds
from kaido.games.eighteenxx import play, rounds
from kaido.games.eighteenxx.operating import depot
from kaido.games.eighteenxx.state import (
    OPERATING,
    PAR,
    PRIVATES,
    STATION,
    STOCK,
    TRACK,
    TRAINS,
    Corporation,
    State,
)
from kaido.games.eighteenxx.title import SHARES


def reason(state: State, position: RailPosition, moves: list[Move]) -> str:
    """`position` is the same one, on the model."""
    sales = [move for move in moves if isinstance(move, kinds.Sell)]
    if state.step == STOCK and sales and len(moves) > len(sales):
        sold = listed([f"{sale.shares} of {sale.corporation}" for sale in sales])
        after = position.copy()
        for sale in sales:
            play.play(after.state, sale)
        then = reason(played(state, list(sales)), after, moves[len(sales) :])
        return f"Sell {sold}. Then {then[0].lower()}{then[1:]}"
    match moves[0]:
        case kinds.Par() as move:
            return _start(state, move)
        case kinds.BuyShare() as move:
            return _buy(state, position.state, move)
        case kinds.Sell() as move:
            return _sell(state, position, move)
        case kinds.BuyPrivate() | kinds.Bid() as move:
            return _private(state, move)
        case kinds.Exchange() as move:
            return _exchange(state, move)
        case kinds.LayTile() | kinds.LayWith() as move:
            return tile_reason(state, move, moves)
        case kinds.PlaceStation() as move:
            return station_reason(state, move)
        case kinds.PlacePort(hex=hex):
            return f"Mark {state.map.hex_name(hex)}: every route that reaches it earns a bonus."
        case kinds.RunBest() | kinds.RunRoutes() as move:
            return _run(state, move)
        case kinds.Dividend(pays=pays):
            return train_reasons.dividend(state, pays)
        case kinds.BuyTrain() | kinds.Trade() as move:
            return train_reasons.purchase(state, position, move)
        case kinds.Discard(train=name):
            return f"Give up a {name} train, to come down to the train limit."
        case kinds.Bankrupt():
            return "No sale can pay for the bank's train. Bankruptcy ends the game as it stands."
    return _pass(state, position.state)


def _named(state: State, id: str) -> Corporation:
    corporation = state.corporation(id)
    assert corporation is not None
    return corporation


def _start(state: State, move: kinds.Par) -> str:
    corporation = _named(played(state, [move]), move.corporation)
    left, capital = max(0, shares_to_float(state, corporation)), SHARES * move.price
    train = depot.next_train(state)
    lasting = train is not None and train.rusted_by is None and train.price <= capital
    use = f", enough for a {train.name} train, which never rusts" if train and lasting else ""
    verb = "Set the par of" if state.step == PAR else "Start"
    return (
        f"{verb} {move.corporation} at {money(state, move.price)}. It floats after "
        f"{counted(left, 'more share')}, with {money(state, capital)}{use}."
    )


def _promise(state: State, model: State, name: str) -> str:
    prospect = prospect_of(model, _named(model, name))
    rise = f", and rise by about {money(state, prospect.rise)}" if prospect.rise > 0 else ""
    return f"a share should pay about {money(state, prospect.dividends)} in the next set{rise}"


def _buy(state: State, model: State, move: kinds.BuyShare) -> str:
    corporation, name = _named(state, move.corporation), move.corporation
    after = _named(played(state, [move]), name)
    price = corporation.par.price if move.source == kinds.IPO else corporation.cell.price
    opening = f"Buy {name} for {money(state, price)}"
    if after.president != corporation.president:
        return f"{opening}, and take over as its president: {_promise(state, model, name)}."
    if not corporation.floated and move.source == kinds.IPO:
        left = shares_to_float(state, corporation) - 1
        goal = f"{left} more will float it" if left else "this share floats it"
        return f"{opening}: {goal}, with {money(state, SHARES * corporation.par.price)}."
    sold_out = " It is the last one on sale." if corporation.ipo + corporation.market == 1 else ""
    return f"{opening}: {_promise(state, model, name)}.{sold_out}"


def _sell(state: State, position: RailPosition, move: kinds.Sell) -> str:
    corporation, name, model = _named(state, move.corporation), move.corporation, position.state
    opening = (
        f"Sell {move.shares} of {name} for {money(state, move.shares * corporation.cell.price)}"
    )
    if state.round == OPERATING:
        return f"{opening}, towards the train that {state.operating().name} must buy."
    president, seat = _named(played(state, [move]), name).president, state.seat
    need = train_reasons.need(state, corporation)
    prospect, purse = prospect_of(model, _named(model, name)), Purse(model, model.players[seat])
    doomed = prospect.rust > 0.5 and bool(need)
    if president != corporation.president:
        why = f": {need}" if doomed else ""
        return f"{opening}, and leave it to {state.players[president].name}{why}."
    if purse.room < 0 or (purse.is_over_limit and corporation.cell.limits_holding):
        return f"{opening}: you hold more than the limits allow."
    held = corporation.shares[seat]
    if doomed and president != seat and held >= corporation.president_shares > held - move.shares:
        return f"{opening}, so that it cannot be dumped on you: {need}."
    after = position.copy()
    play.play(after.state, move)
    sequel = (
        after.offers()[0].move if after.state.step == STOCK and after.to_move() == seat else None
    )
    if isinstance(sequel, kinds.BuyShare) and _named(model, sequel.corporation).floated:
        return (
            f"{opening}, to buy {sequel.corporation}: {_promise(state, model, sequel.corporation)}."
        )
    if isinstance(sequel, (kinds.BuyShare, kinds.Par)):
        return f"{opening}, towards floating {sequel.corporation}."
    if isinstance(sequel, kinds.BuyPrivate):
        return f"{opening}, to buy {state.title.private_named[sequel.private].name}."
    price = _named(after.state, name).cell.price
    others = sum(corporation.shares) - held
    if price < corporation.cell.price and others:
        fall = f"Its price falls to {money(state, price)}"
        return f"{opening}. {fall}, and the others hold {others * 10}% of it."
    return f"{opening}, and keep the cash."


def _private(state: State, move: kinds.BuyPrivate | kinds.Bid) -> str:
    private, price = state.title.private_named[move.private], money(state, move.price)
    if state.round == OPERATING:
        seller = "you" if play.seller(state, move) is None else "its owner"
        power = (
            "" if private.power is None or private.power.is_players else ", and it gets the power"
        )
        buyer = state.operating().name
        return f"{buyer} buys {private.name}: {price} of its money goes to {seller}{power}."
    gains = [f"pays {money(state, private.income)} a round"] if private.income else []
    presidency = state.presidency_given_by(private)
    if private in state.unsold and private.gives_share is not None:
        gains.append(f"comes with a share of {private.gives_share}")
    if private in state.unsold and presidency is not None:
        gains.append(f"comes with the presidency of {presidency.id}")
    if private.corporations_may_buy:
        gains.append(
            f"can be sold to your corporation for up to {money(state, private.most_price)}"
        )
    verb = "Bid" if isinstance(move, kinds.Bid) else "Pay"
    return f"{verb} {price} for {private.name}: it {listed(gains)}."


def _exchange(state: State, move: kinds.Exchange) -> str:
    private, left = state.title.private_named[move.private], trains_until_closing(state)
    when = f"after {counted(left, 'more train')}" if left else "next"
    return f"Exchange {private.name} for a share: the train that closes the privates comes {when}."


def _run(state: State, move: Move) -> str:
    after = played(state, [move])
    earned = after.revenue if after.turns == state.turns else 0
    best = ", the most that they can earn" if isinstance(move, kinds.RunBest) else ""
    return f"Run {state.operating().name}'s trains for {money(state, earned)}{best}."


def _pass(state: State, model: State) -> str:
    player = state.players[rounds.to_move(state)]
    cash = money(state, player.cash)
    if state.step == STOCK:
        if state.has_traded:
            return "End your turn."
        for corporation in state.corporations:
            need = train_reasons.need(state, corporation)
            soon = prospect_of(model, _named(model, corporation.name)).rust > 0.5
            if corporation.president == player.seat and need and soon and player.cash:
                return f"Pass, and keep your {cash} for {corporation.name}: {need}."
        holds = any(corporation.shares[player.seat] for corporation in state.corporations)
        return f"Pass: keep your {'shares and your ' if holds else ''}{cash}."
    if state.round != OPERATING:
        return f"Pass: keep your {cash} for shares."
    corporation = state.operating()
    name, treasury = corporation.name, money(state, corporation.cash)
    if state.step == TRACK:
        return (
            "Go on with the turn."
            if state.tile_is_laid
            else f"Lay no tile, and keep {name}'s {treasury}."
        )
    if state.step == STATION:
        return f"Place no station: {name} keeps it, and its {treasury}."
    if state.step == TRAINS:
        return train_reasons.no_purchase(state)
    return (
        f"End the turn: {name} keeps its {treasury}."
        if state.step == PRIVATES
        else "Leave the power unused."
    )
