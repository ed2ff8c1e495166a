"""Why a move is good, in a player's words."""

from kaido.core.moves import Move
from kaido.games.eighteenxx.state import State


def reason(state: State, moves: list[Move]) -> str:
    return f"{', then '.join(map(str, moves))} leaves you best placed at the end."
