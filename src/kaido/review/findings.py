"""A judgement in words: a mistake with the better plan, or a best move with the obvious one."""

from kaido.bots.levels import strategy
from kaido.bots.strategy import Plan, follow
from kaido.core.chance import Dice
from kaido.core.engine import Engine
from kaido.core.errors import IllegalMove
from kaido.core.game import engine_of
from kaido.core.moves import Move
from kaido.review import lines
from kaido.review.judging import Judgement
from kaido.review.schemas import BestMove, Chances, Mistake
from kaido.review.timeline import Timeline
from kaido.review.verdicts import rounded


def mistake(timeline: Timeline, judgement: Judgement, dice: Dice) -> Mistake:
    at, played, better = _from_the_difference(timeline, judgement)
    found: Mistake = {
        "at": at,
        "when": timeline.when(at),
        "played": [str(move) for move in played],
        "did": timeline.adapter.did(timeline.engine(at), played),
        "better": [str(move) for move in better],
        "reason": _reason(timeline, at, better),
        "loss": rounded(timeline, judgement["loss"]),
    }
    if timeline.adapter.is_exact(played[0]):
        return found
    seed = dice.word()  # both lines meet the same cards
    return {
        **found,
        "chances": _chances(judgement),
        "played_line": lines.expected(timeline, at, played, Dice(seed)),
        "line": lines.expected(timeline, at, better, Dice(seed)),
    }


def best_move(timeline: Timeline, judgement: Judgement, dice: Dice) -> BestMove:
    at, played, obvious = _from_the_difference(timeline, judgement)
    loss = judgement["loss"]
    return {
        "at": at,
        "when": timeline.when(at),
        "played": [str(move) for move in played],
        "reason": _reason(timeline, at, played + timeline.decisions[judgement["at"]].sequel),
        "obvious": [str(move) for move in obvious],
        "instead": timeline.adapter.did(_known(timeline, at), obvious),
        "gain": rounded(timeline, {"value": -loss["value"], "error": loss["error"]}),
        "chances": _chances(judgement),
        "line": lines.expected(timeline, at, played, dice),
    }


def _known(timeline: Timeline, at: int) -> Engine:
    return engine_of(timeline.positions[at].sample(timeline.engine(at).to_move(), 0))


def _reason(timeline: Timeline, at: int, plan: list[Move]) -> str:
    return strategy(timeline.game.name).reason(_known(timeline, at), Plan(plan, 0.0))


def _chances(judgement: Judgement) -> Chances:
    played = judgement["chance"]
    return {
        "played": round(played, 3),
        "other": round(played + judgement["chance_loss"]["value"], 3),
    }


def _from_the_difference(
    timeline: Timeline, judgement: Judgement
) -> tuple[int, list[Move], list[Move]]:
    """The position in which the two plans part, and what is left of each."""
    at = judgement["at"]
    played = timeline.decisions[at].moves
    other = [timeline.engine(at).parse(text) for text in judgement["other"]]
    while played[1:] and other[1:] and played[0] in other and timeline.moves[at + 1] == played[1]:
        rest = other.copy()
        rest.remove(played[0])
        if not _end_alike(_known(timeline, at), other, [played[0], *rest]):
            break
        at, played, other = at + 1, played[1:], rest
    return at, played, other


def _end_alike(engine: Engine, plan: list[Move], reordered: list[Move]) -> bool:
    one, two = engine.copy(), engine.copy()
    try:
        same_length = len(follow(one, plan, 0)) == len(follow(two, reordered, 0))
    except IllegalMove:
        return False
    return same_length and one.position() == two.position()
