"""Yokohama's final scoring, from what lies on the table."""

from collections import Counter
from collections.abc import Mapping

from kaido.core.definition import GameDefinition
from kaido.core.engine import Setup
from kaido.games.yokohama import scoring
from kaido.games.yokohama.components import (
    CHURCH_SPACES,
    COUNTRIES,
    CUSTOMS_SPACES,
    ORDERS,
    TECHNOLOGIES,
    TOWNS,
    Space,
)
from kaido.pads import fields
from kaido.pads.errors import BadPad
from kaido.pads.results import Result

BOARDS = {"church": CHURCH_SPACES, "customs": CUSTOMS_SPACES}
LEFTOVERS = ("agents", "imports", "yen", "goods")
PRODUCTIONS = Counter(card.production for card in TECHNOLOGIES.values() for _ in range(card.copies))
_AGENTS = sum(country.agents for country in COUNTRIES.values())
_ICONS = Counter(order.country.id for order in ORDERS.values()) + Counter(
    card.country.id for card in TECHNOLOGIES.values() for _ in range(card.copies)
)
_COUNTRIES = fields.spellings(
    COUNTRIES,
    **{word: c.id for c in COUNTRIES.values() for word in (c.name, c.adjective)},
    uk="gb",
    britain="gb",
    usa="us",
    america="us",
    holland="nl",
)

PAD_FIELDS: Mapping[str, str] = {}
PLAYER_FIELDS: Mapping[str, str] = (
    fields.spellings(
        ["points", *BOARDS, "technologies", "countries", *LEFTOVERS],
        track="points",
        vp="points",
        technology="technologies",
        foreign_agents="agents",
    )
    | _COUNTRIES
)


def read(
    definition: GameDefinition,
    setup: Setup,
    pad: Mapping[str, object],
    entries: list[dict[str, object]],
) -> Result:
    names = setup.players
    tallies = [_tally(name, entry) for name, entry in zip(names, entries, strict=True)]
    _check_pieces(tallies)
    _check_board("church", CHURCH_SPACES, names, [tally.church for tally in tallies])
    _check_board("customs", CUSTOMS_SPACES, names, [tally.customs for tally in tallies])
    scores = scoring.final_scores(tallies, scoring.PASSIVE_DUMMY in setup.options)
    ranks = scoring.ranks_of([score["total"] for score in scores])
    return Result(names, scoring.CATEGORIES, scores, ranks)


def _tally(name: str, entry: Mapping[str, object]) -> scoring.Tally:
    def count(field: str, most: int = fields.LARGEST) -> int:
        return fields.number(entry.get(field), f"{name}'s {field}", most)

    icons = fields.gathered(entry, "countries", _COUNTRIES, f"{name}'s countries")
    return scoring.Tally(
        points=count("points"),
        church=fields.numbers(entry.get("church"), f"{name}'s church"),
        customs=fields.numbers(entry.get("customs"), f"{name}'s customs"),
        technologies=_technologies(entry.get("technologies"), f"{name}'s technologies"),
        countries={
            id: fields.number(value, f"{name}'s icons of {COUNTRIES[id].name}", _ICONS[id])
            for id, value in icons.items()
        },
        agents=count("agents", _AGENTS),
        imports=count("imports"),
        yen=count("yen"),
        goods=count("goods"),
    )


def _technologies(value: object, what: str) -> list[int]:
    productions = fields.numbers(value, what)
    for production in productions:
        if production not in PRODUCTIONS:
            known = ", ".join(map(str, sorted(PRODUCTIONS)))
            raise BadPad(f"{what}: no card has production {production}. List each card's: {known}.")
    return productions


def _check_pieces(tallies: list[scoring.Tally]) -> None:
    """All the players together hold no more than the box does."""
    fields.within_the_box(sum(tally.agents for tally in tallies), "foreign agents", _AGENTS)
    for id, country in COUNTRIES.items():
        icons = sum(tally.countries.get(id, 0) for tally in tallies)
        fields.within_the_box(icons, f"{country.adjective} icons", _ICONS[id])
    for production, most in PRODUCTIONS.items():
        cards = sum(tally.technologies.count(production) for tally in tallies)
        fields.within_the_box(cards, f"technologies of production {production}", most)


def _check_board(
    board: str, spaces: list[Space], names: tuple[str, ...], held: list[list[int]]
) -> None:
    first, last = spaces[0].number, spaces[-1].number
    dummys = [space.number for space in spaces if space.dummy and TOWNS[len(names)].dummy]
    holders: dict[int, str] = {}
    for name, numbers in zip(names, held, strict=True):
        for number in numbers:
            space = f"{board} space {number}"
            if not first <= number <= last:
                raise BadPad(f"{name} is on {space}, but the spaces run from {first} to {last}.")
            if number in dummys:
                raise BadPad(f"{name} is on {space}, which with 2 players is the dummy's.")
            if number in holders:
                who = (
                    f"{name} is twice"
                    if holders[number] == name
                    else f"{holders[number]} and {name} are both"
                )
                raise BadPad(f"{who} on {space}, which holds one assistant.")
            holders[number] = name
