"""A game as arrays: observations, action masks, and actions to and from moves."""

from collections.abc import Iterable
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from kaido.arena.spaces import space_for
from kaido.arena.spaces.space import Space
from kaido.core.arguments import checked_seat
from kaido.core.engine import CHANCE, Engine
from kaido.core.errors import IllegalMove, KaidoError
from kaido.core.game import Game, engine_of
from kaido.core.moves import Move
from kaido.core.rules import Rule
from kaido.games.opening import checked_game, new_game

MASKED = Rule("environment.mask", "An action is legal only where its mask is 1.")
NO_ACTION = Rule(
    "environment.action", "Only a listed move that needs nobody's agreement has an action."
)
Observation = dict[str, NDArray[Any]]


class Encoder:
    """For one game, number of players and set of options. `kaido.encoder` makes one."""

    def __init__(self, game: str, players: int, options: Iterable[str]) -> None:
        example = new_game(game, players, options, seed=0)
        self._setup = example.name, len(example.players), example.options
        self._space = space_for(example)
        layout = self._space.layout(engine_of(example))
        self.actions: list[str] = self._space.actions.copy()
        self.features: list[str] = layout.names
        self.high = np.array(layout.high, np.float32)
        self.low = np.zeros_like(self.high)

    def observe(self, game: Game, seat: SupportsIndex | None = None) -> Observation:
        """What the environment would show this seat, by default the one that decides."""
        engine = self._engine(game)
        knower = checked_seat(seat, self._setup[1]) if seat is not None else game.to_move
        if knower is None:
            raise KaidoError("The game is over, so name the seat that observes it.")
        offered = self._space.offered(engine) if knower == game.to_move else {}
        return arrays(self._space, engine, knower, offered)

    def move(self, game: Game, action: SupportsIndex) -> Move:
        """The move that a legal action stands for in this position."""
        return chosen(self._space.offered(self._engine(game)), action)

    def action(self, game: Game, move: Move | str) -> int:
        """The action of a legal move. A price goes to the nearest step, and any run to `run`."""
        engine = self._engine(game)
        parsed = engine.parse(move) if isinstance(move, str) else move
        game.copy().play(parsed)  # an illegal move is refused by its own rule
        action = self._space.action_of(engine, parsed)
        if action is None:
            raise IllegalMove(parsed, NO_ACTION)
        return action

    def __reduce__(self) -> tuple[object, ...]:
        return Encoder, self._setup

    def _engine(self, game: Game) -> Engine:
        name, players, options = self._setup
        if (checked_game(game).name, len(game.players), game.options) != self._setup:
            with_options = f", with {', '.join(options)}" if options else ", with no options"
            raise KaidoError(f"This encoder is for {name} for {players} players{with_options}.")
        if game.to_move == CHANCE:
            raise KaidoError("The game waits for a draw, so there is nothing to observe.")
        return engine_of(game)


# For the environment, which keeps the offered moves between a step's observation and its action.


def space_of(encoder: Encoder) -> Space:
    return encoder._space


def arrays(space: Space, engine: Engine, seat: int, offered: dict[int, Move]) -> Observation:
    numbers: Any = space.observation(engine, seat)
    return {
        "observation": np.frombuffer(numbers).astype(np.float32),
        "action_mask": np.frombuffer(space.mask(offered), np.int8),
    }


def chosen(offered: dict[int, Move], action: Any) -> Move:
    try:
        return offered[int(action)]  # so a tensor of one number will do too
    except (KeyError, TypeError, ValueError):
        raise IllegalMove(f"action {action}", MASKED) from None
