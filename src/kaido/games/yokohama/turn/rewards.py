"""Rewards and their questions: any goods, takes from the warehouse, and shifts."""

from typing import Final

from kaido.core.moves import Move
from kaido.core.rules import Rule
from kaido.games.yokohama import words
from kaido.games.yokohama.components import (
    ALL_HOUSES,
    HOUSE_PRICES,
    SHOP_PRICE,
    Amounts,
    Area,
    Country,
)
from kaido.games.yokohama.moves import (
    FROM,
    FROM_HAND,
    GET_ASSISTANT,
    GET_HOUSE,
    GET_SHOP,
    TO,
    TO_HAND,
    Gain,
    Get,
)
from kaido.games.yokohama.state import Player, State
from kaido.games.yokohama.steps import ANY_GOODS, SHIFT_FROM, SHIFT_TO, WAREHOUSE, Step
from kaido.games.yokohama.turn.town import NO_ASSISTANT_IN_HAND, why_not_an_area, why_not_staffed

SO_MANY_GOODS: Final = Rule("reward.goods-count", "Name exactly as many goods as the reward gives.")
NONE_IN_THE_WAREHOUSE: Final = Rule("warehouse.empty", "Your warehouse holds no such piece.")
CANNOT_PAY_FOR_PIECE: Final = Rule(
    "warehouse.price",
    "A shop costs 2 yen to fetch and the trading houses 4, 5, 6 and 7, and you cannot pay that.",
)
SHIFT_ELSEWHERE: Final = Rule("shift.elsewhere", "A shift ends anywhere but where it began.")


def take_reward(state: State, reward: Amounts, then: Step) -> None:
    """Gain what comes at once, and ask the reward's questions before `then`."""
    state.player.gain(reward)
    state.resume = then
    state.left = reward.goods + reward.warehouse + reward.moves  # at most one is not 0
    if reward.goods:
        state.step = ANY_GOODS
    elif reward.warehouse:
        state.step = WAREHOUSE
    else:
        state.step = SHIFT_FROM if reward.moves else then


def pay_out(state: State, event: str) -> None:
    for technology in state.player.technologies:
        if technology.on == event:
            state.player.gain(technology.bonus)
            if state.journal is not None:
                words.paid_out(state, technology, technology.bonus)


def icons(player: Player, country: Country) -> int:
    count = 0
    for order in player.completed:
        if order.country is country:
            count += 1
    for technology in player.technologies:
        if technology.country is country:
            count += 1
    return count


def check_pair(state: State, country: Country) -> None:
    """After an icon is gained: every second one of a country brings an agent, while they last."""
    if icons(state.player, country) % 2 == 0:
        in_supply = state.agents[country.index] > 0
        if in_supply:
            state.agents[country.index] -= 1
            state.player.agents += 1
        if state.journal is not None:
            words.paired(state, country, in_supply)


def why_not_gain(state: State, move: Gain) -> Rule | None:
    return None if move.count == state.left else SO_MANY_GOODS


def gain_goods(state: State, move: Gain) -> None:
    state.player.gain(move.gain)
    state.step = state.resume
    if state.journal is not None:
        words.chose_goods(state, move.gain)


def piece_price(player: Player, move: Get) -> int:
    if move is GET_HOUSE:
        return HOUSE_PRICES[ALL_HOUSES - player.warehouse.houses]
    return SHOP_PRICE if move is GET_SHOP else 0


def why_not_get(player: Player, move: Get) -> Rule | None:
    store = player.warehouse
    if move is GET_ASSISTANT:
        return None if store.assistants else NONE_IN_THE_WAREHOUSE
    if not (store.shops if move is GET_SHOP else store.houses):
        return NONE_IN_THE_WAREHOUSE
    return CANNOT_PAY_FOR_PIECE if piece_price(player, move) > player.yen else None


def warehouse_takes(state: State) -> list[Move]:
    takes = [GET_ASSISTANT, GET_SHOP, GET_HOUSE]
    return [move for move in takes if state.left and why_not_get(state.player, move) is None]


def fetch(player: Player, move: Get) -> None:
    if move is GET_ASSISTANT:
        player.warehouse.assistants -= 1
        player.hand.assistants += 1
    elif move is GET_SHOP:
        player.warehouse.shops -= 1
        player.hand.shops += 1
    else:
        player.warehouse.houses -= 1
        player.hand.houses += 1


def get_piece(state: State, move: Get) -> None:
    price = piece_price(state.player, move)
    state.player.yen -= price
    fetch(state.player, move)
    state.left -= 1
    if state.journal is not None:
        words.fetched(state, move.piece, price)


def why_not_shift_from(state: State, source: Area | None) -> Rule | None:
    if source is None:
        return None if state.player.hand.assistants else NO_ASSISTANT_IN_HAND
    return why_not_staffed(state, source)


def why_not_shift_to(state: State, target: Area | None) -> Rule | None:
    if target is state.source:
        return SHIFT_ELSEWHERE
    return None if target is None else why_not_an_area(state, target)


def shift_sources(state: State) -> list[Move]:
    ends = [*[FROM[area.index] for area in state.town.areas], FROM_HAND] if state.left else []
    return [move for move in ends if why_not_shift_from(state, move.area) is None]


def shift_targets(state: State) -> list[Move]:
    ends = [*[TO[area.index] for area in state.town.areas], TO_HAND]
    return [move for move in ends if why_not_shift_to(state, move.area) is None]


def shift_from(state: State, source: Area | None) -> None:
    state.source = source
    state.step = SHIFT_TO


def shift_to(state: State, target: Area | None) -> None:
    source = state.source
    if source is not None:
        state.player.send(source, -1)
    if target is not None:
        state.player.send(target, 1)
    state.left -= 1
    state.step = SHIFT_FROM
    if state.journal is not None:
        words.shifted(state, source, target)
