"""How a traveller stands against the others, and what a move would change."""

from typing import Final

from kaido.games.tokaido.components import (
    END,
    INN,
    OTHER_DONOR_POINTS,
    SET_POINTS,
    TEMPLE_POINTS,
    TO_EDO,
    TO_KYOTO,
    Space,
)
from kaido.games.tokaido.state import State, Traveller

LAST_LEG: Final = 4


def _ahead(way: list[Space]) -> list[list[int]]:
    return [
        [len([s for s in way[far + 1 :] if s.kind == kind]) for kind in range(INN)]
        for far in range(END + 1)
    ]


_AHEAD: Final = [_ahead(TO_EDO), _ahead(TO_KYOTO)]
_INNS: Final = [
    [space.distance for space in way if space.kind == INN] for way in (TO_EDO, TO_KYOTO)
]


def road_left(traveller: Traveller) -> float:
    """From 1 at the start to 0 at the last inn."""
    return 1.0 - float(traveller.space.distance) / float(END)


def next_inn(state: State) -> int:
    """How far along the road this leg ends."""
    return _INNS[int(state.journey.return_trip)][max(1, state.leg)]


def spaces_ahead(state: State, traveller: Traveller) -> list[int]:
    """By kind, how many spaces lie beyond the traveller."""
    return _AHEAD[int(state.journey.return_trip)][traveller.space.distance]


def temple_rise(state: State, traveller: Traveller, coins: int) -> int:
    """What this much more at the temple would add to the traveller's prize."""
    given = traveller.donated
    return temple_prize(state, traveller, given + coins) - temple_prize(state, traveller, given)


def temple_prize(state: State, traveller: Traveller, amount: int) -> int:
    """What the traveller's gifts would rank for now, if they came to this amount."""
    if amount == 0:
        return 0
    higher = place = 0  # the amounts above it as bits, and how many they are
    for other in state.travellers:
        if other is not traveller and other.donated > amount and not higher >> other.donated & 1:
            higher |= 1 << other.donated
            place += 1
    return TEMPLE_POINTS[place] if place < len(TEMPLE_POINTS) else OTHER_DONOR_POINTS


def souvenir_promise(held: list[int]) -> int:
    """The points for the next souvenir, added up over the four families."""
    points = 0
    for own in held:
        place = 0
        for count in held:
            if count > own:
                place += 1
        points += SET_POINTS[place]
    return points
