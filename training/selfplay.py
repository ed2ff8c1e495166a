"""Games between networks, with the positions that their decisions left."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from kaido.bots import Bot
from kaido.bots.learned import LearnedStrategy
from kaido.bots.network import Network, Value, outcome
from kaido.bots.position import GREEDY, Action, Position
from kaido.bots.strategy import Budget, follow
from kaido.core.chance import Dice
from kaido.core.engine import NOBODY
from kaido.core.game import engine_of
from kaido.games.opening import new_game
from training.recipe import Recipe, Setup


@dataclass(frozen=True)
class Pairing:
    """One game to play. A seat holds a network, or the index of one of the recipe's rivals."""

    setup: Setup
    seats: Sequence[Network | int]
    seed: int
    explores: bool = True
    effort: int | None = None  # of a search for each decision; None for greedy play


@dataclass
class Episode:
    """Rows of features for the positions reached, and the outcome."""

    result: Value
    clocks: list[float] = field(default_factory=list)
    reached: Any = field(default_factory=list)  # by step, seat and feature
    # By step, where exploring turned play aside: the position that the best action would have left.
    intended: dict[int, Any] = field(default_factory=dict)
    notes: Any = None  # from a recipe's `play`, for its `refine`


def play(recipe: Recipe, pairing: Pairing) -> Episode:
    return recipe.play(pairing) if recipe.play else _Game(recipe, pairing).play()


class _Game:
    def __init__(self, recipe: Recipe, pairing: Pairing) -> None:
        self.recipe, self.pairing, self.dice = recipe, pairing, Dice(pairing.seed)
        setup = pairing.setup
        self.game = new_game(setup.game, setup.players, setup.options, seed=pairing.seed)
        self.players: list[LearnedStrategy | Bot] = [
            recipe.rivals[seat](self.dice.word())
            if isinstance(seat, int)
            else recipe.strategy(seat)
            for seat in pairing.seats
        ]
        self.episode = Episode(Value([], []))

    def play(self) -> Episode:
        learners = [player for player in self.players if isinstance(player, LearnedStrategy)]
        may_skip_engine = learners == self.players and self.pairing.effort is None
        if may_skip_engine and self.pairing.explores and self._happens(self.recipe.on_model):
            self.episode.result = self._play_on_model(learners)
        else:
            self.episode.result = self._play_on_engine()
        return self.episode

    def _play_on_model(self, strategies: list[LearnedStrategy]) -> Value:
        position = strategies[0].position(engine_of(self.game), Budget(None, None))
        for _ in range(self.recipe.most_decisions):
            position.advance(self.dice)
            if position.to_move() == NOBODY:
                break
            strategy = strategies[position.to_move()]
            best, taken = self._choose(strategy, position)
            self._keep(strategy.network, position.after(best), position.after(taken))
            position = position.after(taken)
        return outcome(position.scores(), position.winners())

    def _play_on_engine(self) -> Value:
        engine, luck = engine_of(self.game), self.dice.word()
        disturb = self.recipe.disturb if self.pairing.explores else None
        for _ in range(self.recipe.most_decisions):
            seat = engine.to_move()
            if seat == NOBODY:
                break
            player = self.players[seat]
            if not isinstance(player, LearnedStrategy):
                follow(engine, [engine.parse(str(player.choose(self.game)))], luck)
                continue
            position = player.position(engine.copy(), Budget(None, None))
            if self.pairing.effort is None:
                best, taken = self._choose(player, position)
            else:
                budget = Budget(None, self.pairing.effort)
                plans = player.search(engine.copy(), budget, self.dice, [])
                best = taken = position.action_of(plans[0].moves)
            follow(engine, taken.moves, luck)
            reached = position.after(taken)
            if disturb and engine.to_move() != NOBODY and disturb(engine, seat, self.dice):
                reached = player.position(engine.copy(), Budget(None, None))
            self._keep(player.network, position.after(best), reached)
        winners = [seat for seat, rank in enumerate(engine.ranks()) if rank == 1]
        return outcome([float(score) for score in engine.scores()], winners)

    def _choose(self, strategy: LearnedStrategy, position: Position) -> tuple[Action, Action]:
        """The action that the network likes best, and the one to take."""
        actions = position.actions(GREEDY, self.dice)
        if len(actions) == 1:
            return actions[0], actions[0]
        evaluator = strategy.evaluator(Budget(None, None))
        best = actions[evaluator.best(evaluator.glance(position, actions), position.to_move())]
        if self.pairing.explores and self._happens(self.recipe.exploration):
            return best, actions[self.dice.below(len(actions))]
        return best, best

    def _keep(self, network: Network, intended: Position, reached: Position) -> None:
        episode, clock = self.episode, reached.clock()
        too_soon = episode.clocks and clock - episode.clocks[-1] < self.recipe.spacing
        if reached.to_move() == NOBODY or (too_soon and reached is intended):
            return
        if reached is not intended:
            episode.intended[len(episode.reached)] = network.rows([intended])[0]
        episode.clocks.append(clock)
        episode.reached.append(network.rows([reached])[0])

    def _happens(self, chance: float) -> bool:
        return self.dice.below(10_000) < 10_000 * chance
