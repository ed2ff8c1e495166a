"""Chance: which draw is due, which cards it may name, and where they go."""

from typing import Final

from kaido.core.errors import IllegalMove
from kaido.core.moves import Draw
from kaido.core.rules import Rule
from kaido.games.tokaido import departure, encounters, inns, stops, villages
from kaido.games.tokaido.components import SOUVENIRS_SHOWN, TILES_DEALT
from kaido.games.tokaido.crossroads import gaming_room
from kaido.games.tokaido.state import (
    DRAW_DISCARD,
    DRAW_ENCOUNTER,
    DRAW_FREE_MEAL,
    DRAW_MENU,
    DRAW_ORDER,
    DRAW_ROLL,
    DRAW_SOUVENIR,
    DRAW_SPRING,
    DRAW_TILES,
    DRAW_WARES,
    ENCOUNTERS,
    MEALS,
    SOUVENIRS,
    SPRINGS,
    TILES,
    State,
)

WRONG_COUNT: Final = Rule("draw.count", "A draw names exactly as many cards as are due.")
NOT_IN_THE_DECK: Final = Rule(
    "draw.deck", "A draw names cards of the deck that is due, which nobody holds."
)

# Each lot takes its own digits of the game's luck, so that one tells nothing of another.
_ORDERS: Final = 120  # of five travellers
_DISCARDS: Final = 12  # a multiple of every size of a two-player menu


def _source(state: State) -> tuple[int, int]:
    """The deck that is due, and how many cards."""
    due = state.due
    if due == DRAW_SPRING:
        return SPRINGS, 1
    if due == DRAW_WARES:
        return SOUVENIRS, min(SOUVENIRS_SHOWN, state.decks[SOUVENIRS].left())
    if due == DRAW_ENCOUNTER:
        return ENCOUNTERS, encounters.cards_drawn(state)
    if due == DRAW_SOUVENIR:
        return SOUVENIRS, 1
    if due == DRAW_TILES:
        return TILES, TILES_DEALT
    return MEALS, state.journey.menu_size if due == DRAW_MENU else 1


def next_draw(state: State, luck: int) -> Draw:
    if state.due == DRAW_ORDER:
        waiting = departure.lots(state)
        order: list[str] = []
        while waiting:
            luck, place = luck // len(waiting), luck % len(waiting)
            order.append(waiting.pop(place))
        return Draw(order)
    if state.due == DRAW_DISCARD:
        luck //= _ORDERS
        for _ in range(1, state.leg):
            luck //= _DISCARDS
        return Draw([state.menu[luck % len(state.menu)]])
    if state.due == DRAW_ROLL:
        return gaming_room.next_roll(state, luck)
    deck, count = _source(state)
    cards = state.decks[deck].peek(count)
    if count > 1:
        cards.sort()
    return Draw(cards)


def play(state: State, move: Draw) -> Draw:
    """Play a draw, and return it with its cards in their recorded order."""
    due, cards = state.due, move.cards
    rule = _why_not_draw(state, cards)
    if rule is not None:
        raise IllegalMove(move, rule)
    if due == DRAW_ORDER:
        departure.line_up(state, cards)
    elif due == DRAW_DISCARD:
        inns.discard(state, cards)
    elif due == DRAW_ROLL:
        gaming_room.roll(state, int(cards[0]))
    else:
        deck, _ = _source(state)
        if not state.decks[deck].take(cards):
            raise IllegalMove(move, NOT_IN_THE_DECK)
        if not _in_order(cards):
            move = Draw(sorted(cards))
        _hand_over(state, move.cards)
    state.revelations += 1
    return move


def _why_not_draw(state: State, cards: list[str]) -> Rule | None:
    if state.due == DRAW_ORDER:
        return departure.why_not_leave(state, cards)
    if state.due == DRAW_ROLL:
        return gaming_room.why_not_roll(cards)
    _, count = _source(state)
    if len(cards) != count:
        return WRONG_COUNT
    return inns.why_not_discard(state, cards[0]) if state.due == DRAW_DISCARD else None


def _in_order(cards: list[str]) -> bool:
    return len(cards) == 1 or all(cards[at - 1] <= cards[at] for at in range(1, len(cards)))


def _hand_over(state: State, cards: list[str]) -> None:
    due = state.due
    if due == DRAW_SPRING:
        stops.bathe(state, cards[0])
    elif due == DRAW_WARES:
        villages.lay_out(state, cards)
    elif due == DRAW_ENCOUNTER:
        encounters.draw(state, cards)
    elif due == DRAW_SOUVENIR:
        encounters.receive_souvenir(state, cards[0])
    elif due == DRAW_MENU:
        inns.set_menu(state, cards)
    elif due == DRAW_FREE_MEAL:
        inns.offer_free_meal(state, cards)
    else:
        departure.deal(state, cards)
