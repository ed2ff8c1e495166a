"""`make train ARGS=GAME`: train a game's value network until stopped."""

import shlex
import sys
import time
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from kaido.arena.matches import join_cluster
from kaido.core.errors import KaidoError
from training.games import RECIPES
from training.trainer import Generation, Trainer
from training.workers import recipe_of, run_games


def main(
    game: Annotated[str, typer.Argument(help=f"One of: {', '.join(RECIPES)}.")],
    generations: Annotated[int | None, typer.Option(min=1, help="Stop after so many.")] = None,
    games: Annotated[int | None, typer.Option(min=4, help="In each generation.")] = None,
    effort: Annotated[
        int | None, typer.Option(min=1, help="Search each decision for so many moves.")
    ] = None,
    checkpoint: Annotated[
        Path | None, typer.Option(help="The folder to resume from; checkpoints/GAME by default.")
    ] = None,
    jobs: Annotated[int, typer.Option(help="Processes; all cores by default.")] = -1,
    scheduler: Annotated[str | None, typer.Option(help="The address of a Dask cluster.")] = None,
    device: Annotated[
        str | None, typer.Option(help="Learn with PyTorch on this device, such as cuda.")
    ] = None,
) -> None:
    """Train a game's value network by self-play. Ctrl+C stops it, and the same command resumes."""
    if game not in RECIPES:
        raise typer.BadParameter(f"There is no recipe for {game}. Try {', '.join(RECIPES)}.")
    recipe = replace(recipe_of(game), games=games or recipe_of(game).games)
    flags = {"--games": games, "--effort": effort}  # those that bear on the result
    words = [game, *(f"{flag} {value}" for flag, value in flags.items() if value)]
    command = f"make train ARGS={shlex.quote(' '.join(words))}"
    with ExitStack() as stack, suppress(KeyboardInterrupt):
        if scheduler is not None:
            join_cluster(scheduler, stack)
        folder = checkpoint or Path("checkpoints", game)
        trainer = Trainer(recipe, folder, command, partial(run_games, game, jobs), device)
        begun = time.time()
        for generation in islice(trainer.generations(effort), generations):
            print(f"{(time.time() - begun) / 60:5.1f} min  {_report(generation)}", flush=True)


def _report(generation: Generation) -> str:
    misses = generation.misses
    line = (
        f"{generation.games:,} games. Error {misses.whole:.2f} (baseline {misses.baseline:.2f}). "
        f"Against the champion: {generation.match}."
    )
    return (
        f"{line} Promoted; against no training: {generation.gauge}." if generation.gauge else line
    )


if __name__ == "__main__":
    try:
        typer.run(main)
    except KaidoError as error:
        sys.exit(str(error))
