"""`kaido.dividend_move`."""

from dataclasses import dataclass, field

from kaido.core.wording import listed
from kaido.dividends.errors import MissingFact
from kaido.dividends.facts import Facts, checked, completions, known_to, read_by, whole_number
from kaido.dividends.marker import Shift, matters, shift
from kaido.dividends.names import title_named
from kaido.dividends.table import Direction, Title
from kaido.dividends.wording import FACTS, why


@dataclass(frozen=True)
class DividendMove:
    """Where a dividend moves the marker, and why."""

    steps: int
    direction: Direction
    to_price: int | None  # the space that it jumps to, if it jumps
    covered: bool  # false when the list's section on dividends does not settle the question
    why: str
    notes: tuple[str, ...]
    _then: Direction | None = field(default=None, repr=False)

    @property
    def path(self) -> tuple[Direction, ...]:
        """The single moves, in order."""
        return (self.direction,) * self.steps + ((self._then,) if self._then else ())


def dividend_move(title: str, *, paid: int, price: int, **facts: object) -> DividendMove:
    """How paying `paid` in all moves a share priced at `price`, in this 18xx title.

    The facts are `kind`, `shares`, `phase`, `payout`, `zone`, `regions` and `percent`.
    `MissingFact` is raised only for one whose absence leaves this very answer open.
    """
    found = title_named(title)
    known = known_to(found, checked(facts))
    paid, price = whole_number("paid", paid), whole_number("price", price)
    moved = settled(found, paid, price, known)
    return DividendMove(
        steps=moved.steps,
        direction=moved.direction,
        to_price=moved.to_price,
        covered=moved.covered,
        why=why(found, paid, price, known, moved),
        notes=found.notes,
        _then=moved.then,
    )


def settled(title: Title, paid: int, price: int, facts: Facts) -> Shift:
    """The move that these facts leave no doubt of, or `MissingFact`."""
    for name in read_by(title):
        if name not in facts and matters(title, name, paid, price, facts):
            own = {"kind": title.kinds, "phase": title.phases}.get(name)
            values = f" ({listed(own, 'or')})" if own else ""
            raise MissingFact(
                f"In {title.name}, {paid} paid at a price of {price} depends on {FACTS[name]}: "
                f"give `{name}`{values}.",
                name,
            )
    return shift(title, paid, price, next(completions(title, facts, paid)))
