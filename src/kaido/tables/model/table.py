"""One table in memory: what is stored, and what the action in hand has added to it."""

import json
import time
from collections.abc import Sequence
from dataclasses import dataclass

from kaido import games
from kaido.core.chance import Deal
from kaido.core.engine import Setup
from kaido.core.rules import GAME_IS_OVER
from kaido.core.wording import listed
from kaido.tables.model.errors import Conflict, Forbidden, NotFound
from kaido.tables.model.history import Change, History
from kaido.tables.model.schemas import Message, MessageKind
from kaido.tables.model.sheet import Proposal, Seat, Sheet, read_sheet
from kaido.tables.settings import Settings
from kaido.tables.storage.rows import RECENT_MESSAGES, Notice, Stored, Update

MOST_ANNOUNCEMENTS = 100_000  # no game comes near it; it bounds what a program in a loop can store


@dataclass(frozen=True)
class Origin:
    """What is fixed when a table is made. The deal is never sent to anyone."""

    game: str
    options: tuple[str, ...]
    deal: Deal

    def dumped(self) -> str:
        deal = {"decks": self.deal.decks, "luck": self.deal.luck}
        return json.dumps({"game": self.game, "options": self.options, "deal": deal})


def _read_origin(text: str) -> Origin:
    data = json.loads(text)
    deal = Deal(data["deal"]["decks"], data["deal"]["luck"])
    return Origin(data["game"], tuple(data["options"]), deal)


class Table:
    def __init__(self, id: str, origin: Origin, sheet: Sheet, settings: Settings) -> None:
        self.id, self.origin, self.sheet, self.settings = id, origin, sheet, settings
        self.definition = games.definition(origin.game)
        self.history: History | None = None  # until the game begins
        self.version = 0
        self.now = 0.0  # on the `Uptime` clock; set before each action
        self.messages: list[Message] = []
        self.notices: list[Notice] = []
        self.successors: dict[str, str] = {}  # a reissued token's player, and whom it replaces
        self._stored_sheet = ""
        self._stored_number = 0
        self._stored_messages = 0
        self._stored_members: set[str] = set()

    @property
    def number(self) -> int:
        return self.history.number if self.history else 0

    @property
    def title(self) -> str:
        return (
            f"{self.definition.title}, {self.sheet.name}"
            if self.sheet.name
            else self.definition.title
        )

    def name(self, seat: int) -> str:
        return self.sheet.seats[seat].name or f"Seat {seat + 1}"

    def names(self, seats: list[int]) -> str:
        return listed([self.name(seat) for seat in seats])

    def new_history(self, changes: list[Change]) -> History:
        names = tuple(map(self.name, range(len(self.sheet.seats))))
        setup = Setup(names, self.origin.options)
        return History(self.definition, setup, self.origin.deal, changes, self.sheet.resignations())

    # What an action may insist on

    def begun(self) -> History:
        if self.history is None:
            raise Conflict("The game begins when every seat is taken.")
        return self.history

    def at_number(self, number: int) -> History:
        """The game, if play is on and the caller has seen its latest change."""
        history = self.begun()
        if number != history.number:
            raise Conflict(f"The game has moved on: its number is {history.number}, not {number}.")
        if self.sheet.status == "open":
            raise Conflict("Play goes on when every seat is taken.")
        return history

    def unfinished(self) -> None:
        if self.sheet.status == "over":
            raise Conflict(GAME_IS_OVER.text)

    def seat(self, seat: int) -> Seat:
        if seat >= len(self.sheet.seats):
            raise NotFound(f"The seats here are 0 to {len(self.sheet.seats) - 1}.")
        return self.sheet.seats[seat]

    def own_seat(self, player: str | None, seat: int) -> Seat:
        found = self.seat(seat)
        if seat not in self.sheet.held_by(player):
            raise Forbidden("That seat is not yours.")
        return found

    def seated(self, player: str | None) -> list[int]:
        seats = self.sheet.held_by(player)
        if not seats:
            raise Forbidden("Only a player with a seat at this table may do that.")
        return seats

    def member(self, player: str | None) -> str:
        if player is None or not self.sheet.is_member(player):
            raise Forbidden("Only those at this table may do that.")
        return player

    def creator(self, player: str | None) -> None:
        if not self.sheet.is_creator(player):
            raise Forbidden("Only the table's creator may do that.")

    # Telling

    def post(self, kind: MessageKind, name: str | None, seat: int | None, text: str) -> Message:
        at = len(self.history.moves) if self.history else 0
        index, now = self.sheet.messages, time.time()
        message = Message(index=index, kind=kind, name=name, seat=seat, text=text, at=at, time=now)
        self.messages.append(message)
        self.sheet.messages += 1
        return message

    def announce(self, text: str, seat: int | None = None) -> None:
        if self.sheet.messages - self.sheet.chat_lines < MOST_ANNOUNCEMENTS:
            self.post("announcement", None, seat, text)

    def notify(self, seats: list[int], text: str) -> None:
        """Send a notice to these seats' players and to the table's own contact."""
        if self.settings.services.names:
            players = {player for seat in seats for player in self.sheet.holders(seat)}
            owners = [*players, self.id]
            self.notices.append(Notice(owners, self.title, text, self.settings.link(self.id)))

    def drop_proposals(self, why: str, keep: Sequence[Proposal] = ()) -> None:
        for proposal in self.sheet.proposals:
            if proposal not in keep:
                seat = proposal.seat
                self.announce(f"{self.name(seat)}'s proposal has lapsed: {why}.", seat)
        self.sheet.proposals = list(keep)

    def open_proposals(self) -> list[Proposal]:
        """Consent is to one exact thing, so a proposal holds for one position only."""
        return [proposal for proposal in self.sheet.proposals if proposal.number == self.number]

    # Keeping in step with the database

    def unsaved(self) -> Update | None:
        sheet, members = self.sheet.dumped(), self.sheet.members()
        if sheet == self._stored_sheet and self.number == self._stored_number:
            return None
        return Update(
            id=self.id,
            version=self.version + 1,
            number=self.number,
            sheet=sheet,
            is_over=self.sheet.status == "over",
            due=self.sheet.due,
            changes=self.history.changes[self._stored_number :] if self.history else [],
            messages=[m for m in self.messages if m["index"] >= self._stored_messages],
            joined=members - self._stored_members,
            left=self._stored_members - members,
            notices=self.notices,
            successors=self.successors,
        )

    def mark_stored(self, version: int, sheet: str) -> None:
        self.version = version
        self._stored_sheet = sheet
        self._stored_number = self.number
        self._stored_messages = self.sheet.messages
        self._stored_members = self.sheet.members()
        self.notices, self.successors = [], {}
        del self.messages[:-RECENT_MESSAGES]

    def roll_back(self) -> None:
        """Forget what was not stored."""
        self.sheet = read_sheet(self._stored_sheet)
        self.messages = [m for m in self.messages if m["index"] < self._stored_messages]
        self.notices, self.successors = [], {}
        if self.history and self.number > self._stored_number:
            changes = self.history.changes[: self._stored_number]
            self.history = self.new_history(changes) if changes else None
        elif self.history:
            self.history.follow([], self.sheet.resignations())

    def catch_up(self, stored: Stored) -> None:
        """Take in the database's later rows."""
        self.sheet = read_sheet(stored.sheet)
        self.messages = stored.messages
        if self.history:
            self.history.follow(stored.changes, self.sheet.resignations())
        elif stored.changes:
            self.history = self.new_history(stored.changes)
        self.mark_stored(stored.version, stored.sheet)


def read_table(id: str, stored: Stored, settings: Settings) -> Table:
    table = Table(id, _read_origin(stored.origin), read_sheet(stored.sheet), settings)
    table.catch_up(stored)
    return table
