"""How long the game will last."""

from math import sqrt

from kaido.bots.yokohama.weights import Weights
from kaido.games.yokohama.areas import houses_built, shops_built
from kaido.games.yokohama.components import ALL_HOUSES, ALL_SHOPS
from kaido.games.yokohama.enrolment import enrolled
from kaido.games.yokohama.state import State


def signs(state: State) -> list[float]:
    """A constant, a rough count of rounds to the first trigger, and one to each trigger."""
    seats, limit = len(state.players), state.town.board_limit
    shops = min([2.0 * (ALL_SHOPS - shops_built(p)) + p.warehouse.shops for p in state.players])
    houses = min([3.0 * (ALL_HOUSES - houses_built(p)) + p.warehouse.houses for p in state.players])
    rounds = [
        1.5 * shops,
        2.0 * houses,
        5.0 * (state.orders_left() + 1) / seats,
        20.0 * (limit - enrolled(state.spaces.church)) / seats,
        20.0 * (limit - enrolled(state.spaces.customs)) / seats,
    ]
    haste = 0.0
    for each in rounds:
        haste += 1.0 / max(each * each, 0.01)
    return [1.0, 1.0 / sqrt(haste), *rounds]


def rounds_left(state: State, weights: Weights) -> float:
    """The whole rounds that are expected after this one."""
    if state.end_triggered is not None:
        return float(state.last_round - state.round)
    rounds = 0.0
    for index, sign in enumerate(signs(state)):
        rounds += weights.pace[index] * sign
    return 1.0 + max(rounds, 0.3)


def doubt(weights: Weights, left: float) -> float:
    """The lead in points that makes a seat e times as likely to win as another."""
    return weights.doubt[0] + weights.doubt[1] * sqrt(left)
