"""Merged players, and contacts that have stopped working."""

from alembic import op
from sqlalchemy import Column, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("players", Column("merged_into", Text))
    op.add_column("contacts", Column("failure", Text))
