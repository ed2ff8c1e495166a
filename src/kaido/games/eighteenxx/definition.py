"""The 18xx titles' entries in the catalogue."""

from dataclasses import asdict
from functools import cache, partial

from kaido.core.definition import GameDefinition, Option, Order, StandingOrders
from kaido.core.engine import Engine, Setup
from kaido.core.moves import Move
from kaido.dividends.house import borrowable_titles, borrowed_title
from kaido.games.eighteenxx.engine import new_engine, state_in
from kaido.games.eighteenxx.stock import standing_orders as orders
from kaido.games.eighteenxx.titles import HOUSE_RULE, read_title, title_file
from kaido.games.eighteenxx.view.notebook import picture
from kaido.games.eighteenxx.view.questions import QUESTIONS

BORROWED_DIVIDENDS = Option(
    HOUSE_RULE,
    "Another title’s dividends",
    "A house rule: payouts move the price as in another 18xx title. It cannot be exported.",
    read_value=borrowed_title,
    values=borrowable_titles,
)


def start(name: str, setup: Setup) -> Engine:
    return new_engine(read_title(name, len(setup.players), setup.options), setup.players)


def _given(engine: Engine, seat: int, wish: Order) -> Order:
    return asdict(orders.given(state_in(engine), seat, orders.Order(**wish)))


def _in_words(order: Order) -> str:
    return orders.in_words(orders.Order(**order))


def _follow(
    engine: Engine, seat: int, order: Order, since: list[tuple[int, Move]]
) -> tuple[Order | None, Move | None, str]:
    outcome = orders.follow(state_in(engine), seat, orders.Order(**order), since)
    return None if outcome.order is None else asdict(outcome.order), outcome.move, outcome.reason


@cache
def title_definition(name: str) -> GameDefinition:
    data = title_file(name)
    counts = [int(count) for count in data["starting_cash"]]
    options = tuple(
        Option(
            row["name"],
            row["title"],
            row["text"],
            tuple(row.get("players", ())),
            tuple(row.get("excludes", ())),
        )
        for row in data["options"]
    )
    return GameDefinition(
        name=name,
        family="eighteenxx",
        title=data["title"],
        designer=data["designer"],
        blurb=data["blurb"],
        players=range(min(counts), max(counts) + 1),
        options=(*options, BORROWED_DIVIDENDS),
        start=partial(start, name),
        taken_names=tuple(row["id"] for row in data["corporations"]),
        unit=data["currency"],
        export_formats=("18xx.games",),
        standing_orders=StandingOrders(_given, _in_words, _follow),
        questions=QUESTIONS,
        picture=picture,
    )
