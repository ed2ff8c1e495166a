"""One player summed up across the reviews of several games."""

from collections.abc import Sequence
from statistics import fmean
from typing import TypedDict

from kaido.core.errors import KaidoError
from kaido.core.game import Game
from kaido.core.names import name_key
from kaido.review.schemas import Review


class Reviewed(TypedDict):
    file: str
    seat: int
    review: Review


class Totals(TypedDict):
    """For one title. The means are over all its games, and the wins over those that are over."""

    game: str
    unit: str
    games: int
    wins: int
    mean_score: float
    mean_loss: float  # of the clear losses in a game
    mean_luck: float | None


def regular(games: Sequence[Game]) -> str:
    """The one player who is in all these games."""
    others = [set(map(name_key, game.players)) for game in games[1:]]
    names = [name for name in games[0].players if all(name_key(name) in each for each in others)]
    if len(names) != 1:
        who = f"{', '.join(names)} all play" if names else "Nobody plays"
        raise KaidoError(f"{who} in every one of these games. Name one with --player.")
    return names[0]


def totals(reviewed: Sequence[Reviewed]) -> list[Totals]:
    found: list[Totals] = []
    for name in dict.fromkeys(each["review"]["game"] for each in reviewed):
        games = [(e["review"], e["seat"]) for e in reviewed if e["review"]["game"] == name]
        verdicts = [review["verdicts"][seat] for review, seat in games]
        lucks = [verdict["luck"]["value"] for verdict in verdicts if verdict["luck"]]
        found.append(
            {
                "game": name,
                "unit": games[0][0]["unit"],
                "games": len(games),
                "wins": sum(r["is_over"] and r["ranks"][seat] == 1 for r, seat in games),
                "mean_score": fmean(review["scores"][seat] for review, seat in games),
                "mean_loss": fmean(verdict["loss"]["value"] for verdict in verdicts),
                "mean_luck": fmean(lucks) if lucks else None,
            }
        )
    return found
