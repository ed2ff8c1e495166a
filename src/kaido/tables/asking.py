"""Calls that may need a worker: moves that search, offers, hints, plans, and a board's questions.

The table is not locked while the worker works. A move's `number` is checked again afterwards.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from kaido import games
from kaido.tables import jobs, moving, past, proposals
from kaido.tables.access import may_review, viewpoint
from kaido.tables.errors import Forbidden, Refused
from kaido.tables.hall import Hall
from kaido.tables.shapes import Foretold, Hint, Plan, TableState
from kaido.tables.table import Table


class Place(NamedTuple):
    """The position shown: after `at` moves of the game (None for all), and then these."""

    at: int | None
    plan: list[str]


async def play(hall: Hall, id: str, player: str | None, number: int, move: str) -> TableState:
    if await hall.peek(id, moving.needs_search, player, number, move):
        return await play_plan(hall, id, player, number, [move])
    return await hall.act(id, player, moving.play, number, [move])


async def play_plan(
    hall: Hall, id: str, player: str | None, number: int, moves: list[str]
) -> TableState:
    def start(table: Table) -> jobs.Spot:
        _check_plans(table)
        return jobs.spot(id, moving.on_turn(table, player, number))

    spelled = await hall.workers.run(jobs.spell_out, await hall.peek(id, start), moves)
    return await hall.act(id, player, moving.play, number, spelled)


async def offer(hall: Hall, id: str, player: str | None, number: int, move: str) -> TableState:
    """Propose a sale. If a bot is the seller, the reply holds its answer."""

    def start(table: Table) -> tuple[jobs.Spot, str | None]:
        seller = proposals.seller_in(table, player, number, move)
        return jobs.spot(id, table.begun()), table.sheet.seats[seller].bot

    spot, level = await hall.read(id, start)
    agrees = await hall.workers.run(jobs.judge_sale, spot, level, move) if level else None
    return await hall.act(id, player, proposals.propose_sale, number, move, agrees)


async def hint(hall: Hall, id: str, player: str | None, number: int) -> Hint:
    def start(table: Table) -> jobs.Spot:
        if not table.sheet.hints:
            raise Forbidden("Hints are off at this table.")
        return jobs.spot(id, moving.on_turn(table, player, number))

    return await hall.workers.run(jobs.advise, await hall.read(id, start), number)


async def foretell(hall: Hall, id: str, player: str | None, number: int) -> list[Foretold]:
    def start(table: Table) -> jobs.Spot:
        return jobs.spot(id, moving.on_turn(table, player, number))

    return await hall.workers.run(jobs.foretell, await hall.read(id, start))


async def plan(hall: Hall, id: str, player: str | None, place: Place) -> Plan:
    def start(table: Table) -> tuple[jobs.Spot, int, list[int], list[str]]:
        if place.at is None or not may_review(table, player):
            _check_plans(table)
        spot = past.spot_at(table, place.at)
        seats = table.sheet.held_by(player) if place.at is None else []
        return spot, table.number, seats, past.last_changed(table, spot)

    spot, number, seats, changed = await hall.read(id, start)
    tried = await hall.workers.run(jobs.try_out, spot, number, seats, place.plan)
    return tried if place.plan or place.at is None else {**tried, "changed": changed}


async def ask(
    hall: Hall, id: str, player: str | None, question: str, body: Mapping[str, Any], place: Place
) -> Mapping[str, Any]:
    def start(table: Table) -> tuple[jobs.Spot, int | None]:
        if place.plan:
            _check_plans(table)
        return past.spot_at(table, place.at), viewpoint(table, player)

    spot, seat = await hall.read(id, start)
    return await hall.workers.run(jobs.answer, spot, seat, place.plan, question, body)


def _check_plans(table: Table) -> None:
    if table.box.name not in games.RAILWAYS:
        raise Refused(f"{table.box.title} has hidden cards, so a turn cannot be tried out first.")
