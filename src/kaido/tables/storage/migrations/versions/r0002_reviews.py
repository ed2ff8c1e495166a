"""Reviews of tables' games."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "reviews",
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, nullable=False),
        Column("pieces", Integer, nullable=False),
        Column("due", Double),
        Column("failure", Text),
        Column("review", Text, nullable=False),
        Column("notes", Text, nullable=False),
    )
    op.create_index("reviews_by_due", "reviews", ["due"])
