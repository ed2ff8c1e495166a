"""Tables, their changes and chat, players, pads, notices and the uptime clock."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text

revision = "0001"
down_revision = None


def _pad_id() -> Column[str]:
    return Column("pad_id", Text, ForeignKey("pads.id", ondelete="CASCADE"), primary_key=True)


def _table_id() -> Column[str]:
    return Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "players",
        Column("id", Text, primary_key=True),
        Column("created", Double, nullable=False),
    )
    op.create_table(
        "tables",
        Column("id", Text, primary_key=True),
        Column("game", Text, nullable=False),
        Column("version", Integer, nullable=False),
        Column("number", Integer, nullable=False),
        Column("is_over", Boolean, nullable=False),
        Column("due", Double),
        Column("created", Double, nullable=False),
        Column("updated", Double, nullable=False),
        Column("sheet", Text, nullable=False),
    )
    op.create_index("tables_by_due", "tables", ["due"])
    op.create_table("origins", _table_id(), Column("origin", Text, nullable=False))
    op.create_table(
        "changes",
        _table_id(),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("kind", Text, nullable=False),
        Column("seat", Integer),
        Column("kept", Integer, nullable=False),
        Column("moves", Text, nullable=False),
        Column("time", Double, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "messages",
        _table_id(),
        Column("index", Integer, primary_key=True, autoincrement=False),
        Column("kind", Text, nullable=False),
        Column("name", Text),
        Column("seat", Integer),
        Column("text", Text, nullable=False),
        Column("at", Integer, nullable=False),
        Column("time", Double, nullable=False),
    )
    op.create_table(
        "members",
        _table_id(),
        Column("player", Text, ForeignKey("players.id"), primary_key=True),
        Column("hidden", Boolean, nullable=False),
        Column("notes", Text, nullable=False),
    )
    op.create_index("members_by_player", "members", ["player"])
    op.create_table(
        "contacts",
        Column("owner", Text, primary_key=True),
        Column("service", Text, nullable=False),
        Column("address", Text, nullable=False),
    )
    op.create_table(
        "notices",
        Column("id", Text, primary_key=True),
        Column("service", Text, nullable=False),
        Column("address", Text, nullable=False),
        Column("title", Text, nullable=False),
        Column("text", Text, nullable=False),
        Column("link", Text, nullable=False),
        Column("attempts", Integer, nullable=False),
        Column("due", Double, nullable=False),
    )
    op.create_index("notices_by_due", "notices", ["due"])
    op.create_table(
        "uptime",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("beat", Double, nullable=False),
        Column("downtime", Double, nullable=False),
    )
    op.create_table(
        "pads",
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
    op.create_table(
        "touches",
        _pad_id(),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("version", Integer, nullable=False),
        Column("touch", Text, nullable=False),
    )
    op.create_table(
        "pad_members",
        _pad_id(),
        Column("player", Text, ForeignKey("players.id"), primary_key=True),
        Column("hidden", Boolean, nullable=False),
    )
    op.create_index("pad_members_by_player", "pad_members", ["player"])
