"""`python -m training.eighteenxx.growth TITLE`: fit a title's forecast to games on its real map.

It also makes a new title's first weights, which `make train` then improves.
"""

from collections import Counter
from dataclasses import dataclass, field
from random import Random
from typing import Annotated, Any

import numpy as np
import typer

from kaido.bots.eighteenxx import forecast as tables
from kaido.bots.eighteenxx.features import NAMES
from kaido.bots.eighteenxx.forecast import Forecast, one, roster_of, stage_of, trains_in
from kaido.bots.eighteenxx.strategy import RailStrategy, weights_of
from kaido.bots.network import Network, load
from kaido.bots.strategy import follow
from kaido.core.chance import Dice
from kaido.core.engine import NOBODY
from kaido.games.eighteenxx.engine import RailEngine
from kaido.games.eighteenxx.moves import LayTile, Par
from kaido.games.eighteenxx.operating import building
from kaido.games.eighteenxx.state import DIVIDEND, RUN, STOCK, TRAINS, State
from kaido.games.eighteenxx.title import Title
from kaido.games.eighteenxx.track.tiles import GRAY
from training.eighteenxx.recipe import blank
from training.eighteenxx.selfplay import opening
from training.recipe import BOTS, Setup
from training.replay import Array

_FACTORS = ("trains", "crowding", "homes", "ripeness", "youth")
_STOP_VALUES = (20, 22, 30, 42, 48)  # a first guess, by colour
_MOST_TRAINS = 4
_PULL = 3e4  # towards a first guess, about as hard as a few runs pull


def first_guess(title: Title) -> dict[str, Any]:
    colours, stops = GRAY + 1, [train.stops or 9 for train in title.trains]
    return {
        "trains": [[value * count**0.9 * 1.15 for count in stops] for value in _STOP_VALUES],
        "crowding": [0.7] * colours,
        "homes": [[1.0] * len(title.charters)] * colours,
        "ripeness": [[0.8 + 0.06 * stage for stage in range(tables.STAGES)]] * colours,
        "youth": [[0.3, 0.65, 0.8, 0.9, 0.95, 1.0]] * colours,
        "fading": [[0.3 + 0.7 * 0.7**turns for turns in range(tables.TURNS)]] * colours,
        "tiles": [0.6] * colours,
        "terrain": [5.0] * colours,
    }


@dataclass
class Sample:
    """Runs, each seen from one earlier map. A run's row holds its colour, corporation, stage and
    age, and then its trains, with -1 for none and for the age of a corporation that is not new."""

    later: list[list[int]] = field(default_factory=list)
    earlier: list[list[int]] = field(default_factory=list)
    rest: list[tuple[float, float, int, int]] = field(default_factory=list)  # see `add`
    counts: Counter[tuple[str, int]] = field(default_factory=Counter)  # by what and colour

    def add(
        self, then: Forecast, now: Forecast, charter: int, roster: int, age: int, turns: int
    ) -> None:
        kinds = [train.index for train in trains_in(roster, now.kinds)]
        kinds += [-1] * (_MOST_TRAINS - len(kinds))
        new = not then.operated[charter]
        age = min(age, tables.AGES - 1) if new else -1
        self.later.append([now.colour, charter, stage_of(now.tiles), age, *kinds])
        self.earlier.append([then.colour, charter, stage_of(then.tiles), min(age, 0), *kinds])
        runs = now.runs(charter, roster).today, then.runs(charter, roster).today
        self.rest.append((*runs, 0 if new else then.colour, min(turns, tables.TURNS - 1)))


def _some_roster(state: State, random: Random) -> int:
    """Trains that it might have owned: it really owns several only where several pay."""
    kinds = state.title.trains[max(0, state.phase.index - 1) : state.phase.index + 2]
    count = random.randint(1, min(3, state.phase.train_limit))
    return sum(map(one, random.choices(kinds, k=count)))


def _watch(strategy: RailStrategy, setup: Setup, seed: int, sample: Sample) -> None:
    """Play a game. Some corporations start at random, so that every home is seen early and late."""
    engine, dice, random = RailEngine(opening(setup, seed).copy()), Dice(seed), Random(seed)
    state, turn, stock_round, rounds = engine.state, -1, -1, set[tuple[int, int]]()
    ages: Counter[int] = Counter()
    earlier: list[tuple[Forecast, Counter[int], int]] = []
    while engine.to_move() != NOBODY:
        colour = building.tile_colour(state)
        now = Forecast(strategy.growth, state.title.trains, building.layout_of(state), colour)
        if state.step == STOCK and state.stock_round != stock_round:
            stock_round = state.stock_round
            earlier.append((now, ages.copy(), len(rounds)))
        elif state.step in (RUN, DIVIDEND, TRAINS) and state.turns != turn:
            turn, corporation = state.turns, state.operating()
            charter = corporation.charter.index
            rounds.add((state.stock_round, state.operating_round))
            ages[charter] += 1
            sample.counts["turns", colour] += 1
            for roster in {roster_of(corporation), _some_roster(state, random)} - {0}:
                for then, aged, count in earlier[-1:] + random.sample(
                    earlier, min(2, len(earlier))
                ):
                    age = ages[charter] - aged[charter]
                    sample.add(then, now, charter, roster, age, len(rounds) - count)
        moves = strategy.unsearched(engine, strategy.policy, dice)[0].moves
        last = moves[-1]
        if isinstance(last, Par) and state.step == STOCK and random.random() < 0.5:
            moves[-1] = Par(random.choice(state.unstarted).id, last.price)
        elif isinstance(last, LayTile):
            lay = building.named_lay(state, last, last.hex, last.tile, last.rotation)
            sample.counts["tiles", colour] += lay.face.colour == colour
            sample.counts["terrain", colour] += building.tile_cost(state, state.operating(), lay)
        follow(engine, moves, seed)


def _usual(logs: dict[str, Array], rows: Array) -> tuple[Array, Array]:
    """Each row's usual run, and its gradient by the logarithms of all the tables in turn."""
    colour, charter, stage, age = rows[:, :4].T
    every, kinds = np.arange(len(rows)), rows[:, 4:]
    parts = logs["trains"][colour[:, None], kinds] + logs["crowding"][colour, None] * np.arange(
        _MOST_TRAINS
    )
    factor = logs["homes"][colour, charter] + logs["ripeness"][colour, stage]
    parts = np.exp(parts + (factor + (age >= 0) * logs["youth"][colour, age])[:, None]) * (
        kinds >= 0
    )
    usual = parts.sum(1)
    slopes = {name: np.zeros((len(rows), *logs[name].shape), np.float32) for name in _FACTORS}
    for place in range(_MOST_TRAINS):
        slopes["trains"][every, colour, kinds[:, place]] += parts[:, place]
    slopes["crowding"][every, colour] = parts @ np.arange(_MOST_TRAINS)
    slopes["homes"][every, colour, charter] = slopes["ripeness"][every, colour, stage] = usual
    slopes["youth"][every, colour, age] = usual * (age >= 0)
    return usual, np.hstack([slopes[name].reshape(len(rows), -1) for name in _FACTORS])


def fitted(guess: dict[str, Any], sample: Sample) -> tuple[dict[str, Any], float]:
    """The tables by Gauss-Newton, and the mean error of their forecast as a share of the runs."""
    logs = {name: np.log(guess[name]) for name in _FACTORS}
    start, fading = np.concatenate(list(logs.values()), None), np.array(guess["fading"])
    later, earlier = np.array(sample.later), np.array(sample.earlier)
    earned, today, row, turns = np.array(sample.rest).T
    cell = (row * tables.TURNS + turns).astype(int)
    # Large runs vary more, and would otherwise drown the early ones.
    weight = (200 / (60 + _usual(logs, later)[0])).astype(np.float32)
    for _ in range(5):
        (usual, slope), (before, slope_before) = _usual(logs, later), _usual(logs, earlier)
        excess, pull = today - before, _PULL / 3
        above = np.bincount(cell, weight**2 * excess * (earned - usual), fading.size)
        below = np.bincount(cell, weight**2 * excess**2, fading.size)
        fading = ((above + pull * np.ravel(guess["fading"])) / (below + pull)).clip(0, 1)
        error = earned - usual - fading[cell] * excess
        slope = (slope - fading[cell, None].astype(np.float32) * slope_before) * weight[:, None]
        now = np.concatenate(list(logs.values()), None)
        curvature = slope.T @ slope + 4 * _PULL * np.eye(len(now))
        now += np.linalg.solve(curvature, slope.T @ (weight * error) - 4 * _PULL * (now - start))
        for name in _FACTORS:
            logs[name], now = (
                now[: logs[name].size].reshape(logs[name].shape),
                now[logs[name].size :],
            )
    result = {name: np.exp(logs[name]) for name in _FACTORS} | {
        "fading": fading.reshape(GRAY + 1, -1)
    }
    for name in ("tiles", "terrain"):
        counts = sample.counts
        result[name] = np.array(
            [counts[name, n] / max(1, counts["turns", n]) for n in range(GRAY + 1)]
        )
    return {name: table.round(3).tolist() for name, table in result.items()}, float(
        abs(error).sum() / earned.sum()
    )


def main(
    title: str,
    games: Annotated[int, typer.Option(min=1)] = 40,
    like: Annotated[str | None, typer.Option(help="A title whose policy to start from.")] = None,
) -> None:
    """Fit a title's forecast of revenue, and store it with the title's weights."""
    folder = BOTS / "eighteenxx" / "weights"
    path, guess = folder / weights_of(title).name, first_guess(opening(Setup(title, 4), 0).title)
    network = load(path, NAMES) if path.exists() else blank(guess)
    if like is not None:
        about = {**network.about, "games": 0, "curve": [], "commands": []}
        network = Network(about, load(folder / weights_of(like).name, NAMES).arrays)
    strategy, sample = RailStrategy(network), Sample()
    for seed in range(games):
        _watch(strategy, Setup(title, (4, 3, 4, 2)[seed % 4]), seed, sample)
    growth, error = fitted(guess, sample)
    command = f"python -m training.eighteenxx.growth {title} --games {games}"
    commands = [*network.about.get("commands", []), command + (f" --like {like}" if like else "")]
    Network({**network.about, "growth": growth, "commands": commands}, network.arrays).save(path)
    print(f"The forecast misses {len(sample.rest):,} runs by {error:.0%} on average.")


if __name__ == "__main__":
    typer.run(main)
