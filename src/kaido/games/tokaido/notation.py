"""Reading a move from its text."""

from typing import Final

from kaido.core.errors import UnreadableMove
from kaido.core.moves import PASS, STOP, Draw, Move, tidied
from kaido.games.tokaido.components import MEAL, PERSON, PLAYERS, SOUVENIR, SOUVENIRS_SHOWN, TILE
from kaido.games.tokaido.crossroads.components import AMULETS, cards_in
from kaido.games.tokaido.moves import (
    BUY_CARD,
    CHOOSE_NEW,
    CHOOSE_USUAL,
    DONATIONS,
    EAT,
    GO,
    KEEP,
    PAINT,
    TRAVEL_AS,
    Use,
    purchase,
    with_amulet,
)
from kaido.games.tokaido.stops import DONATION_SIZE

_AMULETS: Final = [card.id for card in cards_in(AMULETS)]
_FIXED: Final[list[Move]] = [
    PASS,
    STOP,
    *GO,
    *DONATIONS,
    *PAINT,
    *TRAVEL_AS.values(),
    *KEEP.values(),
    *EAT.values(),
    *CHOOSE_USUAL,
    *CHOOSE_NEW,
    *BUY_CARD.values(),
    *[Use(amulet) for amulet in _AMULETS],
]
_SPELLED: Final = {str(move): move for move in _FIXED}
# Seats, hot springs and the die are all drawn as digits.
_CARDS: Final = {*TILE, *MEAL, *SOUVENIR, *PERSON, *map(str, range(PLAYERS[-1])), "n"}


def parse(text: str) -> Move:
    move = _read(text)
    if move is None:
        tidy = tidied(text).replace("-", "_")
        move = _read(tidy)
        if move is None:
            if tidy.startswith("donate "):
                raise UnreadableMove(text, DONATION_SIZE)
            raise UnreadableMove(text)
    return move


def _read(text: str) -> Move | None:
    move = _SPELLED.get(text)
    if move is not None:
        return move
    cards = text.split(" ")
    verb = cards.pop(0)
    if verb == "draw" and cards:
        for card in cards:
            if card not in _CARDS:
                return None
        return Draw(cards)
    if len(cards) > 2 and cards[-2] == "with" and cards[-1] in _AMULETS:
        move = None if "with" in cards[:-2] else _read(" ".join([verb, *cards[:-2]]))
        return None if move is None else with_amulet(move, cards[-1])
    if verb == "buy" and 1 <= len(cards) <= SOUVENIRS_SHOWN:
        bits = 0
        for card in cards:
            souvenir = SOUVENIR.get(card)
            if souvenir is None or souvenir.bit & bits:
                return None
            bits |= souvenir.bit
        return purchase(bits)
    return None
