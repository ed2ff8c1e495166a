"""The ports and laboratories: rows of cards, and their fees."""

from typing import Final

from kaido.core.moves import Move
from kaido.core.rules import Rule
from kaido.games.yokohama import steps, words
from kaido.games.yokohama.components import (
    EXTRA_FEE_FROM,
    HAND_LIMIT,
    SECOND_ORDER_FEE,
    SLOTS,
    STATION,
    SURCHARGES,
    YEN_PER_UNIT,
    Area,
    Order,
    Technology,
)
from kaido.games.yokohama.moves import LEARN, PAYMENTS, TAKE, Learn, Pay
from kaido.games.yokohama.state import TECHNOLOGY_DECK, Player, State
from kaido.games.yokohama.turn.areas import strength
from kaido.games.yokohama.turn.rewards import check_pair, pay_out
from kaido.games.yokohama.turn.turns import trigger_end

NOT_AT_THIS_PORT: Final = Rule("port.row", "An order is taken from the row of the port acted in.")
OUT_OF_REACH: Final = Rule(
    "port.reach", "Power 2 reaches a port's first two orders, power 3 four, and power 4 all six."
)
HAND_IS_FULL: Final = Rule(
    "port.hand-limit", "A hand holds at most 3 orders, and orders are never discarded."
)
CANNOT_PAY_FOR_SECOND: Final = Rule(
    "port.second-order", "A second order costs 2 yen or 1 import, and you cannot pay that."
)
NOT_IN_THAT_SLOT: Final = Rule(
    "lab.row", "A technology is taken from its slot in the row of the laboratory acted in."
)
NO_TECHNOLOGY_TWICE: Final = Rule("lab.no-twins", "Nobody owns two technologies of the same name.")
CANNOT_PAY_FOR_TECHNOLOGY: Final = Rule(
    "lab.fee",
    "Each point by which your power falls short of the card and its slot costs 2 yen or 1 import, "
    "as does every technology after your third, and you cannot pay that.",
)
EXACT_FEE: Final = Rule("fee.exact", "A fee is paid exactly: 2 yen or 1 import for each unit.")
CANNOT_PAY_SO: Final = Rule("fee.means", "You do not hold the yen and imports that you name.")


def units_held(player: Player) -> int:
    return player.yen // YEN_PER_UNIT + player.imports


def order_fee(state: State) -> int:
    return SECOND_ORDER_FEE if state.left == 1 else 0


def why_not_take(state: State, order: Order) -> Rule | None:
    row = state.ports[state.area.twin]
    return _why_not_take_slot(state, row.index(order)) if order in row else NOT_AT_THIS_PORT


def _why_not_take_slot(state: State, slot: int) -> Rule | None:
    if slot >= strength(state):
        return OUT_OF_REACH
    if len(state.player.orders) >= HAND_LIMIT:
        return HAND_IS_FULL
    return CANNOT_PAY_FOR_SECOND if order_fee(state) > units_held(state.player) else None


def orders_on_offer(state: State) -> list[Move]:
    moves: list[Move] = []
    for slot, order in enumerate(state.ports[state.area.twin]):
        if order is not None and state.left and _why_not_take_slot(state, slot) is None:
            moves.append(TAKE[order.index])
    return moves


def choose_order(state: State, order: Order) -> None:
    state.chosen = state.ports[state.area.twin].index(order)
    state.owed = order_fee(state)
    if state.owed:
        state.step = steps.FEE
    else:
        _take_order(state, None)


def _take_order(state: State, payment: Pay | None) -> None:
    row = state.ports[state.area.twin]
    order = row[state.chosen]
    assert order is not None
    row[state.chosen] = None
    state.player.orders = (*state.player.orders, order)
    state.left -= 1
    state.step = steps.PORT
    if state.journal is not None:
        words.took_order(state, order, payment)


def orders_due(state: State) -> int:
    return min(state.ports[state.area.twin].count(None), state.orders_left())


def slide_port(state: State) -> None:
    row: list[Order | None] = [card for card in state.ports[state.area.twin] if card is not None]
    while len(row) < SLOTS:
        row.append(None)
    state.ports[state.area.twin] = row
    if row[-1] is None and state.orders_left():
        state.step = steps.DRAW_PORT
    else:
        close_port(state)


def close_port(state: State) -> None:
    if state.ports[state.area.twin][-1] is None:
        trigger_end(state, "orders")
    state.step = steps.TOKEN


def technology_fee(player: Player, power: int, technology: Technology, slot: int) -> int:
    """Spare power never pays for the unit that is due from the fourth technology on."""
    extra = 1 if len(player.technologies) + 1 >= EXTRA_FEE_FROM else 0
    return max(0, technology.production + SURCHARGES[slot] - power) + extra


def why_not_learn(state: State, technology: Technology, slot: int) -> Rule | None:
    player = state.player
    if state.labs[state.area.twin][slot] is not technology:
        return NOT_IN_THAT_SLOT
    if player.owns(technology):
        return NO_TECHNOLOGY_TWICE
    fee = technology_fee(player, state.power, technology, slot)
    return CANNOT_PAY_FOR_TECHNOLOGY if fee > units_held(player) else None


def technologies_on_offer(state: State) -> list[Move]:
    moves: list[Move] = []
    for slot, technology in enumerate(state.labs[state.area.twin]):
        if technology is not None and why_not_learn(state, technology, slot) is None:
            moves.append(LEARN[technology.index][slot])
    return moves


def choose_technology(state: State, move: Learn) -> None:
    state.chosen = move.slot
    state.owed = technology_fee(state.player, state.power, move.technology, move.slot)
    if state.owed:
        state.step = steps.FEE
    else:
        _learn(state, None)


def _learn(state: State, payment: Pay | None) -> None:
    player, row = state.player, state.labs[state.area.twin]
    technology = row[state.chosen]
    assert technology is not None
    if state.journal is not None:
        words.learned(state, technology, payment)
    pay_out(state, "technology")
    row[state.chosen] = None
    player.technologies = (*player.technologies, technology)
    player.known |= technology.bit
    player.gain(technology.at_once)
    check_pair(state, technology.country)
    if technology is STATION:
        state.step = steps.STATION_SITE
    else:
        _slide_lab(state)


def put_station(state: State, area: Area) -> None:
    state.station = area
    if state.journal is not None:
        words.put_station(state, area)
    _slide_lab(state)


def _slide_lab(state: State) -> None:
    row = state.labs[state.area.twin]
    row.append(row.pop(state.chosen))
    state.step = steps.DRAW_LAB if state.decks[TECHNOLOGY_DECK].left() else steps.TOKEN


def why_not_pay(state: State, move: Pay) -> Rule | None:
    if move.units != state.owed:
        return EXACT_FEE
    return None if state.player.can_pay(move.cost) else CANNOT_PAY_SO


def payments(state: State) -> list[Move]:
    return [move for move in PAYMENTS[state.owed - 1] if why_not_pay(state, move) is None]


def pay_fee(state: State, move: Pay) -> None:
    state.player.pay(move.cost)
    if state.area.kind == "port":
        _take_order(state, move)
    else:
        _learn(state, move)
