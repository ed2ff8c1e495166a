"""The church and customs boards."""

from typing import Final

from kaido.core.moves import Move
from kaido.core.rules import Rule
from kaido.games.yokohama import steps, words
from kaido.games.yokohama.components import CHURCH_SPACES, NOTHING, Amounts, Space
from kaido.games.yokohama.moves import CHURCH, CUSTOMS, DONATIONS, Donate
from kaido.games.yokohama.state import EMPTY, Player, State
from kaido.games.yokohama.turn.areas import strength
from kaido.games.yokohama.turn.rewards import pay_out, take_reward
from kaido.games.yokohama.turn.turns import trigger_end

SPACE_IS_TAKEN: Final = Rule(
    "enrol.space", "Each space of the board holds one assistant, for good."
)
NOBODY_TO_ENROL: Final = Rule(
    "enrol.assistant", "Enrolling takes one of your assistants from this area or from your hand."
)
TOO_LITTLE_FAITH: Final = Rule(
    "church.faith",
    "Faith is your power plus 1 for each kind donated (a copper, a silk, a tea, a fish, an import, "
    "2 yen), and yours does not reach that space.",
)
EXACT_DONATION: Final = Rule(
    "church.exact", "Exactly as many kinds are donated as the space needs beyond your power."
)
CANNOT_DONATE: Final = Rule("church.means", "You do not hold all that you would donate.")
OVER_THE_LIMIT: Final = Rule(
    "customs.limit", "The customs take at most one import fewer than your power there."
)
TOO_FEW_IMPORTS: Final = Rule("customs.imports", "You hold fewer imports than that space costs.")

_IMPORTS: Final = [Amounts({"imports": count}) for count in range(5)]


def _board_of(state: State, space: Space) -> list[int]:
    return state.spaces.church if space.board == "church" else state.spaces.customs


def enrolled(board: list[int]) -> int:
    """The assistants on a board, the dummy's included."""
    return len(board) - board.count(EMPTY)


def _kinds_to_donate(player: Player) -> int:
    return len([move for move in DONATIONS[0] if player.can_pay(move.cost)])


def why_not_enrol(state: State, space: Space) -> Rule | None:
    player = state.player
    if _board_of(state, space)[space.index] != EMPTY:
        return SPACE_IS_TAKEN
    if not player.hand.assistants and not player.staffed & state.area.bit:
        return NOBODY_TO_ENROL
    if space.board == "church":
        return TOO_LITTLE_FAITH if space.price > state.power + _kinds_to_donate(player) else None
    if space.price > strength(state):
        return OVER_THE_LIMIT
    return TOO_FEW_IMPORTS if space.price > player.imports else None


def spaces_on_offer(state: State) -> list[Move]:
    moves = CHURCH if state.step is steps.CHURCH else CUSTOMS
    return [move for move in moves if why_not_enrol(state, move.space) is None]


def choose_space(state: State, space: Space) -> None:
    if space.board == "customs":
        _enrol(state, space, _IMPORTS[space.price])
    elif space.price <= state.power:
        _enrol(state, space, NOTHING)
    else:
        state.chosen = space.index
        state.owed = space.price - state.power
        state.step = steps.DONATION


def why_not_donate(state: State, move: Donate) -> Rule | None:
    if move.faith != state.owed:
        return EXACT_DONATION
    return None if state.player.can_pay(move.cost) else CANNOT_DONATE


def donations(state: State) -> list[Move]:
    return [move for move in DONATIONS[state.owed - 1] if why_not_donate(state, move) is None]


def donate(state: State, move: Donate) -> None:
    _enrol(state, CHURCH_SPACES[state.chosen], move.cost)


def _enrol(state: State, space: Space, cost: Amounts) -> None:
    player, board = state.player, _board_of(state, space)
    player.pay(cost)
    if player.staffed & state.area.bit:
        player.send(state.area, -1)  # the area's assistant goes before one from the hand
    player.hand.assistants -= 1
    board[space.index] = player.seat
    if state.journal is not None:
        words.enrolled(state, space, cost)
    if enrolled(board) >= state.town.board_limit:
        trigger_end(state, space.board)
    pay_out(state, space.board)
    take_reward(state, space.reward, steps.TOKEN)
