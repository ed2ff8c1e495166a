"""How each family of games is drawn in the terminal."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from rich.console import RenderableType

from kaido.core.definition import GameDefinition


@dataclass(frozen=True)
class Drawing:
    picture: Callable[[Any, Any], Iterator[RenderableType]]  # from the components and a view
    # From the components and the choices: a remark to print beside a move, by its notation.
    notes: Callable[[Any, Any], dict[str, str]] = lambda components, choices: {}
    at_each_decision: bool = False  # rather than once a turn


def drawing_for(definition: GameDefinition) -> Drawing:
    match definition.family:
        case "eighteenxx":
            from kaido.cli.terminal.eighteenxx import DRAWING
        case "tokaido":
            from kaido.cli.terminal.tokaido import DRAWING
        case "yokohama":
            from kaido.cli.terminal.yokohama import DRAWING
        case _:
            raise definition.lacks("picture for the terminal")
    return DRAWING
