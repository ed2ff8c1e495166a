"""The tables of the database as they are now. A change here needs a migration."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
)

metadata = MetaData()


def _pad_id() -> Column[str]:
    return Column("pad_id", Text, ForeignKey("pads.id", ondelete="CASCADE"), primary_key=True)


def _table_id() -> Column[str]:
    return Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


# A player's id is the hash of their token.
players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("created", Double, nullable=False),
    Column("merged_into", Text),  # the player whom this token now names
)

# Every write raises `version` by one, on the condition that nobody else has.
tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("number", Integer, nullable=False),
    Column("is_over", Boolean, nullable=False),
    Column("due", Double),
    Column("created", Double, nullable=False),
    Column("updated", Double, nullable=False),
    Column("sheet", Text, nullable=False),
    Index("tables_by_due", "due"),
)

# Apart from `tables`, so that a move does not write the deal again.
origins = Table("origins", metadata, _table_id(), Column("origin", Text, nullable=False))

# Moves and undos. Rows are only ever added.
changes = Table(
    "changes",
    metadata,
    _table_id(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("kind", Text, nullable=False),
    Column("seat", Integer),
    Column("kept", Integer, nullable=False),
    Column("moves", Text, nullable=False),  # one to a line
    Column("time", Double, nullable=False),
    sqlite_with_rowid=False,
)

messages = Table(
    "messages",
    metadata,
    _table_id(),
    Column("index", Integer, primary_key=True, autoincrement=False),
    Column("kind", Text, nullable=False),
    Column("name", Text),
    Column("seat", Integer),
    Column("text", Text, nullable=False),
    Column("at", Integer, nullable=False),
    Column("time", Double, nullable=False),
)

members = Table(
    "members",
    metadata,
    _table_id(),
    Column("player", Text, ForeignKey("players.id"), primary_key=True),
    Column("hidden", Boolean, nullable=False),
    Column("notes", Text, nullable=False),
    Index("members_by_player", "player"),
)

# A table's latest review, which holds for as long as the table is at this `number`.
reviews = Table(
    "reviews",
    metadata,
    _table_id(),
    Column("number", Integer, nullable=False),
    Column("pieces", Integer, nullable=False),  # of work, done so far
    Column("due", Double),  # its place in the queue; null once it is whole or has failed
    Column("failure", Text),
    Column("review", Text, nullable=False),
    Column("notes", Text, nullable=False),
    Index("reviews_by_due", "due"),
)

# A finished table's scores and ranks, which hold for as long as the table is at this `number`.
outcomes = Table(
    "outcomes",
    metadata,
    _table_id(),
    Column("number", Integer, nullable=False),
    Column("outcome", Text, nullable=False),
)

# The owner is a player or a table.
contacts = Table(
    "contacts",
    metadata,
    Column("owner", Text, primary_key=True),
    Column("service", Text, nullable=False),
    Column("address", Text, nullable=False),
    Column("failure", Text),  # why notices to it fail, until one arrives again
)

# Notices that have yet to be delivered.
notices = Table(
    "notices",
    metadata,
    Column("id", Text, primary_key=True),
    Column("service", Text, nullable=False),
    Column("address", Text, nullable=False),
    Column("title", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("link", Text, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("due", Double, nullable=False),
    Index("notices_by_due", "due"),
)

# One row: when a server was last seen running, and for how long in all none was.
uptime = Table(
    "uptime",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("beat", Double, nullable=False),
    Column("downtime", Double, nullable=False),
)

# A score pad. As with a table, every write raises `version` by one.
pads = Table(
    "pads",
    metadata,
    Column("id", Text, primary_key=True),
    Column("creator", Text, ForeignKey("players.id"), nullable=False),
    Column("origin", Text, nullable=False),
    Column("name", Text),
    Column("rematch", Text),
    Column("summary", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("created", Double, nullable=False),
    Column("updated", Double, nullable=False),
)

# Rows are only ever added, each with the version of the pad that it brought.
touches = Table(
    "touches",
    metadata,
    _pad_id(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("version", Integer, nullable=False),
    Column("touch", Text, nullable=False),
)

pad_members = Table(
    "pad_members",
    metadata,
    _pad_id(),
    Column("player", Text, ForeignKey("players.id"), primary_key=True),
    Column("hidden", Boolean, nullable=False),
    Index("pad_members_by_player", "player"),
)
