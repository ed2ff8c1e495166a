"""All about a table that is not its game: seats, clocks and open questions.

A sheet is stored whole, as JSON. So a field is never renamed, and a new one has a default.
A `player` is a token's hash. Times are on the `Uptime` clock, which stops while no server runs.
"""

import json
from dataclasses import dataclass, field
from typing import Any

from kaido.core.record import MOST_MOVES
from kaido.tables.model.schemas import Clock, Pace, ProposalKind, Status


@dataclass
class Seat:
    name: str | None = None
    player: str | None = None  # stays after resigning, to watch and to chat
    bot: str | None = None
    resigned: bool = False
    resigned_at: int = MOST_MOVES  # moves played by then; release 0.1 did not store it
    used: float = 0.0
    left: float = 0.0
    out_of_time: bool = False
    order: dict[str, Any] | None = None  # a standing order, in the game's own terms
    order_since: int = 0  # how many moves had been played when it was given, or last moved

    @property
    def is_open(self) -> bool:
        return self.player is None and self.bot is None

    @property
    def person(self) -> str | None:
        """The player who decides for this seat, if no bot does."""
        return None if self.bot else self.player


@dataclass
class Proposal:
    id: int
    kind: ProposalKind
    seat: int
    text: str
    waiting: list[int]
    number: int
    move: str = ""
    target: int = 0  # how many moves an undo keeps, or the change whose moves are restored


@dataclass
class Handover:
    seat: int
    player: str | None
    bot: str | None
    due: float


@dataclass
class Sheet:
    creator: str
    invitation: str
    seats: list[Seat]
    name: str | None = None
    pace: Pace = "live"
    clock: Clock | None = None
    hurry: bool = False
    hints: bool = True
    proposals: list[Proposal] = field(default_factory=list)
    proposed: int = 0
    handovers: list[Handover] = field(default_factory=list)
    messages: int = 0
    rematch: str | None = None
    since: float = 0.0  # when the move came to `to_move`
    due: float | None = None  # when a server must next look at the table unasked
    # Copied from the game, so that a list of tables replays none.
    status: Status = "open"
    to_move: int | None = None
    prompt: str = ""
    winners: list[int] = field(default_factory=list)

    def held_by(self, player: str | None) -> list[int]:
        """The seats for which this player decides."""
        seats = enumerate(self.seats)
        return [i for i, seat in seats if player and seat.player == player and not seat.bot]

    def seats_of(self, player: str | None) -> list[int]:
        """Like `held_by`, with the seats that they have resigned."""
        return [i for i, seat in enumerate(self.seats) if player and seat.player == player]

    def rivals_of(self, player: str | None) -> list[int]:
        """The seats of other people, whose consent counts."""
        return [i for i, seat in enumerate(self.seats) if seat.person not in (None, player)]

    def resignations(self) -> dict[int, int]:
        """For each seat that has resigned, how many moves had been played by then."""
        seats = enumerate(self.seats)
        return {i: s.resigned_at for i, s in seats if s.resigned}

    def people(self) -> set[str]:
        return {seat.person for seat in self.seats if seat.person}

    def members(self) -> set[str]:
        """Those who have this table in their list."""
        return {self.creator} | {seat.player for seat in self.seats if seat.player}

    def awaits(self, player: str | None) -> bool:
        asked = [self.to_move, *(handover.seat for handover in self.handovers)]
        asked += [seat for proposal in self.proposals for seat in proposal.waiting]
        return any(seat in asked for seat in self.held_by(player))

    def dumped(self) -> str:
        return json.dumps(self, default=vars, separators=(",", ":"))


def read_sheet(text: str) -> Sheet:
    data = json.loads(text)
    for name, kind in (("seats", Seat), ("proposals", Proposal), ("handovers", Handover)):
        data[name] = [kind(**item) for item in data[name]]
    return Sheet(**data)
