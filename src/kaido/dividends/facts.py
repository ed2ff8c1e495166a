"""The facts that a rule may need beside the dividend and the price."""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from itertools import product
from numbers import Integral, Real
from typing import Any

from kaido.core.errors import HUGE, KaidoError, as_text, quoted
from kaido.dividends.table import Title

Facts = dict[str, Any]

# In the order in which a missing one is named.
NAMES = ("kind", "shares", "phase", "payout", "zone", "regions", "percent")
DEFAULTS = {"payout": "full", "zone": "plain"}
WORDS = {
    "kind": ("minor", "major", "regional", "small", "medium", "large"),
    "payout": ("full", "half", "three_quarters", "plus_200"),
    "zone": ("plain", "grey", "blue", "edge"),
}
_MEASURED_BY = {"ten_shares": "shares", "regions": "regions", "percent": "percent"}
MOST_COUNTED = 1_000  # each region is a step of the path


def whole_number(name: str, value: object, least: int = 0) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < least:
        raise KaidoError(f"`{name}` is a whole number from {least}, not {quoted(value)}.")
    most = MOST_COUNTED if name == "regions" else HUGE - 1
    if int(value) > most:
        raise KaidoError(f"`{name}` is at most {most:,}, not {quoted(value)}.")
    return int(value)


def checked(facts: Mapping[str, object]) -> Facts:
    """The facts that have a value, each in its one spelling."""
    for name in facts:
        if name not in NAMES:
            raise TypeError(f"There is no fact {quoted(name)}. The facts: {', '.join(NAMES)}.")
    return {name: _value(name, value) for name, value in facts.items() if value is not None}


def _value(name: str, value: object) -> object:
    if name in WORDS:
        value = "major" if (name, as_text(value)) == ("kind", "public") else value
        if not isinstance(value, str) or value not in WORDS[name]:
            raise KaidoError(f"`{name}` is one of {', '.join(WORDS[name])}, not {quoted(value)}.")
        return value
    if name == "phase":
        if isinstance(value, bool) or not isinstance(value, str | Integral):
            raise KaidoError(f"`phase` is the name of a phase, not {quoted(value)}.")
        return "".join(as_text(value).upper().split())
    if name == "percent":
        number: Any = value
        is_real = isinstance(value, Real) or (isinstance(value, Decimal) and value.is_finite())
        if isinstance(value, bool) or not is_real or not 0 <= number < HUGE:
            raise KaidoError(f"`percent` is a number from 0, not {quoted(value)}.")
        return value
    return whole_number(name, value, least=1 if name == "shares" else 0)


def read_by(title: Title) -> list[str]:
    """The names of the facts that this title's rule reads."""
    read = {name for case in title.cases for name in case.when}
    read.update(_MEASURED_BY.get(case.measure, "") for case in title.cases)
    return [name for name in NAMES if name in read]


def known_to(title: Title, facts: Facts) -> Facts:
    """The facts that this title reads, with defaults. A kind or phase not its own is left out."""
    own = {"kind": title.kinds, "phase": title.phases}
    read = read_by(title)
    return {
        name: value
        for name, value in (DEFAULTS | facts).items()
        if name in read and (name not in own or value in own[name])
    }


def values_to_try(title: Title, name: str, paid: int) -> list[Any]:
    """Values of a fact that between them give every answer that the fact can give."""
    named = [value for case in title.cases for value in case.when.get(name, [])]
    match name:
        case "kind":
            return list(title.kinds)
        case "phase":
            return list(title.phases)
        case "zone":
            return [*title.zones, DEFAULTS["zone"]]
        case "payout":
            return list(dict.fromkeys(named))
        case "shares":
            # With the last, ten shares' worth of the dividend is less than any price but 0.
            return [1, *named, 10 * paid + 11]
        case _:
            return [0, 100]


def completions(title: Title, facts: Facts, paid: int) -> Iterator[Facts]:
    """The facts, with those that are absent filled in every way that could matter."""
    absent = [name for name in read_by(title) if name not in facts]
    for values in product(*(values_to_try(title, name, paid) for name in absent)):
        yield facts | dict(zip(absent, values, strict=True))
