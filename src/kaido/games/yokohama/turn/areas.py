"""Acting in an area: power, income, the action, the token, construction and recovery."""

from typing import Final

from kaido.core.moves import Move
from kaido.core.rules import Rule
from kaido.games.yokohama import steps, words
from kaido.games.yokohama.components import (
    ALL_HOUSES,
    ALL_SHOPS,
    BUILD_POWER,
    MAX_POWER,
    SHOP_SPACES,
    TELEPHONE,
    TOKEN_POWER,
    Amounts,
    Area,
    Site,
)
from kaido.games.yokohama.moves import HOUSE, LEAVE, SHOPS, TRADES, Trade
from kaido.games.yokohama.state import EMPTY, Player, State
from kaido.games.yokohama.turn.rewards import pay_out, take_reward
from kaido.games.yokohama.turn.turns import trigger_end

CANNOT_BUY: Final = Rule("chinatown.buy", "You have too few yen to buy that.")
CANNOT_SELL: Final = Rule("chinatown.sell", "You can sell only a good that you hold.")
SPACE_IS_BUILT_ON: Final = Rule("build.space", "A building goes only on an empty space.")
ONE_SHOP_AN_AREA: Final = Rule("build.one-shop", "A player has at most one shop in an area.")
BUILT_FROM_THE_HAND: Final = Rule(
    "build.from-hand",
    "A building comes from the hand, so it must first be fetched from the warehouse.",
)


def power_in(state: State, player: Player, area: Area) -> int:
    power = player.assistants[area.index]
    if player.president is area:
        power += 1
    if player.shops & area.bit:
        power += 1
    if player.houses & area.bit:
        power += 1
    if state.station is area:
        power += 1
    return min(power, MAX_POWER)


def strength(state: State) -> int:
    """The number that the area prints under the action's power."""
    return state.area.by_power[state.power - 1]


def act(state: State) -> None:
    player, area = state.player, state.area
    state.power = power_in(state, player, area)
    gain = area.yields[state.power - 1]
    player.gain(gain)
    if state.journal is not None:
        words.acted(state, gain)
    owner = state.spaces.houses[area.index]
    if owner != EMPTY and owner != player.seat:
        state.players[owner].yen += 1
        if state.journal is not None:
            words.earned_income(state, owner)
    state.left = 2 if area.kind == "port" else strength(state)
    state.resume = steps.TOKEN
    state.step = _QUESTIONS[area.kind]


_QUESTIONS: Final = {
    "gain": steps.TOKEN,
    "port": steps.PORT,
    "lab": steps.LAB,
    "agency": steps.WAREHOUSE,
    "chinatown": steps.CHINATOWN,
    "church": steps.CHURCH,
    "customs": steps.CUSTOMS,
}


def why_not_trade(player: Player, move: Trade) -> Rule | None:
    if player.can_pay(move.cost):
        return None
    return CANNOT_BUY if move.buys else CANNOT_SELL


def trades(state: State) -> list[Move]:
    return [move for move in TRADES if state.left and why_not_trade(state.player, move) is None]


def trade(state: State, move: Trade) -> None:
    state.player.pay(move.cost)
    state.player.gain(move.gain)
    state.left -= 1
    if state.journal is not None:
        words.traded(state, move)


def take_token(state: State) -> None:
    token = state.tokens[state.area.index]
    if token is not None and state.power >= TOKEN_POWER:
        tokens = list(state.tokens)
        tokens[state.area.index] = None
        state.tokens = tuple(tokens)
        state.player.tokens += 1
        state.player.gain(token.reward)
        if state.journal is not None:
            words.took_token(state, token.reward)
    state.step = steps.CONSTRUCTION if state.power >= BUILD_POWER else steps.RECOVERY


def why_not_build_shop(state: State, space: int) -> Rule | None:
    if state.spaces.shops[state.area.index * SHOP_SPACES + space] != EMPTY:
        return SPACE_IS_BUILT_ON
    if state.player.shops & state.area.bit:
        return ONE_SHOP_AN_AREA
    return None if state.player.hand.shops else BUILT_FROM_THE_HAND


def why_not_build_house(state: State) -> Rule | None:
    if state.spaces.houses[state.area.index] != EMPTY:
        return SPACE_IS_BUILT_ON
    return None if state.player.hand.houses else BUILT_FROM_THE_HAND


def constructions(state: State) -> list[Move]:
    moves: list[Move] = [move for move in SHOPS if why_not_build_shop(state, move.space) is None]
    if why_not_build_house(state) is None:
        moves.append(HOUSE)
    return moves


def shops_built(player: Player) -> int:
    return ALL_SHOPS - player.hand.shops - player.warehouse.shops


def houses_built(player: Player) -> int:
    return ALL_HOUSES - player.hand.houses - player.warehouse.houses


def build_shop(state: State, space: int) -> None:
    player, area = state.player, state.area
    player.hand.shops -= 1
    player.shops |= area.bit
    state.spaces.shops[area.index * SHOP_SPACES + space] = player.seat
    _built(state, "shop", _site(state).shops[space], shops_built(player) == ALL_SHOPS)


def build_house(state: State) -> None:
    player, area = state.player, state.area
    player.hand.houses -= 1
    player.houses |= area.bit
    state.spaces.houses[area.index] = player.seat
    _built(state, "house", _site(state).house, houses_built(player) == ALL_HOUSES)


def _site(state: State) -> Site:
    site = state.sites[state.area.index]
    assert site is not None
    return site


def _built(state: State, piece: str, reward: Amounts, was_last: bool) -> None:
    if state.journal is not None:
        words.built(state, piece, reward)
    if was_last:
        trigger_end(state, piece + "s")
    pay_out(state, piece)
    take_reward(state, reward, steps.RECOVERY)


def recoveries(state: State) -> list[Move]:
    player = state.player
    return [LEAVE] if player.owns(TELEPHONE) and player.staffed & state.area.bit else []


def recover(state: State, staying: int) -> None:
    returning = state.player.assistants[state.area.index] - staying
    state.player.send(state.area, -returning)
    state.power = 0
    state.step = state.stage
    if state.journal is not None:
        words.recovered(state, returning, staying)
