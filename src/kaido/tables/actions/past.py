"""What the state leaves out: components, the older log, earlier positions and downloads."""

from bisect import bisect_left
from collections.abc import Mapping
from typing import Any, Literal

from kaido.tables.model.access import may_download, reader
from kaido.tables.model.boards import marks
from kaido.tables.model.errors import Forbidden, NotFound
from kaido.tables.model.schemas import ChartPoint, LogLine, Position
from kaido.tables.model.table import Table
from kaido.tables.model.view import entries_after, log_lines
from kaido.tables.runtime import jobs
from kaido.tables.runtime.service import TableService


def components(table: Table) -> Mapping[str, Any]:
    return table.begun().engine.components()


def log(table: Table, player: str | None, before: int | None, most: int) -> list[LogLine]:
    return log_lines(table.history, reader(table, player), before, most) if table.history else []


def spot_at(table: Table, at: int | None) -> jobs.Spot:
    """The position after `at` moves and the draws that follow them."""
    history = table.begun()
    if at is None:
        return jobs.spot(table.id, history)
    if at > len(history.moves):
        raise NotFound(f"The game has only {len(history.moves)} moves.")
    place = bisect_left(history.decisions, at, key=lambda decision: decision.at)
    at = history.decisions[place].at if place < len(history.decisions) else None
    # Under a name of its own, so that looking back does not cost the worker its latest position.
    return jobs.spot(f"{table.id} earlier", history, at)


def last_changed(table: Table, spot: jobs.Spot) -> list[str]:
    """The marks of the decision that led to a position of the table's game, and of its draws."""
    history, count = table.begun(), len(spot.moves)
    since = max((d.at for d in history.decisions if d.at < count), default=count)
    return marks(entry for entry in entries_after(history, since) if entry.at <= count)


async def position(tables: TableService, id: str, player: str | None, at: int) -> Position:
    def find(table: Table) -> tuple[jobs.Spot, int | None, list[str]]:
        spot = spot_at(table, at)
        return spot, reader(table, player), last_changed(table, spot)

    spot, seat, changed = await tables.read(id, find)
    return await tables.workers.run(jobs.look_back, spot, seat, changed)


async def chart(tables: TableService, id: str) -> list[ChartPoint]:
    return await tables.workers.run(jobs.chart, await tables.read(id, spot_at, None))


async def record(
    tables: TableService, id: str, player: str | None, format: Literal["kaido", "18xx.games"]
) -> Mapping[str, Any]:
    def allowed(table: Table) -> tuple[jobs.Spot, Mapping[str, Any]]:
        history = table.begun()
        if not may_download(table, player):
            raise Forbidden("Until the game is over, its record holds what you may not know.")
        return jobs.spot(id, history), history.game.record()

    spot, own = await tables.read(id, allowed)
    return own if format == "kaido" else await tables.workers.run(jobs.export, spot)
