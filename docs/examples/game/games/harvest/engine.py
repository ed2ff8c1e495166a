"""Harvest's rules, bound to the interface that `Game` drives."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Final, final

from kaido.core.chance import Deck
from kaido.core.engine import CHANCE, NOBODY, Engine, Setup, shared_ranks
from kaido.core.errors import IllegalMove, UnreadableMove
from kaido.core.journal import Journal
from kaido.core.moves import PASS, STOP, Draw, Move, tidied
from kaido.core.rules import Rule

CARDS: Final = [str(points) for points in range(1, 13)]
BASKET: Final = 3

BASKET_IS_FULL: Final = Rule("turn.full", f"A basket holds {BASKET} cards.")
ONE_DRAW: Final = Rule("turn.draw", "A turn begins with one card from the deck.")


@dataclass(frozen=True)
class Take(Move):
    def __str__(self) -> str:
        return "take"


TAKE: Final = Take()
SPELLED: Final[dict[str, Move]] = {str(move): move for move in (TAKE, PASS, STOP)}


@final
class Harvest(Engine):
    def __init__(self, names: tuple[str, ...], deck: Deck, baskets: list[list[int]]) -> None:
        self.names: Final = names
        self.deck: Final = deck
        self.baskets: Final = baskets
        self.turns = 0
        self.card = 0  # face up; 0 until it is drawn
        self.is_over = False
        self.journal: Journal | None = None

    def to_move(self) -> int:
        if self.is_over:
            return NOBODY
        return self.turns % len(self.names) if self.card else CHANCE

    def why_not(self, move: Move) -> Rule | None:
        """Each rule is stated once, to list the moves and to explain a refusal."""
        if isinstance(move, Draw) != (self.to_move() == CHANCE):
            return ONE_DRAW
        if move == TAKE and len(self.baskets[self.to_move()]) == BASKET:
            return BASKET_IS_FULL
        return None

    def legal_moves(self) -> list[Move]:
        return [] if self.is_over else [move for move in (TAKE, PASS) if not self.why_not(move)]

    def parse(self, text: str) -> Move:
        verb, _, card = tidied(text).partition(" ")
        move = Draw([card]) if verb == "draw" and card in CARDS else SPELLED.get(tidied(text))
        if move is None:
            raise UnreadableMove(text)
        return move

    def play(self, move: Move) -> Move:
        move = self.parse(str(move))  # it may be another game's
        if rule := self.why_not(move):
            raise IllegalMove(move, rule)
        if not isinstance(move, Draw):
            self._end_turn(move == TAKE)
        elif self.deck.take(move.cards):
            self.card = int(move.cards[0])
        else:
            raise IllegalMove(move, ONE_DRAW)
        return move

    def _end_turn(self, takes: bool) -> None:
        seat = self.to_move()
        if takes:
            self.baskets[seat].append(self.card)
        if self.journal is not None:
            deed = "takes" if takes else "leaves"
            self.journal.say(f"{self.names[seat]} {deed} the {self.card}.", seat)
        self.turns, self.card, self.is_over = self.turns + 1, 0, not self.deck.left()

    def stop(self) -> None:
        self.is_over = True

    def copy(self) -> "Harvest":
        twin = Harvest(self.names, self.deck.copy(), [basket.copy() for basket in self.baskets])
        twin.turns, twin.card, twin.is_over = self.turns, self.card, self.is_over
        return twin

    def scores(self) -> list[int]:
        return [sum(basket) for basket in self.baskets]

    def ranks(self) -> list[int]:
        return shared_ranks(self.scores())

    def round(self) -> int:
        return 1 + self.turns // len(self.names)

    def turn(self) -> int:
        return self.turns

    def decks(self) -> list[Deck]:
        return [self.deck]

    def next_draw(self, luck: int) -> Draw:
        return Draw(self.deck.peek(1))

    def revelations(self) -> int:
        return self.deck.top

    def narrate(self, journal: Journal) -> None:
        self.journal = journal

    def position(self) -> dict[str, Any]:
        baskets = [basket.copy() for basket in self.baskets]
        return {"card": self.card, "left": self.deck.left(), "baskets": baskets}

    def view(self, seat: int | None) -> Mapping[str, Any]:
        return self.position()  # only the deck's order is secret

    def with_secrets(self, public: Any, seat: int) -> Mapping[str, Any]:
        return dict(public)

    def components(self) -> Mapping[str, Any]:
        return {"players": list(self.names), "basket": BASKET}

    def choices(self) -> Mapping[str, Any]:
        return {"moves": [str(move) for move in self.legal_moves()]}

    def prompt(self) -> str:
        if self.to_move() < 0:
            return "The harvest is in." if self.is_over else "A card is drawn."
        return f"{self.names[self.to_move()]}: take the {self.card}, or pass."

    def breakdown(self) -> list[tuple[str, list[int]]]:
        return [("Cards", self.scores())]


def start(setup: Setup) -> Engine:
    return Harvest(setup.players, Deck("cards", CARDS.copy()), [[] for _ in setup.players])
