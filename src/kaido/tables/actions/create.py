"""Making a table: afresh or from a position. And joining and deleting one."""

import asyncio
import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass

from kaido import games
from kaido.core.chance import secure_deal
from kaido.core.errors import BadSetup, quoted
from kaido.core.game import deal_of
from kaido.tables.actions import personal, seating
from kaido.tables.actions.advance import most_moves
from kaido.tables.model import naming, tokens
from kaido.tables.model.catalogue import bot_level
from kaido.tables.model.errors import Conflict, TooLarge, TooMany
from kaido.tables.model.schemas import Admission, Clock, Night, Pace, Seated
from kaido.tables.model.sheet import Seat, Sheet
from kaido.tables.model.table import Origin, Table
from kaido.tables.runtime import jobs
from kaido.tables.runtime.service import TableService
from kaido.tables.settings import Settings


@dataclass(frozen=True)
class TableRequest:
    """A table as its creator asks for it. A seat is a name and a bot's level, either or neither."""

    game: str
    options: Sequence[str]
    seats: Sequence[tuple[str | None, str | None]]
    name: str | None = None
    shuffle: bool = False
    pace: Pace = "live"
    clock: Clock | None = None
    night: Night | None = None
    hints: bool = True


async def create(tables: TableService, token: str | None, request: TableRequest) -> Admission:
    token = await valid_token(tables, token)
    table = requested_table(request, tables.players.of(token), tables.settings)
    return await store_table(tables, table, token)


def requested_table(request: TableRequest, creator: str, settings: Settings) -> Table:
    """A new table that is not yet stored, or `BadSetup`."""
    names = [name and naming.seat_name(name, settings.limits) for name, _ in request.seats]
    seats = []
    for index, (name, bot) in enumerate(request.seats):
        if name == "":
            raise BadSetup("A player's name cannot be empty. For an open seat, leave the name out.")
        if name and any(naming.same_name(other, name) for other in names[:index]):
            raise BadSetup(f"Two players are named {quoted(name)}.")
        if bot is None:
            seats.append(Seat(names[index], creator if name else None))
        else:
            names[index] = names[index] or naming.bot_name(names)
            seats.append(Seat(names[index], None, bot_level(bot, settings)))
    if request.night and request.night["start"] == request.night["end"]:
        raise BadSetup("The clocks' nightly pause must end at another hour than it starts.")
    if request.shuffle:
        secrets.SystemRandom().shuffle(seats)
    name = naming.table_name(request.name, settings.limits)
    sheet = Sheet(
        creator, tokens.new_token(), seats, name, request.pace, request.clock, request.night
    )
    sheet.hints = request.hints
    return new_table(request.game, request.options, sheet, settings)


def new_table(game: str, options: Sequence[str], sheet: Sheet, settings: Settings) -> Table:
    definition = games.definition(game)
    engine = naming.trial_start(definition, [seat.name for seat in sheet.seats], options)
    spelled = definition.setup(len(sheet.seats), options).options
    for seat in sheet.seats:
        seat.left = sheet.clock["seconds"] if sheet.clock else 0
    origin = Origin(definition.name, spelled, secure_deal(engine.decks()))
    return Table(tokens.new_table_id(), origin, sheet, settings)


async def play_on(
    tables: TableService, token: str | None, spot: jobs.Spot, seat: int, level: str, name: str
) -> Admission:
    """A table at this position, with bots in all seats but one. None of its moves may search."""
    token, level = await valid_token(tables, token), bot_level(level, tables.settings)
    player = tables.players.of(token)
    seats = [
        Seat(who, player) if index == seat else Seat(who, None, level)
        for index, who in enumerate(spot.setup.players)
    ]
    sheet = Sheet(player, tokens.new_token(), seats, name[: tables.settings.limits.name_length])
    table = new_table(spot.game, spot.setup.options, sheet, tables.settings)
    await asyncio.to_thread(begin_after, table, spot.moves)
    return await store_table(tables, table, token)


def begin_after(table: Table, moves: list[str]) -> None:
    if len(moves) > most_moves(table):
        raise TooLarge(
            f"That game has more than this server's limit of {most_moves(table):,} moves."
        )
    history = table.history = table.new_history([])
    history.begin(moves, time.time())
    # The cards that were drawn now lie on top, so that they come again after an undo.
    table.origin = Origin(table.origin.game, table.origin.options, deal_of(history.game))
    history.deal = table.origin.deal


async def join(
    tables: TableService, id: str, token: str | None, name: str, invitation: str
) -> Seated:
    token = await valid_token(tables, token)
    seat = await tables.change(id, seating.claim, tables.players.of(token), name, invitation)
    return {"seat": seat, "token": token}


async def delete(tables: TableService, id: str, player: str | None) -> None:
    def check(table: Table) -> None:
        table.creator(player)
        if table.history and table.sheet.status != "over" and table.sheet.rivals_of(player):
            raise Conflict("Other people are playing this game. End it by agreement first.")

    await tables.remove(id, check)


async def store_table(tables: TableService, table: Table, token: str) -> Admission:
    if all(seat.bot for seat in table.sheet.seats) and not tables.has_room_for_bots():
        most = tables.settings.limits.bot_tables
        raise TooMany(f"This server plays at most {most} tables of bots alone at a time.")
    await tables.add(table)
    return admission(table, token)


async def valid_token(tables: TableService, token: str | None) -> str:
    """The caller's token if this server gave it out, so that nobody can choose a weak one."""
    return await personal.first_known(tables, token) or tokens.new_token()


def admission(table: Table, token: str) -> Admission:
    return {"id": table.id, "token": token, "invitation": table.sheet.invitation}
