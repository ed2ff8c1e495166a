"""Gathering a player's finished tables and pads."""

import asyncio
import json
from contextlib import suppress

from kaido.core.moves import STOP
from kaido.review.schemas import Review
from kaido.tables.model.errors import NotFound, Unavailable
from kaido.tables.model.results import GameResult, Results, summed_up
from kaido.tables.model.sheet import read_sheet
from kaido.tables.model.table import Table
from kaido.tables.pads.schemas import PadStandings
from kaido.tables.runtime.service import TableService
from kaido.tables.storage import results, reviews
from kaido.tables.storage.results import FinishedTable, Outcome


async def results_of(tables: TableService, player: str | None, name: str | None) -> Results:
    if player is None:
        return summed_up([], name)
    finished = []
    for row in await tables.database.read(results.finished_tables, player):
        with suppress(NotFound):  # deleted meanwhile
            if outcome := await _outcome(tables, row):
                finished.append((row, outcome))
    pads = await tables.database.read(results.pad_summaries, player)

    def gathered() -> Results:
        found = [_of_table(row, outcome, player) for row, outcome in finished]
        return summed_up([*found, *filter(None, (_of_pad(*pad) for pad in pads))], name)

    return await asyncio.to_thread(gathered)


async def _outcome(tables: TableService, row: FinishedTable) -> Outcome | None:
    outcome = row.outcome or await tables.read(row.id, _replayed, row.number)
    if outcome and row.is_reviewed and outcome.losses is None:
        kept = await tables.database.read(reviews.load, row.id, row.number)
        if kept:
            review: Review = json.loads(kept.review)
            losses = [seat["loss"] if seat["decisions"] else None for seat in review["verdicts"]]
            outcome = outcome._replace(losses=losses)
    if outcome and outcome != row.outcome:
        with suppress(Unavailable):  # it only spares work
            await tables.database.write_together(results.keep, row, outcome)
    return outcome


def _replayed(table: Table, number: int) -> Outcome | None:
    """None if the end has just been taken back."""
    history = table.begun()
    if table.number != number:
        return None
    stopped = history.moves[-1:] == [str(STOP)]
    return Outcome(history.game.scores(), history.game.ranks(), history.changes[-1].time, stopped)


def _of_table(row: FinishedTable, outcome: Outcome, player: str) -> GameResult:
    sheet = read_sheet(row.sheet)
    own = sheet.seats_of(player)
    return {
        "id": row.id,
        "kind": "table",
        "game": row.game,
        "name": sheet.name,
        "finished": outcome.finished,
        "stopped": outcome.stopped,
        "players": [seat.name or "" for seat in sheet.seats],
        "bots": [None if seat.resigned else seat.bot for seat in sheet.seats],
        "scores": outcome.scores,
        "ranks": outcome.ranks,
        "seat": own[0] if len(own) == 1 else None,
        "is_shared": len(own) > 1,
        "clear_losses": outcome.losses,
    }


def _of_pad(id: str, name: str | None, summary: str, updated: float) -> GameResult | None:
    standings: PadStandings = json.loads(summary)
    if not standings["is_over"]:
        return None
    return {
        "id": id,
        "kind": "pad",
        "game": standings["game"],
        "name": name,
        "finished": updated,
        "stopped": False,
        "players": standings["players"],
        "bots": [None] * len(standings["players"]),
        "scores": standings["totals"],
        "ranks": standings["ranks"],
        "seat": None,
        "is_shared": True,
        "clear_losses": None,
    }
