"""A railway game on the model, as the common search sees it.

The search weighs the actions of one real decision. After that the policy plays for every seat, a
whole stock round or set at a time, and the value network judges the position that this leaves.
"""

from math import exp, fsum
from typing import Final, final

from librt.vecs import vec

from kaido.bots.eighteenxx import features
from kaido.bots.eighteenxx.model import model_of
from kaido.bots.eighteenxx.playout import decide, moves_of, period, play_period
from kaido.bots.eighteenxx.policy import RULES_OF_THUMB, Menu, Offer, Policy, Style
from kaido.bots.position import PLAYOUT, Action, Position
from kaido.bots.strategy import Budget
from kaido.core.chance import Dice
from kaido.core.moves import Move
from kaido.games.eighteenxx import play, rounds
from kaido.games.eighteenxx.moves import Sell
from kaido.games.eighteenxx.state import BANKRUPTCY, STOCK, State
from kaido.games.eighteenxx.stock.shares import worth

SCORE_WORTH: Final = 12.0  # the margin that one unit of the policy's score stands for
OWN_SPREAD: Final = 0.3  # the noise in the seat's own later choices
RIVAL_SPREAD: Final = 0.8
PLAIN_RIVALS: Final = 8  # one rival in so many is imagined to play by rules of thumb
# A bankruptcy cuts the game short with small gaps. Without this cost, whoever is far behind would
# seek one, to lose by less.
RUIN: Final = 1500.0
FORECAST_ERROR: Final = 0.05  # in a final worth, as a share of what a player is yet to earn
ON: Final = Action([])  # the policy plays on


@final
class RailPosition(Position):
    def __init__(self, state: State, styles: list[Style], menu: Menu, budget: Budget) -> None:
        self.state: Final = state
        self.styles: Final = styles  # by seat
        self.menu: Final = menu  # for playouts
        self.budget: Final = budget

    def to_move(self) -> int:
        return rounds.to_move(self.state)

    def clock(self) -> float:
        return period(self.state) / 2

    def offers(self) -> list[Offer]:
        """All that the proposers offer the seat that decides, the best first."""
        menu, seat = Menu(True), self.to_move()
        decide(self.state, menu, seat, self.styles[seat])
        return sorted(menu.offers, key=_by_score)

    def actions(self, purpose: int, dice: Dice) -> list[Action]:
        if purpose == PLAYOUT:
            return [ON]
        offers, actions = self.offers(), list[Action]()
        for offer in offers:
            action = Action(moves_of(self.state, offer.move))
            action.prior = SCORE_WORTH * (offer.score - offers[0].score)
            action.head_start = action.prior / 4
            actions.append(action)
        return actions

    def action_of(self, moves: list[Move]) -> Action:
        """In a stock turn, any sales together with the purchase that they pay for."""
        count = 0
        while self.state.step == STOCK and count < len(moves) and isinstance(moves[count], Sell):
            count += 1
        return Action(moves[: count + 1])

    def apply(self, action: Action) -> None:
        if action is ON:
            before = self.menu.work
            play_period(self.state, self.styles, self.menu)
            self.budget.spend(self.menu.work - before)
        for move in action.moves:
            play.play(self.state, move)

    def advance(self, dice: Dice) -> None:
        pass

    def copy(self) -> "RailPosition":
        return RailPosition(self.state.copy(), self.styles, self.menu, self.budget)

    def sample(self, seat: int, dice: Dice) -> "RailPosition":
        """How each corporation's track turns out, and each player's tastes."""
        state, styles = self.state.copy(), list[Style]()
        model_of(state).shuffle(dice)
        for other, style in enumerate(self.styles):
            plain = other != seat and dice.below(PLAIN_RIVALS) == 0
            spread = OWN_SPREAD if other == seat else RIVAL_SPREAD
            styles.append(Style(RULES_OF_THUMB if plain else style.policy, spread, dice.word()))
        return RailPosition(state, styles, self.menu, self.budget)

    def with_tastes(self, spread: float, dice: Dice) -> "RailPosition":
        styles = [Style(style.policy, spread, dice.word()) for style in self.styles]
        return RailPosition(self.state, styles, self.menu, self.budget)

    def played_on(self, dice: Dice) -> "RailPosition":
        """A sample of the position at the start of the next period."""
        sample = self.sample(self.to_move(), dice)
        sample.apply(ON)
        return sample

    def chances_since(self, start: "RailPosition") -> list[float]:
        """Of a game that was played to its end on the model, where a narrow win proves little."""
        scores = self.scores()
        earned = (fsum(scores) - fsum(start.scores())) / len(scores)
        best, error = max(scores), max(1.0, FORECAST_ERROR * earned)
        odds = [exp((score - best) / error) for score in scores]
        return [each / fsum(odds) for each in odds]

    def players(self) -> int:
        return len(self.state.players)

    def scores(self) -> list[float]:
        state = self.state
        scores = [float(worth(state, player)) for player in state.players]
        if state.ended_by == BANKRUPTCY:
            seat = state.operating().president
            scores[seat] -= RUIN if scores[seat] < max(scores) else 0.0
        return scores

    def write_features(self, rows: vec[float], at: int) -> None:
        features.write_features(self.state, rows, at)


def _by_score(offer: Offer) -> float:
    return -offer.score


def position_of(model: State, policy: Policy, budget: Budget) -> RailPosition:
    return RailPosition(model, [Style(policy, 0.0, 0)] * len(model.players), Menu(False), budget)
