"""An 18xx game's exact accounts: players' money, share prices, and runs beside the best."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

from kaido.core.game import Game, definition_of, moves_of, seeded
from kaido.core.moves import Move
from kaido.games.eighteenxx.engine import state_of
from kaido.games.eighteenxx.moves import BANK, POOL, Bankrupt, BuyPrivate, BuyTrain, Dividend
from kaido.games.eighteenxx.rounds import round_name, share_prices
from kaido.games.eighteenxx.runs import past_runs
from kaido.games.eighteenxx.state import OPERATING, Player, State
from kaido.games.eighteenxx.stock.shares import private_value
from kaido.games.eighteenxx.title import SHARES
from kaido.review.schemas import Row, Table

START: Final = "Starting cash"
PRIVATES: Final = "Privates: income, less cost"
PRIVATES_SOLD: Final = "Privates: sold to corporations"
TRAINS: Final = "Paid towards trains"
BANKRUPTCY: Final = "Lost in bankruptcy"


def _begun(game: Game) -> Game:
    definition = definition_of(game)
    return seeded(definition, definition.setup(game.players, game.options), 0)


def _state(game: Game) -> State:
    state = state_of(game)
    assert state is not None
    return state


def _states(game: Game) -> list[State]:
    """By the number of moves played."""
    again = _begun(game)
    states = [_state(again).copy()]
    for move in moves_of(game):
        again.play(move)
        states.append(_state(again).copy())
    return states


def money(game: Game) -> Table:
    states, moves = _states(game), moves_of(game)
    last = states[-1]
    ledgers = [_ledger(states, moves, player.seat) for player in last.players]
    names = [corporation.name for corporation in last.corporations]
    sources = [START, *map(_dividends, names), *map(_shares, names)]
    sources += [PRIVATES, PRIVATES_SOLD, TRAINS, BANKRUPTCY]
    rows: list[Row] = [[source, *(ledger[source] for ledger in ledgers)] for source in sources]
    worth: Row = ["Worth", *(ledger.total() for ledger in ledgers)]
    return {
        "name": "money",
        "title": "Where the money came from",
        "note": "Shares count what they were sold for and what is still held, less what they cost.",
        "columns": ["Source", *(player.name for player in last.players)],
        "rows": [row for row in rows if any(row[1:])] + [worth],
    }


def _dividends(corporation: str) -> str:
    return f"{corporation} dividends"


def _shares(corporation: str) -> str:
    return f"{corporation} shares"


def _ledger(states: list[State], moves: list[Move], seat: int) -> Counter[str]:
    ledger = Counter({START: states[0].players[seat].cash})
    for before, move, after in zip(states, moves, states[1:], strict=False):
        rest = after.players[seat].cash - before.players[seat].cash
        for source, amount in _payments(before, move, after, before.players[seat]):
            ledger[source] += amount
            rest -= amount
        # Privates pay as a round opens, and an auction settles by itself: no move names the sum.
        ledger[BANKRUPTCY if isinstance(move, Bankrupt) else PRIVATES] += rest
    ledger[PRIVATES] += private_value(states[-1].players[seat])
    for corporation in states[-1].corporations:
        ledger[_shares(corporation.name)] += corporation.shares[seat] * corporation.cell.price
    return ledger


def _payments(before: State, move: Move, after: State, player: Player) -> Iterator[tuple[str, int]]:
    seat = player.seat
    for now in after.corporations:
        was = before.corporation(now.name)
        bought = now.shares[seat] - (was.shares[seat] if was else 0)
        if bought:
            price = was.cell.price if was and was.ipo == now.ipo else now.par.price
            yield _shares(now.name), -bought * price
    if before.round != OPERATING:
        return
    corporation = before.operating()
    if isinstance(move, Dividend) and move.pays:
        yield _dividends(corporation.name), before.revenue // SHARES * corporation.shares[seat]
    elif isinstance(move, BuyPrivate) and any(p.id == move.private for p in player.privates):
        yield PRIVATES_SOLD, move.price
    elif isinstance(move, BuyTrain) and corporation.president == seat:
        is_new = move.seller in (BANK, POOL)
        price = before.title.train_named[move.train].price if is_new else move.price
        yield TRAINS, min(0, corporation.cash - price)


def prices(game: Game) -> Table:
    again, closing = _begun(game), dict[str, dict[str, int]]()
    state = _state(again)
    state.closing_prices = closing
    for move in moves_of(game):
        again.play(move)
    if state.corporations:
        closing[round_name(state)] = share_prices(state)
    names = [corporation.name for corporation in state.corporations]
    return {
        "name": "prices",
        "title": "Share prices",
        "note": "At the end of each round, and in the last as the game stands.",
        "columns": ["Round", *names],
        "rows": [[round, *map(each.get, names)] for round, each in closing.items()],
    }


def runs(game: Game) -> Table:
    states = _states(game)
    rows: list[Row] = []
    for run in past_runs(game):
        state, earned, best = states[run.at], run.played.revenue, run.best().revenue
        president = state.players[state.operating().president].name
        rows.append([run.round, run.corporation, president, run.at, earned, best, best - earned])
    return {
        "name": "runs",
        "title": "Runs beside the best",
        "note": "The best is the most that those trains could earn on that track.",
        "columns": ["Round", "Corporation", "President", "At", "Earned", "Best", "Missed"],
        "rows": rows,
    }
