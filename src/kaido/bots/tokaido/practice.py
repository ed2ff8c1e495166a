"""Self-play that shows which entries of a habit lead to better results: the policy gradient."""

from math import exp
from typing import Final, final

from kaido.bots.search import draw
from kaido.bots.tokaido.habit import Habit
from kaido.bots.tokaido.standing import state_of
from kaido.core.chance import Dice
from kaido.core.engine import NOBODY, Engine
from kaido.core.moves import Move
from kaido.games.tokaido.state import State

_REFRESH: Final = 6  # turns between two countings of the scores, which only steady the gradient


@final
class _Decision:
    def __init__(self, seat: int, lead: float) -> None:
        self.seat: Final = seat
        self.lead: Final = lead  # the seat's, as it stood
        self.read: Final[list[list[int]]] = []  # by move
        self.odds: Final[list[float]] = []
        self.taken = 0


def _leads(state: State, engine: Engine) -> list[float]:
    """Each seat's worth over the mean of the others'. A coin counts until the end."""
    over = engine.to_move() == NOBODY
    scores = engine.scores()
    worths = [
        score + (0.0 if over else state.travellers[s].coins) for s, score in enumerate(scores)
    ]
    total = sum(worths)
    return [worth - (total - worth) / (len(worths) - 1) for worth in worths]


def _decide(habit: Habit, state: State, moves: list[Move], decision: _Decision, dice: Dice) -> Move:
    total = 0.0
    for skipped, move in enumerate(moves):
        read: list[int] = []
        habit.tables.read = read
        odds = exp(habit.appeal(state, move, skipped))
        decision.read.append(read)
        decision.odds.append(odds)
        total += odds
    lot = dice.word() / 4294967296.0
    for index in range(len(moves)):
        decision.odds[index] /= total
        if lot >= 0.0:
            decision.taken = index
        lot -= decision.odds[index]
    return moves[decision.taken]


def practise(habit: Habit, engine: Engine, dice: Dice, gradient: dict[int, float]) -> list[int]:
    """Play a game to its end, add what it teaches to the gradient, and give its scores."""
    state, luck = state_of(engine), dice.word()
    decisions: list[_Decision] = []
    leads, turn = [0.0], -1
    while engine.to_move() != NOBODY:
        moves, seat = engine.legal_moves(), engine.to_move()
        if turn != state.turn // _REFRESH:
            leads, turn = _leads(state, engine), state.turn // _REFRESH
        if len(moves) == 1:
            engine.play(moves[0])
        else:
            decisions.append(_Decision(seat, leads[seat]))
            engine.play(_decide(habit, state, moves, decisions[-1], dice))
        draw(engine, luck)
    leads = _leads(state, engine)
    for decision in decisions:
        gain = leads[decision.seat] - decision.lead
        for index, read in enumerate(decision.read):
            push = gain * (int(index == decision.taken) - decision.odds[index])
            if abs(push) > 0.01:
                for entry in read:
                    gradient[entry] = gradient.get(entry, 0.0) + push
    return engine.scores()
