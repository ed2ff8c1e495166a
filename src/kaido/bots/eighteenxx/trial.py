"""Trying a plan out: the rest of the game is played on a sketch, against several styles."""

from typing import Final, final

from kaido.bots.eighteenxx.playout import lead, play_on, shake, worths
from kaido.bots.eighteenxx.weights import FITTED, STYLES, Style
from kaido.bots.search import Trial
from kaido.bots.strategy import Budget, Plan
from kaido.core.chance import Dice
from kaido.core.engine import Engine
from kaido.core.moves import Move
from kaido.games.eighteenxx import play
from kaido.games.eighteenxx.engine import RailEngine
from kaido.games.eighteenxx.state import BANKRUPTCY, NO_SEAT, State

SETTING_UP: Final = 15  # a playout's copying, in moves
MOODS: Final = 32  # of each style: one alone would make the same blunder in every future
# A game that a bankruptcy cuts short has small gaps, but is won or lost all the same. Without this
# much more at stake, whoever is behind would go bankrupt to lose by less.
DECISIVE: Final = 1000.0


def state_in(engine: Engine) -> State:
    assert isinstance(engine, RailEngine)
    return engine.state


@final
class Playout(Trial):
    """The bot's own seat goes on in `style`; each other seat in one of `rivals`, by the dice."""

    def __init__(self, style: Style, rivals: list[Style]) -> None:
        self.style: Final = style
        self.moods: Final = style.moods(MOODS)
        self.rivals: Final = [mood for rival in rivals for mood in rival.moods(MOODS)]

    def outcome(self, world: Engine, seat: int, plan: Plan, dice: Dice, budget: Budget) -> float:
        state = state_in(world)
        for move in plan.moves:
            play.play(state, move)
        ends = self._ending(state, seat, dice, budget)
        if state.ended_by != BANKRUPTCY:
            return lead(ends, seat)
        return lead(ends, seat) + (DECISIVE if ends[seat] == max(ends) else -DECISIVE)

    def expected(
        self, sketch: State, seat: int, futures: int, dice: Dice, budget: Budget
    ) -> list[float]:
        """Each seat's mean worth at the end, over these futures or a fifth of the budget."""
        totals, count, limit = [0.0] * len(sketch.players), 0, min(1.0, budget.used() + 0.2)
        while count == 0 or (count < futures and budget.used() < limit):
            for other, worth in enumerate(self._ending(sketch.copy(), seat, dice, budget)):
                totals[other] += worth
            count += 1
        return [total / count for total in totals]

    def gains(self, sketch: State, seat: int, move: Move, futures: int, dice: Dice) -> list[float]:
        """In each future, what the seat wins by this move being made before play goes on."""
        made, unmade, budget = Plan([move], 0.0), Plan([], 0.0), Budget(None, None)
        engine, seeds = RailEngine(sketch), [dice.word() for _ in range(futures)]
        return [
            self.outcome(engine.copy(), seat, made, Dice(seed), budget)
            - self.outcome(engine.copy(), seat, unmade, Dice(seed), budget)
            for seed in seeds
        ]

    def _ending(self, state: State, seat: int, dice: Dice, budget: Budget) -> list[float]:
        shake(state, dice)
        styles = [self.rivals[dice.below(len(self.rivals))] for _ in state.players]
        if seat != NO_SEAT:
            styles[seat] = self.moods[dice.below(MOODS)]
        budget.spend(SETTING_UP + play_on(state, styles))
        return worths(state)


# By the number of players. Rivals may play well, plainly, or with any of the pool's quirks.
PLAYOUTS: Final[dict[int, Playout]] = {
    players: Playout(style, [style, style, STYLES["easy"], *STYLES.values()])
    for players, style in FITTED.items()
}
