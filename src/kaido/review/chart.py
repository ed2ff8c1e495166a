"""The scores and the chances at one moment."""

from statistics import fmean

from kaido.bots.levels import strategy
from kaido.review.past import Past
from kaido.review.shapes import Moment


def moment(past: Past, at: int, effort: float) -> Moment:
    scores = past.positions[at].scores()
    shares = [round(share, 4) for share in chances(past, at, effort)]
    return {"at": at, "when": past.when(at), "scores": scores, "chances": shares}


def chances(past: Past, at: int, effort: float) -> list[float]:
    game = past.positions[at]
    if game.is_over:
        ranks = game.ranks()
        return [(rank == 1) / ranks.count(1) for rank in ranks]
    dice = past.dice("chances")  # the same at each moment, which steadies the line
    glances = [
        strategy(game.name).chances(past.engine(at).copy(), dice)
        for _ in range(max(1, round(effort * past.lens.scale.glances)))
    ]
    return [fmean(shares) for shares in zip(*glances, strict=True)]
