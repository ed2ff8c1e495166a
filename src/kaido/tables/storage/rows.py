"""What passes between a table in memory and the database."""

from typing import NamedTuple

from kaido.tables.model.history import Change
from kaido.tables.model.schemas import Message

RECENT_MESSAGES = 20


class Notice(NamedTuple):
    owners: list[str]  # of the contacts that it goes to
    title: str
    text: str
    link: str


class Stored(NamedTuple):
    version: int
    origin: str
    sheet: str
    changes: list[Change]  # those that the reader lacks
    messages: list[Message]  # the recent ones


class Update(NamedTuple):
    """One action's work, stored whole or not at all."""

    id: str
    version: int
    number: int
    sheet: str
    is_over: bool
    due: float | None
    changes: list[Change]
    messages: list[Message]
    joined: set[str]
    left: set[str]
    notices: list[Notice]
    successors: dict[str, str]  # a reissued token's player, and whom it replaces


class Drafted(NamedTuple):
    """A review's draft. Its parts are JSON, which only a worker reads and writes whole."""

    review: str
    notes: str
    is_whole: bool


class Listed(NamedTuple):
    id: str
    game: str
    sheet: str
    created: float
    updated: float
    hidden: bool
