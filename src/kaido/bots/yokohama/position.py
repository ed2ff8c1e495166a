"""Yokohama for the search and the trainer. An action is a whole turn, or the rest of one."""

from typing import Final, final

from librt.vecs import vec

from kaido.bots.position import GREEDY, SEARCH, Action, Position
from kaido.bots.strategy import Budget
from kaido.bots.yokohama.answers import is_asked, worth_trying
from kaido.bots.yokohama.evaluation import Appraiser
from kaido.bots.yokohama.judge import Judge
from kaido.bots.yokohama.lines import (
    NO_POSTS,
    Line,
    Posts,
    detached,
    otherwise_placed,
    replayed,
    spelled_out,
)
from kaido.bots.yokohama.planning import Breadth, whole_turns
from kaido.bots.yokohama.rows import write_rows
from kaido.bots.yokohama.weights import Weights
from kaido.core.chance import Dice
from kaido.core.engine import NOBODY
from kaido.core.moves import Draw, Move
from kaido.games.yokohama import scoring, secrets, steps
from kaido.games.yokohama.components import ORDERS, TECHNOLOGIES, Area
from kaido.games.yokohama.moves import END
from kaido.games.yokohama.state import ORDER_DECK, TECHNOLOGY_DECK, State
from kaido.games.yokohama.turn import questions

_SEARCH: Final = Breadth(turns=22, approaches=60, answers=3, agents=5)
_GREEDY: Final = Breadth(turns=6, approaches=10, answers=2, agents=2)
_OWN: Final = Breadth(turns=4, approaches=8, answers=1, agents=2)  # in a playout
_RIVAL: Final = Breadth(turns=1, approaches=3, answers=1, agents=1)
_ONLY_RIVAL: Final = Breadth(turns=1, approaches=7, answers=1, agents=2)
_FINISH: Final = Breadth(turns=1, approaches=60, answers=2, agents=5)  # for a turn that is begun
_AIMED: Final = 8  # of the search's turns, for which the turn after is planned too
_AIMING: Final = 0.15  # the share of the budget that this may take


@final
class Planner:
    """What the positions of one decision share."""

    def __init__(self, state: State, weights: Weights, budget: Budget) -> None:
        self.appraiser: Final = Appraiser(state)
        self.weights: Final = weights
        self.budget: Final = budget

    def judge(self, state: State) -> Judge:
        return Judge(state, self.appraiser, self.weights, self.budget)


@final
class TownPosition(Position):
    """Slots that a turn empties stay empty until `advance`."""

    def __init__(self, state: State, planner: Planner, seat: int, posts: list[Posts]) -> None:
        self.state = state
        self.planner: Final = planner
        self.seat: Final = seat  # for which a playout is made
        # Its placements in the playout so far. Aiming them when they are needed finds good ones
        # far more cheaply than trying them all.
        self.posts: Final = posts

    def to_move(self) -> int:
        return NOBODY if self.state.step is steps.OVER else self.state.player.seat

    def clock(self) -> float:
        return self.state.turns / len(self.state.players)

    def players(self) -> int:
        return len(self.state.players)

    def scores(self) -> list[float]:
        return [float(score["total"]) for score in scoring.scores_of(self.state)]

    def winners(self) -> list[int]:
        scores = self.scores()
        return [scores.index(max(scores))]

    def copy(self) -> "TownPosition":
        return TownPosition(detached(self.state), self.planner, self.seat, self.posts)

    def sample(self, seat: int, dice: Dice) -> "TownPosition":
        state = self.state.copy()
        secrets.redeal(state, seat, dice)
        return TownPosition(state, self.planner, seat, NO_POSTS)

    def write_features(self, rows: vec[float], at: int) -> None:
        state = self.state
        if state.step is steps.KEEP:
            state = detached(state)
            for player in state.players:
                player.orders = player.orders[:1]
        write_rows(self.planner.appraiser, state, rows, at)

    def apply(self, action: Action) -> None:
        line = Line(self.state, [])
        for move in action.moves:
            line.play(move)

    def advance(self, dice: Dice) -> None:
        state = self.state
        for orders in state.ports:
            while orders[-1] is None and state.orders_left():
                orders[orders.index(None)] = ORDERS[_drawn(state, ORDER_DECK)]
        for cards in state.labs:
            while cards[-1] is None and state.decks[TECHNOLOGY_DECK].left():
                cards[cards.index(None)] = TECHNOLOGIES[_drawn(state, TECHNOLOGY_DECK)]

    def actions(self, purpose: int, dice: Dice) -> list[Action]:
        state = self.state
        if state.step is steps.KEEP:
            return [Action([move]) for move in questions.legal_moves(state)]
        root, judge, whim = Line(state, []), self.planner.judge(state), 0
        if purpose == SEARCH:
            return self._all_worth_a_look(root, judge)
        if purpose == GREEDY:
            breadth = _GREEDY
        elif state.player.seat == self.seat:
            breadth, root.earlier = _OWN, self.posts
        else:
            breadth = _RIVAL if len(state.players) > 2 else _ONLY_RIVAL
            whim = dice.word()
        actions: list[Action] = []
        for line in whole_turns(_scratch(root), judge, breadth, whim):
            posts = line.posts() if breadth is _OWN else self.posts
            actions.append(self._action(root, line, line.later, judge, posts))
        return actions

    def plain_action(self, dice: Dice) -> Action:
        """`easy`: the best of the three actions that look most promising."""
        root, judge = Line(self.state, []), self.planner.judge(self.state)
        line = whole_turns(_scratch(root), judge, _RIVAL, dice.word())[0]
        return self._action(root, line, line.later, judge, NO_POSTS)

    def action_of(self, moves: list[Move]) -> Action:
        if self.state.step is steps.KEEP:
            return Action(moves[:1])
        real = replayed(self.state, [move for move in moves if not isinstance(move, Draw)])
        return self._finished(real, self.planner.judge(self.state), NO_POSTS)

    def variations(self, action: Action) -> list[Action]:
        actions: list[Action] = []
        for moves in otherwise_placed(self.state, action.moves):
            self.planner.budget.spend(len(moves))
            line = replayed(self.state, moves)
            if len(line.moves) == len(moves):
                after = TownPosition(line.state, self.planner, self.seat, NO_POSTS)
                actions.append(Action(moves, after))
        return actions

    def _all_worth_a_look(self, root: Line, judge: Judge) -> list[Action]:
        actions: list[Action] = []
        if is_asked(root.state) or root.state.step is steps.CLOSING:
            for move in worth_trying(root.state, judge):
                real = Line(detached(root.state), [])
                real.play(move)
                actions.append(self._finished(real, judge, NO_POSTS))
            return actions
        for rank, line in enumerate(whole_turns(_scratch(root), judge, _SEARCH)):
            choices = [line.later]
            worth_aiming = line.later and rank < _AIMED and judge.turns_left(line.state)
            if worth_aiming and self.planner.budget.used() < _AIMING:
                nexts = whole_turns(line.next_turn(), judge, _OWN)
                choices += [each.earlier[-1].areas for each in nexts[:3]]
            for later in choices:
                action = self._action(root, line, later, judge, NO_POSTS)
                if not any(_is_same_turn(action, other) for other in actions):
                    actions.append(action)
        return actions

    def _action(
        self, root: Line, line: Line, later: list[Area], judge: Judge, posts: list[Posts]
    ) -> Action:
        self.planner.budget.spend(len(line.moves))
        return self._finished(spelled_out(root, line, later), judge, posts)

    def _finished(self, real: Line, judge: Judge, posts: list[Posts]) -> Action:
        """The action of a turn that has been played this far, and then as well as can be."""
        moves = real.moves
        while not moves or moves[-1] is not END:
            best = whole_turns(_scratch(real), judge, _FINISH)[0]
            real = spelled_out(real, best, best.later)
            moves = moves + real.moves
        return Action(moves, TownPosition(real.state, self.planner, self.seat, posts))


def _scratch(line: Line) -> Line:
    """A line to plan from. Planning spoils the rivals' yen, so it has copies of them."""
    scratch = Line(detached(line.state), [])
    scratch.earlier = line.earlier
    return scratch


def _is_same_turn(one: Action, other: Action) -> bool:
    """Whether they differ at most in the order of their moves."""
    if len(one.moves) != len(other.moves):
        return False
    return sorted([id(move) for move in one.moves]) == sorted([id(move) for move in other.moves])


def _drawn(state: State, index: int) -> str:
    """The top card of a deck, which is replaced, since other positions share it."""
    deck = state.decks[index].copy()
    deck.top += 1
    state.decks[index] = deck
    return deck.cards[deck.top - 1]
