"""Playing on from any position of a table, against bots, at a new one."""

from kaido.tables.actions import create, past
from kaido.tables.model.access import knows_all, reader, takes_advice
from kaido.tables.model.errors import Forbidden
from kaido.tables.model.schemas import Admission
from kaido.tables.model.table import Table
from kaido.tables.runtime import jobs
from kaido.tables.runtime.service import TableService


async def fork(
    tables: TableService, id: str, token: str | None, at: int, seat: int, bot: str, first: list[str]
) -> Admission:
    """The new table is dealt afresh, as is every secret so far that the caller may not know."""
    player = tables.players.of(token) if token else None

    def start(table: Table) -> tuple[jobs.Spot, bool, int | None]:
        spot = past.spot_at(table, at)
        table.seat(seat)
        if not takes_advice(table):
            raise Forbidden("Hints are off here, so bots play on from this game only once it ends.")
        knower = seat if seat in table.sheet.seats_of(player) else reader(table, player)
        return spot, knows_all(table, player), knower

    spot, all_known, knower = await tables.read(id, start)
    moves = await tables.workers.run(jobs.retold, spot, all_known, knower, first)
    name = f"On from move {len(spot.moves)}"
    return await create.play_on(tables, token, spot._replace(moves=moves), seat, bot, name)
