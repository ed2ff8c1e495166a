"""A second try at a listed mistake, judged by the same search as the mistake was."""

from collections import Counter
from math import hypot

from kaido.bots.levels import strategy
from kaido.bots.strategy import Budget
from kaido.core.errors import KaidoError
from kaido.core.game import Game, engine_of
from kaido.core.moves import Move
from kaido.review.schemas import Attempt, Mistake, Outcome
from kaido.review.timeline import Timeline
from kaido.review.verdicts import CLEAR_LOSS, rounded


def judged(game: Game, mistake: Mistake, texts: list[str], effort: float) -> Attempt | None:
    """The verdict on these moves, or None while their decision is not yet complete."""
    timeline, at = Timeline(game, 0), mistake["at"]
    adapter, before = timeline.adapter, timeline.positions[at]
    seat, turn = before.to_move, engine_of(before).turn()
    after, moves = before.copy(), list[Move]()
    for text in texts:
        move = engine_of(after).parse(text)
        if engine_of(after).seller(move) is not None:
            raise KaidoError("A purchase from another player is not judged: it needs consent.")
        after.play(move)
        moves.append(move)
        goes_on = adapter.whole_turns or adapter.prepares(move)
        if not goes_on or after.to_move != seat or engine_of(after).turn() != turn:
            break
    else:
        return None

    if adapter.is_exact(moves[0]):
        short, error, gain = adapter.exact_loss(before, after)[1], 0.0, mistake["loss"]["value"]
        gain, least = gain - short, 1.0
    else:
        dice, parse = timeline.dice("attempt", at), engine_of(before).parse
        plans = [moves, *([parse(text) for text in mistake[key]] for key in ("better", "played"))]
        budget = Budget(None, max(2, round(effort * adapter.scale.study)))
        known = engine_of(before.sample(seat, dice.word()))
        tried, better, played = strategy(game.name).evaluate(known, plans, budget, dice)
        short, gain = better.value - tried.value, tried.value - played.value
        error = hypot(better.error, tried.error)
        least = max(adapter.scale.trifle, min(CLEAR_LOSS * error, (short + gain) / 2))

    spelled = Counter(map(str, moves))
    outcome: Outcome = "improved" if gain >= least else "no_better"
    if spelled == Counter(mistake["played"]):
        outcome = "repeated"
    elif spelled == Counter(mistake["better"]) or (short < least and short < gain):
        outcome = "solved"
    return {
        "outcome": outcome,
        "shortfall": rounded(timeline, {"value": max(0.0, short), "error": error}),
    }
