"""The dividend reference."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query
from pydantic import BaseModel, ConfigDict, Field

from kaido import games
from kaido.dividends import reference
from kaido.dividends.facts import MOST_COUNTED
from kaido.dividends.names import title_named, titles_like
from kaido.dividends.reference import MOST_MONEY
from kaido.server.bodies import Word

router = APIRouter(prefix="/dividends", tags=["dividends"])

Money = Annotated[int, Field(ge=0, le=MOST_MONEY)]


class Dividend(BaseModel):
    model_config = ConfigDict(extra="forbid")

    title: Word
    paid: Money
    price: Money
    kind: Literal["minor", "major", "regional", "small", "medium", "large"] | None = None
    shares: Annotated[int, Field(ge=1, le=MOST_COUNTED)] | None = None
    phase: Word | None = None
    payout: Literal["full", "half", "three_quarters", "plus_200"] | None = None
    zone: Literal["plain", "grey", "blue", "edge"] | None = None
    regions: Annotated[int, Field(ge=0, le=MOST_COUNTED)] | None = None
    percent: Annotated[float, Field(ge=0, allow_inf_nan=False)] | None = None


@router.get("")
def list_dividend_rules() -> reference.DividendCatalogue:
    return reference.catalogue(games.NAMES)


@router.get("/titles")
def find_dividend_titles(like: Word, exact: bool = False) -> list[str]:
    """The titles that this text names or is near, best first. With `exact`, only the first kind."""
    return [title.name for title in titles_like(like, exact)]


@router.get("/move")
def look_up_dividend(dividend: Annotated[Dividend, Query()]) -> reference.DividendAnswer:
    """A fact that is missing comes back as a question, not as an error."""
    facts = dividend.model_dump(exclude={"title", "paid", "price"})
    return reference.look_up(title_named(dividend.title), dividend.paid, dividend.price, facts)
