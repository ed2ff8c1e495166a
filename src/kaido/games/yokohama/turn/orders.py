"""The additional actions: orders, achievements, foreign agents and two technologies."""

from typing import Final

from kaido.core.moves import Move
from kaido.core.rules import Rule
from kaido.games.yokohama import words
from kaido.games.yokohama.components import Achievement, Area, Order, tiles_in
from kaido.games.yokohama.moves import (
    ACHIEVE,
    AGENT,
    COMPLETE,
    GET_ASSISTANT,
    USE_TEXTILE,
    USE_UNIVERSITY,
    Use,
)
from kaido.games.yokohama.state import Player, State
from kaido.games.yokohama.steps import ACT
from kaido.games.yokohama.turn.rewards import check_pair, fetch, pay_out, take_reward, why_not_get
from kaido.games.yokohama.turn.town import NO_ASSISTANT_IN_HAND, why_not_staffed

BEFORE_OR_AFTER: Final = Rule(
    "turn.additional",
    "Orders, achievements, foreign agents, the University and the Textile Mill are used only "
    "before the placement or after the president's action.",
)
NOT_IN_HAND: Final = Rule("order.in-hand", "Only an order in your own hand can be completed.")
LACKS_GOODS: Final = Rule("order.goods", "An order is completed with all of its goods at once.")
NOT_IN_PLAY: Final = Rule(
    "achievement.in-play", "That achievement is not one of the three in play."
)
CLAIMED_ONCE: Final = Rule("achievement.once", "Each player claims an achievement only once.")
NEEDS_NOT_MET: Final = Rule(
    "achievement.needs", "An achievement is claimed only while you have all that it asks for."
)
NO_AGENT: Final = Rule(
    "agent.none", "You have no unused foreign agent. Every second icon of a country brings one."
)
ONE_AGENT_A_TURN: Final = Rule("agent.once", "Only one foreign agent is used in a turn.")
NOT_WITH_THE_PRESIDENT: Final = Rule(
    "agent.president", "A foreign agent cannot act in the area where your president stands."
)
NOT_OWNED: Final = Rule("technology.owned", "Only its owner can use a technology.")
ONCE_A_TURN: Final = Rule("technology.once", "That technology is used only once in a turn.")
CANNOT_PAY_FOR_USE: Final = Rule(
    "technology.cost",
    "The University takes 1 yen and the Textile Mill 1 silk, and you cannot pay that.",
)


def add_additional_actions(state: State, moves: list[Move]) -> None:
    player = state.player
    for order in player.orders:
        if player.can_pay(order.cost):
            moves.append(COMPLETE[order.index])
    for achievement in state.achievements:
        if why_not_achieve(state, achievement) is None:
            moves.append(ACHIEVE[achievement.index])
    if why_no_agent(state) is None:
        for area in state.town.areas:
            if why_not_send_agent(state, area) is None:
                moves.append(AGENT[area.index])
    if why_not_use(state, USE_UNIVERSITY) is None:
        moves.append(USE_UNIVERSITY)
    if why_not_use(state, USE_TEXTILE) is None:
        moves.append(USE_TEXTILE)


def why_not_complete(player: Player, order: Order) -> Rule | None:
    if order not in player.orders:
        return NOT_IN_HAND
    return None if player.can_pay(order.cost) else LACKS_GOODS


def complete(state: State, order: Order) -> None:
    player = state.player
    player.pay(order.cost)
    player.orders = tuple([held for held in player.orders if held is not order])
    player.completed = (*player.completed, order)
    if order is player.kept:
        state.revelations += 1
    if state.journal is not None:
        words.completed(state, order)
    pay_out(state, "order")
    check_pair(state, order.country)
    take_reward(state, order.reward, state.stage)


def progress(player: Player, what: str) -> int:
    """How much the player has of something that an achievement asks for."""
    if what == "production" or what == "commercial":
        built = player.shops | player.houses
        return len([area for area in tiles_in(built) if area.category == what]) if built else 0
    if what == "tokens_and_agents":
        return player.tokens + player.agents + player.agents_used
    if what == "completed_orders":
        return len(player.completed)
    if what == "technologies":
        return len(player.technologies)
    if what == "yen":
        return player.yen
    if what == "copper":
        return player.copper
    if what == "silk":
        return player.silk
    return player.tea if what == "tea" else player.fish


def why_not_achieve(state: State, achievement: Achievement) -> Rule | None:
    player = state.player
    if state.achievements[achievement.group] is not achievement:
        return NOT_IN_PLAY
    if player.seat in state.claims[achievement.group]:
        return CLAIMED_ONCE
    for need in achievement.needs:
        if progress(player, need.what) < need.count:
            return NEEDS_NOT_MET
    return None if player.hand.assistants else NO_ASSISTANT_IN_HAND


def achieve(state: State, achievement: Achievement) -> None:
    player, earlier = state.player, state.claims[achievement.group]
    points = achievement.later if earlier else achievement.first
    player.hand.assistants -= 1
    player.points += points
    state.claims[achievement.group] = (*earlier, player.seat)
    if state.journal is not None:
        words.achieved(state, achievement, points)


def why_no_agent(state: State) -> Rule | None:
    if state.agent_sent:
        return ONE_AGENT_A_TURN
    return None if state.player.agents else NO_AGENT


def why_not_send_agent(state: State, area: Area) -> Rule | None:
    at_home = NOT_WITH_THE_PRESIDENT if area is state.player.president else None
    return why_no_agent(state) or at_home or why_not_staffed(state, area)


def send_agent(state: State, area: Area) -> None:
    state.player.agents -= 1
    state.player.agents_used += 1
    state.agent_sent = True
    state.area = area
    state.step = ACT
    if state.journal is not None:
        words.sent_agent(state, area)


def why_not_use(state: State, move: Use) -> Rule | None:
    player = state.player
    if not player.owns(move.technology):
        return NOT_OWNED
    if state.used & move.technology.bit:
        return ONCE_A_TURN
    if not player.can_pay(move.cost):
        return CANNOT_PAY_FOR_USE
    return why_not_get(player, GET_ASSISTANT) if move is USE_UNIVERSITY else None


def use(state: State, move: Use) -> None:
    state.used |= move.technology.bit
    state.player.pay(move.cost)
    state.player.gain(move.gain)
    if move is USE_UNIVERSITY:
        fetch(state.player, GET_ASSISTANT)
    if state.journal is not None:
        words.used(state, move)
