"""Applying a title's rule."""

from typing import NamedTuple

from kaido.dividends.facts import Facts, completions, values_to_try
from kaido.dividends.table import Case, Direction, Rung, Title


class Shift(NamedTuple):
    """Where the marker goes, without the reason."""

    steps: int
    direction: Direction
    then: Direction | None = None
    to_price: int | None = None
    covered: bool = True


STAYS = Shift(0, "none")
NOT_COVERED = Shift(0, "none", covered=False)


def case_for(title: Title, price: int, facts: Facts) -> Case | None:
    for case in title.cases:
        priced = price >= case.price_from and case.price_is in (None, price)
        if priced and all(facts[name] in values for name, values in case.when.items()):
            return case
    return None


def too_small(title: Title, paid: int, price: int) -> bool:
    """Whether the dividend is so small that another section of the list deals with it."""
    return title.covered_from is not None and not title.covered_from.reached(paid, price)


def rungs_reached(case: Case, paid: int, price: int, facts: Facts) -> list[Rung]:
    amount, unit = paid, price
    if case.measure == "ten_shares":
        amount, unit = 10 * paid, price * facts["shares"]
    elif case.measure == "percent":
        amount, unit = facts["percent"], 1
    return [rung for rung in case.ladder if rung.reached(amount, unit)]


def shift(title: Title, paid: int, price: int, facts: Facts) -> Shift:
    """The move, given every fact that the title reads."""
    case = case_for(title, price, facts)
    if case is None or paid == 0 or too_small(title, paid, price):
        return NOT_COVERED
    by_regions = case.measure == "regions"
    steps = facts["regions"] if by_regions else len(rungs_reached(case, paid, price, facts))
    return Shift(steps, case.direction, case.then, case.to_price) if steps else STAYS


def matters(title: Title, name: str, paid: int, price: int, facts: Facts) -> bool:
    """Whether this fact could change the move, whatever the absent ones turn out to be."""
    values = values_to_try(title, name, paid)
    return any(
        len({shift(title, paid, price, whole | {name: value}) for value in values}) > 1
        for whole in completions(title, facts, paid)
    )
