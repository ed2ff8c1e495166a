"""Villages, and buying souvenirs."""

from typing import Final

from kaido.core.moves import PASS, Move
from kaido.core.rules import Rule
from kaido.games.tokaido import words
from kaido.games.tokaido.components import SASAYAKKO, SOUVENIR, ZEN_EMON, Souvenir
from kaido.games.tokaido.moves import purchase
from kaido.games.tokaido.state import (
    DONE,
    DRAW_WARES,
    NO_CARDS,
    SHOP,
    SOUVENIRS,
    State,
    Traveller,
    holds,
)

NOT_FOR_SALE: Final = Rule("village.wares", "Only the souvenirs that were drawn are for sale.")
CANNOT_PAY: Final = Rule("village.coins", "A traveller must hold the coins to pay for souvenirs.")
FULL_TOTAL: Final = Rule(
    "traveller.sasayakko",
    "Sasayakko must hold the full price of all that she buys, though the cheapest is free.",
)


def enter(state: State) -> None:
    if state.decks[SOUVENIRS].left() > 0:
        state.due = DRAW_WARES
        return
    if state.journal is not None:
        words.sold_out(state)
    state.due = DONE


def lay_out(state: State, cards: list[str]) -> None:
    state.show(cards, -1)
    if state.journal is not None:
        words.laid_out(state)
    state.due = SHOP


def wares(state: State) -> list[Souvenir]:
    return [SOUVENIR[card] for card in state.offer]


def baskets(on_sale: list[Souvenir]) -> list[int]:
    """Every choice of one or more of the wares, as the souvenirs' bits."""
    found: list[int] = []
    for souvenir in on_sale:
        earlier = len(found)
        found.append(souvenir.bit)
        for place in range(earlier):
            found.append(found[place] | souvenir.bit)
    return found


def bill(traveller: Traveller, on_sale: list[Souvenir], basket: int) -> tuple[int, int]:
    """The printed total of a basket, and what this traveller pays for it."""
    total = count = cheapest = dearest = 0
    for souvenir in on_sale:
        if souvenir.bit & basket:
            cheapest = souvenir.cost if count == 0 else min(cheapest, souvenir.cost)
            dearest = max(dearest, souvenir.cost)
            total += souvenir.cost
            count += 1
    if traveller.tile is ZEN_EMON:
        return total, total - dearest + 1
    if traveller.tile is SASAYAKKO and count > 1:
        return total, total - cheapest
    return total, total


def why_not_pay(traveller: Traveller, on_sale: list[Souvenir], basket: int) -> Rule | None:
    total, price = bill(traveller, on_sale, basket)
    if price > traveller.coins:
        return CANNOT_PAY
    return FULL_TOTAL if traveller.tile is SASAYAKKO and total > traveller.coins else None


def purchase_moves(state: State) -> list[Move]:
    on_sale = wares(state)
    moves: list[Move] = [
        purchase(basket)
        for basket in baskets(on_sale)
        if why_not_pay(state.active, on_sale, basket) is None
    ]
    moves.append(PASS)
    return moves


def why_not_buy(state: State, cards: tuple[str, ...]) -> Rule | None:
    for card in cards:
        if not holds(state.offer, card):
            return NOT_FOR_SALE
    return why_not_pay(state.active, wares(state), basket_of(cards))


def buy(state: State, cards: tuple[str, ...]) -> None:
    traveller = state.active
    on_sale, basket = wares(state), basket_of(cards)
    _, price = bill(traveller, on_sale, basket)
    if state.journal is not None:
        words.bought(state, list(cards), price)
    traveller.coins -= price
    traveller.souvenirs = traveller.souvenirs.copy()
    traveller.souvenirs.extend(cards)
    _pack_up(state, basket)


def leave(state: State) -> None:
    if state.journal is not None:
        words.declined(state, "buys nothing")
    _pack_up(state, 0)


def _pack_up(state: State, sold: int) -> None:
    for card in state.offer:
        if not SOUVENIR[card].bit & sold:
            state.decks[SOUVENIRS].put_under(card)
    state.offer = NO_CARDS
    state.due = DONE


def basket_of(cards: tuple[str, ...]) -> int:
    bits = 0
    for card in cards:
        bits |= SOUVENIR[card].bit
    return bits
