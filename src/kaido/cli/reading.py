"""What the commands that read a game's file share."""

from pathlib import Path
from typing import Annotated

import typer

import kaido
from kaido.core.game import move_count

GameFile = Annotated[
    Path,
    typer.Argument(
        metavar="FILE", help="A kaido record or an 18xx.games export.", show_default=False
    ),
]
At = Annotated[
    int | None,
    typer.Option("--at", metavar="N", help="Stand after the first N moves, draws included."),
]
Encoding = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="The file's encoding, such as cp932, if it is misread."),
]


def opened(file: Path, encoding: str | None) -> kaido.Game:
    """The game as its file leaves it: a draw that is due is not made."""
    return kaido.load(file, draws="manual", encoding=encoding)


def after(game: kaido.Game, at: int | None) -> kaido.Game:
    if at is None:
        return game
    count = move_count(game)
    if not 0 <= at <= count:
        raise kaido.KaidoError(f"The game has {count} moves, so --at is 0 to {count}, not {at}.")
    record = game.record()
    return kaido.load(record | {"moves": record["moves"][:at]}, draws="manual")
