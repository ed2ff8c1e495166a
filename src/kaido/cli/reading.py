"""What the commands that read a game's file share."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Annotated

import typer

import kaido
from kaido.core.game import move_count
from kaido.core.wording import counted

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
Partial = Annotated[
    bool,
    typer.Option("--partial", help="If the file has an illegal move, take the game up to it."),
]


def opened(file: Path, encoding: str | None, partial: bool | None = None) -> kaido.Game:
    """The game as its file leaves it: a draw that is due is not made.

    `partial` is None for a command that has no such option.
    """
    with nullcontext() if partial is None else offering_partial():
        return kaido.load(file, draws="manual", encoding=encoding, partial=bool(partial))


@contextmanager
def offering_partial() -> Iterator[None]:
    try:
        yield
    except kaido.IllegalAction as error:
        before = counted(len(error.before["moves"]), "move")
        offer = f"To open the game up to there, after {before}, add --partial."
        raise kaido.IllegalAction(f"{error} {offer}", error.before) from None


def after(game: kaido.Game, at: int | None) -> kaido.Game:
    if at is None:
        return game
    count = move_count(game)
    if not 0 <= at <= count:
        raise kaido.KaidoError(f"The game has {count} moves, so --at is 0 to {count}, not {at}.")
    record = game.record()
    return kaido.load(record | {"moves": record["moves"][:at]}, draws="manual")
