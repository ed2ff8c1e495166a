"""Listing, checking and playing every move that needs no map: all but tiles, stations and runs."""

from typing import Final

from kaido.core.engine import check
from kaido.core.errors import IllegalMove
from kaido.core.moves import PASS, Draw, Move, Pass
from kaido.core.rules import NOT_A_MOVE, Rule
from kaido.games.eighteenxx import draws, privates, rounds
from kaido.games.eighteenxx.log import share_log, turn_log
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
    Exchange,
    LayWith,
    Par,
    PlacePort,
    Sell,
    Trade,
    at_lowest_price,
)
from kaido.games.eighteenxx.operating import depot, dividends, emergency, operating_round, trains
from kaido.games.eighteenxx.powers import port, using
from kaido.games.eighteenxx.powers.exchange import ShareExchange
from kaido.games.eighteenxx.powers.power import FOR_ITS_PLAYER, NO_SUCH_POWER
from kaido.games.eighteenxx.state import (
    AUCTION,
    BANKRUPTCY,
    DISCARD,
    DIVIDEND,
    DRAFT,
    DRAW,
    HOME,
    NO_SEAT,
    OVER,
    PAR,
    PRIVATE_STATION,
    RUN,
    STOCK,
    TRAINS,
    Corporation,
    State,
)
from kaido.games.eighteenxx.stock import auction, draft, shares, stock_round
from kaido.games.eighteenxx.stock.shares import NOT_HELD
from kaido.games.eighteenxx.timing import PAR_FIRST, why_not_now
from kaido.games.eighteenxx.title import PRESIDENTS_SHARES, Private, Train

NO_SUCH_PIECE: Final = Rule(
    "game.no-such-piece", "This game has no corporation, private or train of that name."
)


def legal_moves(state: State) -> list[Move]:
    """Without the map's moves. Empty for a draw and at the end."""
    moves = _moves_of_step(state)
    if state.title.has_player_powers and (seat := rounds.to_move(state)) >= 0:
        using.add_moves(state, state.players[seat], moves)
    return moves


def _moves_of_step(state: State) -> list[Move]:
    step = state.step
    if step == STOCK:
        return stock_round.legal_moves(state)
    if state.pending:
        return _moves_while_pending(state)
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


def _moves_while_pending(state: State) -> list[Move]:
    pending = state.pending[-1]
    moves: list[Move] = []
    if pending.step == PAR:
        moves.extend(state.moves.pars[pending.charter.index])
    elif pending.step == HOME:
        privates.add_moves(state, state.operating(), moves)
    elif pending.step == PRIVATE_STATION or pending.seat != NO_SEAT:
        moves.append(PASS)
    return moves


def play(state: State, move: Move) -> Move:
    """Play up to the next decision, and return the move as recorded; or raise `IllegalMove`."""
    check(move, why_not_now(state, move))
    step = state.step
    if isinstance(move, (Exchange, LayWith)):
        _exchange(state, move)
    elif step == STOCK:
        _play_in_stock_round(state, move)
    elif step == AUCTION:
        _play_in_auction(state, move)
    elif step == DRAFT:
        _play_in_draft(state, move)
    elif step == DRAW:
        _play_draw(state, move)
    elif isinstance(move, Par):
        _set_par(state, move)
    elif isinstance(move, Pass) and state.pending:
        operating_round.decline(state, True)
    else:
        corporation = rounds.acting_corporation(state)
        assert corporation is not None
        _play_for_corporation(state, corporation, move)
    rounds.advance(state)
    return at_lowest_price(move)


def mover(state: State, move: Move) -> int:
    """The seat whose move this is: the owner's, for a player's power."""
    if state.step != OVER and isinstance(move, (Exchange, LayWith)):
        private = state.title.private_named.get(move.private)
        if private is not None and private.power is not None and private.power.is_players:
            owner = privates.player_owning(state, private)
            if owner is not None:
                return owner.seat
    return rounds.to_move(state)


def seller(state: State, move: Move) -> int | None:
    """The other seat from which the move would buy."""
    seat = buyer = rounds.to_move(state)
    if isinstance(move, BuyTrain):
        owner = state.corporation(move.seller)
        seat = seat if owner is None else owner.president
    elif isinstance(move, BuyPrivate) and move.private in state.title.private_named:
        player = privates.player_owning(state, state.title.private_named[move.private])
        seat = seat if player is None else player.seat
    return None if seat == buyer else seat


def _play_draw(state: State, move: Move) -> None:
    assert isinstance(move, Draw)
    check(move, draws.why_not_draw(state, move.cards))
    draws.draw(state, move.cards[0])
    rounds.begin(state)


def _set_par(state: State, move: Par) -> None:
    """For a presidency that a private has given."""
    pending = state.pending[-1]
    if move.corporation != pending.charter.id:
        raise IllegalMove(move, PAR_FIRST)
    if move.price not in state.title.par_cells:
        raise IllegalMove(move, stock_round.NOT_A_PAR_PRICE)
    player = state.players[pending.seat]
    state.resume()
    corporation = shares.start(state, player, pending.charter, move.price, PRESIDENTS_SHARES)
    share_log.given_presidency(state, player, corporation, pending.private)
    shares.float_if_due(state, corporation)


def _exchange(state: State, move: Move) -> None:
    if not isinstance(move, Exchange):
        raise IllegalMove(move, NOT_A_MOVE)  # where there is no map
    private = named_private(state, move, move.private)
    power, owner = private.power, privates.player_owning(state, private)
    if not isinstance(power, ShareExchange):
        raise IllegalMove(move, NO_SUCH_POWER)
    if owner is None:
        raise IllegalMove(move, FOR_ITS_PLAYER)
    check(move, power.why_not(state, owner, move.source))
    power.use(state, owner, private, move.source)


def _play_in_draft(state: State, move: Move) -> None:
    if isinstance(move, BuyPrivate):
        player, private = state.players[state.seat], named_private(state, move, move.private)
        check(move, privates.why_not_buy_from_bank(state, player, private, move.price))
        check(move, privates.why_not_buy_from_bank(state, player, private, move.most))
        draft.pick(state, private)
    else:
        draft.pass_turn(state, asked=True)


def _play_in_auction(state: State, move: Move) -> None:
    player = auction.bidder(state)
    if isinstance(move, BuyPrivate):
        private = named_private(state, move, move.private)
        check(move, auction.why_not_buy(state, player, private, move.price))
        check(move, auction.why_not_buy(state, player, private, move.most))
        auction.buy(state, player, private, move.price)
    elif isinstance(move, Bid):
        private = named_private(state, move, move.private)
        check(move, auction.why_not_bid(state, player, private, move.price))
        check(move, auction.why_not_bid(state, player, private, move.most))
        auction.bid(state, player, private, move.price)
    else:
        auction.pass_turn(state, asked=True)


def _play_in_stock_round(state: State, move: Move) -> None:
    player = state.players[state.seat]
    if isinstance(move, Sell):
        corporation = _to_sell(state, move)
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
        private = named_private(state, move, move.private)
        check(move, stock_round.why_not_buy_private(state, player, private, move.price))
        check(move, stock_round.why_not_buy_private(state, player, private, move.most))
        stock_round.buy_private(state, player, private, move.price)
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
        private = named_private(state, move, move.private)
        check(move, privates.why_not_buy(state, corporation, private, move.price))
        check(move, privates.why_not_buy(state, corporation, private, move.most))
        pending = privates.buy(state, corporation, private, move.price)
        if pending is not None:
            operating_round.interrupt_after_purchase(state, corporation, pending)
    elif isinstance(move, PlacePort):
        check(move, port.why_not_place(state, corporation, move.hex))
        port.place(state, corporation, move.hex)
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
        sold = _to_sell(state, move)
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


def _to_sell(state: State, move: Sell) -> Corporation:
    is_held = False
    for seat, charter in state.early_shares:
        is_held |= seat == rounds.to_move(state) and charter.id == move.corporation
    return _started(state, move, move.corporation, stock_round.NOT_STARTED if is_held else NOT_HELD)


def named_private(state: State, move: Move, id: str) -> Private:
    private = state.title.private_named.get(id)
    if private is None:
        raise IllegalMove(move, NO_SUCH_PIECE)
    return private


def _train(state: State, move: Move, name: str) -> Train:
    train = state.title.train_named.get(name)
    if train is None:
        raise IllegalMove(move, NO_SUCH_PIECE)
    return train
