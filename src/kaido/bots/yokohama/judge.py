"""The lead that one seat may expect, in the positions of one turn that it plans."""

from typing import Final, final

from librt.vecs import vec

from kaido.bots.strategy import Budget
from kaido.bots.yokohama import features as f
from kaido.bots.yokohama.evaluation import Appraiser
from kaido.bots.yokohama.horizon import rounds_left
from kaido.bots.yokohama.prospects import Prospects, within_a_walk
from kaido.bots.yokohama.weights import Weights
from kaido.games.yokohama.components import Area
from kaido.games.yokohama.state import State


@final
class _Stage:
    """What holds for all positions with the same turns played and the same turns left."""

    def __init__(self, left: float, weights: vec[float], to_beat: float) -> None:
        self.left: Final = left
        self.weights: Final = weights
        self.to_beat: Final = to_beat  # the rivals' mean expected score


@final
class Judge:
    """Rivals do not move while a turn is planned, so each is valued as it stood at the root."""

    def __init__(self, root: State, appraiser: Appraiser, weights: Weights, budget: Budget) -> None:
        self.root: Final = root
        self.appraiser: Final = appraiser  # nobody else may use it while this judge is at work
        self.weights: Final = weights
        self.budget: Final = budget
        self.rounds: Final = rounds_left(root)
        self._stages: Final[dict[int, _Stage]] = {}
        self._denial: Final = 0.5 / (len(root.players) - 1)

    def lead(self, state: State) -> float:
        """The seat's expected lead, were its turn to end here."""
        self.budget.spend(1)
        stage, counts = self._stage(state), self.appraiser.counts
        lead = self.appraiser.score(state, stage.left, stage.weights) - stage.to_beat
        # A prize won is one that a rival loses.
        prizes = counts[f.CHURCH_PRIZE] + counts[f.CUSTOMS_PRIZE] + counts[f.TECHNOLOGY_PRIZE]
        return lead + self._denial * prizes

    def turns_left(self, state: State) -> float:
        return self._stage(state).left

    def prospects(self, state: State) -> Prospects:
        self._stage(state)  # a new stage looks at the rivals, which must not come after this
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
            to_beat = self._rivals_score(float(played + left))
            stage = self._stages[key] = _Stage(float(left), self.weights.at(left), to_beat)
        return stage

    def _rivals_score(self, rounds: float) -> float:
        root, appraiser, total = self.root, self.appraiser, 0.0
        for rival in root.players:
            if rival is not root.player:
                left = rounds + 1.0 if rival.seat > root.player.seat else rounds
                appraiser.face(root, rival.seat)
                total += appraiser.score(root, left, self.weights.at(left))
        appraiser.face(root, root.player.seat)
        return total / (len(root.players) - 1)
