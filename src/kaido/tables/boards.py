"""What the games send to their boards. A table's `game` says which member of a union it is."""

from typing import Any, TypeAlias

GameView: TypeAlias = dict[str, Any]
GameChoices: TypeAlias = dict[str, Any]
GameComponents: TypeAlias = dict[str, Any]
