"""Amulets, the second choice at a temple: when each is used, and how. `piles` sells them."""

from typing import Final

from kaido.core.moves import Move
from kaido.core.rules import Rule
from kaido.games.tokaido import inns, road
from kaido.games.tokaido.components import HOT_SPRING, SOUVENIR, Space
from kaido.games.tokaido.crossroads import gaming_room, words
from kaido.games.tokaido.crossroads.components import BATHHOUSE_COST, CARD, Card
from kaido.games.tokaido.moves import CHOOSE_NEW, Buy, BuyCard, Choose, Eat
from kaido.games.tokaido.state import DINE, RETURNED, WALK, State

NOT_HELD: Final = Rule("amulet.held", "Only its holder uses an amulet.")
# When each may be used.
OCCASIONS: Final = {
    "devotion": Rule(
        "amulet.devotion",
        "Devotion goes with paying for a bathhouse, souvenirs, a card from a pile or a meal.",
    ),
    "fortune": Rule("amulet.fortune", "Fortune is used just before its holder moves."),
    "friendship": Rule(
        "amulet.friendship", "Friendship joins exactly one traveller on a space made for one."
    ),
    "health": Rule("amulet.health", "Health is used before the first choice at a stop."),
    "hospitality": Rule("amulet.hospitality", "Hospitality goes with a dish from the menu."),
    "vitality": Rule(
        "amulet.vitality",
        "Vitality is used after a stop ahead of everyone, but not the stop where it was bought.",
    ),
}


def spend(state: State, amulet: Card) -> None:
    """Show an amulet, and put it back in the pile."""
    state.active.held &= ~amulet.bit
    state.supply |= amulet.bit
    state.note_pile(RETURNED, amulet.bit)
    state.revelations += 1
    if state.journal is not None:
        words.used(state, amulet)


def use_fortune(state: State) -> None:
    gaming_room.stake(state, 0)


def use_health(state: State) -> None:
    state.both_choices = True


def use_vitality(state: State) -> None:
    left = state.active.space.bit  # nobody else is there, and those behind may now stop on it
    state.entered &= ~left
    state.full &= ~left
    state.turn += 1
    state.due = WALK


def why_not_join(state: State, space: Space) -> Rule | None:
    """Friendship."""
    there = 0
    for traveller in state.travellers:
        if traveller.space is space:
            there += 1
    if there != 1 or road.room(state, space) != 1:
        return OCCASIONS["friendship"]
    return road.why_not_reach(state, space) or road.why_closed(state, state.active, space.kind)


def gift(state: State, move: Move) -> int:
    """What Devotion would give to the temple with this move; 0 if it does not go with it."""
    if isinstance(move, Choose):
        return BATHHOUSE_COST if move.choice == CHOOSE_NEW[HOT_SPRING].choice else 0
    if isinstance(move, BuyCard):
        return CARD[move.card].cost
    if isinstance(move, Buy):
        return max([SOUVENIR[card].cost for card in move.souvenirs])
    return inns.meal_price(state, move.dish) if isinstance(move, Eat) and state.due == DINE else 0


def devote(state: State, coins: int) -> None:
    state.active.donated += coins
    if state.journal is not None:
        words.devoted(state, coins)
