"""`kaido review`: a game judged move by move."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

import kaido
from kaido.cli.output import AsJson, console, print_json
from kaido.cli.reading import Encoding, opened
from kaido.cli.terminal.review import report, summary_report
from kaido.core.errors import quoted
from kaido.core.game import definition_of
from kaido.review.reviewing import STAGES, begin, growing, seats_of
from kaido.review.schemas import Draft, Review
from kaido.review.sheets import as_csv, sheets
from kaido.review.summary import Reviewed, regular, totals

# What each table needs. All but the mistakes take a few seconds at most.
_NEEDS = {
    "chart": ["chart"],
    "mistakes": ["screen", "study"],
    "money": ["tables"],
    "prices": ["tables"],
    "runs": ["tables"],
}


def review(
    file: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE...",
            help="A kaido record or an 18xx.games export. Several sum up one player.",
            show_default=False,
        ),
    ],
    player: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Judge only this player's decisions. May be repeated."),
    ] = None,
    effort: Annotated[
        float, typer.Option(help="Times the usual search: 4 about halves the noise.")
    ] = 1.0,
    seed: Annotated[int, typer.Option(help="The same seed gives the same review.")] = 0,
    csv: Annotated[
        str | None,
        typer.Option(metavar="TABLE", help=f"Print one table as CSV: {', '.join(_NEEDS)}."),
    ] = None,
    encoding: Encoding = None,
    as_json: AsJson = False,
) -> None:
    """Judge a game move by move: turning points, mistakes, best moves and luck."""
    table = None if csv is None else csv.strip().lower()
    if table is not None and table not in _NEEDS:
        raise kaido.KaidoError(f"There is no table {quoted(csv)}. The tables: {', '.join(_NEEDS)}.")
    if table is not None and as_json:
        raise kaido.KaidoError("Give --csv or --json, not both.")
    if file[1:]:
        if table is not None or len(player or ()) > 1:
            raise kaido.KaidoError("Several games are summed up for one --player, without --csv.")
        return _sum_up(file, player, effort, seed, encoding, as_json)
    game = opened(file[0], encoding)
    seats = seats_of(game, player or range(len(game.players)))
    whole = _worked_out(game, begin(game, seed, effort, seats, _NEEDS.get(table or "", STAGES)))
    if table is not None:
        _print_csv(game, whole, table)
    elif as_json:
        print_json(whole)
    else:
        console().print(*report(whole, definition_of(game).title, seats), sep="\n")


def _sum_up(
    files: list[Path],
    player: list[str] | None,
    effort: float,
    seed: int,
    encoding: str | None,
    as_json: bool,
) -> None:
    games, seats = [], []
    for file in files:  # all are checked before the first is reviewed
        try:
            games.append(opened(file, encoding))
            seats += seats_of(games[-1], player or ())
        except kaido.KaidoError as error:
            raise kaido.KaidoError(f"{quoted(file.name)}: {error}") from None
    seats = seats or [seats_of(game, [regular(games)])[0] for game in games]
    reviewed: list[Reviewed] = []
    for file, game, seat in zip(files, games, seats, strict=True):
        label = f"Reviewing {len(reviewed) + 1} of {len(files)}"
        whole = _worked_out(game, begin(game, seed, effort, [seat]), label)
        reviewed.append({"file": str(file), "seat": seat, "review": whole})
    name = games[0].players[seats[0]]
    if as_json:
        print_json({"player": name, "totals": totals(reviewed), "games": reviewed})
    else:
        console().print(*summary_report(name, reviewed), sep="\n")


def _worked_out(game: kaido.Game, draft: Draft, label: str = "Reviewing") -> Review:
    errors = Console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task(label, total=1)
        for grown in growing(game, draft):
            bar.update(task, completed=grown["progress"])
    return grown


def _print_csv(game: kaido.Game, whole: Review, name: str) -> None:
    tables = sheets(whole)
    if name not in tables:
        has = " and ".join(tables)
        raise kaido.KaidoError(f"{definition_of(game).title} has no table of {name}, only {has}.")
    # As bytes, or Windows would double the line ends.
    sys.stdout.buffer.write(as_csv(tables[name]).encode())
