"""The final scoring. It needs only a tally for each player, so a score pad can use it too."""

from typing import Final, final

from kaido.games.yokohama.components import CHURCH_SPACES, COUNTRIES, CUSTOMS_SPACES, DATA, Space
from kaido.games.yokohama.state import Player, State
from kaido.games.yokohama.turn.rewards import icons

PASSIVE_DUMMY: Final = "passive_dummy"
PER_ASSISTANT: Final = 100  # in a merit on a board: more than any space's number

# The keys of a player's score, besides `total`, and their labels.
CATEGORIES: Final = {
    "track": "Scored in play",
    "church": "Church",
    "customs": "Customs",
    "technology": "Technology",
    "countries": "Countries",
    "agents": "Foreign agents",
    "imports": "Imports",
    "yen": "Yen",
    "goods": "Goods",
}

PRIZES: Final[dict[str, list[int]]] = {
    name: DATA["scoring"][name] for name in ("church", "customs", "technology")
}
_COUNTRIES: Final = list(COUNTRIES.values())
_SETS: Final[list[int]] = DATA["scoring"]["country_sets"]
_PER_POINT: Final[dict[str, int]] = DATA["scoring"]["per_point"]
_DUMMY_HALF_PRODUCTIONS: Final[int] = round(2 * DATA["scoring"]["dummy_production"])


@final
class Tally:
    """What one player has at the end."""

    def __init__(
        self,
        points: int,
        church: list[int],
        customs: list[int],
        technologies: list[int],
        countries: dict[str, int],
        agents: int,
        imports: int,
        yen: int,
        goods: int,
    ) -> None:
        self.points: Final = points
        self.church: Final = church  # the spaces held, by faith
        self.customs: Final = customs  # the spaces held, by number
        self.technologies: Final = technologies  # the production of each
        self.countries: Final = countries  # icons, by country id; one with none may be left out
        self.agents: Final = agents  # unused
        self.imports: Final = imports
        self.yen: Final = yen
        self.goods: Final = goods


def merits(tallies: list[Tally], passive_dummy: bool) -> dict[str, list[int]]:
    """What decides each majority: a figure for each seat, and for the dummy if it competes."""
    church = [_presence(tally.church) for tally in tallies]
    customs = [_presence(tally.customs) for tally in tallies]
    technology = [2 * sum(each for each in tally.technologies) for tally in tallies]
    if len(tallies) == 2 and not passive_dummy:
        church.append(_presence([space.number for space in CHURCH_SPACES if space.dummy]))
        customs.append(_presence([space.number for space in CUSTOMS_SPACES if space.dummy]))
        technology.append(_DUMMY_HALF_PRODUCTIONS)
    return {"church": church, "customs": customs, "technology": technology}


def final_scores(tallies: list[Tally], passive_dummy: bool) -> list[dict[str, int]]:
    """For each seat, its points in each of `CATEGORIES`, and their `total`."""
    rows = _points(tallies, passive_dummy)
    return [dict(zip(CATEGORIES, row, strict=True), total=sum(row)) for row in rows]


def _points(tallies: list[Tally], passive_dummy: bool) -> list[list[int]]:
    church, customs, technology = merits(tallies, passive_dummy).values()
    return [
        [
            tally.points,
            _prize(PRIZES["church"], church, seat),
            _prize(PRIZES["customs"], customs, seat),
            _prize(PRIZES["technology"], technology, seat),
            country_points(list(tally.countries.values())),
            tally.agents // _PER_POINT["agents"],
            tally.imports // _PER_POINT["imports"],
            tally.yen // _PER_POINT["yen"],
            tally.goods // _PER_POINT["goods"],
        ]
        for seat, tally in enumerate(tallies)
    ]


def country_points(counts: list[int]) -> int:
    """Sets of one icon from every country that is left, until none is."""
    points = taken = 0
    while size := sum(1 for count in counts if count > taken):
        points += _SETS[size - 1]
        taken += 1
    return points


def ranks_of(totals: list[int]) -> list[int]:
    return [1 + _ahead_of(totals, seat) for seat in range(len(totals))]


def _ahead_of(merits: list[int], seat: int) -> int:
    """How many are ahead of this seat. Of two equals, the lower seat is."""
    ahead = 0
    for other, merit in enumerate(merits):
        if merit > merits[seat] or (merit == merits[seat] and other < seat):
            ahead += 1
    return ahead


def _presence(spaces: list[int]) -> int:
    """A merit on a board: the most assistants, and then the one furthest to the right."""
    return PER_ASSISTANT * len(spaces) + max(spaces) if spaces else 0


def _prize(prizes: list[int], merits: list[int], seat: int) -> int:
    place = _ahead_of(merits, seat) if merits[seat] else len(prizes)
    return prizes[place] if place < len(prizes) else 0


def tally_of(state: State, player: Player) -> Tally:
    return Tally(
        points=player.points,
        church=_held(CHURCH_SPACES, state.spaces.church, player.seat),
        customs=_held(CUSTOMS_SPACES, state.spaces.customs, player.seat),
        technologies=[technology.production for technology in player.technologies],
        countries={c.id: count for c in _COUNTRIES if (count := icons(player, c))},
        agents=player.agents,
        imports=player.imports,
        yen=player.yen,
        goods=player.copper + player.silk + player.tea + player.fish,
    )


def _held(spaces: list[Space], board: list[int], seat: int) -> list[int]:
    return [space.number for space in spaces if board[space.index] == seat]


def scores_of(state: State) -> list[dict[str, int]]:
    """The final scores, were the game to end now."""
    tallies = [tally_of(state, player) for player in state.players]
    return final_scores(tallies, has_passive_dummy(state))


def totals_of(state: State) -> list[int]:
    """Only the totals of `scores_of`, which is quicker."""
    rows = _points([tally_of(state, player) for player in state.players], has_passive_dummy(state))
    return [sum(part for part in row) for row in rows]


def has_passive_dummy(state: State) -> bool:
    return PASSIVE_DUMMY in state.setup.options
