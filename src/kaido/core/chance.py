"""Decks, and the small generator that shuffles them."""

import secrets
from hashlib import blake2b
from typing import Final, final

WORD: Final = 0xFFFFFFFF


@final
class Dice:
    """xoshiro128**. Far cheaper to make than a `random.Random`, and alike in every release."""

    def __init__(self, seed: int) -> None:
        digest = blake2b(hex(seed).encode("ascii"), digest_size=16).digest()
        self.a = int.from_bytes(digest[:4], "little") | 1
        self.b = int.from_bytes(digest[4:8], "little")
        self.c = int.from_bytes(digest[8:12], "little")
        self.d = int.from_bytes(digest[12:], "little")

    def word(self) -> int:
        """32 random bits."""
        a, b = self.a, self.b
        c, d = self.c ^ a, self.d ^ b
        self.a = a ^ d
        self.b = b ^ c
        self.c = c ^ ((b << 9) & WORD)
        self.d = ((d << 11) & WORD) | (d >> 21)
        mixed = (b * 5) & WORD
        return ((((mixed << 7) & WORD) | (mixed >> 25)) * 9) & WORD

    def below(self, count: int) -> int:
        return self.word() % count

    def shuffle(self, cards: list[str], start: int, stop: int) -> None:
        """Shuffle `cards[start:stop]` in place."""
        for last in range(stop - 1, start, -1):
            other = start + self.below(last - start + 1)
            cards[last], cards[other] = cards[other], cards[last]


@final
class Deck:
    """Cards in the order in which they come. Identical cards share an id.

    Nothing is ever removed: `cards[:top]` have been drawn, and a card put back is appended. So
    taking back a draw is only moving `top`, and the same cards come again.
    """

    def __init__(self, name: str, cards: list[str]) -> None:
        self.name: Final = name
        self.cards = cards
        self.top = 0
        self.size = len(cards)  # `cards[size:]` were put back

    def copy(self) -> "Deck":
        twin = Deck(self.name, self.cards.copy())
        twin.top = self.top
        twin.size = self.size
        return twin

    def left(self) -> int:
        return len(self.cards) - self.top

    def peek(self, count: int) -> list[str]:
        """The next `count` cards, or as many as are left."""
        return self.cards[self.top : self.top + count]

    def take(self, named: list[str]) -> bool:
        """Draw these cards from wherever they lie. If one is not there, draw none and say so."""
        cards, top = self.cards, self.top
        places: list[int] = []
        for card in named:
            place = top
            while place < len(cards) and (cards[place] != card or holds(places, place)):
                place += 1
            if place == len(cards):
                return False
            places.append(place)
        if len(places) > 1:
            places.sort()
        for place in places:
            if place != top:
                cards.insert(top, cards.pop(place))
                if place >= self.size:
                    self.size += 1  # a card put back has come early, ahead of unseen ones
            top += 1
        self.top = top
        return True

    def put_under(self, card: str) -> None:
        self.cards.append(card)

    def shuffle(self, dice: Dice) -> None:
        """Shuffle the cards that were never drawn. Those put back stay underneath."""
        dice.shuffle(self.cards, self.top, self.size)

    def arrange(self, order: list[str]) -> None:
        """Put a fresh deck in this order, skipping cards that it does not hold."""
        rest = self.cards.copy()
        arranged: list[str] = []
        for card in order:
            if card in rest:
                rest.remove(card)
                arranged.append(card)
        self.cards = arranged + rest


def holds(numbers: list[int], number: int) -> bool:
    for other in numbers:  # noqa: SIM110 - compiled, a loop compares unboxed ints
        if other == number:
            return True
    return False


@final
class Deal:
    """All the chance of one game: each deck's order, and a number for lots that use no deck."""

    def __init__(self, decks: dict[str, list[str]], luck: int) -> None:
        self.decks: Final = decks
        self.luck: Final = luck

    def __reduce__(self) -> tuple[object, ...]:
        return Deal, (self.decks, self.luck)


def secure_deal(decks: list[Deck]) -> Deal:
    """Fresh decks shuffled from the system's source, so that no draw betrays the next."""
    source = secrets.SystemRandom()
    orders = {deck.name: source.sample(deck.cards, len(deck.cards)) for deck in decks}
    return Deal(orders, secrets.randbits(60))
