"""Fit how revenue grows to the runs of whole games, by least squares."""

from collections import defaultdict
from dataclasses import dataclass
from random import Random
from statistics import fmean
from typing import Any

from kaido.bots.eighteenxx.fitting.games import positions, some_styles
from kaido.bots.eighteenxx.forecast import Forecast, blend_row, one, roster_of, trains_in, usual_run
from kaido.bots.eighteenxx.weights import Growth
from kaido.games.eighteenxx.operating.building import tile_colour
from kaido.games.eighteenxx.state import RUN, STOCK, TRACK, State
from kaido.games.eighteenxx.title import Train

PRIOR = 3e4  # pulls a weight towards its old value, as about two runs would


@dataclass
class Run:
    charter: int
    colour: int
    trains: list[Train]
    earned: float
    # As seen from earlier in the game: the blend's row, the turns since, and what it earned then.
    seen_from: list[tuple[int, int, float]]


def runs_of(seed: int) -> list[Run]:
    dice = Random(seed)
    styles = some_styles(dice)
    runs: list[Run] = []
    earlier: list[tuple[Forecast, dict[int, int]]] = []
    turns: dict[int, int] = defaultdict(int)
    turn = stock_round = -1
    for state in positions(styles, seed):
        if state.step == STOCK and state.stock_round != stock_round:
            stock_round = state.stock_round
            earlier.append((Forecast(state), turns.copy()))
        elif state.step in (TRACK, RUN) and state.turns != turn:
            turn = state.turns
            turns[state.operating().charter.index] += 1
        if state.step == RUN:
            charter, colour = state.operating().charter.index, tile_colour(state)
            roster = _some_roster(state, dice)
            seen_from = [
                (
                    blend_row(colour - then.colour, then.operated[charter]),
                    turns[charter] - had[charter],
                    _today(then, charter, roster),
                )
                for then, had in earlier
            ]
            earned = _today(Forecast(state), charter, roster)
            runs.append(
                Run(charter, colour, trains_in(roster, state.title.trains), earned, seen_from)
            )
    return runs


def _some_roster(state: State, dice: Random) -> int:
    """The corporation's own trains, or others: it owns several only where several pay."""
    if dice.random() < 0.5:
        return roster_of(state.operating())
    kinds = state.title.trains[max(0, state.phase.index - 1) : state.phase.index + 2]
    return sum(map(one, dice.choices(kinds, k=dice.randint(1, min(3, state.phase.train_limit)))))


def _today(forecast: Forecast, charter: int, roster: int) -> float:
    return forecast.takings(charter, roster).today


def fit(data: dict[str, Any], games: int) -> dict[str, Any]:
    """`data` is the last fit, which is changed and returned."""
    runs = [run for seed in range(games) for run in runs_of(seed)]
    for _ in range(20):
        _fit_usual_runs(data, runs)
    _fit_blends(data, runs)
    return data


def _fit_usual_runs(data: dict[str, Any], runs: list[Run]) -> None:
    """One round of scaling each factor by how far its runs are off."""
    for table in ("trains", "homes"):
        growth = Growth(data)
        earned: dict[tuple[int, int], float] = defaultdict(lambda: 300.0)
        expected: dict[tuple[int, int], float] = defaultdict(lambda: 300.0)
        for run in runs:
            usual = usual_run(growth, run.charter, run.colour, run.trains)
            for index in [run.charter] if table == "homes" else [t.index for t in run.trains]:
                earned[run.colour, index] += run.earned
                expected[run.colour, index] += usual
        for (colour, index), total in earned.items():
            data[table][colour][index] *= total / expected[colour, index]
    growth = Growth(data)
    for colour in {run.colour for run in runs}:
        several = [run for run in runs if run.colour == colour and len(run.trains) > 1]
        usual = sum(usual_run(growth, run.charter, colour, run.trains) for run in several)
        data["crowding"][colour] *= (300 + sum(run.earned for run in several)) / (300 + usual)
        mean = fmean(data["homes"][colour])
        data["homes"][colour] = [factor / mean for factor in data["homes"][colour]]
        data["trains"][colour] = [run * mean for run in data["trains"][colour]]


def _fit_blends(data: dict[str, Any], runs: list[Run]) -> None:
    growth, longest = Growth(data), len(data["today"][0]) - 1
    samples = defaultdict(list)
    for run in runs:
        usual = usual_run(growth, run.charter, run.colour, run.trains)
        for row, turns, today in run.seen_from:
            samples[row, min(turns, longest)].append((today, usual, run.earned))
    for (row, turns), rows in samples.items():
        tt = PRIOR + sum(t * t for t, _, _ in rows)
        uu = PRIOR + sum(u * u for _, u, _ in rows)
        tu = sum(t * u for t, u, _ in rows)
        te = PRIOR * data["today"][row][turns] + sum(t * e for t, _, e in rows)
        ue = PRIOR * data["usual"][row][turns] + sum(u * e for _, u, e in rows)
        data["today"][row][turns] = (te * uu - ue * tu) / (tt * uu - tu * tu)
        data["usual"][row][turns] = (ue * tt - te * tu) / (tt * uu - tu * tu)
