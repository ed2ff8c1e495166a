"""All about a table that is not its game: seats, clocks and open questions.

A sheet is stored whole, as JSON. So a field is never renamed, and a new one has a default.
A `player` is a token's hash. Times are on the `Uptime` clock, which stops while no server runs.
"""

import json
from dataclasses import dataclass, field
from typing import Any

import orjson

from kaido.core.record import MOST_MOVES
from kaido.tables.model.schemas import Clock, Night, Pace, ProposalKind, Status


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
    increments: int = 0  # how many of its turns have added to its clock
    replaying: bool = False  # it plays those turns again, after an undo that all agreed to
    absent: bool = False  # its player has yet to come to this rematch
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
    agreed: list[int] = field(default_factory=list)


@dataclass
class Handover:
    seat: int
    player: str | None
    bot: str | None
    due: float
    by: int | None = None  # the seat that began it; None for the table's creator


@dataclass
class Sheet:
    creator: str
    invitation: str
    seats: list[Seat]
    name: str | None = None
    pace: Pace = "live"
    clock: Clock | None = None
    night: Night | None = None
    hurry: bool = False
    hints: bool = True
    proposals: list[Proposal] = field(default_factory=list)
    proposed: int = 0
    handovers: list[Handover] = field(default_factory=list)
    messages: int = 0  # chat and announcements
    chat_lines: int = 0  # comments too
    comments: int = 0
    # For a player who has opened others' links here, the players whom those links name.
    links: dict[str, list[str]] = field(default_factory=dict)
    site_number: int | None = None  # the game's on 18xx.games, if it was imported from there
    imported_lines: int = 0  # of that site's chat
    rematch: str | None = None
    since: float = 0.0  # when the move came to `to_move`
    due: float | None = None  # when a server must next look at the table unasked
    # Copied from the game, so that a list of tables replays none.
    status: Status = "open"
    to_move: int | None = None
    prompt: str = ""
    winners: list[int] = field(default_factory=list)

    def identities(self, player: str | None) -> tuple[str, ...]:
        """Whom this player may act as: themselves, and those whose links they have opened."""
        return (player, *self.links.get(player, ())) if player else ()

    def is_creator(self, player: str | None) -> bool:
        return self.creator in self.identities(player)

    def is_member(self, player: str | None) -> bool:
        return self.is_creator(player) or bool(self.seats_of(player))

    def seats_of(self, player: str | None) -> list[int]:
        """This player's seats, with those that they have resigned."""
        ids = self.identities(player)
        return [i for i, seat in enumerate(self.seats) if seat.player in ids]

    def held_by(self, player: str | None) -> list[int]:
        """The seats for which this player decides."""
        ids = self.identities(player)
        return [i for i, seat in enumerate(self.seats) if seat.player in ids and not seat.bot]

    def rivals_of(self, player: str | None) -> list[int]:
        """The seats of other people, whose consent counts."""
        ids = (None, *self.identities(player))
        return [i for i, seat in enumerate(self.seats) if seat.player not in ids and not seat.bot]

    def holders(self, seat: int) -> list[str]:
        """The seat's player, and all who have opened that player's link."""
        player = self.seats[seat].player
        return [player, *(p for p, ids in self.links.items() if player in ids)] if player else []

    def resignations(self) -> dict[int, int]:
        """For each seat that has resigned, how many moves had been played by then."""
        seats = enumerate(self.seats)
        return {i: s.resigned_at for i, s in seats if s.resigned}

    def people(self) -> set[str]:
        return {seat.person for seat in self.seats if seat.person}

    def participants(self) -> set[str]:
        return {self.creator} | {seat.player for seat in self.seats if seat.player}

    def members(self) -> set[str]:
        """Those who have this table in their list."""
        return self.participants() | set(filter(self.is_member, self.links))

    def is_waiting_for_players(self) -> bool:
        """Whether someone has yet to come to this rematch, so that no clock runs."""
        return any(seat.absent and seat.person for seat in self.seats)

    def awaits(self, player: str | None) -> bool:
        if self.status == "over" and not self.proposals:
            return False
        asked = [self.to_move, *(handover.seat for handover in self.handovers)]
        asked += [seat for proposal in self.proposals for seat in proposal.waiting]
        return any(seat in asked or self.seats[seat].absent for seat in self.held_by(player))

    def rename(self, old: str, new: str) -> None:
        """Two players have become one."""
        self.creator = new if self.creator == old else self.creator
        holders: list[Seat | Handover] = [*self.seats, *self.handovers]
        for holder in holders:
            holder.player = new if holder.player == old else holder.player
        if old in self.links:
            self.links[new] = self.links.get(new, []) + self.links.pop(old)
        for player, ids in self.links.items():
            self.links[player] = sorted({new if id == old else id for id in ids} - {player})

    def dumped(self) -> str:
        return orjson.dumps(self).decode()


def read_sheet(text: str) -> Sheet:
    data = json.loads(text)
    for name, kind in (("seats", Seat), ("proposals", Proposal), ("handovers", Handover)):
        data[name] = [kind(**item) for item in data[name]]
    return Sheet(**data)
