"""The work of a review, in pieces of a second or two.

    draft = begin(game)
    while draft["review"]["progress"] < 1:
        draft = advance(game.record(), draft)  # store it, and show draft["review"]

The same record, seed and effort give the same review, however the work is spread.
"""

from collections.abc import Mapping
from typing import Any

from kaido.bots.levels import strategy
from kaido.core.chance import Dice
from kaido.core.game import Game, engine_of, move_count
from kaido.games.opening import from_data
from kaido.review.shapes import FORMAT, Draft, Verdict


def begin(game: Game, seed: int = 0, effort: float = 1.0) -> Draft:
    """An empty review of the game as far as it goes. It searches nothing, so it is quick."""
    verdicts: list[Verdict] = [
        {
            "decisions": 0,
            "loss": {"value": 0.0, "error": 0.0},
            "mistakes": [],
            "luck": None,
            "swings": [],
        }
        for _ in game.players
    ]
    return {
        "review": {
            "format": FORMAT,
            "game": game.name,
            "players": game.players,
            "moves": move_count(game),
            "is_over": game.is_over,
            "scores": game.scores(),
            "ranks": game.ranks(),
            "unit": "¥" if game.name == "18tokaido" else "points",
            "seed": seed,
            "effort": effort,
            "progress": 0.0,
            "chart": [],
            "verdicts": verdicts,
            "tables": [],
        },
        "notes": {},
    }


def advance(record: Mapping[str, Any], draft: Draft) -> Draft:
    """A new draft, one piece further on. `record` is that of the game given to `begin`."""
    review = draft["review"].copy()
    game, chart = from_data({**record, "moves": []}), []
    for at, move in enumerate(record["moves"]):
        if at % 10 == 0 and (game.to_move or 0) >= 0:
            engine = engine_of(game)
            chances = strategy(game.name).chances(engine.copy(), Dice(at))
            when = f"Round {engine.round()}"
            chart.append((at, when, game.scores(), chances))
        game.play(move)
    review["chart"] = [{"at": a, "when": w, "scores": s, "chances": c} for a, w, s, c in chart]
    review["progress"] = 1.0
    return {"review": review, "notes": {}}
