"""Whether to sell a private or a train to another player's corporation, at the price offered."""

from math import sqrt
from typing import Final

from kaido.bots.eighteenxx.outlook import USUAL_PACE, rounds_left, trains_before
from kaido.bots.eighteenxx.trial import Playout
from kaido.core.chance import Dice
from kaido.core.moves import Move
from kaido.games.eighteenxx import play
from kaido.games.eighteenxx.moves import BuyPrivate
from kaido.games.eighteenxx.powers.passive import city_bonus
from kaido.games.eighteenxx.powers.port import port_bonus
from kaido.games.eighteenxx.state import State
from kaido.games.eighteenxx.title import Private

FUTURES: Final = 64
SURENESS: Final = 1.5  # standard errors: whoever makes an offer expects to gain by it


def accepts(sketch: State, move: Move, trial: Playout, dice: Dice) -> bool:
    seat = play.seller(sketch, move)
    if seat is None:
        return True
    if isinstance(move, BuyPrivate):
        return move.price >= _kept(sketch, seat, sketch.title.private_named[move.private])
    gains = trial.gains(sketch, seat, move, FUTURES, dice)
    mean = sum(gains) / FUTURES
    spread = sqrt(sum([(gain - mean) * (gain - mean) for gain in gains]) / (FUTURES - 1))
    return mean > SURENESS * spread / sqrt(FUTURES)


def _kept(state: State, seat: int, private: Private) -> float:
    """Its income until it closes, or what it is worth in the seat's own corporation."""
    closing = next(phase for phase in state.title.phases if phase.closes_privates)
    income = private.income * trains_before(state, closing.name) / USUAL_PACE
    for own in state.corporations:
        if own.president == seat and own.cash >= private.most_price:
            bonus = (port_bonus((private,)) + 2 * city_bonus((private,))) * rounds_left(state) / 2
            return max(income, private.most_price + bonus)
    return income
