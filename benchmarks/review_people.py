"""A review held against games of Tokaido that people played: its chances, losses and luck.

The file is gzipped JSON lines, each with a finished game of four under "record". None comes with
kaido, so without one this measures nothing.
"""

import argparse
import gzip
import json
from collections import defaultdict
from itertools import combinations
from math import sqrt
from statistics import correlation, fmean, linear_regression, stdev

import kaido
from benchmarks.chances import Forecast, forecasts, report
from kaido.arena.standings import Z_95
from kaido.review.reviewing import begin, growing
from kaido.review.timeline import Timeline


def calibration(games: list[kaido.Game]) -> None:
    """As each day's walk begins: in Kyoto, and then from each inn."""
    by_day: dict[int, list[Forecast]] = defaultdict(list)
    for game in games:
        timeline = Timeline(game, 0)
        walks = [at for at, move in enumerate(timeline.moves) if str(move).startswith("go ")]
        for day, at in {timeline.engine(at).round(): at for at in reversed(walks)}.items():
            by_day[day] += forecasts(timeline, at)
    for day, pairs in sorted(by_day.items()):
        report(f"Day {day}", pairs)
    report(f"All days of {len(games)} games", [pair for day in by_day.values() for pair in day])


def losses(games: list[kaido.Game], effort: float) -> None:
    by_rank, agreement = defaultdict(list), []
    for game in games:
        *_, review = growing(game, begin(game, effort=effort, stages=["screen", "study"]))
        lost = [verdict["loss"]["value"] for verdict in review["verdicts"]]
        seats = list(zip(lost, game.ranks(), strict=True))
        for loss, rank in seats:
            by_rank[rank].append(loss)
        signs = [(a[0] - b[0]) * (a[1] - b[1]) for a, b in combinations(seats, 2)]
        agreement.append(fmean((sign > 0) + (sign == 0) / 2 for sign in signs))
    print(f"Judged losses in {len(games)} games, at effort {effort}, with 95% intervals")
    for rank, lost in sorted(by_rank.items()):
        print(f"  rank {rank}: {with_interval(lost)} points")
    percents = [100 * share for share in agreement]
    print(f"  Of two players, the one who lost less finished higher: {with_interval(percents)}%")


def luck(games: list[kaido.Game]) -> None:
    lucks, scores = [], []
    for game in games:
        *_, review = growing(game, begin(game, stages=["luck"]))
        lucks += [each["luck"]["value"] if each["luck"] else 0.0 for each in review["verdicts"]]
        scores += game.scores()
    slope, fit = linear_regression(lucks, scores).slope, correlation(lucks, scores)
    error = slope / fit * sqrt((1 - fit**2) / (len(lucks) - 2))
    print(f"A point of judged luck goes with {slope:.2f} ± {Z_95 * error:.2f} of final score")


def with_interval(values: list[float]) -> str:
    return f"{fmean(values):.1f} ± {Z_95 * stdev(values) / sqrt(len(values)):.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?")
    parser.add_argument("--judge", type=int, default=150, help="In how many games, the first.")
    parser.add_argument("--effort", type=float, default=0.1, help="With which they are judged.")
    arguments = parser.parse_args()
    if arguments.file is None:
        parser.print_help()
        return
    with gzip.open(arguments.file, "rt", encoding="utf-8") as file:
        games = [kaido.load(json.loads(line)["record"]) for line in file]
    calibration(games)
    if arguments.judge:
        losses(games[: arguments.judge], arguments.effort)
        luck(games[: arguments.judge])


if __name__ == "__main__":
    main()
