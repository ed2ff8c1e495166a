"""`kaido arena`."""

import tempfile
from dataclasses import asdict, replace
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.progress import track
from rich.table import Table
from rich.text import Text

from kaido.cli.output import AsJson, console, print_json, printable
from kaido.cli.setup import GameName, Options, listed
from kaido.games import definition

if TYPE_CHECKING:
    from kaido.arena.standings import SeatStanding, Standing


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
    players: Annotated[int | None, typer.Option(show_default="4; 2 in a round robin")] = None,
    games: Annotated[int, typer.Option(min=1, max=1_000_000, help="For each table.")] = 100,
    round_robin: Annotated[
        bool,
        typer.Option("--round-robin", help="Each set of the bots has its own table."),
    ] = False,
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
    """Matches between bots, with each deal played from every seat, win shares and ratings."""
    from kaido.arena import matches
    from kaido.arena.games import arranged
    from kaido.arena.standings import seat_standings, standings

    names = listed(bots) or ["strong", "easy"]
    fewest, most = definition(game).players[0], definition(game).players[-1]
    if players is None:
        players = fewest if round_robin else max(min(4, most), len(names))
    match = arranged(
        game,
        names,
        players,
        listed(option),
        round_robin=round_robin,
        seconds=seconds,
        effort=effort,
    )
    match = replace(match, seed=seed, round_cap=round_cap, limit=limit)
    games *= len(match.tables())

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
    by_bot, by_seat = standings(results), seat_standings(results)
    if as_json:
        summary = {"games": games, "mean_rounds": rounds, "capped": capped, "forfeits": forfeits}
        rows = {"standings": list(map(asdict, by_bot)), "seats": list(map(asdict, by_seat))}
        print_json(summary | rows)
        return
    tables = [_bot_table(by_bot), _seat_table(by_bot, by_seat)]
    for table in tables + ([_head_to_head(by_bot)] if round_robin else []):
        console().print(table, "")
    print(
        f"{games} games of {definition(game).title}, of {rounds:.1f} rounds; {capped} met the cap."
    )
    for forfeit in forfeits:
        print(printable(f"Forfeit: {forfeit['why']} Its record: {forfeit['record']}"))


def _table(first: str, *headings: str) -> Table:
    table = Table(first, box=None)
    for heading in headings:
        table.add_column(Text(heading), justify="right")
    return table


def _bot_table(standings: list["Standing"]) -> Table:
    table = _table("Bot", "Seats", "Wins", "95% interval", "Score", "Rating", "ms a move")
    for each in standings:
        low, high = each.interval
        table.add_row(
            Text(each.bot),
            str(each.seats),
            f"{each.win_share:.1%}",
            f"{low:.1%} to {high:.1%}",
            f"{each.mean_score:,.1f}",
            f"{each.rating:.1f} ± {each.rating_deviation:.1f}",
            f"{1000 * each.seconds_per_move:,.1f}",
        )
    return table


def _seat_table(standings: list["Standing"], seats: list["SeatStanding"]) -> Table:
    table = _table("Wins from", *(f"Seat {seat + 1}" for seat in range(len(seats))))
    for each in standings:
        table.add_row(Text(each.bot), *map(_percent, each.by_seat))
    table.add_row("All bots", *(_percent(seat.win_share) for seat in seats))
    return table


def _head_to_head(standings: list["Standing"]) -> Table:
    table = _table("Ahead of", *(each.bot for each in standings))
    for each in standings:
        table.add_row(Text(each.bot), *(_percent(each.ahead_of.get(o.bot)) for o in standings))
    return table


def _percent(share: float | None) -> str:
    return "" if share is None else f"{share:.1%}"
