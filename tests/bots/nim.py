"""A tiny game with a known solution, for the search: whoever takes the last stone wins."""

from dataclasses import dataclass

from kaido.bots.position import BASELINE, Action, Position
from kaido.core.engine import NOBODY
from kaido.core.moves import Move

FEATURES = ["baseline", "phase", "stones"]


@dataclass(frozen=True)
class Take(Move):
    count: int

    def __str__(self):
        return f"take {self.count}"


class Nim(Position):
    """Two players take one or two stones in turn, so a multiple of three loses."""

    def __init__(self, stones, turn=0):
        self.stones, self.turn = stones, turn

    def to_move(self):
        return self.turn % 2 if self.stones else NOBODY

    def clock(self):
        return self.turn / 2

    def actions(self, purpose, dice):
        return [Action([Take(count)]) for count in (1, 2) if count <= self.stones]

    def apply(self, action):
        self.stones -= action.moves[0].count
        self.turn += 1

    def advance(self, dice):
        pass

    def copy(self):
        return type(self)(self.stones, self.turn)

    def sample(self, seat, dice):
        return self.copy()

    def players(self):
        return 2

    def scores(self):
        return [float(not self.stones and seat != self.turn % 2) for seat in range(2)]

    def write_features(self, rows, at):
        for seat in range(2):
            rows[at + 3 * seat + BASELINE] = 0.0
            rows[at + 3 * seat + 2] = float(self.stones)
