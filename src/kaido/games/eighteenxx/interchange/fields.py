"""The values of an unchecked file. Each reader gives its type, or raises `BadRecord`."""

from typing import Any, Final

from kaido.core.errors import HUGE, BadRecord, quoted

Fields = dict[Any, object]
MOST_DIGITS: Final = 18


def wrong(name: str, value: object, wanted: str) -> BadRecord:
    if value is None:
        return BadRecord(f'It has no "{name}".')
    return BadRecord(f'Its "{name}" should be {wanted}, not {quoted(value)}.')


def text(fields: Fields, name: str) -> str:
    value = fields.get(name)
    if not isinstance(value, str):
        raise wrong(name, value, "text")
    return value


def word(fields: Fields, name: str) -> str:
    """An id, in capitals like all of a title's."""
    return text(fields, name).strip().upper()


def whole(value: object) -> int:
    """A whole number, however a program has saved it: 60, 60.0 or "60". Otherwise -1."""
    if isinstance(value, int):
        return value if not isinstance(value, bool) and 0 <= value < HUGE else -1
    if isinstance(value, float):
        return whole(int(value)) if value.is_integer() else -1
    if isinstance(value, str):
        digits = value.strip()
        if digits.isascii() and digits.isdigit() and len(digits) <= MOST_DIGITS:
            return int(digits)
    return -1


def number(fields: Fields, name: str) -> int:
    found = whole(fields.get(name))
    if found < 0:
        raise wrong(name, fields.get(name), "a whole number")
    return found


def items(fields: Fields, name: str) -> list[object]:
    value = fields.get(name)
    if not isinstance(value, list):
        raise wrong(name, value, "a list")
    return value


def as_fields(value: object, what: str) -> Fields:
    if not isinstance(value, dict):
        raise BadRecord(f"{what} should be an object, not {quoted(value)}.")
    return value


def numbered(value: object, sign: str, example: str) -> tuple[str, int]:
    """A piece's name and the number of its copy, from text such as `57-0`."""
    if isinstance(value, str):
        name, _, digits = value.rpartition(sign)
        copy = whole(digits)
        if name and copy >= 0:
            return name.strip().upper(), copy
    raise BadRecord(f"{quoted(value)} should be a name and a number, like {example}.")
