"""What follows a move, told in a few sentences."""

from collections.abc import Iterable
from typing import Final

from kaido.bots.levels import strategy
from kaido.core.chance import Dice
from kaido.core.engine import Engine
from kaido.core.game import engine_of
from kaido.core.moves import Move, Stop
from kaido.review.adapters.adapter import told
from kaido.review.timeline import Timeline

MOST_SENTENCES: Final = 4


def expected(timeline: Timeline, at: int, plan: list[Move], dice: Dice) -> list[str]:
    """How the bots would go on after this plan, in one deal that its player thought possible."""
    game = timeline.positions[at]
    seat = engine_of(game).to_move()
    engine = engine_of(game.sample(seat, dice.word()))
    decisions = timeline.adapter.scale.horizon * len(game.players)
    line = strategy(game.name).line(engine.copy(), plan, decisions, dice)
    own = [index for index, (mover, _) in enumerate(line) if mover == seat][: len(plan)]
    # A whole turn is told by its reason already. What one move sets off belongs to the line.
    told_already = own[-1] + 1 if timeline.adapter.whole_turns else 0
    for _, move in line[:told_already]:
        engine.play(move)
    itself = [] if told_already else told(engine, line[0][1])[:1]
    sentences = _narrated(timeline, engine, [move for _, move in line[told_already:]], seat)
    return sentences[1:] if sentences[:1] == itself else sentences


def real(timeline: Timeline, at: int, seat: int) -> list[str]:
    """How the game did go on from here, as far as it concerns this seat."""
    decisions = timeline.adapter.scale.horizon * len(timeline.game.players)
    later = [start for start in timeline.decisions if start >= at][decisions:]
    moves = timeline.moves[at : later[0] if later else None]
    return _narrated(timeline, timeline.engine(at).copy(), moves, seat)


def _narrated(timeline: Timeline, engine: Engine, moves: Iterable[Move], seat: int) -> list[str]:
    sentences: list[str] = []
    for move in moves:
        if isinstance(move, Stop) or len(sentences) >= MOST_SENTENCES:
            break
        before = engine.copy()
        engine.play(move)
        sentences += timeline.adapter.consequences(before, move, engine, seat)
    return sentences
