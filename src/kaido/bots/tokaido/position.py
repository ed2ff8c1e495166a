"""Tokaido for the search. An action is a turn, as far as it goes before anything new is seen."""

from typing import Final, final

from librt.vecs import vec

from kaido.bots.position import GREEDY, SEARCH, Action, Position
from kaido.bots.tokaido import features
from kaido.bots.tokaido.thumb import Thumb
from kaido.core.chance import Dice
from kaido.core.engine import CHANCE
from kaido.core.moves import Move
from kaido.games.tokaido import inns
from kaido.games.tokaido.components import VILLAGE
from kaido.games.tokaido.engine import Tokaido
from kaido.games.tokaido.moves import USE_FORTUNE, Eat, Use
from kaido.games.tokaido.state import BUY_FROM_PILE, DONATE, FIRST_CHOICE, OTHER_CHOICE, WALK, State

_THUMB: Final = Thumb(haste=0.9)
_FORTUNE_NOW: Final = 0.5  # points by which a search favours it: coins seldom gain by waiting


@final
class TokaidoPosition(Position):
    def __init__(self, engine: Tokaido) -> None:
        self.engine: Final = engine

    def to_move(self) -> int:
        return self.engine.to_move()

    def clock(self) -> float:
        return self.engine.state.turn / self.engine.state.journey.pawns

    def actions(self, purpose: int, dice: Dice) -> list[Action]:
        moves = _by_promise(self.engine, purpose)
        if purpose != SEARCH and moves[0] is USE_FORTUNE:
            return [Action([USE_FORTUNE])]
        actions: list[Action] = []
        if purpose != SEARCH:
            moves = moves[: _breadth(purpose, self.engine.state.due == WALK)]
        for rank, move in enumerate(moves):
            # The likelier the move, the more ways of going on from it are listed.
            ways = (
                3 if purpose == SEARCH and rank < 6 else 2 if purpose == GREEDY or rank == 0 else 1
            )
            self._add_actions(actions, [move], ways)
        if moves[0] is USE_FORTUNE:
            actions[0].head_start = _FORTUNE_NOW
        return actions

    def _add_actions(self, actions: list[Action], moves: list[Move], ways: int) -> None:
        """Add the actions that end with the last of these moves, played here, or go on from it."""
        after = TokaidoPosition(Tokaido(self.engine.state.copy()))
        after.engine.play(moves[-1])
        if not _goes_on(after.engine.state, moves[-1]):
            actions.append(Action(moves, after))
            return
        for rank, move in enumerate(_by_promise(after.engine, GREEDY)[:ways]):
            after._add_actions(actions, [*moves, move], ways if rank == 0 else max(1, ways - 1))

    def action_of(self, moves: list[Move]) -> Action:
        engine = Tokaido(self.engine.state.copy())
        for count, move in enumerate(moves):
            engine.play(move)
            if not _goes_on(engine.state, move):
                return Action(moves[: count + 1])
        return Action(moves)

    def apply(self, action: Action) -> None:
        for move in action.moves:
            self.engine.play(move)

    def advance(self, dice: Dice) -> None:
        engine = self.engine
        while engine.to_move() == CHANCE:
            engine.play(engine.next_draw(dice.word()))

    def copy(self) -> Position:
        return TokaidoPosition(Tokaido(self.engine.state.copy()))

    def sample(self, seat: int, dice: Dice) -> Position:
        engine = Tokaido(self.engine.state.copy())
        engine.redeal(seat, dice)
        return TokaidoPosition(engine)

    def players(self) -> int:
        return self.engine.state.journey.players

    def scores(self) -> list[float]:
        return [float(score) for score in self.engine.scores()]

    def winners(self) -> list[int]:
        return [seat for seat, rank in enumerate(self.engine.ranks()) if rank == 1]

    def write_features(self, rows: vec[float], at: int) -> None:
        features.write(self.engine.state, rows, at)


def _breadth(purpose: int, walking: bool) -> int:
    if purpose == GREEDY:
        return 5
    return 4 if walking else 3


def _goes_on(state: State, move: Move) -> bool:
    """Whether the same traveller decides again, having learned nothing from this move."""
    due = state.due
    if due == BUY_FROM_PILE:
        return state.active.space.kind == VILLAGE
    return due in (FIRST_CHOICE, OTHER_CHOICE, DONATE) or (isinstance(move, Use) and due == WALK)


def _by_promise(engine: Tokaido, purpose: int) -> list[Move]:
    """The legal moves, the best first by rules of thumb. One dish stands for all at its price."""
    state = engine.state
    moves: list[Move] = []
    values: list[float] = []
    prices = 0
    for place, move in enumerate(engine.legal_moves()):
        if purpose != SEARCH and isinstance(move, Eat):
            price = 1 << inns.meal_price(state, move.dish)
            if prices & price:
                continue
            prices |= price
        value, at = _THUMB.value(state, move, place), len(values)
        while at > 0 and values[at - 1] < value:
            at -= 1
        moves.insert(at, move)
        values.insert(at, value)
    return moves
