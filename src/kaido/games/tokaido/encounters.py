"""Encounters on the road."""

from typing import Final

from kaido.core.moves import Move
from kaido.core.rules import Rule
from kaido.games.tokaido import stops, words
from kaido.games.tokaido.components import PERSON, UMEGAE, YOSHIYASU
from kaido.games.tokaido.moves import KEEP
from kaido.games.tokaido.state import (
    DONE,
    DRAW_ENCOUNTER,
    DRAW_SOUVENIR,
    DRAWN,
    ENCOUNTERS,
    KEEP_ONE,
    MEETING,
    NO_CARDS,
    RETURNED,
    SOUVENIRS,
    TAKEN,
    State,
    added,
    holds,
    without,
)

NOT_DRAWN: Final[Rule] = Rule(
    "traveller.yoshiyasu", "Yoshiyasu keeps one of the two cards he drew."
)


def begin(state: State) -> None:
    if state.decks[ENCOUNTERS].left() > 0:
        state.due = DRAW_ENCOUNTER
        return
    if state.journal is not None:
        words.declined(state, "finds no encounter card left")
    state.due = DONE


def cards_drawn(state: State) -> int:
    return min(2, state.decks[ENCOUNTERS].left()) if state.active.tile is YOSHIYASU else 1


def busking(state: State) -> int:
    """The coin that comes with Umegae's card. In Crossroads she has had it on arriving."""
    return 1 if state.active.tile is UMEGAE and not state.journey.crossroads else 0


def draw(state: State, cards: list[str]) -> None:
    state.note(DRAWN, MEETING, cards)
    if len(cards) == 1:
        state.note(TAKEN, MEETING, cards)
        _meet(state, cards[0])
        return
    state.show(cards, MEETING)
    if state.journal is not None:
        words.drew_two(state)
    state.due = KEEP_ONE


def keep_moves(state: State) -> list[Move]:
    first, second = state.offer[0], state.offer[1]
    return [KEEP[first]] if first == second else [KEEP[first], KEEP[second]]


def why_not_keep(state: State, card: str) -> Rule | None:
    return None if holds(state.offer, card) else NOT_DRAWN


def keep(state: State, card: str) -> None:
    other = without(state.offer, card)
    state.decks[ENCOUNTERS].put_under(other[0])
    state.note(TAKEN, MEETING, [card])
    state.note(RETURNED, MEETING, other)
    state.show(NO_CARDS, -1)
    state.revelations += 1
    _meet(state, card)


def _meet(state: State, card: str) -> None:
    traveller, person = state.active, PERSON[card]
    traveller.encounters = added(traveller.encounters, card)
    traveller.coins += person.coins + busking(state)
    traveller.donated += person.donation
    if state.journal is not None:
        words.met(state, person)
    state.due = DONE
    panorama = person.panorama
    if panorama is not None:
        if stops.why_not_paint(traveller, panorama) is None:
            stops.paint(state, panorama)
        else:
            stops.offer_any_panorama(state)
    elif person.gives_souvenir:
        offer_souvenir(state)


def offer_souvenir(state: State) -> None:
    if state.decks[SOUVENIRS].left() > 0:
        state.due = DRAW_SOUVENIR
    elif state.journal is not None:
        words.sold_out(state)


def receive_souvenir(state: State, card: str) -> None:
    if state.journal is not None:
        words.received(state, card)
    state.active.souvenirs = added(state.active.souvenirs, card)
    state.due = DONE
