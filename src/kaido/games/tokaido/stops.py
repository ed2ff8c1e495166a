"""The stops that need little said: panoramas, farms, hot springs and temples."""

from typing import Final

from kaido.core.moves import PASS, Move
from kaido.core.rules import Rule
from kaido.games.tokaido import words
from kaido.games.tokaido.components import FARM_COINS, HIROTADA, PANORAMAS, Panorama
from kaido.games.tokaido.moves import DONATIONS, PAINT
from kaido.games.tokaido.state import (
    DONE,
    DRAW_SPRING,
    PAINT_ANY,
    SPRINGS,
    State,
    Traveller,
    added,
    holds,
)

PANORAMA_FINISHED: Final = Rule(
    "panorama.finished", "A traveller who has finished a panorama takes no more of it."
)
DONATION_SIZE: Final = Rule("temple.donation", "A donation is 1, 2 or 3 coins.")
CANNOT_DONATE: Final = Rule("temple.coins", "A traveller gives only coins that they hold.")


def why_not_paint(traveller: Traveller, panorama: Panorama) -> Rule | None:
    return PANORAMA_FINISHED if traveller.sections[panorama.kind] == panorama.length else None


def panorama_moves(traveller: Traveller) -> list[Move]:
    moves: list[Move] = [
        PAINT[panorama.kind] for panorama in PANORAMAS if why_not_paint(traveller, panorama) is None
    ]
    moves.append(PASS)
    return moves


def offer_any_panorama(state: State) -> None:
    if len(panorama_moves(state.active)) > 1:
        state.due = PAINT_ANY
        return
    if state.journal is not None:
        words.nothing_to_paint(state)
    state.due = DONE


def wins_panorama(state: State, traveller: Traveller, panorama: Panorama) -> bool:
    """Whether this traveller's next section would take the panorama's achievement."""
    if traveller.sections[panorama.kind] + 1 != panorama.length:
        return False
    return not any(holds(other.firsts, panorama.id) for other in state.travellers)


def paint(state: State, panorama: Panorama) -> None:
    traveller = state.active
    first = wins_panorama(state, traveller, panorama)
    if first:
        traveller.firsts = added(traveller.firsts, panorama.id)
    traveller.sections = traveller.sections.copy()
    traveller.sections[panorama.kind] += 1
    if state.journal is not None:
        words.painted(state, panorama, first)
    state.due = DONE


def decline_panorama(state: State) -> None:
    if state.journal is not None:
        words.declined(state, "takes no section")
    state.due = DONE


def work(state: State) -> None:
    state.active.coins += FARM_COINS
    if state.journal is not None:
        words.worked(state)
    state.due = DONE


def enter_spring(state: State) -> None:
    if state.decks[SPRINGS].left() > 0:
        state.due = DRAW_SPRING
        return
    if state.journal is not None:
        words.declined(state, "finds no hot spring card left")
    state.due = DONE


def bathe(state: State, card: str) -> None:
    state.active.springs = added(state.active.springs, card)
    if state.journal is not None:
        words.bathed(state, card)
    state.due = DONE


def why_not_donate(traveller: Traveller, coins: int) -> Rule | None:
    return CANNOT_DONATE if coins > traveller.coins else None


def donation_moves(traveller: Traveller) -> list[Move]:
    return [move for move in DONATIONS if why_not_donate(traveller, move.coins) is None]


def bank_donation(traveller: Traveller) -> int:
    """What the bank adds when this traveller stops at a temple."""
    return 1 if traveller.neutral or traveller.tile is HIROTADA else 0


def donate(state: State, coins: int) -> None:
    traveller = state.active
    traveller.coins -= coins
    traveller.donated += coins + bank_donation(traveller)
    if state.journal is not None:
        words.donated(state, coins, bank_donation(traveller))
    state.due = DONE
