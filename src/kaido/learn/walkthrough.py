"""An 18xx guide's worked example, replayed by the engine."""

import json
from dataclasses import dataclass
from functools import cache
from typing import Any, cast

from kaido.core.errors import BadSetup
from kaido.core.game import engine_of
from kaido.games import RAILWAYS
from kaido.games.eighteenxx.view.types import RailComponents, RailView
from kaido.games.opening import from_data, new_game
from kaido.learn.figures import GUIDES


@dataclass(frozen=True)
class Walkthrough:
    components: RailComponents
    views: list[RailView]  # after each step; none if the guide has no example


@cache
def script(game: str) -> dict[str, Any]:
    """The `record`, its `corporation`, and `after_moves`: how many moves each step has seen."""
    file = GUIDES / game / "walkthrough.json"
    return dict(json.loads(file.read_text(encoding="utf-8"))) if file.is_file() else {}


@cache
def walkthrough(game: str) -> Walkthrough:
    if game not in RAILWAYS:
        raise BadSetup("Only the guides to the 18xx games have a worked example.")
    record, ends = script(game).get("record", {}), script(game).get("after_moves", ())
    games = [from_data(record | {"moves": record["moves"][:end]}) for end in ends]
    first = games[0] if games else new_game(game, 3, seed=0)
    components = cast(RailComponents, engine_of(first).components())
    return Walkthrough(components, [cast(RailView, game.view(None)) for game in games])
