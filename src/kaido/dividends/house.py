"""Playing one title with another's dividend rule."""

from functools import lru_cache

from kaido.core.errors import BadSetup
from kaido.core.wording import listed
from kaido.dividends.errors import UnknownTitle
from kaido.dividends.facts import completions, known_to, read_by
from kaido.dividends.marker import case_for
from kaido.dividends.move import DividendMove, dividend_move
from kaido.dividends.names import title_named
from kaido.dividends.table import Title, titles
from kaido.dividends.wording import FACTS

TEN_SHARE_MAJOR = {"kind": "major", "shares": 10, "payout": "full"}


def why_not_borrow(title: Title) -> str | None:
    """Why this title's rule cannot be applied to a ten-share major that pays in full."""
    if not title.cases:
        return f"{title.name} has no dividend rule to borrow: {title.instead}."
    facts = known_to(title, TEN_SHARE_MAJOR)
    cases = {case_for(title, 0, whole) for whole in completions(title, facts, 1)}
    absent = [name for name in read_by(title) if name not in facts]
    if len(cases) == 1:
        absent = [name for name in absent if any(case and case.measure == name for case in cases)]
    if not absent:
        return None
    own = title.kinds or title.phases
    values = f" ({listed(own, 'or')})" if own else ""
    return (
        f"The dividend rule of {title.name} depends on {FACTS[absent[0]]}{values}, "
        "and a house rule knows only that a ten-share major pays in full."
    )


def borrowable_titles() -> list[str]:
    return [title.name for title in titles() if why_not_borrow(title) is None]


def borrowed_title(text: str) -> str:
    """The one spelling of a title whose rule can be borrowed, or `BadSetup` with the reason."""
    if not text.strip():
        raise BadSetup("The option dividends names a title, as in dividends:1846.")
    try:
        title = title_named(text)
    except UnknownTitle as error:
        raise BadSetup(str(error)) from error
    if reason := why_not_borrow(title):
        raise BadSetup(reason)
    return title.name


def is_plain(title: str) -> bool:
    """Whether any payout moves the marker one cell to the right, so that nobody need ask."""
    return title_named(title).family == "plain"


@lru_cache(maxsize=16_384)  # a bot's search asks about the same few payouts again and again
def borrowed_move(title: str, paid: int, price: int) -> DividendMove:
    """The move under a borrowed rule. Where it is not covered, the game's own rule applies."""
    return dividend_move(title, paid=paid, price=price, **TEN_SHARE_MAJOR)
