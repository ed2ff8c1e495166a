"""Running a match on all cores or on a Dask cluster, and keeping its games in a folder."""

import json
import os
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from dataclasses import asdict
from pathlib import Path

from joblib import Parallel, delayed, parallel_config

from kaido.arena.games import Match, Result, play
from kaido.core.errors import BadRecord, BadSetup
from kaido.core.files import read_json, write_text


def run(
    match: Match,
    games: int,
    folder: Path | None = None,
    jobs: int = -1,
    scheduler: str | None = None,
) -> Iterator[Result]:
    """Each game's result as it comes, after those that `folder` already holds."""
    for entrant in set(match.entrants):  # a bot that cannot start fails here, once
        with entrant.seated(0, os.getcwd(), match.limit):
            pass
    done = [] if folder is None else _resume(match, folder, games)
    yield from done
    missing = sorted(set(range(games)) - {result.number for result in done})
    with ExitStack() as stack:
        if scheduler is not None:
            join_cluster(scheduler, stack)
        workers = Parallel(n_jobs=jobs, return_as="generator_unordered", batch_size=1)
        for result in workers(delayed(play)(match, number, os.getcwd()) for number in missing):
            if folder is not None:
                save(result, folder)
            yield result


def save(result: Result, folder: Path) -> Path:
    """Write a game as a record that `kaido.load` opens, with its outcome under `arena`."""
    outcome = asdict(result)
    path = _path(folder, result.number)
    write_text(path, json.dumps(outcome.pop("record") | {"arena": outcome}))
    return path


def _path(folder: Path, number: int) -> Path:
    return folder / f"game-{number + 1:04}.json"


def _resume(match: Match, folder: Path, games: int) -> list[Result]:
    terms, path = json.loads(json.dumps(asdict(match))), folder / "match.json"
    if not path.exists():
        if any(folder.glob("game-*.json")):
            raise BadSetup(f"{folder} holds games, and no match.json. Name another folder.")
        with suppress(OSError):  # writing then fails too, and says why
            folder.mkdir(parents=True)
        write_text(path, json.dumps(terms, indent=2))
    stored = read_json(path)
    for name, term in terms.items():
        if not isinstance(stored, dict) or stored.get(name) != term:
            raise BadSetup(
                f"{folder} holds a match that differs in its {name}. Name another folder."
            )
    paths = (_path(folder, number) for number in range(games))
    return [_read(path) for path in paths if path.exists()]


def _read(path: Path) -> Result:
    try:
        record = read_json(path)
        return Result(**record.pop("arena"), record=record)
    except (BadRecord, AttributeError, KeyError, TypeError):
        raise BadRecord(
            f"{path} is no game of this match. Move it away to play it again."
        ) from None


def join_cluster(scheduler: str, stack: ExitStack) -> None:
    try:
        from distributed import Client
    except ImportError:
        raise BadSetup('A cluster needs the extra "dask": pip install ".[dask]"') from None
    try:
        stack.enter_context(Client(scheduler, timeout=10))  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise BadSetup(f"Cannot reach the Dask scheduler at {scheduler}: {error}") from None
    stack.enter_context(parallel_config(backend="dask"))
