"""`kaido review`: a game judged move by move."""

import sys
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

import kaido
from kaido.cli.output import AsJson, console, print_json
from kaido.cli.reading import Encoding, GameFile, opened
from kaido.cli.terminal.review import report
from kaido.core.errors import quoted
from kaido.core.game import definition_of
from kaido.core.names import name_key
from kaido.review.reviewing import STAGES, begin, growing
from kaido.review.schemas import Draft, Review
from kaido.review.sheets import as_csv, sheets

# What each table needs. All but the mistakes take a few seconds at most.
_NEEDS = {
    "chart": ["chart"],
    "mistakes": ["screen", "study"],
    "money": ["tables"],
    "prices": ["tables"],
    "runs": ["tables"],
}


def review(
    file: GameFile,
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
    """Judge a game move by move: chances to win, the costliest decisions, and luck."""
    table = None if csv is None else csv.strip().lower()
    if table is not None and table not in _NEEDS:
        raise kaido.KaidoError(f"There is no table {quoted(csv)}. The tables: {', '.join(_NEEDS)}.")
    if table is not None and as_json:
        raise kaido.KaidoError("Give --csv or --json, not both.")
    game = opened(file, encoding)
    seats = [_seat(game, name) for name in player] if player else range(len(game.players))
    whole = _worked_out(game, begin(game, seed, effort, seats, _NEEDS.get(table or "", STAGES)))
    if table is not None:
        _print_csv(game, whole, table)
    elif as_json:
        print_json(whole)
    else:
        console().print(*report(whole, definition_of(game).title, seats), sep="\n")


def _seat(game: kaido.Game, name: str) -> int:
    keys = [name_key(each) for each in game.players]
    if name in game.players:
        return game.players.index(name)
    if name_key(name) in keys:
        return keys.index(name_key(name))
    raise kaido.KaidoError(f"{quoted(name)} did not play. The players: {', '.join(game.players)}.")


def _worked_out(game: kaido.Game, draft: Draft) -> Review:
    errors = Console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task("Reviewing", total=1)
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
