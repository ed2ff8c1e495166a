"""Games of the search against itself, noted turn by turn."""

from dataclasses import dataclass, field
from random import Random

from kaido.bots.search import draw
from kaido.bots.strategy import Budget, Strategy
from kaido.bots.yokohama.evaluation import Appraiser
from kaido.bots.yokohama.horizon import rounds_left, signs
from kaido.bots.yokohama.strategy import expected_scores, state_of
from kaido.bots.yokohama.weights import Weights
from kaido.core.chance import Dice
from kaido.core.game import engine_of
from kaido.games.opening import new_game
from kaido.games.yokohama.components import GOODS, TECHNOLOGIES
from kaido.games.yokohama.moves import END, GET_ASSISTANT, GET_HOUSE, GET_SHOP
from kaido.games.yokohama.questions import why_not
from kaido.games.yokohama.rewards import fetch
from kaido.games.yokohama.state import State

ROUND_CAP = 40


@dataclass
class Turn:
    """A player's position as a turn ends: the points and features, before and after a windfall."""

    seat: int
    left: float
    points: int
    earned: list[float]
    kept: list[float]


@dataclass
class Played:
    turns: list[Turn] = field(default_factory=list)
    signs: list[tuple[int, list[float]]] = field(default_factory=list)  # each with its round
    forecasts: list[tuple[float, list[float]]] = field(default_factory=list)  # rounds left, scores
    scores: list[int] = field(default_factory=list)
    rounds: int = 0


def windfall(state: State, luck: Random) -> None:
    """Give or take something at random, so that the fit can tell cause from company."""
    player, kind = state.player, luck.random()
    if kind < 0.5:
        what = luck.choice([*GOODS, "yen", "yen", "imports"])
        change = luck.choice([-1, 1]) * (1 if what == "imports" else luck.randint(1, 3))
        setattr(player, what, max(0, getattr(player, what) + change))
    elif kind < 0.65:
        piece, store = luck.choice([GET_ASSISTANT, GET_SHOP, GET_HOUSE]), player.warehouse
        if getattr(store, piece.piece + "s"):
            fetch(player, piece)
    elif kind < 0.77:
        card = luck.choice(list(TECHNOLOGIES.values()))
        if not player.owns(card) and card.id != "station":
            player.technologies = (*player.technologies, card)
            player.known |= card.bit
    else:
        area = luck.choice(state.town.areas)
        if player.hand.assistants:
            player.send(area, 1)


def _features(state: State, weights: Weights, left: float) -> list[float]:
    appraiser = Appraiser(state, state.player.seat)
    appraiser.score(state, left, weights.at(left))
    return list(appraiser.counts)


def play(
    strategy: Strategy, weights: Weights, players: int, seed: int, effort: int, windfalls: float
) -> Played:
    engine = engine_of(new_game("yokohama", players=players, seed=seed))
    state, dice, luck, played = state_of(engine), Dice(seed), Random(seed), Played()
    while engine.to_move() >= 0 and state.round <= ROUND_CAP:
        for move in strategy.search(engine, Budget(None, effort), dice, [])[0].moves:
            if why_not(state, move) is not None:
                break
            if move is END:
                left = rounds_left(state, weights)
                earned = kept = _features(state, weights, left)
                if left and luck.random() < windfalls:
                    windfall(state, luck)
                    kept = _features(state, weights, left)
                played.turns.append(
                    Turn(state.player.seat, left, state.player.points, earned, kept)
                )
                if state.end_triggered is None:
                    played.signs.append((state.round, signs(state)))
            engine.play(move)
            draw(engine, 0)
        if engine.to_move() >= 0:
            played.forecasts.append((rounds_left(state, weights), expected_scores(state, weights)))
    played.scores, played.rounds = engine.scores(), state.round
    return played
