"""The scores and the chances at one moment."""

from statistics import fmean

from kaido.bots.levels import strategy
from kaido.review.schemas import Moment
from kaido.review.timeline import Timeline


def moment(timeline: Timeline, at: int, effort: float) -> Moment:
    scores = timeline.positions[at].scores()
    shares = [round(share, 4) for share in chances(timeline, at, effort)]
    return {"at": at, "when": timeline.when(at), "scores": scores, "chances": shares}


def chances(timeline: Timeline, at: int, effort: float) -> list[float]:
    game = timeline.positions[at]
    if game.is_over:
        ranks = game.ranks()
        return [(rank == 1) / ranks.count(1) for rank in ranks]
    dice = timeline.dice("chances")  # the same at each moment, which steadies the line
    glances = [
        strategy(game.name).chances(timeline.engine(at).copy(), dice)
        for _ in range(max(1, round(effort * timeline.adapter.scale.glances)))
    ]
    return [fmean(shares) for shares in zip(*glances, strict=True)]
