"""Merged players, contacts that have stopped working, and finished tables' outcomes."""

from alembic import op
from sqlalchemy import Column, ForeignKey, Integer, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("players", Column("merged_into", Text))
    op.add_column("contacts", Column("failure", Text))
    op.create_table(
        "outcomes",
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, nullable=False),
        Column("outcome", Text, nullable=False),
    )
