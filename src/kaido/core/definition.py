"""A game's name, players and options, and what it can do. Not compiled, so that it pickles."""

import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from kaido.core.arguments import as_int
from kaido.core.engine import Engine, Setup
from kaido.core.errors import BadSetup, quoted
from kaido.core.moves import Move
from kaido.core.names import as_seen

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

    from kaido.core.game import Game

# What a board asks about a position when the answer needs a search, such as the best run.
Question = Callable[["Game", Mapping[str, Any]], Mapping[str, Any]]
Order = dict[str, Any]

LONGEST_NAME = 64
MOST_OPTIONS = 100


@dataclass(frozen=True)
class Option:
    name: str
    title: str
    text: str  # what it does, in a line
    players: tuple[int, ...] = ()  # the player counts that it fits; empty for all
    excludes: tuple[str, ...] = ()
    # For an option spelled `name:value`: gives the value's one spelling, or raises `BadSetup`.
    read_value: Callable[[str], str] | None = None
    values: Callable[[], list[str]] = list  # those that a page should offer for it


@dataclass(frozen=True)
class StandingOrders:
    """Orders that a player leaves for their next turns. A table keeps each as JSON data."""

    given: Callable[[Engine, int, Order], Order]  # for a seat, or `KaidoError`
    in_words: Callable[[Order], str]
    # After these seats' moves: the order unless it stops, its move, and why it stops or changes.
    follow: Callable[
        [Engine, int, Order, list[tuple[int, Move]]], tuple[Order | None, Move | None, str]
    ]


@dataclass(frozen=True)
class GameDefinition:
    name: str
    family: str  # games of one family share their engine, board, bots and pads
    title: str
    designer: str
    blurb: str
    players: range
    options: tuple[Option, ...]
    start: Callable[[Setup], Engine]  # a module-level function; the decks come unshuffled
    round_cap: int | None = None  # where random play is left unfinished, if it need not end
    taken_names: tuple[str, ...] = ()  # of things in the game, which no player may share
    has_secrets: bool = False  # whether a seat can know something that another does not
    has_luck: bool = False  # whether chance acts after the set-up
    unit: str = "points"  # of a score: "points", or a currency sign
    export_formats: tuple[str, ...] = ()  # besides kaido's own records
    standing_orders: StandingOrders | None = None
    questions: Mapping[str, Question] = field(default_factory=dict, compare=False)
    picture: "Callable[[Game, Element], None] | None" = None  # draws the board, for a notebook

    def lacks(self, feature: str) -> BadSetup:
        """The error for a package that has nothing plugged in for this game."""
        return BadSetup(f"{self.title} has no {feature}.")

    def setup(self, players: int | Sequence[str], options: Iterable[str] = ()) -> Setup:
        """Check a table's players and options, or raise `BadSetup`."""
        names = self._names(players)
        return Setup(names, self._options(options, len(names)))

    def new_setup(self, players: int | Sequence[str], options: Iterable[str] = ()) -> Setup:
        """Like `setup`, and names must differ to the eye. Stored games need not meet that."""
        setup = self.setup(players, options)
        self._names([as_seen(name) for name in setup.players])
        return setup

    def _names(self, players: object) -> tuple[str, ...]:
        count = len(players) if isinstance(players, list | tuple) else as_int(players)
        if count is None or isinstance(players, bool):
            raise BadSetup(f"The players are a number or a list of names, not {quoted(players)}.")
        if count not in self.players:
            fewest, most = self.players[0], self.players[-1]
            raise BadSetup(f"{self.title} is for {fewest} to {most} players, not {quoted(count)}.")
        if not isinstance(players, list | tuple):
            return tuple(f"Player {seat + 1}" for seat in range(count))
        names = tuple(map(player_name, players))
        for seat, name in enumerate(names):
            if name in names[:seat]:
                raise BadSetup(f"Two players are named {quoted(name)}.")
            if name in self.taken_names:
                raise BadSetup(f"No player may be named {name}: {self.title} uses that name.")
        return names

    def _options(self, options: object, players: int) -> tuple[str, ...]:
        if isinstance(options, str | dict) or not isinstance(options, Iterable):
            raise BadSetup(f"The options are a list of names, not {quoted(options)}.")
        chosen: dict[Option, str] = {}
        for count, text in enumerate(options):
            if count == MOST_OPTIONS:
                raise BadSetup(f"There are more than the limit of {MOST_OPTIONS} options.")
            option, spelled = self._option(text)
            if chosen.setdefault(option, spelled) != spelled:
                raise BadSetup(f"The option {option.name} is given twice, with different values.")
        for option in chosen:
            if option.players and players not in option.players:
                fits = " or ".join(map(str, option.players))
                raise BadSetup(f"The option {option.name} is for {fits} players, not {players}.")
            for other in chosen:
                if other.name in option.excludes:
                    raise BadSetup(f"The options {option.name} and {other.name} do not combine.")
        return tuple(sorted(chosen.values()))

    def _option(self, text: object) -> tuple[Option, str]:
        if isinstance(text, str):
            name, colon, value = text.partition(":")
            name = "_".join(name.lower().replace("-", " ").split())
            for option in self.options:
                if option.name == name and option.read_value:
                    return option, f"{name}:{option.read_value(value)}"
                if option.name == name and not colon:
                    return option, name
        known = ", ".join(option.name for option in self.options)
        raise BadSetup(f"{self.title} has no option {quoted(text)}. Its options: {known}.")


def player_name(name: object) -> str:
    """A name in one spelling, without the spaces around it, or `BadSetup`."""
    if not isinstance(name, str):
        raise BadSetup(f"A player's name is text, not {quoted(name)}.")
    if not name.strip():
        raise BadSetup("A player's name cannot be empty.")
    name = unicodedata.normalize("NFC", name.strip()[: 4 * LONGEST_NAME])  # macOS splits accents
    if len(name) > LONGEST_NAME:
        raise BadSetup(f"The name {quoted(name, 20)} has more than {LONGEST_NAME} characters.")
    if not name.isprintable() and any(unicodedata.category(c) in ("Cc", "Cs") for c in name):
        raise BadSetup(f"The name {quoted(name)} holds a control character.")
    return name
