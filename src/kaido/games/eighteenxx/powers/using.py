"""What a holder's powers allow now.

A player's power may be used out of turn. It is then accepted, but listed only while that player's
seat decides, and it makes nobody wait: except that where 18xx.games would ask for a pass that
kaido skips, kaido asks too.
"""

from kaido.core.moves import Move
from kaido.games.eighteenxx.powers.power import Power
from kaido.games.eighteenxx.state import Holder, Player, State
from kaido.games.eighteenxx.title import Private


def live_power(state: State, holder: Holder, private: Private) -> Power | None:
    """The private's power, if it is not spent and works for this kind of holder."""
    power = private.power
    if power is None or power.is_players != isinstance(holder, Player) or state.is_spent(private):
        return None
    return power


def can_use(state: State, holder: Holder) -> bool:
    for private in holder.privates:
        power = live_power(state, holder, private)
        if power is not None and power.can_use(state, holder, private):
            return True
    return False


def can_any_player_use(state: State) -> bool:
    for player in state.players:  # noqa: SIM110 - compiled, a loop is quicker than a generator
        if can_use(state, player):
            return True
    return False


def holds_open(state: State, holder: Holder, step: str) -> bool:
    for private in holder.privates:
        power = live_power(state, holder, private)
        if power is not None and power.holds_step == step:
            return True
    return False


def add_moves(state: State, holder: Holder, moves: list[Move]) -> None:
    """Those that need no map."""
    for private in holder.privates:
        power = live_power(state, holder, private)
        if power is not None:
            power.add_moves(state, holder, private, moves)
