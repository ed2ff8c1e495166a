"""`Game`: an engine with its history, behind the one interface that programs use."""

import secrets
from collections.abc import Mapping
from typing import Any, Final, SupportsIndex, final

from kaido.core.arguments import checked_seat, checked_seed
from kaido.core.chance import Deal, Dice
from kaido.core.definition import GameDefinition
from kaido.core.engine import CHANCE, NOBODY, Engine, Setup
from kaido.core.errors import IllegalMove, UnreadableMove
from kaido.core.history import Resampled, Step, chain, moves_up_to
from kaido.core.journal import Journal
from kaido.core.moves import Draw, Move, Stop
from kaido.core.result import Result, ranks_of
from kaido.core.rules import GAME_IS_OVER, NOTHING_TO_UNDO

FORMAT: Final = "kaido/1"
_NO_RESIGNATIONS: Final[dict[int, int]] = {}


@final
class Game:
    """A game in progress. Make one with `kaido.new_game` or `kaido.load`."""

    def __init__(self, definition: GameDefinition, setup: Setup, engine: Engine) -> None:
        self._definition: Final = definition
        self._setup: Final = setup
        self._engine = engine
        self._last: Step | None = None
        self._count = 0
        self._auto = False
        self._luck = 0
        self._resampled = False  # whether the past still holds another game's secrets
        self._journal: Journal | None = None
        # By seat, the moves played by then. Copies share it, so it is replaced, never changed.
        self._resigned = _NO_RESIGNATIONS

    @property
    def name(self) -> str:
        return self._definition.name

    @property
    def players(self) -> list[str]:
        return list(self._setup.players)

    @property
    def options(self) -> list[str]:
        return list(self._setup.options)

    @property
    def to_move(self) -> int | None:
        """The seat that decides, `kaido.CHANCE` while a draw is awaited, or None at the end."""
        seat = self._engine.to_move()
        return None if seat == NOBODY else seat

    @property
    def is_over(self) -> bool:
        return self._engine.to_move() == NOBODY

    def legal_moves(self) -> list[Move]:
        return self._engine.legal_moves()

    def play(self, move: object) -> None:
        """Play a move or its text. Anything else raises `IllegalMove` and changes nothing."""
        if isinstance(move, Move):
            self._play(move)
        elif isinstance(move, str):
            self._play(self._engine.parse(move))
        else:
            raise UnreadableMove(move)
        if self._auto:
            self._draw()

    def undo(self) -> None:
        """Take back the last decision and the draws after it. The same cards come again."""
        moves = self._moves()
        count = len(moves) - 1
        while count >= 0 and isinstance(moves[count], Draw):
            count -= 1
        if count < 0:
            raise IllegalMove("undo", NOTHING_TO_UNDO)
        self._rewind(moves[:count], self._deck_orders())

    def copy(self) -> "Game":
        """An independent game with the same future."""
        twin = Game(self._definition, self._setup, self._engine.copy())
        twin._last = self._last
        twin._count = self._count
        twin._auto = self._auto
        twin._luck = self._luck
        twin._resampled = self._resampled
        twin._resigned = self._resigned
        return twin

    def sample(self, seat: SupportsIndex | None, seed: SupportsIndex) -> "Game":
        """A copy in which all that the seat cannot know is dealt afresh."""
        knower, dice = checked_seat(seat, len(self._setup.players)), Dice(checked_seed(seed))
        twin = self.copy()
        if not self.is_over:
            twin._luck = dice.word()
            retelling = twin._engine.redeal(knower, dice)
            if retelling is not None:
                twin._last = Resampled(retelling, twin._last)
                twin._resampled = True
        return twin

    def scores(self) -> list[int]:
        return self._engine.scores()

    def ranks(self) -> list[int]:
        """By seat; rank 1 wins, and may be shared. Those who resigned come last."""
        return ranks_of(self._engine, self._resigned)

    def position(self) -> dict[str, Any]:
        """The whole state as JSON data, secrets included."""
        return self._engine.position()

    def view(self, seat: SupportsIndex | None) -> Mapping[str, Any]:
        """As JSON data, only what that seat may know; None is a spectator."""
        return self._engine.view(checked_seat(seat, len(self._setup.players)))

    def log(self, seat: SupportsIndex | None = None) -> list[str]:
        """The game so far in sentences, as that seat may read it; None is a spectator."""
        reader, journal = checked_seat(seat, len(self._setup.players)), Journal()
        self._replayed(self._moves(), journal)
        lines = [entry.told_to(reader, self.is_over) for entry in journal.entries]
        return [line for line in lines if line]

    def record(self) -> dict[str, Any]:
        """The game as JSON data that `kaido.load` replays, secrets included."""
        record: dict[str, Any] = {
            "format": FORMAT,
            "game": self.name,
            "players": self.players,
            "options": self.options,
            "moves": [str(move) for move in self._moves()],
        }
        if self._resigned:
            record["resignations"] = [{"seat": s, "at": at} for s, at in self._resigned.items()]
        return record

    def __repr__(self) -> str:
        return (
            f"<{self._definition.title} for {len(self._setup.players)}, after {self._count} moves>"
        )

    def _repr_html_(self) -> str:
        from kaido.core.notebook import html_of

        return html_of(self)

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        moves = [str(move) for move in self._moves()]
        deal = Deal(self._deck_orders(), self._luck)
        return _unpickled, (self._definition, self._setup, moves, deal, self._auto, self._resigned)

    def _play(self, move: Move) -> None:
        if self._journal is not None:
            self._journal.at = self._count + 1
        self._last = Step(_played(self._engine, move), self._last)
        self._count += 1
        if self._journal is not None:
            self._log_standing(self._engine, self._journal)

    def _log_standing(self, engine: Engine, journal: Journal) -> None:
        """What no engine knows: who resigned at this point, and at the end the result."""
        for seat, at in self._resigned.items():
            if at == journal.at:
                journal.say(f"{self._setup.players[seat]} resigns.", seat)
        if engine.to_move() == NOBODY:
            result = self._result(engine)
            for line in [*result.explanation(), result.verdict()]:
                journal.say(line)

    def _result(self, engine: Engine) -> Result:
        return Result(engine, self._setup.players, self._definition.unit, self._resigned)

    def _draw(self) -> None:
        while self._engine.to_move() == CHANCE:
            self._play(self._engine.next_draw(self._luck))

    def _moves(self) -> list[Move]:
        moves = moves_up_to(self._last)
        if self._resampled:
            # The drawn part of each deck tells of the past too, so it is rewritten with the moves.
            retold = self._replayed(moves, None).decks()
            for deck, told in zip(self._engine.decks(), retold, strict=True):
                deck.cards[: deck.top] = told.cards[: told.top]
            self._last = chain(moves)
            self._resampled = False
        return moves

    def _replayed(self, moves: list[Move], journal: Journal | None) -> Engine:
        engine: Engine = self._definition.start(self._setup)
        if journal is not None:
            engine.narrate(journal)
            self._log_standing(engine, journal)
        for count, move in enumerate(moves):
            if journal is not None:
                journal.at = count + 1
            _played(engine, move)
            if journal is not None:
                self._log_standing(engine, journal)
        return engine

    def _deck_orders(self) -> dict[str, list[str]]:
        return {deck.name: deck.cards.copy() for deck in self._engine.decks()}

    def _rewind(self, moves: list[Move], orders: dict[str, list[str]]) -> None:
        """Stand after these moves, with the cards that are left lying as in `orders`."""
        self._journal = None if self._journal is None else Journal()
        self._resigned = {seat: min(at, len(moves)) for seat, at in self._resigned.items()}
        self._engine = self._replayed(moves, self._journal)
        self._last = chain(moves)
        self._count = len(moves)
        for deck in self._engine.decks():
            order = orders[deck.name]
            rest = deck.copy()
            rest.cards = deck.cards[deck.top :]
            rest.arrange(order[deck.top :])
            deck.cards = order[: deck.top] + rest.cards


def _played(engine: Engine, move: Move) -> Move:
    if engine.to_move() == NOBODY:
        raise IllegalMove(move, GAME_IS_OVER)
    if isinstance(move, Stop):
        engine.stop()
        return move
    return engine.play(move)


def _unpickled(
    definition: GameDefinition,
    setup: Setup,
    moves: list[str],
    deal: Deal,
    auto: bool,
    resigned: dict[int, int] = _NO_RESIGNATIONS,
) -> Game:
    game = Game(definition, setup, definition.start(setup))
    for move in moves:
        game.play(move)
    game._rewind(game._moves(), deal.decks)
    game._luck = deal.luck
    game._auto = auto
    game._resigned = resigned
    return game


# What kaido's own packages may do with a game. None of it is public.


def seeded(definition: GameDefinition, setup: Setup, seed: int | None) -> Game:
    """A new game with shuffled decks, which waits for its draws until `draw_by_itself`."""
    game = Game(definition, setup, definition.start(setup))
    _shuffle(game, Dice(secrets.randbits(128) if seed is None else seed))
    return game


def dealt(
    definition: GameDefinition,
    setup: Setup,
    deal: Deal,
    journal: Journal | None = None,
    resignations: dict[int, int] = _NO_RESIGNATIONS,
) -> Game:
    """Like `seeded`, with the decks in a stored order. Given a journal, it logs as it goes."""
    game = Game(definition, setup, definition.start(setup))
    for deck in game._engine.decks():
        deck.arrange(deal.decks.get(deck.name, []))
    game._luck = deal.luck
    game._resigned = resignations
    if journal is not None:
        game._journal = journal
        game._engine.narrate(journal)
        game._log_standing(game._engine, journal)
    return game


def draw_by_itself(game: Game) -> None:
    """Make the draws that are due, and all later ones."""
    game._auto = True
    game._draw()


def resignations_of(game: Game) -> dict[int, int]:
    """For each seat that has resigned, how many moves had been played by then."""
    return game._resigned.copy()


def set_resignations(game: Game, resignations: dict[int, int]) -> None:
    """Take those that were made up to this position, and leave out the later ones."""
    game._resigned = {seat: at for seat, at in resignations.items() if at <= game._count}


def result_of(game: Game) -> Result:
    return game._result(game._engine)


def prompt_of(game: Game) -> str:
    """Whose turn it is and what is asked, or at the end who has won."""
    return result_of(game).verdict() if game.is_over else game._engine.prompt()


def engine_of(game: Game) -> Engine:
    return game._engine


def definition_of(game: Game) -> GameDefinition:
    return game._definition


def moves_of(game: Game) -> list[Move]:
    return game._moves()


def last_move(game: Game) -> Move:
    """The move just played, as it was recorded."""
    assert game._last is not None
    return game._last.move


def move_count(game: Game) -> int:
    return game._count


def deal_of(game: Game) -> Deal:
    """A deal under which this game's draws would have come by themselves."""
    game._moves()
    return Deal(game._deck_orders(), game._luck)


def playout(game: Game, seed: int) -> Game:
    """A copy played to its end: each decision uniformly random, and chance dealt from `seed`."""
    twin, dice = game.copy(), Dice(seed)
    _shuffle(twin, dice)
    engine, last, count, luck = twin._engine, twin._last, twin._count, twin._luck
    cap: int = twin._definition.round_cap or 0
    while True:
        seat = engine.to_move()
        if seat == NOBODY or (seat != CHANCE and cap and engine.round() > cap):
            break
        move = engine.play(engine.next_draw(luck)) if seat == CHANCE else engine.play_random(dice)
        last = Step(move, last)
        count += 1
    twin._last, twin._count = last, count
    return twin


def _shuffle(game: Game, dice: Dice) -> None:
    game._luck = dice.word()
    for deck in game._engine.decks():
        deck.shuffle(dice)


COMPILED: Final = not __file__.endswith(".py")
