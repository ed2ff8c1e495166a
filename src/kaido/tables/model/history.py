"""A table's game, as the sum of changes that are only ever added."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from kaido.core.chance import Deal
from kaido.core.definition import GameDefinition
from kaido.core.engine import CHANCE, Engine, Setup
from kaido.core.game import dealt, engine_of, last_move, resignations_of
from kaido.core.journal import Journal
from kaido.core.moves import Move, Stop
from kaido.core.record import MOST_MOVES

# "undo" was made alone, and can be redone alone; "agreed undo" had other people's consent.
Kind = Literal["start", "import", "move", "undo", "agreed undo", "redo", "restore"]
BRANCHES_OFFERED = 10
_TAKEN_BACK_BY = "taken back by "


class Change(NamedTuple):
    """Keep the first `kept` moves, then add `moves`. Draws are among them.

    A redo or a restoring adds moves that are stored already, so its `moves` is one line that names
    the change which took them back. Release 0.1 stored the moves again.
    """

    number: int
    kind: Kind
    seat: int | None
    kept: int
    moves: list[str]
    time: float


class Decision(NamedTuple):
    """A move that is no draw, and how the game stood before it."""

    at: int
    seat: int | None  # None for `stop`, which is everyone's
    seller: int | None
    turn: int
    revelations: int


@dataclass(frozen=True)
class Branch:
    """Moves that a change took back, and the line of play that they had followed."""

    change: Change
    before: list[str]  # shared by the undos of a series, and so perhaps longer than `change.kept`
    taken: list[str]

    @property
    def moves(self) -> list[str]:
        return self.before[: self.change.kept] + self.taken

    @property
    def length(self) -> int:
        return self.change.kept + len(self.taken)


class History:
    def __init__(
        self,
        definition: GameDefinition,
        setup: Setup,
        deal: Deal,
        changes: Iterable[Change],
        resignations: dict[int, int],
    ) -> None:
        self.definition, self.setup, self.deal = definition, setup, deal
        self.changes: list[Change] = []
        self.moves: list[str] = []
        self.times: list[float | None] = []
        self.branches: list[Branch] = []  # abandoned, and on offer to be restored
        self.redos: list[Branch] = []
        self.longest = 0  # the most moves that it has ever held
        for change in changes:
            self._enter(change)
        self._replay(resignations)

    @property
    def number(self) -> int:
        return len(self.changes)

    @property
    def engine(self) -> Engine:
        return engine_of(self.game)

    @property
    def resignations(self) -> dict[int, int]:
        return resignations_of(self.game)

    def begin(self, imported: list[str] | None, time: float) -> None:
        """The first change: the moves brought from elsewhere, if any, and the draws now due."""
        moves = [self._step(self.engine.parse(text)) for text in imported or ()] + self._draws()
        self._enter(Change(1, "start" if imported is None else "import", None, 0, moves, time))

    def play(self, move: Move, time: float) -> None:
        """A decision and the draws after it, or `IllegalMove` and no change."""
        moves = [self._step(move), *self._draws()]
        seat = self.decisions[-1].seat
        self._enter(Change(self.number + 1, "move", seat, len(self.moves), moves, time))

    def stand_after(self, moves: list[str], kind: Kind, seat: int | None, time: float) -> None:
        """Go back, or over to another line of play."""
        kept = shared_length(self.moves, moves)
        change = Change(self.number + 1, kind, seat, kept, moves[kept:], time)
        self.follow([change], self.resignations)

    def restore(self, branch: Branch, seat: int, time: float) -> None:
        kind: Kind = "redo" if self.redos and self.redos[-1] is branch else "restore"
        kept, named = shared_length(self.moves, branch.moves), branch.change.number
        change = Change(self.number + 1, kind, seat, kept, [f"{_TAKEN_BACK_BY}{named}"], time)
        self.follow([change], self.resignations)

    def branch(self, number: int) -> Branch | None:
        """What the change of this number took back, if that can still be restored."""
        offered = (*self.branches, *reversed(self.redos))
        return next((branch for branch in offered if branch.change.number == number), None)

    def follow(self, changes: list[Change], resignations: dict[int, int]) -> None:
        """Take in changes that are known to be good, such as another process has stored."""
        played = len(self.moves)
        for change in changes:
            self._enter(change)
        resigned = resignations.keys() != self.resignations.keys()
        if resigned or any(change.kept < played for change in changes):
            self._replay(resignations)
        else:
            for text in self.moves[played:]:
                self._step(self.engine.parse(text))

    def _enter(self, change: Change) -> None:
        added = self._added_by(change)
        branch = None
        if change.kept < len(self.moves):
            before = self.redos[-1].before if self.redos else self.moves.copy()
            if before[: change.kept] != self.moves[: change.kept]:
                before = self.moves.copy()
            branch = Branch(change, before, self.moves[change.kept :])
        if change.kind == "redo":
            self.redos.pop()
        elif branch and change.kind in ("undo", "agreed undo"):
            self.redos.append(branch)
        else:
            self.redos.clear()
        self.changes.append(change)
        self.moves[change.kept :] = added
        self.longest = max(self.longest, len(self.moves))
        time = None if change.kind == "import" else change.time
        self.times[change.kept :] = [time] * len(added)
        if self.branches or branch:
            offered = [*self.branches, branch] if branch else self.branches
            self.branches = [b for b in offered if b.moves != self.moves[: b.length]]
            del self.branches[:-BRANCHES_OFFERED]

    def _added_by(self, change: Change) -> list[str]:
        if change.moves and change.moves[0].startswith(_TAKEN_BACK_BY):
            branch = self.branch(int(change.moves[0].removeprefix(_TAKEN_BACK_BY)))
            assert branch is not None
            return branch.moves[change.kept :]
        return change.moves

    def _replay(self, resignations: dict[int, int]) -> None:
        """A resignation outlasts an undo of the moves before it."""
        last = len(self.moves) if self.changes else MOST_MOVES  # an import has yet to be played
        resigned = {seat: min(at, last) for seat, at in resignations.items()}
        self.journal = Journal()
        self.game = dealt(self.definition, self.setup, self.deal, self.journal, resigned)
        self.decisions: list[Decision] = []
        self._played = 0
        for text in self.moves:
            self._step(self.engine.parse(text))

    def _step(self, move: Move) -> str:
        engine = self.engine
        seat, turn, revelations = engine.mover(move), engine.turn(), engine.revelations()
        seller = engine.seller(move) if seat >= 0 else None
        self.game.play(move)
        if isinstance(move, Stop):
            self.decisions.append(Decision(self._played, None, None, turn, revelations))
        elif seat != CHANCE:
            self.decisions.append(Decision(self._played, seat, seller, turn, revelations))
        self._played += 1
        return str(last_move(self.game))

    def _draws(self) -> list[str]:
        draws = []
        while self.engine.to_move() == CHANCE:
            draws.append(self._step(self.engine.next_draw(self.deal.luck)))
        return draws


def shared_length(one: list[str], other: list[str]) -> int:
    """How many moves two lines of play have in common, from the start."""
    differences = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))
