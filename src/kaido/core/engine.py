"""What a game's rules give to `Game`. It is kaido's own interface, not a public one."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Final, final

from kaido.core.chance import Deck, Dice
from kaido.core.errors import IllegalMove
from kaido.core.journal import Journal
from kaido.core.moves import Draw, Move
from kaido.core.rules import Rule

CHANCE: Final = -1
NOBODY: Final = -2


@final
class Setup:
    """Who plays, in seat order, and with which options, sorted. `GameDefinition` checks them."""

    def __init__(self, players: tuple[str, ...], options: tuple[str, ...]) -> None:
        self.players: Final = players
        self.options: Final = options

    def __reduce__(self) -> tuple[object, ...]:
        return Setup, (self.players, self.options)


class Retelling(ABC):
    """How to rewrite a sampled game's past to fit its new deal. It runs only when asked for."""

    @abstractmethod
    def retell(self, moves: list[Move]) -> list[Move]:
        """As many moves, which replay to the sampled position and keep none of the secrets."""


class Engine(ABC):
    """One position, and the rules that move it on. History, undo and seeds are `Game`'s job."""

    # Play

    @abstractmethod
    def to_move(self) -> int:
        """A seat, `CHANCE` while a draw is due, or `NOBODY` at the end."""

    @abstractmethod
    def legal_moves(self) -> list[Move]:
        """A new list on each call; empty for a draw and at the end."""

    @abstractmethod
    def parse(self, text: str) -> Move:
        """Read a move in any letter case and spacing, `stop` too, or raise `UnreadableMove`."""

    @abstractmethod
    def play(self, move: Move) -> Move:
        """Play a move and return it as recorded, or raise `IllegalMove` and change nothing."""

    def play_random(self, dice: Dice) -> Move:
        """Play a uniformly random legal move. A game may do so without listing or checking."""
        moves = self.legal_moves()
        return self.play(moves[dice.below(len(moves))])

    @abstractmethod
    def stop(self) -> None:
        """End the game as it stands."""

    @abstractmethod
    def copy(self) -> "Engine":
        """An independent position, with no journal."""

    @abstractmethod
    def scores(self) -> list[int]: ...

    @abstractmethod
    def ranks(self) -> list[int]:
        """By the rules alone. `core.result` adds resignations, and alone names a winner."""

    def tie_break(self, ahead: int, behind: int) -> str:
        """Why one seat ranks before another of the same score, to follow "Aki is ahead"."""
        return "on the tie-break"

    def scoring_notes(self) -> list[str]:
        """Sentences on the final scoring, for what `breakdown` cannot show."""
        return []

    @abstractmethod
    def round(self) -> int:
        """The round, from 1; 0 in set-up."""

    # Chance and secrets

    @abstractmethod
    def decks(self) -> list[Deck]:
        """The position's own decks, always in one order. Tables store their names."""

    @abstractmethod
    def next_draw(self, luck: int) -> Draw:
        """The draw that is due: from the top of a deck, or by `luck` where no deck decides."""

    def redeal(self, seat: int | None, dice: Dice) -> Retelling | None:
        """Deal afresh all that `seat` cannot know. The result must depend on no secret."""
        for deck in self.decks():
            deck.cards[deck.top :] = sorted(deck.cards[deck.top :])
            deck.shuffle(dice)
        return None

    def hides_from(self, seat: int | None) -> bool:
        """Whether the record so far holds something that this seat may not know."""
        return False

    @abstractmethod
    def revelations(self) -> int:
        """A count that rises whenever something hidden is shown to anyone; it guards undo."""

    # At a table

    @abstractmethod
    def turn(self) -> int:
        """A count that rises when a turn begins, for taking a turn back whole."""

    def mover(self, move: Move) -> int:
        """The seat whose move this is: for a power used out of turn, its owner."""
        return self.to_move()

    def out_of_turn(self, seat: int) -> list[Move]:
        """What this seat may play while another decides. It is accepted, and never listed."""
        return []

    def seller(self, move: Move) -> int | None:
        """The other seat from which this move buys, and which must agree to it."""
        return None

    def searches(self, move: Move) -> bool:
        """Whether playing this move starts a search, which a server leaves to a worker."""
        return False

    # Telling and showing

    @abstractmethod
    def narrate(self, journal: Journal) -> None:
        """Write the log to this journal. Called again on a copy, it logs from there on."""

    @abstractmethod
    def position(self) -> dict[str, Any]: ...

    @abstractmethod
    def view(self, seat: int | None) -> Mapping[str, Any]:
        """What changes in play, as far as this seat may know it."""

    @abstractmethod
    def with_secrets(self, public: Any, seat: int) -> Mapping[str, Any]:
        """`view(seat)`, built cheaply from `view(None)`, with which it shares all that it can."""

    @abstractmethod
    def components(self) -> Mapping[str, Any]:
        """What a board needs and play never changes."""

    @abstractmethod
    def choices(self) -> Mapping[str, Any]:
        """For the seat to move alone: each legal move as data, and what forbids the rest."""

    def describe(self, move: Move) -> str:
        """A legal move in words, where the first line that it logs would not tell it apart."""
        return ""

    def open_choices(self) -> Mapping[str, Any] | None:
        """`choices` without the seat's secrets, for a shared screen; None if all are secret."""
        return None

    @abstractmethod
    def prompt(self) -> str:
        """Whose turn it is and what is asked, in one line that anyone may read.

        Callers use `prompt_of(game)`, which gives the result once the game is over.
        """

    @abstractmethod
    def breakdown(self) -> list[tuple[str, list[int]]]:
        """`scores()` by category: a label, and the points by seat."""


def shared_ranks(merits: list[int]) -> list[int]:
    """Rank 1 for the highest merit; equals share a rank."""
    return [1 + sum(1 for other in merits if other > merit) for merit in merits]


def check(move: Move, rule: Rule | None) -> None:
    """Refuse the move if a rule forbids it."""
    if rule is not None:
        raise IllegalMove(move, rule)
