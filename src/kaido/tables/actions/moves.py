"""Making a move."""

import time

from kaido.core.moves import Move, Stop
from kaido.core.rules import GAME_IS_OVER
from kaido.tables.actions import handovers
from kaido.tables.actions.advance import bot_to_move
from kaido.tables.model.errors import Conflict, Forbidden
from kaido.tables.model.history import History
from kaido.tables.model.table import Table


def on_turn(table: Table, player: str | None, number: int) -> History:
    """The game, if this player is to move in it at this number."""
    table.seated(player)
    history = table.at_number(number)
    _check_turn(table, player)
    return history


def _check_turn(table: Table, player: str | None) -> None:
    seat = table.begun().game.to_move
    if seat is None:
        raise Forbidden(GAME_IS_OVER.text)
    if seat not in table.sheet.held_by(player):
        raise Forbidden(f"It is {table.name(seat)}'s turn.")


def other_seller(table: Table, player: str | None, move: Move) -> int | None:
    """The seat that sells in this move, unless it is the player's own."""
    seller = table.begun().engine.seller(move)
    return None if seller is None or table.sheet.seats[seller].person == player else seller


def check_legal(history: History, move: Move) -> None:
    history.engine.copy().play(move)


def needs_search(table: Table, player: str | None, number: int, text: str) -> bool:
    engine = on_turn(table, player, number).engine
    return engine.searches(engine.parse(text))


def play(table: Table, player: str | None, number: int, moves: list[str]) -> None:
    """Moves that need nobody's consent, and no search."""
    history = on_turn(table, player, number)
    for text in moves:
        _check_turn(table, player)
        move = history.engine.parse(text)
        if isinstance(move, Stop):
            if len(table.sheet.held_by(player)) < len(table.sheet.seats):
                raise Forbidden("Ending the game takes everyone's consent: propose it.")
        elif (seller := other_seller(table, player, move)) is not None:
            check_legal(history, move)
            raise Forbidden(f"That purchase takes {table.name(seller)}'s consent: propose it.")
        history.play(move, time.time())
    handovers.refuse_by_playing(table, player)


def play_for_bot(table: Table, number: int, text: str) -> None:
    """A move that was thought out before an undo has an old number, and is dropped."""
    history = table.at_number(number)
    if not bot_to_move(table.sheet):
        raise Conflict("A person has taken the seat.")
    history.play(history.engine.parse(text), time.time())
