"""A beam search over one player's next turns, with the rivals standing still."""

from typing import Final, final

from kaido.bots.yokohama.judge import Judge
from kaido.bots.yokohama.lines import Line
from kaido.bots.yokohama.planning import by_worth, whole_turns
from kaido.games.yokohama.components import Area

TRUST: Final = 0.85  # that one more turn goes as planned
_BLOCKED: Final = 0.2  # the chance that a rival's president is in an area when it is wanted


@final
class Shape:
    """How a search spends its budget."""

    def __init__(self, depth: int, firsts: int, children: int, answers: int) -> None:
        self.depth: Final = depth  # the most turns after this one
        self.firsts: Final = firsts  # ways kept to play this turn
        self.children: Final = children  # ways kept to play each turn after it
        self.answers: Final = answers  # kept there, to the first question of an action


@final
class Choice:
    """A first turn, with its placements for later as the best line through it aimed them."""

    def __init__(self, first: Line, later: list[Area], worth: float, gap: float) -> None:
        self.first: Final = first
        self.later: Final = later
        self.worth: Final = worth
        self.gap: Final = gap  # to the best line, at the greatest depth that this one reached


def beam(firsts: list[Line], judge: Judge, shape: Shape, depth: int, until: float) -> list[Choice]:
    """Search `depth` turns on, until this share of the budget is used. The best comes first.

    Each depth has an even share, which decides the beam's width there.
    """
    budget, level = judge.budget, firsts
    for line in firsts:
        line.worth = line.lead
    levels, trust = [firsts], 1.0
    for done in range(depth):
        begun = budget.used()
        if begun >= until:
            break
        stop = begun + (until - begun) / (depth - done)
        trust *= TRUST
        deeper: list[Line] = []
        last = 1e9
        for line in level:
            if deeper and budget.used() >= stop:
                break
            if line.lead != last:  # or it is the same position, reached another way
                deeper += _children(line, judge, shape, trust)
            last = line.lead
        deeper.sort(key=by_worth)
        level = deeper
        levels.append(level)
    return _choices(levels)


def _children(line: Line, judge: Judge, shape: Shape, trust: float) -> list[Line]:
    if judge.turns_left(line.state) == 0.0:
        return [line]
    children = whole_turns(line.next_turn(), judge, shape.children, shape.answers)
    for child in children:
        lead = child.lead - _BLOCKED * _at_stake(child, children)
        child.worth = line.worth + trust * (lead - line.lead)
    return children


def _at_stake(child: Line, children: list[Line]) -> float:
    """What is lost if a rival is in the way of this turn, and another area must do."""
    for other in children:
        if other.state.player.president is not child.state.player.president:
            return max(0.0, child.lead - other.lead)
    return child.lead - children[-1].lead


def _choices(levels: list[list[Line]]) -> list[Choice]:
    choices: list[Choice] = []
    seen: set[Line] = set()
    for level in reversed(levels):
        for line in level:
            first, later = line, line.earlier[0].areas if line.earlier else line.later
            while first.parent is not None:
                first = first.parent
            if first not in seen:
                seen.add(first)
                choices.append(Choice(first, later, line.worth, level[0].worth - line.worth))
    choices.sort(key=lambda choice: choice.gap)
    return choices
