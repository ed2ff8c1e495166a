"""The arguments that set a game up, which several commands share."""

import re
from typing import Annotated

import typer

from kaido.games import NAMES

GameName = Annotated[str, typer.Argument(metavar="GAME", help=", ".join(NAMES))]
Options = Annotated[list[str] | None, typer.Option("--option", help="An option of the game.")]


def listed(texts: list[str] | None) -> list[str]:
    """The items of a repeated argument, each of which may be a list with commas or semicolons.

    Those inside brackets, as among a bot's arguments, separate nothing.
    """
    items = (item.strip() for text in texts or () for item in re.split(r"[,;](?![^(]*\))", text))
    return [item for item in items if item]
