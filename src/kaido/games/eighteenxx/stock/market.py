"""The market: how a marker moves, and the operating order that the markers give."""

from kaido.games.eighteenxx.state import Corporation, State
from kaido.games.eighteenxx.title import Cell, Title


def above(title: Title, cell: Cell) -> Cell:
    return _cell_at(title, cell.row - 1, cell.column) or cell


def below(title: Title, cell: Cell, rows: int = 1) -> Cell:
    for _ in range(rows):
        cell = _cell_at(title, cell.row + 1, cell.column) or cell
    return cell


def right_of(title: Title, cell: Cell) -> Cell:
    return _cell_at(title, cell.row, cell.column + 1) or above(title, cell)


def left_of(title: Title, cell: Cell) -> Cell:
    return _cell_at(title, cell.row, cell.column - 1) or below(title, cell)


def _cell_at(title: Title, row: int, column: int) -> Cell | None:
    if 0 <= row < len(title.market) and 0 <= column < len(title.market[row]):
        return title.market[row][column]
    return None


def place_marker(state: State, corporation: Corporation, cell: Cell) -> None:
    """Put the marker under those already in the cell."""
    state.arrivals += 1
    corporation.cell = cell
    corporation.arrival = state.arrivals
    if cell.ends_game:
        state.top_price_reached = True


def move_marker(state: State, corporation: Corporation, cell: Cell) -> None:
    """A marker that cannot move keeps its place in the stack."""
    if cell is not corporation.cell:
        place_marker(state, corporation, cell)


def operates_before(one: Corporation, other: Corporation) -> bool:
    if one.cell is other.cell:
        return one.arrival < other.arrival
    if one.cell.price != other.cell.price:
        return one.cell.price > other.cell.price
    if one.cell.column != other.cell.column:
        return one.cell.column > other.cell.column
    return one.cell.row < other.cell.row


def operating_order(state: State) -> list[Corporation]:
    """The floated corporations, as their markers now stand."""
    order: list[Corporation] = []
    for corporation in state.corporations:
        if corporation.floated:
            place = len(order)
            while place and operates_before(corporation, order[place - 1]):
                place -= 1
            order.insert(place, corporation)
    return order
