"""Tokaido's moves. Each is built once, since building one costs more than playing it."""

from dataclasses import dataclass
from typing import Final, final

from kaido.core.moves import Move
from kaido.games.tokaido.components import (
    END,
    KINDS,
    LARGEST_DONATION,
    MEAL,
    PANORAMAS,
    PERSON,
    SOUVENIR,
    TILE,
)
from kaido.games.tokaido.crossroads.components import CARD, NEW_CHOICES


@final
@dataclass(frozen=True)
class TravelAs(Move):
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


@final
@dataclass(frozen=True)
class Choose(Move):
    """One of a space's two choices in Crossroads."""

    choice: str

    def __str__(self) -> str:
        return f"choose {self.choice}"


@final
@dataclass(frozen=True)
class BuyCard(Move):
    """An amulet, a calligraphy or a legendary object."""

    card: str

    def __str__(self) -> str:
        return f"buy {self.card}"


@final
@dataclass(frozen=True)
class Use(Move):
    amulet: str

    def __str__(self) -> str:
        return f"use {self.amulet}"


@final
@dataclass(frozen=True)
class With(Move):
    """Another move, made with an amulet."""

    move: Move
    amulet: str

    def __str__(self) -> str:
        return f"{self.move} with {self.amulet}"


TRAVEL_AS: Final = {tile: TravelAs(tile) for tile in TILE}
GO: Final = [Go(index) for index in range(END + 1)]
DONATIONS: Final = [Donate(coins) for coins in range(1, LARGEST_DONATION + 1)]
KEEP: Final = {person: Keep(person) for person in PERSON}
PAINT: Final = [Paint(panorama.id) for panorama in PANORAMAS]
EAT: Final = {dish: Eat(dish) for dish in MEAL}
# Both by the kind of space.
CHOOSE_USUAL: Final = [Choose(kind) for kind in KINDS[: len(NEW_CHOICES)]]
CHOOSE_NEW: Final = [Choose(choice) for choice in NEW_CHOICES]
BUY_CARD: Final = {card: BuyCard(card) for card in CARD}
USE_FORTUNE: Final = Use("fortune")
USE_HEALTH: Final = Use("health")
USE_VITALITY: Final = Use("vitality")
_PURCHASES: Final[dict[int, Buy]] = {}
_WITH: Final[dict[str, With]] = {}


def with_amulet(move: Move, amulet: str) -> With:
    text = f"{move} with {amulet}"
    made = _WITH.get(text)
    if made is None:
        made = _WITH[text] = With(move, amulet)
    return made


def purchase(bits: int) -> Buy:
    """The move that buys the souvenirs with these bits."""
    move = _PURCHASES.get(bits)
    if move is None:
        move = Buy(tuple(sorted(card.id for card in SOUVENIR.values() if card.bit & bits)))
        _PURCHASES[bits] = move
    return move
