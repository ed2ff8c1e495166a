"""What the games send to their boards. A table's `game` says which member of a union it is."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

from kaido.core.journal import Entry
from kaido.games.eighteenxx.view.answers import RailRunAnswer, RailTileAnswer
from kaido.games.eighteenxx.view.types import RailChoices, RailComponents, RailView
from kaido.games.tokaido.view.types import TokaidoChoices, TokaidoComponents, TokaidoView
from kaido.games.yokohama.view.types import YokohamaChoices, YokohamaComponents, YokohamaView

GameView: TypeAlias = RailView | TokaidoView | YokohamaView
GameChoices: TypeAlias = RailChoices | TokaidoChoices | YokohamaChoices
GameComponents: TypeAlias = RailComponents | TokaidoComponents | YokohamaComponents
GameAnswer: TypeAlias = RailRunAnswer | RailTileAnswer


def shown(data: Mapping[str, Any]) -> Any:
    """An engine's view or choices as one of the above. Tests check it, so no move pays."""
    return data


def marks(entries: Iterable[Entry]) -> list[str]:
    """What these lines of the log changed on the board, each once."""
    return list(dict.fromkeys(mark for entry in entries for mark in entry.marks))
