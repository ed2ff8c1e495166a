"""What follows by itself from any action: the start, standing orders, clocks and notices."""

import time

from kaido.core.game import prompt_of
from kaido.core.moves import STOP
from kaido.core.record import MOST_MOVES
from kaido.tables.actions import clock, handovers, standing_orders
from kaido.tables.model.errors import TooMany
from kaido.tables.model.history import History
from kaido.tables.model.schemas import Status
from kaido.tables.model.sheet import Sheet
from kaido.tables.model.table import Table
from kaido.tables.storage.rows import Update

STAND_IN = "strong"
BOT_LEASE_SECONDS = 15  # after which any process may take over a bot's move


def bot_to_move(sheet: Sheet) -> str | None:
    """The level of the bot that should move now, if one should."""
    if sheet.to_move is None:
        return None
    seat = sheet.seats[sheet.to_move]
    if seat.bot:
        return None if sheet.proposals else seat.bot  # its move would make a proposal lapse
    return STAND_IN if seat.out_of_time else None


def apply_deadlines(table: Table) -> None:
    handovers.complete_due(table)
    clock.check_time(table)


def advance(table: Table) -> None:
    sheet = table.sheet
    vacant = [index for index, seat in enumerate(sheet.seats) if seat.is_open]
    if table.history is None and not vacant:
        table.history = table.new_history([])
        table.history.begin(None, time.time())
    history = table.history
    status: Status = "open"
    if history and not vacant and not history.game.is_over:
        standing_orders.carry_out(table)
        _stop_if_endless(table, history)
        status = "playing"
    if history and history.game.is_over:
        status = "over"
        sheet.handovers = []
        for seat in sheet.seats:
            seat.order = None
    to_move = history.game.to_move if history and status == "playing" else None
    sheet.prompt = (
        prompt_of(history.game) if history and status != "open" else _waiting(table, vacant)
    )
    ranks = history.game.ranks() if history and status == "over" else []
    sheet.winners = [seat for seat, rank in enumerate(ranks) if rank == 1]
    for index, at in history.resignations.items() if history else ():
        sheet.seats[index].resigned_at = at
    _send_notices(table, status, to_move)
    clock.pass_move(table, to_move)
    sheet.status = status
    table.drop_proposals("the game has moved on", keep=table.open_proposals())
    sheet.due = _next_due(table)


def most_moves(table: Table) -> int:
    return min(table.settings.limits.game_moves, MOST_MOVES)


def check_growth(table: Table, update: Update | None) -> None:
    """Taking moves back adds rows and no moves, so the limit on those would never end it."""
    most = 3 * most_moves(table)
    kinds = {change.kind for change in update.changes} if update else set()
    if table.number > most and kinds & {"undo", "agreed undo", "restore"}:
        raise TooMany(f"After {most:,} moves and undos, a table here takes no more back.")


def _waiting(table: Table, vacant: list[int]) -> str:
    if all(table.sheet.seats[seat].name for seat in vacant):
        return f"Waiting for {table.names(vacant)} to join"
    return f"Waiting for {len(vacant)} more player{'s' if len(vacant) > 1 else ''}"


def _stop_if_endless(table: Table, history: History) -> None:
    cap = table.settings.limits.bot_rounds
    cap = min(cap, table.definition.round_cap or cap)
    most = most_moves(table)
    if history.game.is_over:
        return
    if not table.sheet.people() and history.engine.round() > cap:
        why = f"bots alone play at most {cap} round{'s' if cap > 1 else ''}"
    elif len(history.moves) >= most - 10:  # with room for a last move's draws
        why = f"a game has at most {most:,} moves here"
    else:
        return
    history.play(STOP, time.time())
    table.announce(f"The game is stopped: {why}.")


def _send_notices(table: Table, status: Status, to_move: int | None) -> None:
    """Only where people wait for each other; nobody is told of a bot's reply to their own move."""
    sheet = table.sheet
    if len(sheet.participants()) < 2:
        return
    everyone = list(range(len(sheet.seats)))
    if status == "over" and sheet.status != "over":
        table.notify(everyone, f"The game is over. {sheet.prompt}")
    elif status == "playing" and sheet.status == "open":
        if not sheet.is_waiting_for_players():
            table.notify(everyone, f"Every seat is taken, and play begins. {sheet.prompt}")
    elif to_move is not None and (person := sheet.seats[to_move].person):
        before = None if sheet.to_move is None else sheet.seats[sheet.to_move].person
        if person != before:
            table.notify([to_move], f"It is {table.name(to_move)}'s turn. {sheet.prompt}")


def _next_due(table: Table) -> float | None:
    sheet = table.sheet
    moments = [handover.due for handover in sheet.handovers]
    if bot_to_move(sheet):
        moments.append(table.now + BOT_LEASE_SECONDS)
    elif (deadline := clock.deadline(table)) is not None:
        moments.append(deadline)
    return min(moments, default=None)
