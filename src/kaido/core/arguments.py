"""The public calls' arguments, checked so that plain and compiled code refuse them alike."""

from numbers import Integral

from kaido.core.errors import BadSetup, KaidoError, quoted


def as_int(value: object) -> int | None:
    """A whole number of any kind, such as NumPy's, as Python's own."""
    if isinstance(value, int):
        return value
    return int(value) if isinstance(value, Integral) else None


def checked_seed(seed: object) -> int:
    found = as_int(seed)
    if found is None:
        raise BadSetup(f"A seed is a whole number, not {quoted(seed)}.")
    return found


def checked_seat(seat: object, players: int) -> int | None:
    if seat is None:
        return None
    found = as_int(seat)
    if found is None or not 0 <= found < players:
        raise KaidoError(f"A seat is 0 to {players - 1}, or None, not {quoted(seat)}.")
    return found
