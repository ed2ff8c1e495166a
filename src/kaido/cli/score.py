"""`kaido score`: the final scoring of a game played at a real table."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from kaido.cli.output import AsJson, complain, console, print_json, printable, standings
from kaido.cli.reading import Encoding
from kaido.cli.setup import GameName, Options, listed
from kaido.core.errors import KaidoError
from kaido.pads.scoring import result_of
from kaido.pads.sheets import as_csv


def score(
    game: GameName,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The pad, as JSON or CSV.")],
    option: Options = None,
    encoding: Encoding = None,
    as_json: AsJson = False,
    csv: Annotated[bool, typer.Option("--csv", help="Print CSV, for spreadsheets.")] = False,
) -> None:
    """Score a game played at a real table."""
    if as_json and csv:
        raise KaidoError("Choose one of --json and --csv.")
    result = result_of(game, file, listed(option), encoding)
    for note in result.notes:
        complain(printable(note))
    if as_json:
        print_json(result.score())
    elif csv:
        sys.stdout.buffer.write(as_csv(result).encode())  # as text, Windows would double each CR
    else:
        labels = {**result.categories, "total": "Total"}
        rows = [(label, [row[id] for row in result.breakdown]) for id, label in labels.items()]
        out = console()
        out.print(standings(result.names, rows[:-1], rows[-1][1], result.ranks))
        verb = "wins" if len(result.winners) == 1 else "share the win"
        out.print(printable(f"{result.score()['winner']} {verb}."))
