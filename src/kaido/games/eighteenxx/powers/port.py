"""A marker that a corporation puts on a port, once in the game."""

from typing import Final, final

from kaido.core.moves import Move
from kaido.core.rules import Rule
from kaido.games.eighteenxx.log import private_log
from kaido.games.eighteenxx.moves import PlacePort
from kaido.games.eighteenxx.powers.power import Power, Row
from kaido.games.eighteenxx.state import Corporation, Holder, State
from kaido.games.eighteenxx.title import Private

NO_PORT_MARKER: Final = Rule(
    "port.owner", "Only the corporation that owns the private with the port marker places it."
)
PORT_IS_PLACED: Final = Rule("port.once", "The port marker is placed once in the game.")
NOT_A_PORT: Final = Rule("port.hex", "The port marker goes on one of the ports.")


@final
class Port(Power):
    def __init__(self, row: Row) -> None:
        super().__init__(row)
        self.bonus: Final[int] = row["bonus"]
        self.moves: Final = [PlacePort(hex) for hex in self.hexes]

    def text(self, currency: str) -> str:
        return (
            f"A corporation that owns it marks one port, and earns {currency}{self.bonus} more "
            "for each route to it."
        )

    def label(self) -> str:
        return "place the port marker"

    def can_use(self, state: State, holder: Holder, private: Private) -> bool:
        return state.port is None

    def add_moves(self, state: State, holder: Holder, private: Private, moves: list[Move]) -> None:
        if state.port is None:
            moves.extend(self.moves)


def port_of(privates: tuple[Private, ...]) -> Port | None:
    for private in privates:
        if isinstance(private.power, Port):
            return private.power
    return None


def port_bonus(privates: tuple[Private, ...]) -> int:
    """What these earn a corporation for each route to the marked port."""
    port = port_of(privates)
    return 0 if port is None else port.bonus


def why_not_place(state: State, corporation: Corporation, hex: str) -> Rule | None:
    port = port_of(corporation.privates)
    if port is None:
        return NO_PORT_MARKER
    if state.port is not None:
        return PORT_IS_PLACED
    return None if hex in port.hexes else NOT_A_PORT


def place(state: State, corporation: Corporation, hex: str) -> None:
    for private in corporation.privates:
        if isinstance(private.power, Port):
            state.spend(private)
    state.port = hex
    state.has_moved = True
    state.map.place_port(hex)
    private_log.placed_port(state, corporation, hex)
