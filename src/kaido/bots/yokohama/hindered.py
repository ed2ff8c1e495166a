"""Trying a turn out: the player's next turns are planned while guessed rivals get in the way."""

from math import ceil
from typing import Final, final

from kaido.bots.search import Trial
from kaido.bots.strategy import Budget, Plan
from kaido.bots.yokohama.beam import TRUST
from kaido.bots.yokohama.judge import Judge
from kaido.bots.yokohama.lines import Line
from kaido.bots.yokohama.planning import by_worth, whole_turns
from kaido.bots.yokohama.rivals import guessed_rounds
from kaido.core.chance import Dice
from kaido.core.engine import Engine

_ROUNDS: Final = 3
_WIDTH: Final = 2
_BEAMS_SAY: Final = 0.25  # the weight of a plan's value from the wider beam, which sampled nothing


@final
class Hindered(Trial):
    def __init__(self, judge: Judge, turn_of: dict[Plan, Line]) -> None:
        self.judge: Final = judge
        self.turn_of: Final = turn_of

    def outcome(self, world: Engine, seat: int, plan: Plan, dice: Dice, budget: Budget) -> float:
        judge, first, trust = self.judge, self.turn_of[plan], 1.0
        first.worth = first.lead
        level = [first]
        for visits in guessed_rounds(judge.root, min(_ROUNDS, ceil(judge.rounds)), dice):
            trust *= TRUST
            deeper = [line for line in level if judge.turns_left(line.state) == 0.0]
            for line in level:
                if judge.turns_left(line.state) > 0.0:
                    begun = line.next_turn()
                    for visit in visits:
                        visit.happen(begun.state)
                    for child in whole_turns(begun, judge, _WIDTH, 1):
                        child.worth = line.worth + trust * (child.lead - line.lead)
                        deeper.append(child)
            deeper.sort(key=by_worth)
            level = deeper[:_WIDTH]
        return (1.0 - _BEAMS_SAY) * level[0].worth + _BEAMS_SAY * plan.value
