"""Playing games on all cores, or on the Dask cluster that joblib has been told to use."""

import sys
from functools import cache

from joblib import Parallel, delayed
from rich.progress import track

from training.games import RECIPES
from training.recipe import Recipe
from training.replay import halved
from training.selfplay import Episode, Pairing, play

_TASKS = 60  # in a generation; each must be sent the networks


@cache
def recipe_of(game: str) -> Recipe:
    return RECIPES[game]()


def _play_some(game: str, pairings: list[Pairing]) -> list[Episode]:
    episodes = [play(recipe_of(game), pairing) for pairing in pairings]
    for episode in episodes:  # here, where it is done in parallel and halves what is sent back
        episode.reached = halved(episode.reached)
    return episodes


def run_games(game: str, jobs: int, pairings: list[Pairing]) -> list[Episode]:
    size = max(4, len(pairings) // _TASKS)
    tasks = [pairings[at : at + size] for at in range(0, len(pairings), size)]
    workers = Parallel(n_jobs=jobs, return_as="generator", batch_size=1)
    results = workers(delayed(_play_some)(game, task) for task in tasks)
    shown = track(results, "Playing", len(tasks), transient=True, disable=not sys.stdout.isatty())
    return [episode for episodes in shown for episode in episodes]
