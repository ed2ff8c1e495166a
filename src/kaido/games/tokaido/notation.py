"""Reading a move from its text."""

from typing import Final

from kaido.core.errors import UnreadableMove
from kaido.core.moves import PASS, STOP, Draw, Move, tidied
from kaido.games.tokaido.components import MEAL, PERSON, PLAYERS, SOUVENIR, SOUVENIRS_SHOWN, TILE
from kaido.games.tokaido.moves import CHOOSE, DONATIONS, EAT, GO, KEEP, PAINT, purchase
from kaido.games.tokaido.stops import DONATION_SIZE

_FIXED: Final[list[Move]] = [
    PASS,
    STOP,
    *GO,
    *DONATIONS,
    *PAINT,
    *CHOOSE.values(),
    *KEEP.values(),
    *EAT.values(),
]
_SPELLED: Final = {str(move): move for move in _FIXED}
# Seats and hot springs are both drawn as digits.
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
    if verb == "buy" and 1 <= len(cards) <= SOUVENIRS_SHOWN:
        bits = 0
        for card in cards:
            souvenir = SOUVENIR.get(card)
            if souvenir is None or souvenir.bit & bits:
                return None
            bits |= souvenir.bit
        return purchase(bits)
    return None
