"""A review as JSON data. Reviews are stored, so a change of meaning needs a new `FORMAT`.

An `at` counts the record's moves, draws included: the position after that many.
"""

from typing import Any, Final, Literal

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


class Mistake(TypedDict):
    """A decision that cost clearly more than the noise, judged on what its player could know."""

    at: int  # the position in which it was made
    when: str
    played: list[str]  # in notation: one move, or the decisions of a whole turn
    did: str  # the same in words
    better: list[str]  # in notation; the first is legal at `at`, and each other follows it
    reason: str  # what the better plan does and why that is good
    loss: Estimate  # of the player's lead at the end


class Swing(TypedDict):
    """A draw that mattered to a player."""

    at: int  # the position after it
    when: str
    what: str
    gain: Estimate  # in score, against the draws that could have come; below 0 if unlucky


class Verdict(TypedDict):
    """One seat's play."""

    decisions: int  # how many real choices have been judged
    loss: Estimate  # of all that stand clear of the noise, the small ones too
    mistakes: list[Mistake]  # the few costliest, the worst first
    luck: Estimate | None  # what the draws did to the seat's score; None in a game without luck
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
    verdicts: list[Verdict]  # by seat
    # 18Tokaido's exact accounts, and nothing for the other games:
    # "money" (a row for each source, a column for each player, and "Worth" last),
    # "prices" (a row for each round, a column for each corporation) and "runs" (a row for each).
    tables: list[Table]


class Draft(TypedDict):
    """A review in the making: all that is needed to go on, in any process."""

    review: Review
    notes: dict[str, Any]  # the reviewer's own; empty once the review is whole
