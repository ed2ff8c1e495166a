"""`python -m training.curves`: plot strength against games trained and against time to think."""

import json
from math import ceil
from pathlib import Path
from statistics import fmean
from time import process_time
from typing import Annotated, Any

import matplotlib as mpl
import typer
from joblib import Parallel, delayed
from matplotlib.figure import Figure

import kaido
from kaido.bots.network import load
from kaido.games import definition
from training.games import RECIPES
from training.matches import error_by_deal
from training.workers import recipe_of

FIGURES = Path(__file__).parent.parent / "docs" / "figures"
THINKING = FIGURES / "thinking.json"
_COLUMNS = 3
_REAL_DECISION = 0.001  # seconds; a quicker move is forced, or follows a plan

Point = tuple[float, float, float]  # x, the margin, and its standard error


def main(
    game: Annotated[str | None, typer.Argument(help="Measure this game's thinking first.")] = None,
    effort: Annotated[list[int] | None, typer.Option(help="Repeat it for each point.")] = None,
    deals: Annotated[int, typer.Option(min=2, help="Each is played from both seats.")] = 50,
    jobs: Annotated[int, typer.Option(help="Processes; all cores by default.")] = -1,
) -> None:
    """Draw the plots of docs/bots.md, from the shipped networks and from thinking.json."""
    thinking = json.loads(THINKING.read_text(encoding="utf-8")) if THINKING.exists() else {}
    if game is not None:
        thinking[game] = []
        for each in effort or [2_500, 10_000, 40_000, 160_000]:
            thinking[game].append(measured(game, each, deals, jobs))
            print(thinking[game][-1], flush=True)
            THINKING.write_text(json.dumps(thinking, indent=2) + "\n", encoding="utf-8")
    _plot("training", _training_curves(), "Games trained", "Margin over no training", "linear")
    curves = {
        name: [(point["seconds"], point["margin"], point["error"]) for point in points]
        for name, points in thinking.items()
    }
    _plot("thinking", curves, "CPU seconds a decision", "Margin over no look-ahead", "log")


def measured(game: str, effort: int, deals: int, jobs: int) -> dict[str, Any]:
    """`strong` with this effort against `strong` with next to none, for two players."""
    tasks = (delayed(_duel)(game, effort, deal, seat) for deal in range(deals) for seat in (0, 1))
    margins, wins, seconds = zip(*Parallel(n_jobs=jobs)(tasks), strict=True)
    return {
        "effort": effort,
        "games": len(margins),
        "seconds": round(fmean(seconds), 3),
        "wins": round(fmean(wins), 3),
        "margin": round(fmean(margins), 1),
        "error": round(error_by_deal(margins, 2), 1),
    }


def _duel(name: str, effort: int, deal: int, seat: int) -> tuple[float, float, float]:
    game, seconds = kaido.new_game(name, 2, seed=deal), []
    bots = [kaido.bot("strong", deal, effort=effort if each == seat else 1) for each in (0, 1)]
    while (mover := game.to_move) is not None:
        begun = process_time()
        move = bots[mover].choose(game)
        if mover == seat and process_time() - begun > _REAL_DECISION:
            seconds.append(process_time() - begun)
        game.play(move)
    scores, ranks = game.scores(), game.ranks()
    won = (ranks[seat] == 1) / ranks.count(1)
    return scores[seat] - scores[1 - seat], won, fmean(seconds or [_REAL_DECISION])


def _training_curves() -> dict[str, list[Point]]:
    curves = {}
    for recipe in map(recipe_of, RECIPES):
        if recipe.weights.exists():
            curve = load(recipe.weights, recipe.untrained.features).about["curve"]
            points = [(p["games"], p["gauge"]["margin"], p["gauge"]["error"]) for p in curve]
            curves[recipe.setups[0].game] = [(0, 0, 0), *points]
    return curves


def _plot(name: str, curves: dict[str, list[Point]], x: str, y: str, scale: str) -> None:
    if not curves:
        return
    rows = ceil(len(curves) / _COLUMNS)
    figure = Figure(figsize=(3.6 * _COLUMNS, 3 * rows), layout="constrained")
    for place, (game, points) in enumerate(sorted(curves.items()), 1):
        axes = figure.add_subplot(rows, _COLUMNS, place)
        places, margins, errors = zip(*points, strict=True)
        axes.errorbar(places, margins, errors, color="#2b4a7d", marker="o", markersize=3, capsize=2)
        axes.axhline(0, color="grey", linewidth=0.6)
        axes.set(title=definition(game).title, xscale=scale, xlabel=x)
        axes.set_ylabel(f"{y} ({definition(game).unit})", fontsize=9)
        if scale == "linear":
            axes.locator_params("x", nbins=4)
        else:
            axes.set_xticks(places, [f"{each:g}" for each in places])
            axes.minorticks_off()
        axes.spines[["top", "right"]].set_visible(False)
    # Text stays text and ids are fixed, so that the file is small and changes only with its data.
    with mpl.rc_context({"svg.fonttype": "none", "svg.hashsalt": name}):
        figure.savefig(FIGURES / f"{name}.svg", metadata={"Date": None})


if __name__ == "__main__":
    typer.run(main)
