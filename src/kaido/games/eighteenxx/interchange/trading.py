"""The actions that trade shares, privates and trains."""

from kaido.core.errors import BadRecord, quoted
from kaido.core.game import Game
from kaido.games.eighteenxx.interchange import fields
from kaido.games.eighteenxx.interchange.fields import Fields
from kaido.games.eighteenxx.interchange.pieces import PRESIDENTS, Pieces
from kaido.games.eighteenxx.moves import BANK, IPO, MARKET, POOL, Bid, BuyPrivate, BuyTrain, Par
from kaido.games.eighteenxx.powers.exchange import ShareExchange
from kaido.games.eighteenxx.privates import player_owning
from kaido.games.eighteenxx.state import AUCTION, Corporation, State
from kaido.games.eighteenxx.title import SHARES, Private, Train


def bid(game: Game, state: State, action: Fields) -> None:
    """A bid on the cheapest private buys it, unless its bidders are auctioning it."""
    id, price = fields.word(action, "company"), fields.number(action, "price")
    if state.step == AUCTION and (
        id != state.unsold[0].id or any(bid.private.id == id for bid in state.bids)
    ):
        game.play(Bid(id, price, price))
    else:
        game.play(BuyPrivate(id, price, price))


def buy_company(game: Game, action: Fields) -> None:
    price = fields.number(action, "price")
    game.play(BuyPrivate(fields.word(action, "company"), price, price))


def par(game: Game, state: State, pieces: Pieces, action: Fields) -> None:
    id, given = fields.word(action, "corporation"), fields.text(action, "share_price")
    numbers = [fields.whole(part) for part in given.split(",", 3)]
    cell = state.title.par_cells.get(numbers[0])
    if cell is None or numbers != [cell.price, cell.row, cell.column]:
        raise BadRecord(f"{quoted(given)} is not the price, row and column of a par cell.")
    game.play(Par(id, cell.price))
    pieces.certificates(id).started(_corporation(state, id))


def buy_shares(game: Game, state: State, pieces: Pieces, action: Fields, seat: int) -> None:
    id, numbers = _certificates(action)
    corporation = _corporation(state, id)
    held = pieces.certificates(id)
    if action.get("percent") is not None and _shares(action) != held.shares_in(numbers):
        raise BadRecord("Its percent is not that of its certificates.")
    for number in numbers:
        from_ipo = number in held.ipo
        if not from_ipo and number not in held.market:
            raise BadRecord(f"{corporation.name}_{number} is in neither the IPO nor the market.")
        if number != numbers[0] and game.to_move != seat:
            raise BadRecord("It buys more certificates than one turn allows.")
        game.play(state.moves.buys[corporation.charter.index][0 if from_ipo else 1])
        held.taken(seat, number, corporation)


def exchange(game: Game, state: State, pieces: Pieces, action: Fields, private: Private) -> None:
    id, numbers = _certificates(action)
    power, owner = private.power, player_owning(state, private)
    if not isinstance(power, ShareExchange) or id != power.corporation or len(numbers) != 1:
        raise BadRecord(f"{private.id} is not exchanged for that.")
    held, number = pieces.certificates(id), numbers[0]
    if number not in held.ipo and number not in held.market:
        raise BadRecord(f"{id}_{number} is in neither the IPO nor the market.")
    game.play(state.moves.exchange(private, IPO if number in held.ipo else MARKET))
    assert owner is not None
    held.taken(owner.seat, number, state.corporation(id))


def sell_shares(game: Game, state: State, pieces: Pieces, action: Fields, seat: int) -> None:
    id, numbers = _certificates(action)
    corporation = _corporation(state, id)
    held = pieces.certificates(id)
    for number in numbers:
        if number not in held.hands[seat]:
            raise BadRecord(f"The seller does not hold {corporation.name}_{number}.")
    most = held.shares_in(numbers)
    shares = most if action.get("percent") is None else _shares(action)
    if not len(numbers) <= shares <= most:
        raise BadRecord("Its percent is not that of its certificates.")
    if PRESIDENTS in numbers and len(numbers) < len(held.hands[seat]):
        raise BadRecord("A president's certificate is sold only with all the other shares.")
    game.play(state.moves.sales[corporation.charter.index][shares])
    held.sold(seat, numbers, shares, corporation)


def _shares(action: Fields) -> int:
    percent = fields.number(action, "percent")
    return percent * SHARES // 100 if percent * SHARES % 100 == 0 else -1


def _certificates(action: Fields) -> tuple[str, list[int]]:
    names = fields.items(action, "shares")
    if not 0 < len(names) < SHARES:
        raise BadRecord(f"It should name 1 to {SHARES - 1} certificates.")
    first = ""
    numbers: list[int] = []
    for name in names:
        id, number = fields.numbered(name, "_", "YSL_3")
        if (first and id != first) or number in numbers:
            raise BadRecord("Its certificates should be different ones of one corporation.")
        first = id
        numbers.append(number)
    return first, numbers


def _corporation(state: State, id: str) -> Corporation:
    corporation = state.corporation(id)
    if corporation is None:
        raise BadRecord(f"No corporation {quoted(id)} has a par price.")
    return corporation


def buy_train(game: Game, state: State, pieces: Pieces, action: Fields, buyer: str) -> None:
    train, copy = _train(state, fields.text(action, "train"))
    seller, price = pieces.owner_of(train, copy), fields.number(action, "price")
    if seller is None:
        raise BadRecord(f"The train {train.name}-{copy} is not on sale.")
    if action.get("exchange") is not None:
        old, old_copy = owned_train(state, pieces, fields.text(action, "exchange"), buyer)
        if seller != BANK or old.name not in train.trade_ins:
            raise BadRecord(f"A {old.name} train is not traded for {train.name}-{copy}.")
        _check_price(train, price, train.price - train.trade_discount)
        game.play(state.moves.trades[old.index])
        pieces.train_moved(old, old_copy, POOL)
    elif seller in (BANK, POOL):
        _check_price(train, price, train.price)
        game.play(BuyTrain(train.name, seller))
    else:
        game.play(BuyTrain(train.name, seller, price, price))
    pieces.train_moved(train, copy, buyer)


def discard_train(game: Game, state: State, pieces: Pieces, action: Fields, owner: str) -> None:
    train, copy = owned_train(state, pieces, fields.text(action, "train"), owner)
    game.play(state.moves.discards[train.index])
    pieces.train_moved(train, copy, POOL)


def _check_price(train: Train, price: int, due: int) -> None:
    if price != due:
        raise BadRecord(f"That {train.name} train costs {due}, not {price}.")


def _train(state: State, id: str) -> tuple[Train, int]:
    name, copy = fields.numbered(id, "-", "2-0")
    train = state.title.train_named.get(name)
    if train is None:
        raise BadRecord(f"This game has no train {quoted(id)}.")
    return train, copy


def owned_train(state: State, pieces: Pieces, id: str, owner: str) -> tuple[Train, int]:
    train, copy = _train(state, id)
    if pieces.owner_of(train, copy) != owner or owner in (BANK, POOL):
        raise BadRecord(f"{owner} does not own the train {train.name}-{copy}.")
    return train, copy
