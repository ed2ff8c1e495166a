"""A game as the search and the trainer see it: actions, what follows them, and features."""

from abc import ABC, abstractmethod
from typing import Final, final

from librt.vecs import vec

from kaido.core.chance import Dice
from kaido.core.moves import Move

# The purposes for which `Position.actions` is asked
SEARCH: Final = 0  # a real decision: all that might be best, since the search sorts them out
GREEDY: Final = 1  # a real decision that the network takes at a glance: the likelier ones
PLAYOUT: Final = 2  # an imagined decision: a few, or just one, which then costs no network call

# The first two features of every game
BASELINE: Final = 0  # the seat's final score, by rule of thumb; the network learns a correction
PHASE: Final = 1  # from 0 at the start to 1 at the end; the linear weights vary along it


@final
class Action:
    """One decision, which may take several moves: a whole turn, or a sale and what it pays for."""

    def __init__(self, moves: list[Move], after: "Position | None" = None) -> None:
        self.moves: Final = moves
        self.after = after  # the position that it leaves, if the proposer has made that anyway
        self.head_start = 0.0  # a margin by which a search favours it, so that it keeps near ties
        # The proposer's guess at its margin, less the first action's. Where it is given, it takes
        # the place of the network's first glance.
        self.prior: float | None = None


class Position(ABC):
    """A state of the game, or of a cheaper model of it. It holds no real secret, being a sample.

    Play alternates between `apply` and `advance`. The network judges the positions in between,
    after a decision and before its luck, so no choice depends on a card that is yet to be drawn.
    """

    @abstractmethod
    def to_move(self) -> int:
        """The seat that decides, or `NOBODY` at the end. Before `advance`, only the end counts."""

    @abstractmethod
    def clock(self) -> float:
        """The game's time, which never falls. One unit is about one decision by each seat."""

    @abstractmethod
    def actions(self, purpose: int, dice: Dice) -> list[Action]:
        """At least one. For a real decision, each begins with a move that the engine accepts."""

    def action_of(self, moves: list[Move]) -> Action:
        """The action that these moves begin, such as those that a player really made from here."""
        return Action(moves[:1])

    def variations(self, action: Action) -> list[Action]:
        """Actions that differ a little from this one, for a search that has time to spare."""
        return []

    @abstractmethod
    def apply(self, action: Action) -> None:
        """Take an action of this position or of one of its samples, and draw nothing."""

    @abstractmethod
    def advance(self, dice: Dice) -> None:
        """Make the draws that are due, and any moves that need no thought, up to a decision."""

    @abstractmethod
    def copy(self) -> "Position": ...

    @abstractmethod
    def sample(self, seat: int, dice: Dice) -> "Position":
        """A copy with all that the seat cannot know drawn afresh: cards, or rivals' styles."""

    @abstractmethod
    def players(self) -> int: ...

    @abstractmethod
    def scores(self) -> list[float]:
        """The scores as they stand, which at the end are the final ones."""

    def winners(self) -> list[int]:
        """The seats that have won a game that is over."""
        scores = self.scores()
        best = max(scores)
        return [seat for seat, score in enumerate(scores) if score == best]

    @abstractmethod
    def write_features(self, rows: vec[float], at: int) -> None:
        """Write a row of features for each seat in turn, from `rows[at]` on, over zeros.

        A row describes the game as that seat faces it, so all seats share one set of weights.
        Any scale will do. No feature may depend on the order of a deck.
        """

    def after(self, action: Action) -> "Position":
        """The position that one of this position's own actions leaves."""
        after = action.after
        if after is None:
            after = action.after = self.copy()
            after.apply(action)
        return after
