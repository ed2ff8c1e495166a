"""Making a move."""

import time

from kaido.core.errors import KaidoError
from kaido.core.moves import Move, Stop
from kaido.core.rules import GAME_IS_OVER
from kaido.tables.actions import handovers, seating
from kaido.tables.actions.advance import bot_to_move
from kaido.tables.model.errors import Conflict, Forbidden, Refused
from kaido.tables.model.history import History
from kaido.tables.model.table import Table


class NeedsSearch(KaidoError):
    """A move such as a bare `run`, which a worker must spell out before the table plays it."""


def on_turn(table: Table, player: str | None, number: int) -> History:
    """The game, if this player is to move in it at this number."""
    seats = table.seated(player)
    history = table.at_number(number)
    if history.game.to_move not in seats:
        raise _not_your_turn(table)
    return history


def _not_your_turn(table: Table) -> Forbidden:
    seat = table.begun().game.to_move
    return Forbidden(GAME_IS_OVER.text if seat is None else f"It is {table.name(seat)}'s turn.")


def out_of_turn(table: Table, player: str | None) -> list[Move]:
    """The powers that this player's seats may use while another seat decides."""
    sheet = table.sheet
    if sheet.to_move is None:
        return []
    engine, seats = table.begun().engine, sheet.held_by(player)
    return [move for seat in seats if seat != sheet.to_move for move in engine.out_of_turn(seat)]


def other_seller(table: Table, player: str | None, move: Move) -> int | None:
    """The seat that sells in this move, unless it is the player's own."""
    seller = table.begun().engine.seller(move)
    return None if seller in table.sheet.held_by(player) else seller


def check_legal(history: History, move: Move) -> None:
    history.engine.copy().play(move)


def play(table: Table, player: str | None, number: int, moves: list[str]) -> None:
    """Moves that need nobody's consent: all of them, or none."""
    seats = table.seated(player)
    history = table.at_number(number)
    revealed = history.engine.revelations()
    for text in moves:
        if history.engine.revelations() > revealed:
            # Refused before it is judged, or a refusal would tell of a card that stays undrawn.
            raise Refused("Moves that are played together end with the first that shows a card.")
        history.play(_allowed(table, player, seats, text), time.time())
    handovers.refuse_by_playing(table, player)
    seating.arrive(table, player)


def _allowed(table: Table, player: str | None, seats: list[int], text: str) -> Move:
    history = table.begun()
    engine = history.engine
    on_turn = history.game.to_move in seats
    if history.game.is_over or not (on_turn or any(map(engine.out_of_turn, seats))):
        raise _not_your_turn(table)
    move = engine.parse(text)
    mover = engine.mover(move)
    if mover not in seats:
        theirs = Forbidden(f"Only {table.name(mover)} may make that move.")
        raise theirs if on_turn else _not_your_turn(table)
    if isinstance(move, Stop) and len(seats) < len(table.sheet.seats):
        raise Forbidden("Ending the game takes everyone's consent: propose it.")
    if (seller := other_seller(table, player, move)) is not None:
        check_legal(history, move)
        raise Forbidden(f"That purchase takes {table.name(seller)}'s consent: propose it.")
    if engine.searches(move):
        raise NeedsSearch
    return move


def play_for_bot(table: Table, number: int, text: str) -> None:
    """A move that was thought out before an undo has an old number, and is dropped."""
    history = table.at_number(number)
    if not bot_to_move(table.sheet):
        raise Conflict("No bot is to move now.")
    history.play(history.engine.parse(text), time.time())
