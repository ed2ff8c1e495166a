"""The lead that one seat may expect, in the positions of one search."""

from typing import Final, final

from kaido.bots.strategy import Budget
from kaido.bots.yokohama import features as f
from kaido.bots.yokohama.evaluation import Appraiser
from kaido.bots.yokohama.horizon import rounds_left
from kaido.bots.yokohama.prospects import Prospects, within_a_walk
from kaido.bots.yokohama.weights import Weights
from kaido.games.yokohama.components import Area
from kaido.games.yokohama.state import State

_PATIENCE: Final = 20  # rounds, after which whatever brings the end nearer gains in worth
# A searched turn scores more than the weights expect, and so will a rival's. Were rivals not given
# these points too, a longer game would always seem better, and nobody would end it.
_FOR_A_SEARCHED_TURN: Final = 4.0
_CLINCHING: Final = 0.3  # the share by which ending the game makes a lead, or a gap, more certain
_CLEAR_LEAD: Final = 15.0


def expected_score(state: State, seat: int, weights: Weights, rounds: float) -> float:
    """With this many whole rounds after the present one, and the present turn as good as over."""
    left = rounds + 1.0 if seat > state.player.seat else rounds
    return Appraiser(state, seat).score(state, left, weights.at(left))


@final
class _Stage:
    """What holds for all positions with the same turns played and the same turns left."""

    def __init__(self, root: State, weights: Weights, played: int, left: float) -> None:
        self.left: Final = left
        self.weights: Final = weights.at(left)
        rivals = [other.seat for other in root.players if other is not root.player]
        best = max([expected_score(root, seat, weights, played + left) for seat in rivals])
        self.to_beat: Final = best + _FOR_A_SEARCHED_TURN * played


@final
class Judge:
    """Rivals do not move in a search, so each is valued as it stood at the root."""

    def __init__(self, root: State, weights: Weights, budget: Budget) -> None:
        self.root: Final = root
        self.weights: Final = weights
        self.budget: Final = budget
        self.rounds: Final = rounds_left(root, weights)
        self.appraiser: Final = Appraiser(root, root.player.seat)
        self._stages: Final[dict[int, _Stage]] = {}
        self._haste: Final = 0.5 * max(0, root.round - _PATIENCE)
        self._denial: Final = 0.5 / (len(root.players) - 1)

    def lead(self, state: State) -> float:
        """The seat's expected lead, were its turn to end here."""
        self.budget.spend(1)
        stage, counts = self._stage(state), self.appraiser.counts
        lead = self.appraiser.score(state, stage.left, stage.weights) - stage.to_beat
        # A prize won is one that a rival loses.
        prizes = counts[f.CHURCH_PRIZE] + counts[f.CUSTOMS_PRIZE] + counts[f.TECHNOLOGY_PRIZE]
        lead += self._denial * prizes
        if state.end_triggered is not None and self.root.end_triggered is None:
            lead += _CLINCHING * max(-_CLEAR_LEAD, min(_CLEAR_LEAD, lead))
        if self._haste and self.root.end_triggered is None:
            player = state.player
            cards = len(player.orders) + len(player.completed)
            pieces = counts[f.SHOPS_BUILT] + counts[f.HOUSES_BUILT] + counts[f.SHOPS_HELD] / 2
            enrolled = state.spaces.church.count(player.seat)
            lead += self._haste * (cards + pieces + enrolled)
        return lead

    def turns_left(self, state: State) -> float:
        return self._stage(state).left

    def prospects(self, state: State) -> Prospects:
        self.appraiser.prospects.look(state, state.player)
        return self.appraiser.prospects

    def postings(self, state: State, change: int) -> list[float]:
        """By area index, the gain from one more assistant there; or from the last, at -1."""
        prospects, weights, player = self.prospects(state), self._stage(state).weights, state.player
        near = within_a_walk(state, player, player.staffed)
        bonus = weights[f.CONNECTED] + weights[f.NEXT_ACTION]
        gains = [0.0] * len(player.assistants)
        for area in state.town.areas:
            count = player.assistants[area.index] + min(change, 0)
            if count >= 0:
                gain = prospects.posting(area, count + 1, weights)
                gain -= prospects.posting(area, count, weights)
                if area.bit & near and count + prospects.buildings(area) < 4:
                    gain += bonus * (0.5 + prospects.want(area))
                gains[area.index] = gain
        return gains

    def best_post(self, state: State, allowed: int) -> Area | None:
        """Where, in this set of areas, one more assistant does the most good, if any."""
        gains, most = self.postings(state, 1), 0.0
        best: Area | None = None
        for area in state.town.areas:
            if area.bit & allowed and gains[area.index] > most:
                best, most = area, gains[area.index]
        return best

    def _stage(self, state: State) -> _Stage:
        played, ending = state.round - self.root.round, state.end_triggered is not None
        key = 3 * played + (state.last_round - state.round if ending else 2)
        stage = self._stages.get(key)
        if stage is None:
            left = state.last_round - state.round if ending else max(self.rounds - played, 1.0)
            stage = self._stages[key] = _Stage(self.root, self.weights, played, float(left))
        return stage
