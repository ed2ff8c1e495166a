"""What a move costs and brings. It is tried on a copy, so no rule is stated a second time."""

from kaido.core.moves import Move
from kaido.games.yokohama import steps
from kaido.games.yokohama.components import CANAL, YEN_PER_UNIT, Area, tiles_in
from kaido.games.yokohama.moves import (
    Complete,
    Donate,
    Enrol,
    Get,
    Go,
    Pay,
    Place,
    Trade,
    Use,
    go,
)
from kaido.games.yokohama.state import State
from kaido.games.yokohama.turn import areas, movement, questions, rewards, town
from kaido.games.yokohama.view.state import holdings
from kaido.games.yokohama.view.types import YokohamaAmounts, YokohamaToll

_REWARD_QUESTIONS = {"goods": "goods", "warehouse": "warehouse", "shift_from": "moves"}


def tried(state: State, move: Move) -> State:
    after = state.copy()
    questions.apply(after, move)
    if after.step is steps.ACT:
        areas.act(after)
    return after


def cost_and_gain(
    state: State, move: Move, after: State
) -> tuple[YokohamaAmounts, YokohamaAmounts]:
    """`after` is the move `tried`. One that only announces is shown with what will follow it."""
    if after.step is steps.FEE or after.step is steps.DONATION:
        payment = questions.legal_moves(after)[0]
        _, gain = cost_and_gain(after, payment, tried(after, payment))
        is_fee = after.step is steps.FEE
        return {"yen": after.owed * YEN_PER_UNIT} if is_fee else {"donations": after.owed}, gain
    seat, cost = state.player.seat, _above_zero(_cost(state, move))
    before, now = _held(state, seat), _held(after, seat)
    change = {kind: count - before[kind] + cost.get(kind, 0) for kind, count in now.items()}
    asked = _REWARD_QUESTIONS.get(after.step.name)
    if asked and after.step is not state.step and state.step is not steps.SHIFT_TO:
        change[asked] = after.left
    return cost, _above_zero(change)


def _above_zero(amounts: dict[str, int]) -> YokohamaAmounts:
    return {kind: count for kind, count in amounts.items() if count > 0}


def _held(state: State, seat: int) -> dict[str, int]:
    player = state.players[seat]
    return holdings(player) | {"agents": player.agents + player.agents_used}


def _cost(state: State, move: Move) -> dict[str, int]:
    if isinstance(move, Place):
        return {"yen": town.count_rivals(state, move.area.bit)}
    if isinstance(move, Go):
        return {"yen": movement.cost_of(state, move)}
    if isinstance(move, Complete):
        return move.order.cost.printed
    if isinstance(move, Use | Pay | Trade | Donate):
        return move.cost.printed
    if isinstance(move, Get):
        return {"yen": rewards.piece_price(state.player, move)}
    if isinstance(move, Enrol) and move.space.board == "customs":
        return {"imports": move.space.price}
    return {}


def way(state: State, move: Go) -> list[str]:
    """A shortest walk with just this move's tolls; only its ends for a ride."""
    start = state.player.president
    if start is None:
        return [move.area.id]
    if move.area.bit & movement.rides(state):
        return [start.id, move.area.id]
    passable = movement.passable(state, start, move.tolls)
    ways: list[list[Area]] = [[start]]
    seen = start.bit
    for walked in ways:  # it grows as it is read: a search by breadth
        beside = state.neighbours[walked[-1].index]
        if beside & move.area.bit:
            return [tile.id for tile in (*walked, move.area)]
        ways += [[*walked, tile] for tile in state.layout if tile.bit & beside & passable & ~seen]
        seen |= beside
    raise AssertionError(f"{move} is legal, so it has a way.")


def tolls(state: State, move: Go) -> list[YokohamaToll]:
    paid = movement.rivals_paid(state, move)
    due = {
        tile.id: int(tile.bit & move.tolls != 0)
        if tile is CANAL
        else town.count_rivals(state, tile.bit & paid)
        for tile in state.layout
    }
    return [{"tile": tile, "yen": yen} for tile, yen in due.items() if yen]


def cheapest_walk(state: State, area: Area) -> Go:
    """The move to this area whose refusal best explains why there is none."""
    start = state.player.president
    tolls = movement.toll_tiles(state, start) if start else 0
    for tile in tiles_in(tolls):
        if start and area.bit & movement.reach(state, start, tolls ^ tile.bit):
            tolls ^= tile.bit
    return go(area, tolls)
