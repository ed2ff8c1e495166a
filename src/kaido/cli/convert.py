"""`kaido convert`: a game as a kaido record, or as an 18xx.games export."""

import json
import os
from pathlib import Path
from typing import Annotated

import typer

import kaido
from kaido.cli.output import AsJson, print_json, printable
from kaido.cli.reading import Encoding, GameFile, Partial, opened
from kaido.core.errors import quoted
from kaido.core.files import write_text
from kaido.core.game import move_count
from kaido.games.railways import SITE


def convert(
    file: GameFile,
    to: Annotated[str, typer.Option("--to", metavar="kaido|18xx.games", help="The new format.")],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write a file instead of printing."),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace an existing file.")] = False,
    encoding: Encoding = None,
    partial: Partial = False,
    as_json: AsJson = False,
) -> None:
    """Convert a game. Chat, undone moves and standing orders are not carried over."""
    format = to.strip().lower()
    if format not in ("kaido", SITE):
        raise kaido.KaidoError(f"--to is kaido or {SITE}, not {quoted(to)}.")
    game = opened(file, encoding, partial)
    data = game.record() if format == "kaido" else kaido.export(game, SITE)
    if output is None:
        print_json(data)
        return
    if os.path.exists(output) and output.samefile(file):
        raise kaido.KaidoError("The output is the file being read. Give it another name.")
    if os.path.exists(output) and not force:
        name = quoted(str(output), 200)
        raise kaido.KaidoError(f"{name} already exists. Add --force to replace it.")
    write_text(output, json.dumps(data, indent=1) + "\n")
    if as_json:
        print_json({"output": str(output), "format": format, "moves": move_count(game)})
    else:
        print(printable(f"Wrote {move_count(game)} moves to {output}."))
