"""Whether a review finds a bad move planted in a game of bots, and whether its losses come true.

One seat's move is swapped for a random one that a deep search finds costly, and the bots play on.
Each of that seat's three worst listed mistakes is then played out, as made and as it was mended.
"""

import argparse
import random
from collections.abc import Iterable
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev
from time import process_time

import kaido
from kaido.arena.standings import Z_95, wilson_interval
from kaido.bots.levels import own_moves, strategy
from kaido.bots.strategy import Budget
from kaido.core.chance import Dice
from kaido.core.game import Game, draw_by_itself, engine_of, move_count
from kaido.review.reviewing import begin, growing
from kaido.review.schemas import Mistake
from kaido.review.timeline import Timeline

PLAYERS = 4
PLAYOUTS = 4  # of each listed mistake, both ways


@dataclass(frozen=True)
class Setting:
    costly: float  # the least loss that is planted: about a twentieth of a usual score
    deep: int  # the effort that confirms it
    seat: int  # the effort of the bot that is reviewed
    rivals: int


SETTINGS = {
    "18tokaido": Setting(costly=250, deep=250_000, seat=10_000, rivals=2_000),
    "tokaido": Setting(costly=4, deep=60_000, seat=1_000, rivals=200),
    "yokohama": Setting(costly=6, deep=80_000, seat=3_000, rivals=600),
}


def played_on(game: Game, seat: int, seed: int) -> Game:
    setting = SETTINGS[game.name]
    own, rivals = (kaido.bot("strong", seed, effort=n) for n in (setting.seat, setting.rivals))
    while not game.is_over:
        game.play((own if game.to_move == seat else rivals).choose(game))
    return game


def is_costly(game: Game, move: kaido.Move, seed: int) -> bool:
    setting, known = SETTINGS[game.name], engine_of(game.sample(game.to_move, seed))
    plans = strategy(game.name).search(known, Budget(None, setting.deep), Dice(seed), [move])
    plan = next((plan for plan in plans if plan.moves[0] == move), plans[0])
    return plans[0].value - plan.value >= max(setting.costly, 2 * plan.error)


def planted(name: str, seat: int, seed: int) -> tuple[Game, int]:
    """A whole game, and the position in which the bad move was made."""
    rng = random.Random(seed)
    clean = Timeline(played_on(kaido.new_game(name, PLAYERS, seed=seed), seat, seed), seed)
    turns = [at for at, game in enumerate(clean.positions) if game.to_move == seat]
    while True:
        at = rng.choice(turns)
        game = clean.positions[at].copy()
        others = [move for move in own_moves(game) if move != clean.moves[at]]
        if others and is_costly(game, move := rng.choice(others), rng.getrandbits(32)):
            game.play(move)
            return played_on(kaido.load(game.record(), seed=seed), seat, seed), at


def lead_after(start: Game, moves: Iterable[str], seed: int) -> float:
    """The seat's final lead over its average rival, when `easy` plays on after these moves."""
    seat, bot = start.to_move, kaido.bot("easy", seed)
    assert seat is not None
    game = start.sample(seat, seed)
    draw_by_itself(game)
    for move in moves:
        try:
            game.play(move)
        except kaido.IllegalMove:  # it needed a card that has not come this time
            break
    while not game.is_over:
        game.play(bot.choose(game))
    scores = game.scores()
    return scores[seat] - (sum(scores) - scores[seat]) / (PLAYERS - 1)


def played_out(timeline: Timeline, mistake: Mistake, seed: int) -> float:
    start = timeline.positions[mistake["at"]]
    return fmean(
        lead_after(start, mistake["better"], each) - lead_after(start, mistake["played"], each)
        for each in range(seed * PLAYOUTS, (seed + 1) * PLAYOUTS)
    )


def decision_of(timeline: Timeline, at: int) -> int:
    """Where the move's decision begins. A mistake is listed at the first move that differs."""
    return max(start for start in timeline.decisions if start <= at)


def measure(name: str, seeds: range, effort: float) -> None:
    found, losses = 0, dict[str, list[tuple[float, float]]](planted=[], other=[])
    for seed in seeds:
        seat = seed % PLAYERS
        game, at = planted(name, seat, seed)
        draft = begin(game, effort=effort, seats=[seat], stages=["screen", "study"])
        *_, review = growing(game, draft)
        timeline = Timeline(game, seed)
        for mistake in review["verdicts"][seat]["mistakes"][:3]:
            is_planted = decision_of(timeline, mistake["at"]) == decision_of(timeline, at)
            found += is_planted
            kind = "planted" if is_planted else "other"
            losses[kind].append((mistake["loss"]["value"], played_out(timeline, mistake, seed)))
    low, high = wilson_interval(found / len(seeds), len(seeds))
    print(f"{name}: {found} of {len(seeds)} among the three worst ({low:.0%} to {high:.0%})")
    for kind, pairs in losses.items():
        if len(pairs) > 1:
            judged, real = zip(*pairs, strict=True)
            print(
                f"  {len(pairs)} {kind} mistakes: judged {fmean(judged):.1f} on average, "
                f"played out {fmean(real):.1f} ± {Z_95 * stdev(real) / sqrt(len(real)):.1f}"
            )


def time_whole_review(name: str) -> None:
    game = played_on(kaido.new_game(name, PLAYERS, seed=0), 0, 0)
    start = process_time()
    for _ in growing(game, begin(game)):
        pass
    seconds = process_time() - start
    print(f"  a whole review of {move_count(game)} moves, at effort 1: {seconds:.0f} s of CPU")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=SETTINGS, action="append", help="All, if none is named.")
    parser.add_argument("--games", type=int, default=40, help="How many of each.")
    parser.add_argument("--seed", type=int, default=0, help="That of the first game.")
    parser.add_argument("--effort", type=float, default=0.4, help="The review's; 1 is the usual.")
    arguments = parser.parse_args()
    print(f"{'Compiled' if kaido.COMPILED else 'Not compiled'}; intervals are of 95%")
    for name in arguments.game or SETTINGS:
        measure(name, range(arguments.seed, arguments.seed + arguments.games), arguments.effort)
        time_whole_review(name)


if __name__ == "__main__":
    main()
