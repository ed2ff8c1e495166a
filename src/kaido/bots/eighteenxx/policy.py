"""The policy: a small network for each kind of action, which scores it against doing nothing.

A proposer describes each action to a `Menu` as a row of numbers. The row begins with the action's
score by rule of thumb, so an untrained policy plays by those rules, and training corrects them.
"""

from math import log
from typing import Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i64

from kaido.core.chance import Dice
from kaido.core.moves import PASS, Move

# The kinds of action. `IDLE` is a pass or a payout, which scores 0.
BUY: Final = 0
SELL: Final = 1
START: Final = 2
BID: Final = 3  # for a private, or buying one from the bank
RETAIN: Final = 4  # withholding
TRAIN: Final = 5  # from the bank or the pool
TRANSFER: Final = 6  # a train from another corporation of the same president
CASH_IN: Final = 7  # the president's private, sold to the corporation
IDLE: Final = 8
KINDS: Final = ("buy", "sell", "start", "bid", "retain", "train", "transfer", "cash_in")

WIDTH: Final = 42  # of the longest row
HIDDEN: Final = 16
_BLOCK: Final = 8  # hidden units that are worked out together
_CONTEXT: Final = 6  # the rule's score, a constant, and what `Menu.begin` is told
# A record of a row ends with its kind, its seat, its score, and 1 if it was chosen, or else 0.
RECORD: Final = WIDTH + 4


def _gumbel(count: int) -> vec[float]:
    dice = Dice(0)
    return vec[float]([-log(-log((dice.word() + 0.5) / 2**32)) for _ in range(count)])


# The best score after adding this noise is a draw from the softmax of the scores.
_NOISE: Final = _gumbel(1 << 13)


@final
class _Input:
    """One input's weights in a block. As fields and not a list, the sums stay in registers."""

    def __init__(self, row: list[float], first: int) -> None:
        weights = row[first : first + _BLOCK]
        self.linear: Final = 0.0 if first else row[HIDDEN]
        self.a: Final = weights[0]
        self.b: Final = weights[1]
        self.c: Final = weights[2]
        self.d: Final = weights[3]
        self.e: Final = weights[4]
        self.f: Final = weights[5]
        self.g: Final = weights[6]
        self.h: Final = weights[7]


@final
class Policy:
    """By kind: `WIDTH` rows of input weights, for the hidden units and the output, and then a row
    with the hidden units' own weights."""

    def __init__(self, weights: list[list[list[float]]]) -> None:
        self.weights: Final = weights
        self._blocks: Final = [
            [[_Input(row, first) for row in rows] for first in range(0, HIDDEN, _BLOCK)]
            for rows in weights
        ]

    def __reduce__(self) -> tuple[object, ...]:
        return Policy, (self.weights,)

    def score(self, kind: i64, row: vec[float], size: i64) -> float:
        total = 0.0
        for block in self._blocks[kind]:
            total += _block_score(block, row, size)
        return total


def _block_score(inputs: list[_Input], row: vec[float], size: i64) -> float:
    total = a = b = c = d = e = f = g = h = 0.0
    for at in range(size):
        x = row[at]
        if x != 0.0:
            w = inputs[at]
            total += x * w.linear
            a += x * w.a
            b += x * w.b
            c += x * w.c
            d += x * w.d
            e += x * w.e
            f += x * w.f
            g += x * w.g
            h += x * w.h
    w = inputs[WIDTH]
    total += max(a, 0.0) * w.a + max(b, 0.0) * w.b + max(c, 0.0) * w.c + max(d, 0.0) * w.d
    return total + max(e, 0.0) * w.e + max(f, 0.0) * w.f + max(g, 0.0) * w.g + max(h, 0.0) * w.h


def _rules_of_thumb() -> Policy:
    weights = [[[0.0] * (HIDDEN + 1) for _ in range(WIDTH + 1)] for _ in KINDS]
    for rows in weights:
        rows[0][HIDDEN] = 1.0
    return Policy(weights)


RULES_OF_THUMB: Final = _rules_of_thumb()


@final
class Style:
    """How one seat plays: a policy, and noise on its scores.

    The noise on an action depends only on `taste` and the round. So a playout makes much the same
    choices after two different first moves, and their difference is not lost in luck.
    """

    def __init__(self, policy: Policy, spread: float, taste: int) -> None:
        self.policy: Final = policy
        self.spread: Final = spread
        self.taste: Final = taste


@final
class Offer:
    def __init__(self, kind: int, move: Move, score: float) -> None:
        self.kind: Final = kind
        self.move: Final = move
        self.score: Final = score


@final
class Recording:
    """For training: every row that was scored, and fresh noise for each decision."""

    def __init__(self, dice: Dice) -> None:
        self.dice: Final = dice
        self.rows = vec[float]()  # `RECORD` numbers each
        self.starts = vec[float]()  # by decision: its first row


@final
class Menu:
    """One decision's actions. It keeps the best, and lists them all if it is `wide`."""

    def __init__(self, wide: bool, recording: Recording | None = None) -> None:
        self.wide: Final = wide  # whether proposers add the unlikelier actions too
        self.offers: list[Offer] = []
        self.choice: Move = PASS
        self.count: i64 = 0
        self.work: i64 = 0  # all the rows that it has scored
        self._recording: Final = recording
        self._style = Style(RULES_OF_THUMB, 0.0, 0)
        self._seat: i64 = 0
        self._taste: i64 = 0
        self._best = 0.0
        self._best_at: i64 = 0
        self._row = vec[float]([0.0] * RECORD)
        self._size: i64 = _CONTEXT

    def take_seat(self, seat: int, style: Style, period: int) -> None:
        self._seat, self._style, self._taste = seat, style, style.taste + 331 * period
        self.choice, self.count = PASS, 0

    def begin(self, rounds_left: float, more_sets: float, phase: float, crowd: float) -> None:
        """Set what all the rows of this decision share."""
        row = self._row
        row[1], row[2], row[3], row[4], row[5] = 1.0, rounds_left, more_sets, phase, crowd

    def put(self, a: float, b: float, c: float, d: float) -> None:
        """Add four numbers, each of a size of about 1, to the next action's row."""
        row, at = self._row, self._size
        row[at], row[at + 1], row[at + 2], row[at + 3] = a, b, c, d
        self._size = at + 4

    def offer(self, kind: i64, subject: i64, move: Move, rule: float) -> None:
        """Finish the row. `subject`, under 32, tells this action from others of its kind."""
        self._row[0] = rule
        self.work += 1
        score = self._style.policy.score(kind, self._row, self._size)
        self._consider(kind, kind * 32 + subject, move, score)
        self._size = _CONTEXT

    def offer_idle(self, move: Move) -> None:
        self._consider(IDLE, IDLE * 32, move, 0.0)

    def offer_unscored(self, move: Move, score: float) -> None:
        """An action that the policy does not know, at a score by rule."""
        if self._recording is None:
            self._consider(IDLE, IDLE * 32 + 1, move, score)
        elif score > 0.0:
            self.choice = move

    def routine(self, move: Move) -> None:
        """The only action worth considering."""
        self.choice, self.count, self._best = move, 1, 0.0
        if self.wide:
            self.offers.append(Offer(IDLE, move, 0.0))

    def _consider(self, kind: i64, key: i64, move: Move, score: float) -> None:
        recording = self._recording
        if recording is not None:
            if not self.count:
                self._taste = recording.dice.word()
            key = self.count
        noisy = score + self._style.spread * _NOISE[(self._taste + key) & 8191]
        best = not self.count or noisy > self._best
        if best:
            self._best, self.choice = noisy, move
        if recording is not None:
            self._record(recording, kind, score, best)
        if self.wide:
            self.offers.append(Offer(kind, move, noisy))
        self.count += 1

    def _record(self, recording: Recording, kind: i64, score: float, best: bool) -> None:
        rows, row = recording.rows, self._row
        if not self.count:
            recording.starts = append(recording.starts, float(len(rows) // RECORD))
        elif best:
            rows[self._best_at] = 0.0
        for at in range(self._size, i64(WIDTH)):
            row[at] = 0.0
        row[WIDTH], row[WIDTH + 1] = float(kind), float(self._seat)
        row[WIDTH + 2], row[WIDTH + 3] = score, 1.0 if best else 0.0
        if best:
            self._best_at = len(rows) + RECORD - 1
        recording.rows = extend(rows, row)
