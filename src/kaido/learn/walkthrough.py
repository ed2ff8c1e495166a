"""18Tokaido's worked example, replayed by the engine."""

import json
from dataclasses import dataclass
from functools import cache
from typing import Any, cast

from kaido.core.game import engine_of
from kaido.games.eighteenxx.view.types import RailComponents, RailView
from kaido.games.opening import from_data
from kaido.learn.figures import GUIDES


@dataclass(frozen=True)
class Walkthrough:
    components: RailComponents
    views: list[RailView]  # after each step


@cache
def script() -> dict[str, Any]:
    """The example's `record`, and `after_moves`: how many of its moves each step has seen."""
    text = (GUIDES / "18tokaido" / "walkthrough.json").read_text(encoding="utf-8")
    return dict(json.loads(text))


@cache
def walkthrough() -> Walkthrough:
    record = script()["record"]
    games = [from_data(record | {"moves": record["moves"][:n]}) for n in script()["after_moves"]]
    components = cast(RailComponents, engine_of(games[0]).components())
    return Walkthrough(components, [cast(RailView, game.view(None)) for game in games])
