"""Listing, checking and playing every move that needs no map: all but tiles, stations and runs."""

from typing import Final

from kaido.core.errors import IllegalMove
from kaido.core.moves import PASS, Draw, Move, Pass
from kaido.core.rules import NOT_A_MOVE, Rule
from kaido.games.eighteenxx import privates, rounds
from kaido.games.eighteenxx.log import turn_log
from kaido.games.eighteenxx.moves import (
    BANK,
    PAYOUT,
    POOL,
    WITHHOLD,
    Bankrupt,
    Bid,
    BuyPrivate,
    BuyShare,
    BuyTrain,
    Discard,
    Dividend,
    Par,
    PlacePort,
    Sell,
    Trade,
    at_lowest_price,
)
from kaido.games.eighteenxx.operating import depot, dividends, emergency, operating_round, trains
from kaido.games.eighteenxx.state import (
    AUCTION,
    BANKRUPTCY,
    DISCARD,
    DIVIDEND,
    DRAFT,
    DRAW,
    RUN,
    STOCK,
    TRAINS,
    Corporation,
    State,
)
from kaido.games.eighteenxx.stock import auction, draft, stock_round
from kaido.games.eighteenxx.stock.shares import NOT_HELD
from kaido.games.eighteenxx.timing import why_not_now
from kaido.games.eighteenxx.title import Private, Train

NO_SUCH_PIECE: Final = Rule(
    "game.no-such-piece", "This game has no corporation, private or train of that name."
)


def legal_moves(state: State) -> list[Move]:
    """Without the map's moves. Empty for a draw and at the end."""
    step = state.step
    if step == STOCK:
        return stock_round.legal_moves(state)
    corporation = rounds.acting_corporation(state)
    if corporation is None:
        if step == DRAFT:
            return draft.legal_moves(state)
        return auction.legal_moves(state) if step == AUCTION else []
    if step == DISCARD:
        return depot.discards(state, corporation)
    moves: list[Move] = trains.purchases(state, corporation) if step == TRAINS else []
    if step == DIVIDEND:
        moves.append(PAYOUT)
        moves.append(WITHHOLD)
    elif step == TRAINS and trains.must_buy(state, corporation):
        emergency.add_moves(state, corporation, moves)
    elif step != RUN:
        moves.append(PASS)
    privates.add_moves(state, corporation, moves)
    return moves


def play(state: State, move: Move) -> Move:
    """Play up to the next decision, and return the move as recorded; or raise `IllegalMove`."""
    check(move, why_not_now(state, move))
    step = state.step
    if step == STOCK:
        _play_in_stock_round(state, move)
    elif step == AUCTION:
        _play_in_auction(state, move)
    elif step == DRAFT:
        _play_in_draft(state, move)
    elif step == DRAW:
        _play_draw(state, move)
    else:
        corporation = rounds.acting_corporation(state)
        assert corporation is not None
        _play_for_corporation(state, corporation, move)
    rounds.advance(state)
    return at_lowest_price(move)


def check(move: Move, rule: Rule | None) -> None:
    if rule is not None:
        raise IllegalMove(move, rule)


def seller(state: State, move: Move) -> int | None:
    """The other seat from which the operating corporation would buy."""
    buyer = rounds.acting_corporation(state)
    if buyer is None:
        return None
    seat = buyer.president
    if isinstance(move, BuyTrain):
        owner = state.corporation(move.seller)
        seat = seat if owner is None else owner.president
    elif isinstance(move, BuyPrivate) and move.private in state.title.private_named:
        player = privates.player_owning(state, state.title.private_named[move.private])
        seat = seat if player is None else player.seat
    return None if seat == buyer.president else seat


def _play_draw(state: State, move: Move) -> None:
    for charter in rounds.removable(state):
        if isinstance(move, Draw) and move.cards == [charter.id]:
            rounds.remove_corporation(state, charter)
            return
    raise IllegalMove(move, rounds.STAYS_IN_GAME)


def _play_in_draft(state: State, move: Move) -> None:
    if isinstance(move, BuyPrivate):
        player, private = state.players[state.seat], _private(state, move, move.private)
        check(move, privates.why_not_buy_from_bank(state, player, private, move.price))
        check(move, privates.why_not_buy_from_bank(state, player, private, move.most))
        draft.pick(state, private)
    else:
        draft.pass_turn(state, asked=True)


def _play_in_auction(state: State, move: Move) -> None:
    player = auction.bidder(state)
    if isinstance(move, BuyPrivate):
        private = _private(state, move, move.private)
        check(move, auction.why_not_buy(state, player, private, move.price))
        check(move, auction.why_not_buy(state, player, private, move.most))
        auction.buy(state, player, private, move.price)
    elif isinstance(move, Bid):
        private = _private(state, move, move.private)
        check(move, auction.why_not_bid(state, player, private, move.price))
        check(move, auction.why_not_bid(state, player, private, move.most))
        auction.bid(state, player, private, move.price)
    else:
        auction.pass_turn(state, asked=True)


def _play_in_stock_round(state: State, move: Move) -> None:
    player = state.players[state.seat]
    if isinstance(move, Sell):
        corporation = _started(state, move, move.corporation, NOT_HELD)
        check(move, stock_round.why_not_sell(state, player, corporation, move.shares))
        stock_round.sell(state, player, corporation, move.shares)
        return
    check(move, stock_round.why_only_sell(state, player))
    if isinstance(move, BuyShare):
        corporation = _started(state, move, move.corporation, stock_round.NOT_STARTED)
        check(move, stock_round.why_not_buy(state, player, corporation, move.source))
        stock_round.buy(state, player, corporation, move.source)
    elif isinstance(move, Par):
        charter = state.title.charter_named.get(move.corporation)
        if charter is None:
            raise IllegalMove(move, NO_SUCH_PIECE)
        check(move, stock_round.why_not_par(state, player, charter, move.price))
        stock_round.par(state, player, charter, move.price)
    elif isinstance(move, BuyPrivate):
        private = _private(state, move, move.private)
        check(move, stock_round.why_not_buy_private(state, player, private, move.price))
        check(move, stock_round.why_not_buy_private(state, player, private, move.most))
        stock_round.buy_private(state, player, private)
    else:
        stock_round.end_turn(state, asked=True)


def _play_for_corporation(state: State, corporation: Corporation, move: Move) -> None:
    if isinstance(move, Pass):
        if state.step == TRAINS and trains.must_buy(state, corporation):
            raise IllegalMove(move, trains.MUST_BUY)
        turn_log.passed_step(state, corporation)
        operating_round.end_step(state)
    elif isinstance(move, Dividend):
        if move.pays:
            dividends.pay_out(state, corporation, state.revenue)
        else:
            dividends.withhold(state, corporation, state.revenue)
        operating_round.end_step(state)
    elif isinstance(move, BuyPrivate):
        private = _private(state, move, move.private)
        check(move, privates.why_not_buy(state, corporation, private, move.price))
        check(move, privates.why_not_buy(state, corporation, private, move.most))
        privates.buy(state, corporation, private, move.price)
    elif isinstance(move, PlacePort):
        check(move, privates.why_not_place_port(state, corporation, move.hex))
        privates.place_port(state, corporation, move.hex)
    else:
        _play_for_trains(state, corporation, move)


def _play_for_trains(state: State, corporation: Corporation, move: Move) -> None:
    if isinstance(move, BuyTrain):
        _buy_train(state, corporation, move)
    elif isinstance(move, Trade):
        train = _train(state, move, move.train)
        check(move, trains.why_not_trade(state, corporation, train))
        trains.trade(state, corporation, train)
    elif isinstance(move, Discard):
        train = _train(state, move, move.train)
        check(move, depot.why_not_discard(corporation, train))
        depot.discard(state, corporation, train)
    elif isinstance(move, Sell):
        sold = _started(state, move, move.corporation, NOT_HELD)
        check(move, emergency.why_not_sell(state, corporation, sold, move.shares))
        emergency.sell(state, corporation, sold, move.shares)
    elif isinstance(move, Bankrupt):
        check(move, emergency.why_not_go_bankrupt(state, corporation))
        emergency.go_bankrupt(state, corporation)
        rounds.end_game(state, BANKRUPTCY)
    else:
        raise IllegalMove(move, NOT_A_MOVE)


def _buy_train(state: State, corporation: Corporation, move: BuyTrain) -> None:
    train = _train(state, move, move.train)
    if move.seller in (BANK, POOL):
        check(move, trains.why_not_buy_new(state, corporation, train, move.seller))
        trains.buy_new(state, corporation, train, move.seller)
    else:
        owner = _started(state, move, move.seller, trains.NOT_THE_SELLERS)
        check(move, trains.why_not_buy_used(state, corporation, train, owner, move.price))
        check(move, trains.why_not_buy_used(state, corporation, train, owner, move.most))
        trains.buy_used(state, corporation, train, owner, move.price)


def _started(state: State, move: Move, id: str, otherwise: Rule) -> Corporation:
    corporation = state.corporation(id)
    if corporation is not None:
        return corporation
    charter = state.title.charter_named.get(id)
    if charter is None:
        raise IllegalMove(move, NO_SUCH_PIECE)
    raise IllegalMove(move, stock_round.NOT_IN_GAME if charter is state.removed else otherwise)


def _private(state: State, move: Move, id: str) -> Private:
    private = state.title.private_named.get(id)
    if private is None:
        raise IllegalMove(move, NO_SUCH_PIECE)
    return private


def _train(state: State, move: Move, name: str) -> Train:
    train = state.title.train_named.get(name)
    if train is None:
        raise IllegalMove(move, NO_SUCH_PIECE)
    return train
