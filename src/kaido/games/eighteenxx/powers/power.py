"""What the rounds ask of a private's power. Each kind overrides the part that concerns it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Final

from kaido.core.moves import Move
from kaido.core.rules import Rule

if TYPE_CHECKING:
    from kaido.games.eighteenxx.state import Corporation, Holder, Pending, Player, State
    from kaido.games.eighteenxx.title import Private

Row = Mapping[str, Any]  # a private's `power` in a title's file

NO_SUCH_POWER: Final = Rule("power.kind", "That private has no such power.")
FOR_ITS_CORPORATION: Final = Rule(
    "power.corporation", "Only a corporation that owns that private uses its power, in its turn."
)
FOR_ITS_PLAYER: Final = Rule(
    "power.player", "That power works only while a player owns the private."
)
SPENT: Final = Rule("power.once", "A power works once, and that one is used or lost.")


class Power:
    """Made once for a title, and never changed."""

    def __init__(self, row: Row) -> None:
        self.kind: Final[str] = row["kind"]
        self.hexes: Final[tuple[str, ...]] = tuple(row.get("hexes", ()))  # where it acts
        self.is_players = False  # if so it is used out of turn too; if not it is a corporation's
        self.holds_step = ""  # the step that 18xx.games keeps open for it until it is spent

    def text(self, currency: str) -> str:
        """What its card says."""
        raise NotImplementedError

    def label(self) -> str:
        """What using it does, in a few words; empty if it takes no move."""
        return ""

    def bought(
        self, state: "State", buyer: "Corporation", private: "Private", seller: "Player"
    ) -> "Pending | None":
        """A corporation has bought the private. It returns the step that follows, if any."""
        return None

    def can_use(self, state: "State", holder: "Holder", private: "Private") -> bool:
        """Whether its holder, who is of the right kind, has a legal move with it now."""
        return False

    def add_moves(
        self, state: "State", holder: "Holder", private: "Private", moves: list[Move]
    ) -> None:
        """Those legal moves, unless they need the map."""
