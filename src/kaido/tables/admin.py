"""What whoever runs the server does from the command line, while it runs or not."""

from urllib.parse import urlsplit

from kaido.core.errors import quoted
from kaido.tables.actions import handovers, personal
from kaido.tables.model import naming
from kaido.tables.model.errors import NotFound
from kaido.tables.model.schemas import TableSummary
from kaido.tables.model.table import Table, read_table
from kaido.tables.settings import Settings
from kaido.tables.storage import store
from kaido.tables.storage.database import Database


def latest(database: Database, most: int) -> list[TableSummary]:
    return [personal.summary(row, None) for row in database.run(store.latest_tables, most)]


def reissue(database: Database, settings: Settings, table_or_link: str, name: str) -> str:
    """A new private link for the seat of this name. The old one no longer holds it."""
    id = urlsplit(table_or_link.strip()).path.rpartition("/table/")[2].partition("/")[0].lower()
    while True:
        stored = database.run(store.load, id, 0, 0)
        assert stored is not None
        table = read_table(id, stored, settings)
        token = handovers.reissue(table, _seat_named(table, name))
        table.sheet.due = 0  # so that a running server looks, and tells its sockets
        update = table.unsaved()
        assert update is not None
        if database.run(store.save, update):
            return f"{settings.link(id)}#token={token}"


def _seat_named(table: Table, name: str) -> int:
    names = [seat.name for seat in table.sheet.seats]
    if seats := naming.seats_named(names, name):
        return seats[0]
    known = ", ".join(quoted(name) for name in names if name)
    raise NotFound(f"Nobody at that table is named {quoted(name)}. Its players: {known}.")
