"""What a caller may know of a table's game."""

from kaido.tables.model.table import Table


def reader(table: Table, player: str | None) -> int | None:
    """The seat whose secrets this player's log tells. At a shared screen, that is nobody's."""
    seats = table.sheet.seats_of(player)
    return seats[0] if len(seats) == 1 else None


def viewpoint(table: Table, player: str | None) -> int | None:
    """The seat whose view this player gets. At a shared screen, that is the seat to move."""
    to_move = table.sheet.to_move
    return to_move if to_move in table.sheet.held_by(player) else reader(table, player)


def knows_all(table: Table, player: str | None) -> bool:
    """Whether no seat's secrets are kept from this player: the game is over, or all are theirs."""
    sheet, ids = table.sheet, table.sheet.identities(player)
    return sheet.status == "over" or all(seat.player in ids for seat in sheet.seats)


def may_download(table: Table, player: str | None) -> bool:
    if table.history is None:
        return False
    if knows_all(table, player):
        return True
    engine, seats = table.history.engine, table.sheet.seats_of(player)
    return not all(map(engine.hides_from, seats)) if seats else not engine.hides_from(None)


def takes_advice(table: Table) -> bool:
    """A review or a fork is advice too, so at a table without hints they wait for the end."""
    return table.sheet.hints or table.sheet.status == "over"


def may_review(table: Table, player: str | None) -> bool:
    return table.history is not None and takes_advice(table) and knows_all(table, player)
