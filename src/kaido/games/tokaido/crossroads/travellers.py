"""The powers that Crossroads adds or changes. Nampo's is in `scoring.meal_points`."""

from kaido.games.tokaido import encounters
from kaido.games.tokaido.components import (
    DAIGORO,
    ENCOUNTER,
    GOTOZAEMON,
    JIROCHO,
    KITA,
    MIYATAKA,
    SEA,
    TEMPLE,
    UMEGAE,
)
from kaido.games.tokaido.crossroads import words
from kaido.games.tokaido.state import STAKE, State, Traveller


def arrival_coins(traveller: Traveller, kind: int) -> int:
    """What a traveller earns by stopping at this kind of space, whatever they then choose."""
    if traveller.tile is GOTOZAEMON:
        return 1 if kind <= SEA else 0
    return 1 if traveller.tile is UMEGAE and kind == ENCOUNTER else 0


def arrive(state: State) -> None:
    traveller = state.active
    coins = arrival_coins(traveller, traveller.space.kind)
    if coins:
        traveller.coins += coins
        if traveller.tile is UMEGAE:
            traveller.performances += 1
        if state.journal is not None:
            words.earned_on_arrival(state)


def takes_both(traveller: Traveller, kind: int) -> bool:
    if traveller.tile is KITA:
        return kind == ENCOUNTER
    return traveller.tile is MIYATAKA and kind == TEMPLE


def reach_middle_inn(state: State) -> None:
    if state.active.tile is DAIGORO:
        encounters.offer_souvenir(state)
    elif state.active.tile is JIROCHO:
        state.due = STAKE
