"""For each game, its moves as a fixed list of actions and its view as a fixed list of numbers.

Each module has `actions`, `named` and `observe`. Trained models depend on their order, so a change
to one needs a new version in the environment's name.
"""

from typing import Any, Protocol

from kaido.arena.spaces.features import Features
from kaido.core.definition import GameDefinition
from kaido.core.moves import Move


class Spaces(Protocol):
    def actions(self, printed: Any, /) -> list[str]: ...

    def named(self, legal: list[Move], /) -> dict[str, object]: ...

    def observe(self, features: Features, printed: Any, seen: Any, /) -> None: ...


def spaces_for(definition: GameDefinition) -> Spaces:
    match definition.family:
        case "eighteenxx":
            from kaido.arena.spaces import eighteenxx

            return eighteenxx
        case "tokaido":
            from kaido.arena.spaces import tokaido

            return tokaido
        case "yokohama":
            from kaido.arena.spaces import yokohama

            return yokohama
        case _:
            raise definition.lacks("environment")
