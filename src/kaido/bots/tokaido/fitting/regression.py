"""The outlook, by least squares on the habit's own games, from the last leg back to the first."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import islice

import numpy as np

from kaido.bots.tokaido.fitting.journeys import journeys
from kaido.bots.tokaido.habit import Habit
from kaido.bots.tokaido.outlook import TABLES, Outlook
from kaido.bots.tokaido.playout import play_through
from kaido.bots.tokaido.standing import LAST_LEG, state_of
from kaido.bots.tokaido.tables import Tables
from kaido.core.chance import Dice
from kaido.core.engine import Engine

GAMES = 60_000
BATCH = 2_000
PULL = 10.0  # towards 0, as strong as so many journeys


@dataclass(frozen=True, slots=True)
class Departure:
    """A traveller as a leg begins, or at the end."""

    points: int
    entries: list[int]  # those that the outlook reads


def fitted_outlook(habit: Habit) -> Tables:
    tables, dice = Tables(TABLES), Dice(0)
    outlook, noted = Outlook(tables), defaultdict[int, list[list[Departure]]](list)
    for engine in islice(journeys(dice), GAMES):
        for leg in range(1, LAST_LEG + 1):
            play_through(habit, engine, leg, dice)
            noted[leg + 1].append(_departures(outlook, engine))
    for leg in range(LAST_LEG, 1, -1):
        _fit(tables, list(zip(noted[leg], noted[leg + 1], strict=True)))
    return tables


def _departures(outlook: Outlook, engine: Engine) -> list[Departure]:
    state, found = state_of(engine), []
    for seat, points in enumerate(engine.scores()):
        entries = outlook.tables.read = []
        if engine.to_move() >= 0:
            outlook.to_come(state, state.travellers[seat])
        found.append(Departure(points, entries))
    return found


def _fit(tables: Tables, games: list[tuple[list[Departure], list[Departure]]]) -> None:
    """Fit one leg. Only the gaps within a game count, so that a rare entry sinks to no harm."""
    entries = sorted({entry for begun, _ in games for each in begun for entry in each.entries})
    column = {entry: place for place, entry in enumerate(entries)}
    normal, aim = PULL * np.eye(len(entries)), np.zeros(len(entries))
    for start in range(0, len(games), BATCH):
        designs, gains = [], []
        for begun, ended in games[start : start + BATCH]:
            design = np.zeros((len(begun), len(entries)))
            for row, now, then in zip(design, begun, ended, strict=True):
                row[[column[entry] for entry in now.entries]] = 1.0
                later = sum(tables.weights[entry] for entry in then.entries)
                gains.append(then.points - now.points + later)
            designs.append(design - design.mean(axis=0))
        batch = np.vstack(designs)
        normal += batch.T @ batch
        aim += batch.T @ gains
    for entry, weight in zip(entries, np.linalg.solve(normal, aim).tolist(), strict=True):
        tables.weights[entry] = weight
