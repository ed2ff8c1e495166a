"""What the questions of `questions.py` answer."""

from typing_extensions import TypedDict

from kaido.core.view import Forbidding
from kaido.games.eighteenxx.view.types import RailRoute


class RailEdit(TypedDict):
    """What a route would become if a stop were clicked."""

    hex: str
    stop: int
    hexes: list[str]
    shortens: bool
    forbidden: Forbidding | None


class RailDraft(RailRoute):
    """One train's route as it is being drawn. It may be empty, or not yet legal."""

    forbidden: Forbidding | None
    edits: list[RailEdit]  # several for one stop are several ways to it, the shortest first


class RailRunAnswer(TypedDict):
    move: str | None  # None while the run is not legal
    forbidden: Forbidding | None
    revenue: int
    routes: list[RailDraft]  # one for each train, in the charter's order
    elsewhere: Forbidding  # for a stop that no edit names


class RailTileAnswer(TypedDict):
    revenue: int
    before: int  # without the tile
    routes: list[RailRoute]
    supposed: str | None  # the train reckoned with, for a corporation that has none
