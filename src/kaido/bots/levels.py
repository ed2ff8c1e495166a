"""The bots themselves. They reach a game only through a sample, so they know what a seat knows."""

import secrets
from dataclasses import dataclass
from functools import cache

from kaido.bots.strategy import Budget, Plan, Strategy
from kaido.core.chance import Dice
from kaido.core.engine import Engine
from kaido.core.errors import IllegalMove, KaidoError
from kaido.core.game import Game, engine_of, move_count, moves_of
from kaido.core.moves import Draw, Move
from kaido.games import definition


@cache
def strategy(game: str) -> Strategy:
    found = definition(game)
    match found.family:
        case "eighteenxx":
            from kaido.bots.eighteenxx.strategy import strategy_for

            return strategy_for(game)
        case "tokaido":
            from kaido.bots.tokaido.strategy import STRATEGY as TOKAIDO

            return TOKAIDO
        case "yokohama":
            from kaido.bots.yokohama.strategy import STRATEGY as YOKOHAMA

            return YOKOHAMA
        case _:
            raise found.lacks("bot but random")


def own_moves(game: Game) -> list[Move]:
    """The legal moves that need no other seat's agreement."""
    engine = engine_of(game)
    return [move for move in game.legal_moves() if engine.seller(move) is None]


def can_follow(game: Game, move: Move) -> bool:
    """Whether a bot may go on with the next move of its plan, which a draw may have spoilt."""
    engine = engine_of(game)
    try:
        engine.copy().play(move)
    except IllegalMove:
        return False
    return engine.seller(move) is None


@dataclass(frozen=True)
class Candidate:
    """A move that a bot weighed."""

    move: Move
    plan: tuple[Move, ...]  # the move, and those that the bot would make straight after it
    value: float  # the seat's estimated final lead over the average rival, in points or money
    reason: str
    chance: float  # to win


class Player:
    """What all levels share. The same seed and position always give the same dice."""

    def __init__(self, seed: int | None) -> None:
        self._seed = secrets.randbits(64) if seed is None else seed

    def choose(self, game: Game) -> Move:
        """A move for the seat that decides. The game is left alone."""
        return self.plan(game)[0]

    def plan(self, game: Game) -> list[Move]:
        """The move, and those that the bot means to make straight after it while they are legal."""
        moves = own_moves(self._awaiting(game))
        return [moves[self._dice(game).below(len(moves))]]

    def candidates(self, game: Game, count: int = 3) -> list[Candidate]:
        """The bot's choice, and then its runners-up."""
        move = self.choose(game)
        return [Candidate(move, (move,), 0.0, "It was picked at random.", 1 / len(game.players))]

    def accepts(self, game: Game, move: Move | str) -> bool:
        """Whether, as the seller, it agrees to this purchase by the seat that decides."""
        return False

    def _dice(self, game: Game) -> Dice:
        return Dice(self._seed << 20 | move_count(game))

    @staticmethod
    def _awaiting(game: Game) -> Game:
        if not isinstance(game, Game):
            raise TypeError(f"A bot is given a game, not {type(game).__name__}.")
        if game.to_move is None or game.to_move < 0:
            why = "the game is over" if game.is_over else "the game waits for a draw"
            raise KaidoError(f"There is nothing to choose: {why}.")
        return game


class Thinker(Player):
    """Every level but `random`. Those that search have `seconds`, `effort` or both."""

    def __init__(
        self, seed: int | None, level: str, seconds: float | None, effort: int | None
    ) -> None:
        super().__init__(seed)
        self._level, self._seconds, self._effort = level, seconds, effort
        self._planned_after: list[Move] = []
        self._planned: list[Move] = []

    def plan(self, game: Game) -> list[Move]:
        budget = self._budget(self._awaiting(game))
        past = moves_of(game)
        rest = self._rest_of_plan(past)
        if rest and can_follow(game, rest[0]):
            return rest
        legal = own_moves(game)
        if len(legal) == 1:
            return legal
        _, plans = self._plans(game, budget)
        self._planned_after, self._planned = past, plans[0].moves
        return self._planned.copy()

    def candidates(self, game: Game, count: int = 3) -> list[Candidate]:
        known, plans = self._plans(game, self._budget(self._awaiting(game)))
        brain, plans = strategy(game.name), plans[:count]
        valued = plans
        if self._level == "easy":  # rules of thumb put no figures on their moves
            moves = [plan.moves for plan in plans]
            valued = brain.evaluate(known.copy(), moves, Budget(None, 1), self._dice(game))
        reasons = [brain.reason(known.copy(), plan) for plan in plans]
        return [
            Candidate(plan.moves[0], tuple(plan.moves), worth.value, reason, worth.chance)
            for plan, worth, reason in zip(plans, valued, reasons, strict=True)
        ]

    def accepts(self, game: Game, move: Move | str) -> bool:
        engine, dice = engine_of(self._awaiting(game)), self._dice(game)
        sale = engine.parse(move) if isinstance(move, str) else move
        game.copy().play(sale)  # an illegal offer is refused by its rule
        seller = engine.seller(sale)
        if seller is None:
            return True
        return strategy(game.name).accepts(self._known(game, seller, dice), sale, dice)

    def _budget(self, game: Game) -> Budget:
        strategy(game.name)  # loaded first, or that would use up a process's first thought
        return Budget(self._seconds, self._effort)

    def _plans(self, game: Game, budget: Budget) -> tuple[Engine, list[Plan]]:
        """The one sample of the game that a decision is made from, and the plans for it."""
        dice, brain = self._dice(game), strategy(game.name)
        known = self._known(game, game.to_move, dice)
        if self._level == "easy":
            return known, brain.rules_of_thumb(known.copy(), dice)
        if self._level == "medium":
            return known, brain.short_sighted(known.copy(), dice)
        return known, brain.search(known.copy(), budget, dice, [])

    @staticmethod
    def _known(game: Game, seat: int | None, dice: Dice) -> Engine:
        return engine_of(game.sample(seat, dice.word()))

    def _rest_of_plan(self, past: list[Move]) -> list[Move]:
        """What is left of the last plan, if the game has done nothing since but follow it."""
        start = len(self._planned_after)
        since = [move for move in past[start:] if not isinstance(move, Draw)]
        if since and since == self._planned[: len(since)] and past[:start] == self._planned_after:
            return self._planned[len(since) :]
        return []
