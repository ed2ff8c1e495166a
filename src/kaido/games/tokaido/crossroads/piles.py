"""Buying from the piles of amulets, calligraphy and legendary objects."""

from typing import Final

from kaido.core.moves import PASS, Move
from kaido.core.rules import Rule
from kaido.games.tokaido import stops
from kaido.games.tokaido.components import TEMPLE, VILLAGE
from kaido.games.tokaido.crossroads import words
from kaido.games.tokaido.crossroads.components import (
    AMULETS,
    CALLIGRAPHY,
    CARDS,
    LEGENDARY_OBJECTS,
    SECRET_CARDS,
    Card,
)
from kaido.games.tokaido.moves import BUY_CARD
from kaido.games.tokaido.state import BUY_FROM_PILE, DONE, SEEN, TAKEN, State, Traveller

EMPTY: Final = Rule("pile.left", "A pile can be chosen only while it holds a card.")
NO_COIN: Final = Rule("pile.coin", "A traveller needs a coin to look through a pile.")
NOT_IN_THE_PILE: Final[Rule] = Rule("pile.buy", "A traveller buys one card of the pile, or passes.")
CANNOT_PAY: Final = Rule("pile.price", "A traveller must hold the coins to pay for a card.")


def sold_at(kind: int) -> int:
    """All the cards of the pile that belongs to a temple, a village or an encounter."""
    if kind == TEMPLE:
        return AMULETS
    return LEGENDARY_OBJECTS if kind == VILLAGE else CALLIGRAPHY


def on_sale(state: State) -> int:
    return state.supply & sold_at(state.active.space.kind)


def why_not_look(state: State, traveller: Traveller, kind: int) -> Rule | None:
    if state.supply & sold_at(kind) == 0:
        return EMPTY
    return NO_COIN if traveller.coins == 0 else None


def look(state: State) -> None:
    cards = on_sale(state)
    if cards & SECRET_CARDS:
        state.note_pile(SEEN, cards)
        state.revelations += 1
    if state.journal is not None:
        words.looked(state, cards)
    state.due = BUY_FROM_PILE


def why_not_buy(state: State, card: Card) -> Rule | None:
    if on_sale(state) & card.bit == 0:
        return NOT_IN_THE_PILE
    return CANNOT_PAY if card.cost > state.active.coins else None


def purchase_moves(state: State) -> list[Move]:
    moves: list[Move] = [BUY_CARD[card.id] for card in CARDS if why_not_buy(state, card) is None]
    moves.append(PASS)
    return moves


def buy(state: State, card: Card) -> None:
    traveller = state.active
    bank = stops.bank_donation(traveller) if card.bit & AMULETS else 0  # for Hirotada
    if state.journal is not None:
        words.bought(state, card, bank)
    state.supply &= ~card.bit
    traveller.held |= card.bit
    traveller.coins -= card.cost
    traveller.donated += bank
    state.new_amulet = card.bit & AMULETS
    if card.bit & SECRET_CARDS:
        state.note_pile(TAKEN, card.bit)
    state.due = DONE
