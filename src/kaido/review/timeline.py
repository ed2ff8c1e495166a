"""A game laid out for review: each position, and the decisions and draws between them."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from kaido.core.chance import Dice
from kaido.core.engine import CHANCE, Engine
from kaido.core.game import Game, definition_of, engine_of, moves_of, resignations_of, seeded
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

    def resigned_by(self, at: int) -> set[int]:
        return {seat for seat, moves in resignations_of(self.game).items() if moves <= at}

    def dice(self, purpose: str, at: int = 0) -> Dice:
        """Its own for each job, so that no result depends on which jobs came before."""
        return Dice(int.from_bytes(f"{self._seed} {purpose} {at}".encode()))

    @cached_property
    def decisions(self) -> dict[int, Decision]:
        """By `at`, those with a choice, except any made for someone who had resigned."""
        made = [at for at, move in enumerate(self.moves) if not isinstance(move, Draw | Stop)]
        groups = [list(group) for _, group in groupby(made, self._decision_of)]
        found = [self._decision(ats) for ats in groups if any(map(self._has_choice, ats))]
        return {each.at: each for each in found if each.seat not in self.resigned_by(each.at)}

    @cached_property
    def draws(self) -> dict[int, int]:
        """The position before each run of draws that bears on luck, and the one after it."""
        drawn = groupby(range(len(self.moves)), lambda at: isinstance(self.moves[at], Draw))
        runs = [
            list(ats) for is_draw, ats in drawn if is_draw and definition_of(self.game).has_luck
        ]
        ends = {run[0]: run[-1] + 1 for run in runs}
        return {at: end for at, end in ends.items() if self._is_decided_next(end)}

    def moments(self) -> list[int]:
        """The positions in which a turn begins, and the last."""
        decided = [at for at in range(len(self.moves)) if self.engine(at).to_move() != CHANCE]
        begun = [next(turn) for _, turn in groupby(decided, self._turn_of)]
        last = len(self.moves)
        return begun if self.engine(last).to_move() == CHANCE else [*begun, last]

    def _is_decided_next(self, at: int) -> bool:
        """False where a record breaks off, or is stopped, in the middle of a run of draws."""
        return self.engine(at).to_move() != CHANCE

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
