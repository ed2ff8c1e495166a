"""Taking moves back, and restoring them.

One's own moves go back freely until a rival has moved or something hidden was shown. Beyond that
it leaves a trace, and takes the consent of the other people at the table; bots give theirs.
"""

import time
from bisect import bisect_left

from kaido.core.wording import counted
from kaido.tables.actions import standing_orders
from kaido.tables.model.errors import Conflict, Forbidden
from kaido.tables.model.history import Branch, Decision, History, Kind, shared_length
from kaido.tables.model.schemas import Step
from kaido.tables.model.table import Table

NEEDS_CONSENT = "That takes the other players' consent: propose it."


def _can_rewind(table: Table) -> bool:
    """A resignation is final, and so is the end of a game that had one."""
    sheet = table.sheet
    return sheet.status == "playing" or (
        sheet.status == "over" and not any(seat.resigned for seat in sheet.seats)
    )


def _last_decision(history: History, seats: list[int]) -> int | None:
    """The place among the decisions of these seats' latest. A `stop` is everyone's."""
    for place in reversed(range(len(history.decisions))):
        if (seat := history.decisions[place].seat) is None or seat in seats:
            return place
    return None


def turn_start(history: History, place: int) -> int:
    """The place of the first decision that the same seat made in the same turn."""
    decisions, last = history.decisions, history.decisions[place]
    start = place
    while place and decisions[place - 1].turn == last.turn:
        place -= 1
        if decisions[place].seat == last.seat:
            start = place
    return start


def _is_deep(history: History, seats: list[int], taken: list[Decision]) -> bool:
    return (
        history.game.is_over
        or history.engine.revelations() > taken[0].revelations
        or any(d.seat not in seats or d.seller not in (*seats, None) for d in taken)
    )


def _step(history: History, seats: list[int], has_rivals: bool, place: int | None) -> Step | None:
    if place is None:
        return None
    taken = history.decisions[place:]
    consent = has_rivals and _is_deep(history, seats, taken)
    return {"to": taken[0].at, "abandoned": None, "consent": consent}


def _restart_place(history: History, seats: list[int], place: int | None) -> int | None:
    """Where the turn of their latest decision began, if it is under way or not yet followed."""
    if place is None or history.game.is_over:
        return None
    last, to_move = history.decisions[place], history.game.to_move
    under_way = last.turn == history.engine.turn() and last.seat == to_move
    unanswered = to_move not in seats and place == len(history.decisions) - 1
    return turn_start(history, place) if under_way or unanswered else None


def offers(table: Table, player: str | None) -> tuple[Step | None, Step | None, Step | None]:
    """What undo, redo and restart would do for this player now."""
    history, seats = table.history, table.sheet.held_by(player)
    if history is None or not seats or not _can_rewind(table):
        return None, None, None
    has_rivals = bool(table.sheet.rivals_of(player))
    again: Step | None = None
    if history.redos:
        branch = history.redos[-1]
        alone = branch.change.kind == "undo" and branch.change.seat in seats
        consent = has_rivals and not alone
        again = {"to": branch.length, "abandoned": branch.change.number, "consent": consent}
    last = _last_decision(history, seats)
    first = _restart_place(history, seats, last)
    return _step(history, seats, has_rivals, last), again, _step(history, seats, has_rivals, first)


def rewindable(table: Table, player: str | None, number: int) -> History:
    table.seated(player)
    history = table.at_number(number)
    if not _can_rewind(table):
        raise Conflict("A game that ended after a resignation stays ended.")
    return history


def place_of(history: History, seats: list[int], to: int | None) -> int:
    """The first decision to take back: that which follows `to` moves, or these seats' last."""
    if to is None:
        place = _last_decision(history, seats)
    else:
        place = bisect_left(history.decisions, to, key=lambda decision: decision.at)
    if place is None or place == len(history.decisions):
        raise Conflict("There is nothing to take back.")
    return place


def undo(table: Table, player: str | None, number: int, to: int | None) -> None:
    history, seats = rewindable(table, player, number), table.sheet.held_by(player)
    taken = history.decisions[place_of(history, seats, to) :]
    seat = next((d.seat for d in taken if d.seat is not None and d.seat in seats), seats[0])
    if _is_deep(history, seats, taken):
        if table.sheet.rivals_of(player):
            raise Forbidden(NEEDS_CONSENT)
        table.announce(f"{table.name(seat)} takes back {counted(len(taken), 'move')}.", seat)
    go_back(table, taken[0].at, "undo", seat)


def restart(table: Table, player: str | None, number: int) -> None:
    history, seats = rewindable(table, player, number), table.sheet.held_by(player)
    place = _restart_place(history, seats, _last_decision(history, seats))
    if place is None:
        raise Conflict("You have made no move in this turn.")
    undo(table, player, number, history.decisions[place].at)


def redo(table: Table, player: str | None, number: int) -> None:
    history = rewindable(table, player, number)
    step = offers(table, player)[1]
    if step is None:
        raise Conflict("There is nothing to redo.")
    if step["consent"]:
        raise Forbidden(NEEDS_CONSENT)
    restore(table, history.redos[-1], table.sheet.held_by(player)[0])


def branch_of(history: History, number: int) -> Branch:
    branch = history.branch(number)
    if branch is None:
        raise Conflict("Those moves are not on offer to be restored.")
    return branch


def restore(table: Table, branch: Branch, seat: int) -> None:
    history = table.begun()
    standing_orders.before_rewind(table, shared_length(history.moves, branch.moves))
    history.restore(branch, seat, time.time())


def go_back(table: Table, to: int, kind: Kind, seat: int) -> None:
    history = table.begun()
    standing_orders.before_rewind(table, to)
    history.stand_after(history.moves[:to], kind, seat, time.time())
