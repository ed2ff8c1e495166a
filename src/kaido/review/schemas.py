"""A review as JSON data. Reviews are stored, so a change of meaning needs a new `FORMAT`.

An `at` counts the record's moves, draws included: the position after that many. Reviews stored by
release 0.1 lack the fields that are not required.
"""

from typing import Any, Final, Literal, NotRequired

from typing_extensions import TypedDict

FORMAT: Final = "kaido-review/1"

Row = list[str | int | float | None]


class Estimate(TypedDict):
    """In the review's `unit`."""

    value: float
    error: float  # its standard error; 0 where the value is exact


class Moment(TypedDict):
    """A point of the chart. There is one for the start, the end, and each change of hands."""

    at: int
    when: str  # such as "OR 2.1", "Leg 3" or "Round 7"
    scores: list[int]  # by seat, exactly: points, or worth, if the game ended here
    chances: list[float]  # by seat, estimated: to win; they add up to 1


class Chances(TypedDict):
    """A player's chance to win after the move played, and after the one compared with it."""

    played: float
    other: float


class Mistake(TypedDict):
    """A decision that cost clearly more than the noise, judged on what its player could know."""

    at: int  # the position in which the played and the better moves part
    when: str
    played: list[str]  # in notation: one move, or the rest of a whole turn
    did: str  # the same in words
    better: list[str]  # in notation; the first is legal at `at`, and each other follows it
    reason: str  # what the better plan does and why that is good
    loss: Estimate  # of the player's lead at the end
    # These three are left out where the loss is exact.
    chances: NotRequired[Chances]
    line: NotRequired[list[str]]  # how the bots would go on after the better plan
    played_line: NotRequired[list[str]]  # and after the one played, on the same cards


class BestMove(TypedDict):
    """A decision that the search agrees with, and that clearly beats a learner's choice."""

    at: int
    when: str
    played: list[str]  # in notation
    reason: str  # what it does and why that is good
    obvious: list[str]  # the learner's choice, in notation
    instead: str  # the same in words
    gain: Estimate  # of the player's lead at the end
    chances: Chances
    line: list[str]  # how the bots would go on, in sentences


class TurningPoint(TypedDict):
    """A large and lasting swing in a player's chance to win, whoever caused it."""

    at: int  # the position before its first cause
    until: int  # the position by which it has happened
    when: str
    seat: int  # whose chance moved most
    before: list[float]  # all the chances, by seat
    after: list[float]
    what: list[str]  # the moves that caused it, in sentences
    line: list[str]  # what came of it in the game


class Swing(TypedDict):
    """A draw that mattered to a player."""

    at: int  # the position after it
    when: str
    what: str
    gain: Estimate  # in final lead, against the draws that could have come; below 0 if unlucky


class Verdict(TypedDict):
    """One seat's play."""

    decisions: int  # how many real choices have been judged
    loss: Estimate  # of all that stand clear of the noise, the small ones too
    mistakes: list[Mistake]  # the few costliest, the worst first
    best_moves: NotRequired[list[BestMove]]
    luck: Estimate | None  # what the draws did to the seat's lead; None in a game without luck
    swings: list[Swing]  # the few draws that did most, the greatest first


class Table(TypedDict):
    name: str  # for a file name or an address: lower-case letters only
    title: str
    note: str  # how to read it
    columns: list[str]
    rows: list[Row]


class Review(TypedDict):
    """It is whole when `progress` is 1. Before that, the lists hold what has been found so far."""

    format: Literal["kaido-review/1"]
    game: str
    players: list[str]
    moves: int
    is_over: bool
    scores: list[int]  # by seat, after the last move
    ranks: list[int]
    unit: str  # "points", or the sign of the game's money
    seed: int
    effort: float  # 1 is the usual
    progress: float  # 0 to 1; it never falls
    chart: list[Moment]
    turning_points: NotRequired[list[TurningPoint]]  # in the order of play
    verdicts: list[Verdict]  # by seat
    # An 18xx game's exact accounts, and nothing for the other games:
    # "money" (a row for each source, a column for each player, and "Worth" last),
    # "prices" (a row for each round, a column for each corporation) and "runs" (a row for each).
    tables: list[Table]


# As good as the better plan; clearly better than the mistake; not clearly better; the same again.
Outcome = Literal["solved", "improved", "no_better", "repeated"]


class Attempt(TypedDict):
    """The verdict on a second try at a mistake."""

    outcome: Outcome
    shortfall: Estimate  # of the player's lead at the end, against the better plan


class Draft(TypedDict):
    """A review in the making: all that is needed to go on, in any process."""

    review: Review
    notes: dict[str, Any]  # the reviewer's own; empty once the review is whole
