"""Valuing one action in one sampled deal, by playing on from it with the network."""

from math import inf, log, log2
from typing import Final, final

from kaido.bots.network import Network, Value
from kaido.bots.position import PLAYOUT, Action, Position
from kaido.bots.strategy import Budget
from kaido.core.chance import Dice
from kaido.core.engine import NOBODY


@final
class Settings:
    """How a game is searched. Times are in units of `Position.clock`.

    More deals alone would only lessen the noise around the network's errors. So each time that
    their number doubles, the search looks further and follows more of the seat's own choices.
    """

    def __init__(
        self,
        *,
        depth: float = 1.0,
        deepening: float = 0.5,
        widening: float = 0.0,
        fade: float = 0.0,
        enough: float = inf,
        prior: float = 1.0,
        whim: float = 0.0,
        margin_weight: float = 0.1,
        foresight: float = 0.7,
    ) -> None:
        self.depth: Final = depth  # how far the first deal is played
        self.deepening: Final = deepening  # how much further, for each doubling
        # Lines of the seat's own that are kept besides the best, for each doubling. The best of
        # several is chosen with hindsight of the deal, so keep it low where luck is large.
        self.widening: Final = widening
        self.fade: Final = fade  # 0 trusts the last position alone; 1 averages all on the way
        # The time that a comparison needs, as a multiple of its first deal's. Where there is
        # more, up to half is kept for the winner's `Position.variations`.
        self.enough: Final = enough
        self.prior: Final = prior  # the number of deals that the network's first glance counts for
        # The noise on an imagined rival's utilities. Without it, every deal repeats one guess at
        # their near ties, and the search trusts whatever happens to follow from that guess.
        self.whim: Final = whim
        # The chance to win that a margin of `Network.scale` is worth, so that a game that is won
        # or lost is still played sensibly.
        self.margin_weight: Final = margin_weight
        self.foresight: Final = foresight  # `medium` sees this share of what is not yet scored


@final
class Estimate:
    """One seat's share of a `Value`."""

    def __init__(self, chance: float, margin: float, is_final: bool = False) -> None:
        self.chance: Final = chance
        self.margin: Final = margin
        self.is_final: Final = is_final  # whether the game was played to its end


@final
class _Line:
    def __init__(self, position: Position, last: Estimate, blend: Estimate) -> None:
        self.position: Final = position
        self.last: Final = last  # the network's word on the position
        self.blend: Final = blend  # the same, blended with its word on those before
        self.utility = 0.0


@final
class Evaluator:
    """The network at work for one decision, within one budget."""

    def __init__(self, network: Network, settings: Settings, budget: Budget) -> None:
        self.network: Final = network
        self.settings: Final = settings
        self.budget: Final = budget
        self._per_point: Final = settings.margin_weight / network.scale

    def utility(self, chance: float, margin: float) -> float:
        """What a bot maximises."""
        return chance + self._per_point * margin

    def values(self, positions: list[Position]) -> list[Value]:
        self.budget.spend(len(positions) * positions[0].players())
        return self.network.values(positions)

    def glance(self, position: Position, actions: list[Action]) -> list[Value]:
        """The network's word on the position that each action leaves."""
        return self.values([position.after(action) for action in actions])

    def best(self, values: list[Value], seat: int, dice: Dice | None = None) -> int:
        """The index of the value that this seat likes most; with dice, as a rival with whims."""
        utilities = [self.utility(value.chances[seat], value.margins[seat]) for value in values]
        if dice is not None and self.settings.whim:
            for index in range(len(utilities)):
                utilities[index] -= self.settings.whim * log(-log((dice.word() + 0.5) / 2**32))
        return utilities.index(max(utilities))

    def look_ahead(
        self, deal: Position, action: Action, number: int, dice: Dice
    ) -> Estimate | None:
        """The action's worth in the deal of this number, or None if the budget runs out first."""
        settings, seat, doublings = self.settings, deal.to_move(), log2(number + 1)
        depth = settings.depth + settings.deepening * doublings
        width, until = 1 + int(settings.widening * doublings), deal.clock() + depth + 1e-6
        start, nothing = deal.copy(), Estimate(0.0, 0.0)
        start.apply(action)
        begun = start.clock()
        beam = [_Line(start, nothing, nothing)]
        best: _Line | None = None
        while beam:
            lines: list[_Line] = []
            for line in beam:
                trust = 1.0 - settings.fade * (line.position.clock() - begun) / (until - begun)
                for position, value in self._next_choices(line.position, seat, until, dice):
                    lines.append(self._extended(line, position, value, seat, trust))
                if self.budget.used() >= 1.0:
                    return None
            lines.sort(key=_by_utility)
            beam = []
            for line in lines[:width]:
                if not _is_past(line.position, until):
                    beam.append(line)
                elif best is None or line.utility > best.utility:
                    best = line
        assert best is not None
        return best.blend

    def _next_choices(
        self, position: Position, seat: int, until: float, dice: Dice
    ) -> list[tuple[Position, Value]]:
        """Play on, each rival for itself, to the seat's next real choice or as far as `until`."""
        known: Value | None = None
        while not _is_past(position, until) and self.budget.used() < 1.0:
            position.advance(dice)
            known, mover = None, position.to_move()
            if mover == NOBODY:
                break
            self.budget.spend(1)
            actions = position.actions(PLAYOUT, dice)
            if len(actions) > 1:
                values = self.glance(position, actions)
                if mover == seat:
                    return [(position.after(each), values[n]) for n, each in enumerate(actions)]
                best = self.best(values, mover, dice)
                position, known = position.after(actions[best]), values[best]
            elif actions[0].after is None:
                position.apply(actions[0])
            else:
                position = position.after(actions[0])
        return [(position, known or self.values([position])[0])]

    def _extended(
        self, line: _Line, position: Position, value: Value, seat: int, trust: float
    ) -> _Line:
        is_over = position.to_move() == NOBODY
        last = blend = Estimate(value.chances[seat], value.margins[seat], is_over)
        if not is_over:
            blend = Estimate(
                line.blend.chance + trust * (last.chance - line.last.chance),
                line.blend.margin + trust * (last.margin - line.last.margin),
            )
        longer = _Line(position, last, blend)
        longer.utility = self.utility(blend.chance, blend.margin)
        return longer


def _is_past(position: Position, until: float) -> bool:
    return position.to_move() == NOBODY or position.clock() > until


def _by_utility(line: _Line) -> float:
    return -line.utility
