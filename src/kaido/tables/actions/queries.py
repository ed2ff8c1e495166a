"""Calls that may need a worker: moves that search, offers, hints, plans, and a board's questions.

The table is not locked while the worker works. A move's `number` is checked again afterwards.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from kaido.bots import LEVELS
from kaido.tables.actions import moves, past, proposals
from kaido.tables.model import plans
from kaido.tables.model.access import may_review, viewpoint
from kaido.tables.model.errors import Forbidden
from kaido.tables.model.schemas import Foretold, Hint, Plan, TableState
from kaido.tables.model.table import Table
from kaido.tables.runtime import jobs
from kaido.tables.runtime.service import TableService


class Place(NamedTuple):
    """The position shown: after `at` moves of the game (None for all), and then these."""

    at: int | None
    plan: list[str]


async def play(
    tables: TableService, id: str, player: str | None, number: int, texts: list[str]
) -> TableState:
    with suppress(moves.NeedsSearch):
        return await tables.act(id, player, moves.play, number, texts)
    spot = await tables.peek(id, lambda table: jobs.spot(id, table.at_number(number)))
    spelled = await tables.workers.run(jobs.spell_out, spot, texts)
    return await tables.act(id, player, moves.play, number, spelled)


async def offer(
    tables: TableService, id: str, player: str | None, number: int, move: str
) -> TableState:
    """Propose a sale. If a bot is the seller, the reply holds its answer."""

    def start(table: Table) -> tuple[jobs.Spot, str | None]:
        seller = proposals.seller_in(table, player, number, move)
        return jobs.spot(id, table.begun()), table.sheet.seats[seller].bot

    spot, level = await tables.read(id, start)
    if level and level not in LEVELS:  # a host's own bot has no way to weigh an offer
        level = "random"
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
    def start(table: Table) -> tuple[jobs.Spot, list[int]]:
        has_powers = moves.out_of_turn(table, player)
        history = table.at_number(number) if has_powers else moves.on_turn(table, player, number)
        return jobs.spot(id, history), table.sheet.held_by(player)

    return await tables.workers.run(jobs.foretell, *await tables.read(id, start))


async def plan(
    tables: TableService,
    id: str,
    player: str | None,
    at: int | None,
    steps: list[plans.Planned],
    since: int | None,
) -> Plan:
    """Try moves now, or from `at`. A plan that was kept `since` then is fitted to the game."""

    def start(table: Table) -> tuple[jobs.Spot, plans.Request, bool, int | None, list[str]]:
        history, spot = table.begun(), past.spot_at(table, at)
        seats = table.sheet.held_by(player) if at is None else []
        made = None
        if since is not None:
            own = (d for d in history.decisions if d.at >= since and d.seat in seats)
            made = [plans.Planned(history.moves[d.at], d.seat) for d in own]
        request = plans.Request(table.number, seats, steps, made)
        reviewing = at is not None and may_review(table, player)
        return spot, request, reviewing, viewpoint(table, player), past.last_changed(table, spot)

    spot, request, reviewing, seat, changed = await tables.read(id, start)
    tried = await tables.workers.run(jobs.try_out, spot, request, reviewing, seat)
    return tried if steps or at is None else {**tried, "changed": changed}


async def ask(
    tables: TableService,
    id: str,
    player: str | None,
    question: str,
    body: Mapping[str, Any],
    place: Place,
) -> Mapping[str, Any]:
    def start(table: Table) -> tuple[jobs.Spot, int | None]:
        return past.spot_at(table, place.at), viewpoint(table, player)

    spot, seat = await tables.read(id, start)
    return await tables.workers.run(jobs.answer, spot, seat, place.plan, question, body)
