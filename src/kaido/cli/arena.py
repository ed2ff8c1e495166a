"""`kaido arena`."""

import tempfile
from dataclasses import asdict
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.progress import track
from rich.table import Table

from kaido.cli.output import AsJson, console, print_json, printable
from kaido.cli.setup import GameName, Options, listed
from kaido.games import definition

if TYPE_CHECKING:
    from kaido.arena.standings import Standing


def arena(
    game: GameName,
    bots: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[BOT]...",
            help="A level, LEVEL@SECONDS or module:Class for each seat; the last fills the rest.",
            show_default="strong easy",
        ),
    ] = None,
    players: Annotated[int | None, typer.Option(show_default="4, or one for each bot")] = None,
    games: Annotated[int, typer.Option(min=1, max=1_000_000)] = 100,
    option: Options = None,
    seed: int = 0,
    seconds: Annotated[float | None, typer.Option(help="A searching bot's time.")] = None,
    effort: Annotated[int | None, typer.Option(help="Its work, for a repeatable match.")] = None,
    limit: Annotated[float, typer.Option(min=0.01, help="Seconds for your bot's move.")] = 10.0,
    round_cap: Annotated[
        int, typer.Option(min=1, help="Where a game is scored as it stands.")
    ] = 60,
    out: Annotated[Path | None, typer.Option(help="Keep the games here, and resume.")] = None,
    jobs: Annotated[int | None, typer.Option(min=1, show_default="all cores")] = None,
    scheduler: Annotated[str | None, typer.Option(help="A Dask scheduler's address.")] = None,
    as_json: AsJson = False,
) -> None:
    """Matches between bots, with rotated seats, win shares and ratings."""
    from kaido.arena import matches
    from kaido.arena.entrants import entrant
    from kaido.arena.games import Match
    from kaido.arena.standings import standings

    names = listed(bots) or ["strong", "easy"]
    count = max(min(4, definition(game).players[-1]), len(names)) if players is None else players
    setup = definition(game).setup(count, listed(option))
    if len(names) > count:
        raise typer.BadParameter(f"{len(names)} bots do not fit {count} seats.")
    names += names[-1:] * (count - len(names))
    entrants = tuple(entrant(name, seconds, effort) for name in names)
    match = Match(definition(game).name, entrants, setup.options, seed, round_cap, limit)

    errors = Console(stderr=True)
    playing = matches.run(match, games, out, jobs or -1, scheduler)
    results = list(
        track(
            playing,
            "Playing",
            games,
            console=errors,
            transient=True,
            disable=not errors.is_terminal,
        )
    )
    forfeited = sorted((r for r in results if r.forfeit), key=lambda result: result.number)
    folder = out or (Path(tempfile.mkdtemp(prefix="forfeits-", dir=".")) if forfeited else Path())
    forfeits = [{"why": r.forfeit, "record": str(matches.save(r, folder))} for r in forfeited]
    rounds, capped = fmean(r.rounds for r in results), sum(r.capped for r in results)
    if as_json:
        summary = {"games": games, "mean_rounds": rounds, "capped": capped, "forfeits": forfeits}
        print_json(summary | {"standings": [asdict(each) for each in standings(results)]})
        return
    console().print(_table(standings(results)))
    print(
        f"{games} games of {definition(game).title}, of {rounds:.1f} rounds; {capped} met the cap."
    )
    for forfeit in forfeits:
        print(printable(f"Forfeit: {forfeit['why']} Its record: {forfeit['record']}"))


def _table(standings: list["Standing"]) -> Table:
    table = Table("Bot", box=None)
    for heading in ("Seats", "Wins", "95% interval", "Mean score", "Rating"):
        table.add_column(heading, justify="right")
    for each in standings:
        low, high = each.interval
        table.add_row(
            each.bot,
            str(each.seats),
            f"{each.win_share:.1%}",
            f"{low:.1%} to {high:.1%}",
            f"{each.mean_score:,.1f}",
            f"{each.rating:.1f} ± {each.rating_deviation:.1f}",
        )
    return table
