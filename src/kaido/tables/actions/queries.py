"""Calls that may need a worker: moves that search, offers, hints, plans, and a board's questions.

The table is not locked while the worker works. A move's `number` is checked again afterwards.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from kaido.tables.actions import moves, past, proposals
from kaido.tables.model.access import may_review, viewpoint
from kaido.tables.model.errors import Forbidden, Refused
from kaido.tables.model.schemas import Foretold, Hint, Plan, TableState
from kaido.tables.model.table import Table
from kaido.tables.runtime import jobs
from kaido.tables.runtime.service import TableService


class Place(NamedTuple):
    """The position shown: after `at` moves of the game (None for all), and then these."""

    at: int | None
    plan: list[str]


async def play(
    tables: TableService, id: str, player: str | None, number: int, move: str
) -> TableState:
    if await tables.peek(id, moves.needs_search, player, number, move):
        return await play_plan(tables, id, player, number, [move])
    return await tables.act(id, player, moves.play, number, [move])


async def play_plan(
    tables: TableService, id: str, player: str | None, number: int, plan: list[str]
) -> TableState:
    def start(table: Table) -> jobs.Spot:
        _check_plans(table)
        return jobs.spot(id, moves.on_turn(table, player, number))

    spelled = await tables.workers.run(jobs.spell_out, await tables.peek(id, start), plan)
    return await tables.act(id, player, moves.play, number, spelled)


async def offer(
    tables: TableService, id: str, player: str | None, number: int, move: str
) -> TableState:
    """Propose a sale. If a bot is the seller, the reply holds its answer."""

    def start(table: Table) -> tuple[jobs.Spot, str | None]:
        seller = proposals.seller_in(table, player, number, move)
        return jobs.spot(id, table.begun()), table.sheet.seats[seller].bot

    spot, level = await tables.read(id, start)
    agrees = await tables.workers.run(jobs.judge_sale, spot, level, move) if level else None
    return await tables.act(id, player, proposals.propose_sale, number, move, agrees)


async def hint(tables: TableService, id: str, player: str | None, number: int) -> Hint:
    def start(table: Table) -> jobs.Spot:
        if not table.sheet.hints:
            raise Forbidden("Hints are off at this table.")
        return jobs.spot(id, moves.on_turn(table, player, number))

    return await tables.workers.run(jobs.advise, await tables.read(id, start), number)


async def foretell(
    tables: TableService, id: str, player: str | None, number: int
) -> list[Foretold]:
    def start(table: Table) -> jobs.Spot:
        return jobs.spot(id, moves.on_turn(table, player, number))

    return await tables.workers.run(jobs.foretell, await tables.read(id, start))


async def plan(tables: TableService, id: str, player: str | None, place: Place) -> Plan:
    def start(table: Table) -> tuple[jobs.Spot, int, list[int], list[str]]:
        if place.at is None or not may_review(table, player):
            _check_plans(table)
        spot = past.spot_at(table, place.at)
        seats = table.sheet.held_by(player) if place.at is None else []
        return spot, table.number, seats, past.last_changed(table, spot)

    spot, number, seats, changed = await tables.read(id, start)
    tried = await tables.workers.run(jobs.try_out, spot, number, seats, place.plan)
    return tried if place.plan or place.at is None else {**tried, "changed": changed}


async def ask(
    tables: TableService,
    id: str,
    player: str | None,
    question: str,
    body: Mapping[str, Any],
    place: Place,
) -> Mapping[str, Any]:
    def start(table: Table) -> tuple[jobs.Spot, int | None]:
        if place.plan:
            _check_plans(table)
        return past.spot_at(table, place.at), viewpoint(table, player)

    spot, seat = await tables.read(id, start)
    return await tables.workers.run(jobs.answer, spot, seat, place.plan, question, body)


def _check_plans(table: Table) -> None:
    if table.definition.has_secrets:
        raise Refused(
            f"{table.definition.title} has hidden cards, so a turn cannot be tried out first."
        )
