"""Whether the review's chances to win come true, in games that no network has learned from.

python -m benchmarks.chances [GAMES [GAME ...]]
"""

import sys
from collections import defaultdict
from statistics import fmean

from kaido.core.moves import Draw
from kaido.review.chart import chances
from kaido.review.timeline import Timeline
from training.strategy_pages import PLAYERS, self_play

BANDS = (0.0, 0.05, 0.15, 0.3, 0.5, 0.7, 0.9)  # their lower ends
MOMENTS = (0.2, 0.4, 0.6, 0.8)  # of a game's moves
EFFORT = 1000

Forecast = tuple[float, float]  # a player's chance, and their share of the win


def forecasts(timeline: Timeline, at: int) -> list[Forecast]:
    return list(zip(chances(timeline, at), chances(timeline, len(timeline.moves)), strict=True))


def report(heading: str, pairs: list[Forecast]) -> None:
    brier = fmean((said - won) ** 2 for said, won in pairs)
    blind = fmean((1 / PLAYERS - won) ** 2 for _, won in pairs)
    print(f"{heading}: Brier score {brier:.4f}, and {blind:.4f} for equal odds")
    bands = defaultdict(list)
    for said, won in pairs:
        bands[max(low for low in BANDS if low <= said)].append((said, won))
    for low, band in sorted(bands.items()):
        mean, share = map(fmean, zip(*band, strict=True))
        print(f"  from {low:4.0%}: said {mean:5.1%}, won {share:5.1%} of {len(band)}", flush=True)


def main(games: str = "400", *names: str) -> None:
    for name in names or ("18tokaido", "tokaido", "yokohama"):
        pairs = []
        for game in self_play(name, int(games), EFFORT):
            timeline = Timeline(game, 0)
            choices = [at for at, move in enumerate(timeline.moves) if not isinstance(move, Draw)]
            for moment in MOMENTS:
                pairs += forecasts(timeline, choices[round(moment * len(choices))])
        report(f"{name}, {games} games", pairs)


if __name__ == "__main__":
    main(*sys.argv[1:])
