"""How long the game will last."""

from math import sqrt

from kaido.games.yokohama.components import ALL_HOUSES, ALL_SHOPS
from kaido.games.yokohama.state import State
from kaido.games.yokohama.turn.areas import houses_built, shops_built
from kaido.games.yokohama.turn.enrolment import enrolled


def orders_to_come(state: State) -> int:
    """Those in the deck, once the ports are refilled. Below 0 if they cannot be."""
    count = state.orders_left()
    for row in state.ports:
        for order in row:
            if order is None:
                count -= 1
    return count


def rounds_to_triggers(state: State) -> list[float]:
    """Roughly, until the shops, the houses, the orders, the church or the customs end the game."""
    seats, limit = len(state.players), state.town.board_limit
    shops = houses = 100.0
    for player in state.players:
        shops = min(shops, 2.0 * (ALL_SHOPS - shops_built(player)) + player.warehouse.shops)
        houses = min(houses, 3.0 * (ALL_HOUSES - houses_built(player)) + player.warehouse.houses)
    return [
        1.5 * shops,
        2.0 * houses,
        (3.0 + 0.25 * seats) * max(0, orders_to_come(state) + 1) / seats,
        20.0 * (limit - enrolled(state.spaces.church)) / seats,
        20.0 * (limit - enrolled(state.spaces.customs)) / seats,
    ]


def rounds_left(state: State) -> float:
    """The whole rounds that are expected after this one."""
    if state.end_triggered is not None:
        return float(state.last_round - state.round)
    haste = 0.0
    for rounds in rounds_to_triggers(state):
        haste += 1.0 / max(rounds * rounds, 0.01)
    return 1.0 + max(0.3, 1.15 / sqrt(haste) + state.player.seat / len(state.players) - 0.5)
