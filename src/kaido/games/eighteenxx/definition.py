"""The 18xx titles' entries in the catalogue."""

from functools import cache, partial

from kaido.core.definition import GameDefinition, Option
from kaido.core.engine import Engine, Setup
from kaido.dividends.house import borrowable_titles, borrowed_title
from kaido.games.eighteenxx.engine import new_engine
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
        standing_orders=True,
        questions=QUESTIONS,
        picture=picture,
    )
