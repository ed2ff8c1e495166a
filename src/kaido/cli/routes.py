"""`kaido routes`: a game's runs beside the best."""

from typing import TYPE_CHECKING

import kaido
from kaido.cli.output import AsJson, console, print_json, tabled
from kaido.cli.reading import At, Encoding, GameFile, Partial, after, opened
from kaido.core.game import move_count

if TYPE_CHECKING:
    from kaido.games.eighteenxx.runs import PastRun
    from kaido.games.eighteenxx.valued import ValuedRun


def routes(
    file: GameFile,
    at: At = None,
    encoding: Encoding = None,
    partial: Partial = False,
    as_json: AsJson = False,
) -> None:
    """Show each run of an 18xx game beside the best, or with --at the best run there."""
    # Imported here, so that the other commands start without the 18xx engine.
    from kaido.games.eighteenxx.runs import past_runs

    game = opened(file, encoding, partial)
    runs = past_runs(game)
    if at is None:
        _show_all(runs, as_json)
        if game.position()["step"] == "run" and not as_json:
            console().print(f"Trains are to run now: for their best, add --at {move_count(game)}.")
        return
    position = after(game, at)
    if position.position()["step"] != "run":
        advice = _nearest([run.at for run in runs], at)
        raise kaido.KaidoError(f"No trains are to run after move {at}. {advice}")
    played = next((run.played for run in runs if run.at == at), None)
    _show_one(position, at, played, as_json)


def _nearest(places: list[int], at: int) -> str:
    if not places:
        return "The game has no runs."
    near = [place for place in places if place < at][-1:] + [p for p in places if p > at][:1]
    return f"Try {' or '.join(f'--at {place}' for place in near)}."


def _show_one(game: kaido.Game, at: int, played: "ValuedRun | None", as_json: bool) -> None:
    best, position = kaido.best_run(game), game.position()
    if as_json:
        print_json(_facts(at, position["round"], position["acting"], played, best))
        return
    out = console()
    out.print(f"{position['acting']} in {position['round']}, after {at} moves")
    for title, run in (("Best", best), ("Played", played)):
        if run is not None:
            out.print(f"\n{title}: {run.revenue}", style="bold")
            for route in run.routes:
                out.print(f"  {route.train} train {route.revenue:>5}  {'-'.join(route.stops)}")
            out.print(f"  {run}", soft_wrap=True)


def _show_all(runs: "list[PastRun]", as_json: bool) -> None:
    pairs = [(run, run.best()) for run in runs]
    totals: dict[str, dict[str, int]] = {}
    for run, best in pairs:
        total = totals.setdefault(run.corporation, {"runs": 0, "earned": 0, "best": 0, "left": 0})
        total["runs"] += 1
        total["earned"] += run.played.revenue
        total["best"] += best.revenue
        total["left"] = total["best"] - total["earned"]
    if as_json:
        facts = [_facts(run.at, run.round, run.corporation, run.played, b) for run, b in pairs]
        print_json({"runs": facts, "corporations": totals})
        return
    if not runs:
        console().print("No train has run in this game.")
        return
    each = tabled(None, ["Round", "Corporation"], ["At", "Earned", "Best", "Left"])
    for run, best in pairs:
        figures = run.at, run.played.revenue, best.revenue, best.revenue - run.played.revenue or ""
        each.add_row(run.round, run.corporation, *map(str, figures))
    summed = tabled(None, ["Corporation"], ["Runs", "Earned", "Best", "Left on the table"])
    for corporation, total in totals.items():
        summed.add_row(corporation, *map(str, total.values()))
    console().print(each, summed, "To see a run's routes, add --at with its number.")


def _facts(
    at: int, round: str, corporation: str, played: "ValuedRun | None", best: "ValuedRun"
) -> dict[str, object]:
    return {
        "at": at,
        "round": round,
        "corporation": corporation,
        "played": None if played is None else _run_facts(played),
        "best": _run_facts(best),
    }


def _run_facts(run: "ValuedRun") -> dict[str, object]:
    routes = [
        {"train": route.train, "hexes": route.hexes, "stops": route.stops, "revenue": route.revenue}
        for route in run.routes
    ]
    return {"move": str(run), "revenue": run.revenue, "routes": routes}
