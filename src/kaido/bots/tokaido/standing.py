"""How a traveller stands against the others, and what a move would change."""

from math import exp, log
from typing import Final

from kaido.core.engine import Engine
from kaido.games.tokaido.components import (
    FAMILIES,
    MEAL,
    OTHER_DONOR_POINTS,
    SET_POINTS,
    SOUVENIR,
    TEMPLE_POINTS,
)
from kaido.games.tokaido.engine import Tokaido
from kaido.games.tokaido.state import State, Traveller

# What is counted for the four achievements of the end.
GOURMET: Final = 0
BATHER: Final = 1
CHATTERBOX: Final = 2
COLLECTOR: Final = 3

_NEAR: Final = 5.0  # points within which a second rival still counts as a threat


def state_of(engine: Engine) -> State:
    assert isinstance(engine, Tokaido)
    return engine.state


def lead(scores: list[int], seat: int) -> float:
    """The seat's score less a soft maximum of its rivals', which is steadier than the maximum."""
    rivals = [float(score) for other, score in enumerate(scores) if other != seat]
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


def margin(state: State, achievement: int) -> int:
    """How far the active traveller is ahead of the best rival for an achievement."""
    best = 0
    for other in state.travellers:
        if other is not state.active:
            best = max(best, _count(other, achievement))
    return _count(state.active, achievement) - best


def temple_prize(state: State, amount: int) -> int:
    """What the active traveller's gifts would rank for now, if they came to this amount."""
    if amount == 0:
        return 0
    higher = place = 0  # the amounts above it as bits, and how many they are
    for other in state.travellers:
        if other is not state.active and other.donated > amount and not higher >> other.donated & 1:
            higher |= 1 << other.donated
            place += 1
    return TEMPLE_POINTS[place] if place < len(TEMPLE_POINTS) else OTHER_DONOR_POINTS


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
