"""The scores and the chances at one moment."""

from kaido.bots.levels import strategy
from kaido.review.schemas import Moment
from kaido.review.timeline import Timeline


def moment(timeline: Timeline, at: int) -> Moment:
    scores = timeline.positions[at].scores()
    shares = [round(share, 4) for share in chances(timeline, at)]
    return {"at": at, "when": timeline.when(at), "scores": scores, "chances": shares}


def chances(timeline: Timeline, at: int) -> list[float]:
    """At the end they follow the ranks, and so any resignation."""
    game = timeline.game if at == len(timeline.moves) else timeline.positions[at]
    if game.is_over:
        ranks = game.ranks()
        return [(rank == 1) / ranks.count(1) for rank in ranks]
    dice = timeline.dice("chances")  # the same at each moment, which steadies the line
    shares = strategy(game.name).chances(timeline.engine(at).copy(), dice)
    gone = timeline.resigned_by(at)
    staying = [(share + 1e-9) * (seat not in gone) for seat, share in enumerate(shares)]
    return [share / sum(staying) for share in staying] if any(staying) else shares
