"""How a traveller stands against the others, and what a move would change."""

from math import exp, log
from typing import Final

from kaido.core.engine import Engine
from kaido.games.tokaido.components import (
    END,
    FAMILIES,
    INN,
    MEAL,
    OTHER_DONOR_POINTS,
    PANORAMAS,
    SEA,
    SET_POINTS,
    SOUVENIR,
    TEMPLE_POINTS,
    TILE,
    TO_EDO,
    TO_KYOTO,
    Space,
)
from kaido.games.tokaido.engine import Tokaido
from kaido.games.tokaido.state import State, Traveller, holds

# What is counted for the four achievements of the end.
GOURMET: Final = 0
BATHER: Final = 1
CHATTERBOX: Final = 2
COLLECTOR: Final = 3

LAST_LEG: Final = 4
TILES: Final = {id: number for number, id in enumerate(["", *TILE])}  # "" is no tile

_NEAR: Final = 5.0  # points within which a second rival still counts as a threat


def _ahead(way: list[Space]) -> list[list[int]]:
    return [
        [len([s for s in way[far + 1 :] if s.kind == kind]) for kind in range(SEA + 1)]
        for far in range(END + 1)
    ]


def _to_inn(way: list[Space]) -> list[int]:
    return [min([s.distance for s in way[far:] if s.kind == INN]) - far for far in range(END + 1)]


_AHEAD: Final = [_ahead(TO_EDO), _ahead(TO_KYOTO)]
_TO_INN: Final = [_to_inn(TO_EDO), _to_inn(TO_KYOTO)]


def state_of(engine: Engine) -> State:
    assert isinstance(engine, Tokaido)
    return engine.state


def lead(scores: list[float], seat: int) -> float:
    """The seat's score less a soft maximum of its rivals', which is steadier than the maximum."""
    rivals = [score for other, score in enumerate(scores) if other != seat]
    best = max(rivals)
    spread = sum([exp((score - best) / _NEAR) for score in rivals]) / len(rivals)
    return scores[seat] - best - _NEAR * log(spread)


def _count(traveller: Traveller, achievement: int) -> int:
    if achievement == GOURMET:
        total = 0
        for dish in traveller.meals:
            total += MEAL[dish].cost
        return total
    if achievement == BATHER:
        return len(traveller.springs)
    return len(traveller.encounters if achievement == CHATTERBOX else traveller.souvenirs)


def margin(state: State, traveller: Traveller, achievement: int) -> int:
    """How far the traveller is ahead of the best rival for an achievement."""
    best = 0
    for other in state.travellers:
        if other is not traveller:
            best = max(best, _count(other, achievement))
    return _count(traveller, achievement) - best


def most_given_by_another(state: State, traveller: Traveller) -> int:
    most = 0
    for other in state.travellers:
        if other is not traveller:
            most = max(most, other.donated)
    return most


def temple_rise(state: State, coins: int) -> int:
    """What this much more at the temple would add to the active traveller's prize."""
    traveller, given = state.active, state.active.donated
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


def is_unclaimed(state: State, kind: int) -> bool:
    """Whether this panorama's achievement is still to be won."""
    for traveller in state.travellers:  # noqa: SIM110 - compiled, a loop is much faster
        if holds(traveller.firsts, PANORAMAS[kind].id):
            return False
    return True


def spaces_ahead(state: State, space: Space, kind: int) -> int:
    """How many spaces of this panorama lie beyond that space."""
    return _AHEAD[int(state.journey.return_trip)][space.distance][kind]


def way_to_inn(state: State, distance: int) -> int:
    """How many spaces it is to an inn, from this far along the road."""
    return _TO_INN[int(state.journey.return_trip)][distance]


def families(souvenirs: list[str]) -> list[int]:
    held = [0] * len(FAMILIES)
    for card in souvenirs:
        held[SOUVENIR[card].family] += 1
    return held


def next_souvenir(held: list[int], family: int) -> int:
    """The points for one more of this family."""
    place = 0
    for count in held:
        if count > held[family]:
            place += 1
    return SET_POINTS[place]


def basket_points(traveller: Traveller, cards: tuple[str, ...]) -> int:
    held, points = families(traveller.souvenirs), 0
    for card in cards:
        family = SOUVENIR[card].family
        points += next_souvenir(held, family)
        held[family] += 1
    return points


def souvenir_promise(traveller: Traveller) -> int:
    """The points for the next souvenir, added up over the four families."""
    held, points = families(traveller.souvenirs), 0
    for family in range(len(held)):
        points += next_souvenir(held, family)
    return points
