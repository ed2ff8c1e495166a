"""Tokaido's moves. Each is built once, since building one costs more than playing it."""

from dataclasses import dataclass
from typing import Final, final

from kaido.core.moves import Move
from kaido.games.tokaido.components import (
    END,
    LARGEST_DONATION,
    MEAL,
    PANORAMAS,
    PERSON,
    SOUVENIR,
    TILE,
)


@final
@dataclass(frozen=True)
class Choose(Move):
    traveller: str

    def __str__(self) -> str:
        return f"traveller {self.traveller}"


@final
@dataclass(frozen=True)
class Go(Move):
    space: int

    def __str__(self) -> str:
        return f"go {self.space}"


@final
@dataclass(frozen=True)
class Donate(Move):
    coins: int

    def __str__(self) -> str:
        return f"donate {self.coins}"


@final
@dataclass(frozen=True)
class Buy(Move):
    souvenirs: tuple[str, ...]

    def __str__(self) -> str:
        return "buy " + " ".join(self.souvenirs)


@final
@dataclass(frozen=True)
class Keep(Move):
    encounter: str

    def __str__(self) -> str:
        return f"keep {self.encounter}"


@final
@dataclass(frozen=True)
class Paint(Move):
    panorama: str

    def __str__(self) -> str:
        return f"panorama {self.panorama}"


@final
@dataclass(frozen=True)
class Eat(Move):
    dish: str

    def __str__(self) -> str:
        return f"eat {self.dish}"


CHOOSE: Final = {tile: Choose(tile) for tile in TILE}
GO: Final = [Go(index) for index in range(END + 1)]
DONATIONS: Final = [Donate(coins) for coins in range(1, LARGEST_DONATION + 1)]
KEEP: Final = {person: Keep(person) for person in PERSON}
PAINT: Final = [Paint(panorama.id) for panorama in PANORAMAS]
EAT: Final = {dish: Eat(dish) for dish in MEAL}
_PURCHASES: Final[dict[int, Buy]] = {}


def purchase(bits: int) -> Buy:
    """The move that buys the souvenirs with these bits."""
    move = _PURCHASES.get(bits)
    if move is None:
        move = Buy(tuple(sorted(card.id for card in SOUVENIR.values() if card.bit & bits)))
        _PURCHASES[bits] = move
    return move
