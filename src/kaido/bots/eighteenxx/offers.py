"""Whether to sell a private or a train to another player, at the price offered."""

from math import sqrt
from typing import Final

from kaido.bots.eighteenxx.actions.privates import trains_until_closing
from kaido.bots.eighteenxx.estimates import PACE, timetable
from kaido.bots.eighteenxx.model import bonus
from kaido.bots.eighteenxx.position import ON, RailPosition
from kaido.bots.network import Network
from kaido.bots.position import Action
from kaido.core.chance import Dice
from kaido.core.engine import NOBODY
from kaido.core.moves import Move
from kaido.games.eighteenxx import play
from kaido.games.eighteenxx.moves import BuyPrivate, BuyTrain
from kaido.games.eighteenxx.state import State
from kaido.games.eighteenxx.title import Private, Train

PLAYOUTS: Final = 48
PERIODS: Final = 3
SURENESS: Final = 2.0  # standard errors: whoever makes an offer expects to gain by it


def accepts(position: RailPosition, move: Move, network: Network, dice: Dice) -> bool:
    state = position.state
    seat = play.seller(state, move)
    if seat is None:
        return True
    if isinstance(move, BuyPrivate):
        return move.price >= _private_worth(state, seat, state.title.private_named[move.private])
    assert isinstance(move, BuyTrain)
    # The floor guards against the model's errors, which a person could find by trying offers.
    if move.price < _train_worth(state, state.title.train_named[move.train]):
        return False
    gains: list[float] = []
    for _ in range(PLAYOUTS):
        kept = position.sample(seat, dice)
        sold = kept.copy()
        sold.apply(Action([move]))
        gains.append(_margin(sold, seat, network) - _margin(kept, seat, network))
    mean = sum(gains) / PLAYOUTS
    spread = sqrt(sum([(gain - mean) * (gain - mean) for gain in gains]) / (PLAYOUTS - 1))
    return mean > SURENESS * spread / sqrt(PLAYOUTS)


def _margin(position: RailPosition, seat: int, network: Network) -> float:
    for _ in range(PERIODS):
        if position.to_move() != NOBODY:
            position.apply(ON)
    return network.values([position])[0].margins[seat]


def _train_worth(state: State, train: Train) -> float:
    """Its printed price; down to half of that, as it comes near to rusting."""
    return train.price * (1.0 - timetable(state).threats[train.index] / 2)


def _private_worth(state: State, seat: int, private: Private) -> float:
    """Its income until it closes, or what the seat's own corporation would pay for it."""
    left = timetable(state).left
    rounds = min(left, trains_until_closing(state) / PACE)
    worth = private.income * rounds
    if private.lasting_income is not None:
        worth += private.price + private.lasting_income * (left - rounds)
    for own in state.corporations:
        if own.president == seat and private.corporations_may_buy:
            resale = min(private.most_price, own.cash) + bonus(state, private) * left / 2
            worth = max(worth, resale)
    return max(worth, private.price * min(1.0, 0.5 + rounds / 4))
