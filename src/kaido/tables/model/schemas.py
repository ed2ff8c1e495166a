"""What a table tells its callers. Times are seconds since 1970; seats count from 0.

Two counts run through these. `number` rises with every change to the game, an undo too. `at` is a
place in the game as it now stands: how many moves of its record, draws included, had been played.
"""

from typing import Literal

from typing_extensions import TypedDict

from kaido.review.schemas import Review
from kaido.tables.model.boards import GameChoices, GameView

Status = Literal["open", "playing", "over"]  # "open": play waits until every seat is taken
Pace = Literal["live", "days"]
ProposalKind = Literal["stop", "sale", "undo", "restore"]
MessageKind = Literal["chat", "comment", "announcement"]
LinkOutcome = Literal["opened", "own", "seated", "void"]
Service = Literal["discord", "slack", "telegram", "email"]


class Clock(TypedDict):
    """Each seat starts with `seconds`, and gains `increment` whenever the move comes to it."""

    seconds: int
    increment: int


class Night(TypedDict):
    """The clocks pause from the hour `start` to the hour `end`, in a zone such as `Asia/Tokyo`."""

    start: int
    end: int
    zone: str


class Pause(TypedDict):
    """The night that is under way, or else the next."""

    begins: float
    ends: float


class StandingOrder(TypedDict):
    kind: Literal["pass", "buy"]
    text: str  # the order in words, for everyone to read


class SeatState(TypedDict):
    name: str | None  # null for an open seat that nobody has played yet
    bot: str | None  # the level of the bot that plays it
    open: bool
    yours: bool
    present: bool
    resigned: bool
    absent: bool  # its player has yet to come to this rematch, and until then no clock runs
    may_leave: bool  # the caller may give it back
    seconds_used: float  # as of the state's `now`; it runs on for the seat to move
    seconds_left: float | None  # likewise; null with no clock, and a bot stands in at 0
    order: StandingOrder | None


class LogLine(TypedDict):
    index: int  # rises through the log; ask for older lines with `before`
    at: int  # the position that this line opens
    text: str
    seat: int | None
    heading: bool
    turn: int  # the same for all the lines of one turn; -1 in the set-up
    minor: bool  # a detail, which a summary of the turn leaves out
    time: float | None  # null for a move that was imported


class Message(TypedDict):
    """A line of chat, a comment on the move `at`, or what the table announces, such as an undo."""

    index: int
    kind: MessageKind
    name: str | None
    seat: int | None
    text: str
    at: int
    time: float


class Comment(Message):
    outdated: bool  # its move has been taken back since


class Step(TypedDict):
    """An undo, redo or restart that is on offer.

    With `consent`, propose it instead: an undo or a restart as `{"kind": "undo", "to"}`, and a
    redo as `{"kind": "restore", "abandoned"}`. Bots always agree, so they never make it true.
    """

    to: int
    abandoned: int | None
    consent: bool


class Abandoned(TypedDict):
    """Moves that were taken back, and can be restored."""

    number: int  # the change that abandoned them
    moves: int
    seat: int | None  # who took them back
    time: float


class ProposalState(TypedDict):
    id: int
    kind: ProposalKind
    seat: int  # who proposes
    text: str
    waiting: list[int]  # the seats that have yet to agree
    yours: bool  # the caller proposed it, and may withdraw it
    asks_you: bool
    you_agreed: bool  # and may still refuse


class HandoverState(TypedDict):
    seat: int
    bot: str | None  # null when the seat goes to a new link
    seconds_left: float  # in which its holder may refuse
    may_cancel: bool


class ScoreRow(TypedDict):
    label: str
    points: list[int]


class Result(TypedDict):
    scores: list[int]
    ranks: list[int]  # those who resigned come last
    verdict: str  # who wins, in a sentence
    explanation: list[str]  # majorities, tie-breaks and resignations, in sentences
    categories: list[ScoreRow]
    stopped: bool  # ended early


class Curtain(TypedDict):
    """What a shared screen may show to everyone, while the seat to move has a secret."""

    view: GameView
    choices: GameChoices | None  # null if the decision itself is secret


class TableState(TypedDict):
    id: str
    game: str
    options: list[str]
    name: str | None
    site_number: int | None  # the game's on 18xx.games, if it was imported from there
    status: Status
    number: int
    version: int  # rises with all that is stored, chat too: drop a state older than the one shown
    at: int
    now: float
    to_move: int | None
    is_over: bool
    prompt: str
    seats: list[SeatState]
    seat: int | None  # whose view this is
    shared_screen: bool  # the caller holds several seats
    curtain: Curtain | None
    member: bool  # the caller is the creator or has a seat, if only a resigned one
    creator: bool
    awaits_you: bool  # for a move or an answer
    invitation: str | None  # for those at the table, while a seat is open
    spectators: int
    view: GameView | None  # null until the game begins
    choices: GameChoices | None  # null unless the caller may move
    legal: list[str]
    needs_consent: list[str]  # purchases from another's seat, to be proposed as a "sale"
    out_of_turn: list[str]  # powers that the caller may use while another seat decides
    changed: list[str]  # the log's marks since this seat's last turn
    log: list[LogLine]  # the latest lines, oldest first
    messages: list[Message]  # likewise
    comments: int  # how many there are
    undo: Step | None
    redo: Step | None
    restart: Step | None
    abandoned: list[Abandoned]
    proposals: list[ProposalState]
    handovers: list[HandoverState]
    pace: Pace
    clock: Clock | None
    night: Night | None
    pause: Pause | None
    hurry: bool  # bots move without a pause
    hints: bool  # fixed when the table is made
    can_download: bool
    can_review: bool
    result: Result | None
    rematch: str | None  # the next table's id, once someone has asked for it


class Position(TypedDict):
    """The board at an earlier move."""

    at: int
    to_move: int | None
    prompt: str
    seat: int | None
    view: GameView
    changed: list[str]


class PlanStep(TypedDict):
    """It cannot be played if it is a `rival`'s, follows made-up `cards`, or needs `consent`."""

    move: str
    seat: int
    text: str
    obstacle: Literal["rival", "cards", "consent"] | None


class Plan(TypedDict):
    """A private copy after some moves. Whoever plans may move for every seat."""

    number: int
    at: int  # where in the game it begins
    steps: list[PlanStep]
    lost: int  # moves of a kept plan that no longer fit
    moves: list[str]  # as they would be recorded; send these back with the next one
    playable: int  # how many of them, from the first, the caller may play now
    to_move: int | None
    prompt: str
    view: GameView
    choices: GameChoices | None
    legal: list[str]
    changed: list[str]
    log: list[str]


class Foretold(TypedDict):
    """A legal move, at its lowest price, in words."""

    move: str
    text: str


class Advice(TypedDict):
    """A move that the `strong` bot weighed, knowing only what the seat knows."""

    move: str
    plan: list[str]  # the move, and those to make straight after it
    chance: float  # the seat's chance to win with it, from 0 to 1
    value: float  # its estimated final lead over the average rival, in the game's points or money
    reason: str


class Hint(TypedDict):
    number: int
    candidates: list[Advice]  # the bot's choice, and then its runners-up
    secret: bool  # the seat has secrets, which the reasons may name


class ChartPoint(TypedDict):
    at: int
    round: int
    scores: list[int]


class ReviewState(TypedDict):
    """The work goes on while the review's `progress` is below 1 and there is no `failure`."""

    number: int  # the table's; any later change drops the review
    stops: list[int]  # the `at` of each decision, and of the last position
    failure: str | None  # why the work ended early; asking again begins it afresh
    review: Review


class Admission(TypedDict):
    """A new table. The token is the caller's own, if they sent one that this server gave out."""

    id: str
    token: str
    invitation: str


class Seated(TypedDict):
    seat: int
    token: str


class Session(TypedDict):
    token: str | None  # null if neither the caller nor the cookie has one that this server gave out


class OpenedLink(TypedDict):
    """`own`: it names the caller. `void`: it holds no seat here. `seated`: the caller has another
    seat here, and gains this one only by asking to `share`.
    """

    token: str  # the caller's own, or a new one
    outcome: LinkOutcome
    names: list[str]  # of the link's seats at this table


class HandedOver(TypedDict):
    token: str | None  # for the new link, which brings this seat alone; null for a bot
    seconds_left: float


class TableSummary(TypedDict):
    id: str
    game: str
    name: str | None
    site_number: int | None
    status: Status
    players: list[str | None]
    seats: list[int]  # the caller's
    to_move: int | None
    prompt: str
    awaits_you: bool
    creator: bool
    hidden: bool
    winners: list[int]
    created: float
    updated: float


class Contact(TypedDict):
    """Where notices go. A webhook's token is never sent back, so `address` is only a reminder."""

    service: Service
    address: str
    failure: str | None  # why notices to it fail, until one arrives again


class Private(TypedDict):
    """What one player keeps about a table."""

    notes: str
    hidden: bool


class GameOption(TypedDict):
    name: str
    title: str
    text: str
    players: list[int]  # the player counts that it fits
    excludes: list[str]
    takes_value: bool  # spelled `name:value`
    values: list[str]  # those to offer for it


class GameEntry(TypedDict):
    name: str
    title: str
    designer: str
    blurb: str
    players: list[int]
    options: list[GameOption]
    board: str  # the family of games whose board draws it
    has_secrets: bool
    has_luck: bool
    unit: str  # of a score: "points", or a currency sign
    export_formats: list[str]
    standing_orders: bool


class Catalogue(TypedDict):
    games: list[GameEntry]
    bots: list[str]  # levels, weakest first
