"""A game laid out for review: each position, and the decisions and draws between them."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from kaido.core.chance import Dice
from kaido.core.engine import CHANCE, Engine
from kaido.core.game import Game, definition_of, engine_of, moves_of, seeded
from kaido.core.moves import Draw, Move, Stop
from kaido.review.adapters import adapter_for


@dataclass(frozen=True)
class Decision:
    at: int
    seat: int
    moves: list[Move]  # one, or those of a whole turn
    sequel: list[Move]  # the player's next moves, where this one only prepared them


class Timeline:
    def __init__(self, game: Game, seed: int) -> None:
        self.game = game
        self.adapter = adapter_for(game.name)
        self.moves = moves_of(game)
        self._seed = seed
        definition = definition_of(game)
        again = seeded(definition, definition.setup(game.players, game.options), 0)
        self.positions = [again.copy()]  # by the number of moves played
        for move in self.moves:
            again.play(move)
            self.positions.append(again.copy())

    def engine(self, at: int) -> Engine:
        """The true position, secrets and all. Copy it to change it."""
        return engine_of(self.positions[at])

    def when(self, at: int) -> str:
        return self.adapter.when(self.engine(at))

    def dice(self, purpose: str, at: int = 0) -> Dice:
        """Its own for each job, so that no result depends on which jobs came before."""
        return Dice(int.from_bytes(f"{self._seed} {purpose} {at}".encode()))

    @cached_property
    def decisions(self) -> dict[int, Decision]:
        """By `at`, those in which there was a choice."""
        made = [at for at, move in enumerate(self.moves) if not isinstance(move, Draw | Stop)]
        groups = [list(group) for _, group in groupby(made, self._decision_of)]
        return {ats[0]: self._decision(ats) for ats in groups if any(map(self._has_choice, ats))}

    def draws(self) -> list[int]:
        """The positions before those that could favour one seat."""
        luck = self.adapter.luck
        drawn = [at for at, move in enumerate(self.moves) if isinstance(move, Draw)]
        return [at for at in drawn if luck is not None and luck.seats(self.engine(at))]

    def moments(self) -> list[int]:
        """The positions in which a turn begins, and the last."""
        decided = [at for at in range(len(self.moves)) if self.engine(at).to_move() != CHANCE]
        begun = [next(turn) for _, turn in groupby(decided, self._turn_of)]
        last = len(self.moves)
        return begun if self.engine(last).to_move() == CHANCE else [*begun, last]

    def _decision(self, ats: list[int]) -> Decision:
        at = last = ats[0]
        while (
            self.adapter.prepares(self.moves[last])
            and last + 1 < len(self.moves)
            and self._turn_of(last + 1) == self._turn_of(at)
            and not isinstance(self.moves[last + 1], Stop)
        ):
            last += 1
        moves, sequel = [self.moves[each] for each in ats], self.moves[at + 1 : last + 1]
        return Decision(at, self.engine(at).to_move(), moves, sequel)

    def _turn_of(self, at: int) -> tuple[int, int]:
        return self.engine(at).turn(), self.engine(at).to_move()

    def _decision_of(self, at: int) -> object:
        return self._turn_of(at) if self.adapter.whole_turns else at

    def _has_choice(self, at: int) -> bool:
        """A run is listed as one move, but could be made in many ways."""
        return len(self.engine(at).legal_moves()) > 1 or self.adapter.is_exact(self.moves[at])
