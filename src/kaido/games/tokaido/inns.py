"""Inns: powers on arrival, the menu, and meals."""

from typing import Final

from kaido.core.moves import PASS, Move
from kaido.core.rules import Rule
from kaido.games.tokaido import encounters, stops, words
from kaido.games.tokaido.components import CHUUBEI, END, HIROSHIGE, INN, KINKO, MEAL, SATSUKI
from kaido.games.tokaido.crossroads import travellers
from kaido.games.tokaido.moves import EAT
from kaido.games.tokaido.state import (
    DINE,
    DISCARDED,
    DONE,
    DRAW_DISCARD,
    DRAW_FREE_MEAL,
    DRAW_MENU,
    DRAWN,
    FREE_MEAL,
    GIFT,
    MEALS,
    MENU,
    NO_CARDS,
    RETURNED,
    SEEN,
    TAKEN,
    State,
    Traveller,
    added,
    holds,
    without,
)

NOT_ON_THE_MENU: Final = Rule("inn.menu", "Only a dish that is on the menu can be had.")
NOT_THE_FREE_MEAL: Final[Rule] = Rule(
    "traveller.satsuki", "Satsuki first eats or refuses the meal that she is offered."
)
NO_DISH_TWICE: Final = Rule("inn.no-dish-twice", "A traveller never eats the same dish twice.")
CANNOT_PAY: Final = Rule("inn.coins", "A traveller must hold the coins to pay for a meal.")


def arrive(state: State) -> None:
    traveller = state.active
    state.guests += 1
    state.unserved = True
    state.due = DONE
    if state.guests > 1 and not traveller.neutral:
        state.note(SEEN, MENU, state.menu)
        state.revelations += 1
        if state.journal is not None:
            words.read_menu(state)
    if traveller.space.distance == END:
        traveller.followers = state.journey.pawns - state.guests
    elif traveller.tile is CHUUBEI:
        encounters.begin(state)
    elif traveller.tile is HIROSHIGE:
        stops.offer_any_panorama(state)
    elif state.journey.crossroads:
        travellers.reach_middle_inn(state)


def is_guest(state: State, traveller: Traveller) -> bool:
    """Whether this traveller has reached the inn that ends this leg, and so sees its menu."""
    space = traveller.space
    return space.kind == INN and space.bit & state.entered != 0


def serve(state: State) -> None:
    """Go on to the meal, once any power has been used."""
    state.unserved = False
    state.due = DRAW_MENU if state.guests == 1 else _course(state.active)


def _course(traveller: Traveller) -> int:
    if traveller.neutral:
        return DRAW_DISCARD
    return DRAW_FREE_MEAL if traveller.tile is SATSUKI else DINE


def set_menu(state: State, dishes: list[str]) -> None:
    state.menu = dishes
    state.note(DRAWN, MENU, dishes)
    if state.journal is not None:
        words.drew_menu(state)
    state.due = _course(state.active)


def offer_free_meal(state: State, dishes: list[str]) -> None:
    state.show(dishes, GIFT)
    state.note(DRAWN, GIFT, dishes)
    if state.journal is not None:
        words.offered_meal(state)
    state.due = FREE_MEAL


def dishes_offered(state: State) -> list[str]:
    return state.offer if state.due == FREE_MEAL else state.menu


def meal_price(state: State, dish: str) -> int:
    if state.due == FREE_MEAL:
        return 0
    return MEAL[dish].cost - (1 if state.active.tile is KINKO else 0)


def why_not_eat(state: State, dish: str, price: int) -> Rule | None:
    if not holds(dishes_offered(state), dish):
        return NOT_THE_FREE_MEAL if state.due == FREE_MEAL else NOT_ON_THE_MENU
    if holds(state.active.meals, dish):
        return NO_DISH_TWICE
    return CANNOT_PAY if price > state.active.coins else None


def meal_moves(state: State) -> list[Move]:
    moves: list[Move] = []
    previous = ""
    for dish in dishes_offered(state):  # sorted, so copies of a dish lie together
        if dish != previous and why_not_eat(state, dish, meal_price(state, dish)) is None:
            moves.append(EAT[dish])
        previous = dish
    moves.append(PASS)
    return moves


def eat(state: State, dish: str, price: int) -> None:
    traveller = state.active
    traveller.coins -= price
    traveller.meals = added(traveller.meals, dish)
    if state.due == FREE_MEAL:
        state.note(TAKEN, GIFT, state.offer)
        state.show(NO_CARDS, -1)
    else:
        state.note(TAKEN, MENU, [dish])
        state.menu = without(state.menu, dish)
    if state.due == FREE_MEAL or state.guests < state.journey.pawns:
        state.revelations += 1
    if state.journal is not None:
        words.ate(state, dish, price)
    state.due = DONE


def refuse(state: State) -> None:
    free = state.due == FREE_MEAL
    if state.journal is not None:
        words.declined(state, "turns down the free meal" if free else "goes without a meal")
    if free:
        state.decks[MEALS].put_under(state.offer[0])
        state.note(RETURNED, GIFT, state.offer)
        state.show(NO_CARDS, -1)
    else:
        state.active.missed_meals += 1
    state.due = DINE if free else DONE


def why_not_discard(state: State, dish: str) -> Rule | None:
    return None if holds(state.menu, dish) else NOT_ON_THE_MENU


def discard(state: State, dishes: list[str]) -> None:
    """The neutral traveller's dish leaves the menu."""
    state.menu = without(state.menu, dishes[0])
    state.decks[MEALS].put_under(dishes[0])
    state.note(DISCARDED, MENU, dishes)
    if state.journal is not None:
        guests = tuple(player.seat for player in state.players() if is_guest(state, player))
        words.discarded(state, dishes[0], guests)
    state.due = DONE


def clear_table(state: State) -> None:
    """Once all have arrived, what is left of the menu goes under the deck."""
    if state.menu:
        for dish in state.menu:
            state.decks[MEALS].put_under(dish)
        state.note(RETURNED, MENU, state.menu)
    state.menu = NO_CARDS
    state.guests = 0
