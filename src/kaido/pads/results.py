"""A pad's result."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NotRequired, TypedDict


class Score(TypedDict):
    breakdown: list[dict[str, int]]  # by seat: the points of each category, and `total`
    ranks: list[int]
    winner: str  # those who share the win are joined by "and"
    notes: NotRequired[list[str]]  # where the pad's own totals disagree


@dataclass(frozen=True)
class Result:
    names: Sequence[str]
    categories: Mapping[str, str]  # the labels of the breakdown's keys
    breakdown: list[dict[str, int]]
    ranks: list[int]
    notes: Sequence[str] = ()

    @property
    def winners(self) -> list[str]:
        return [name for name, rank in zip(self.names, self.ranks, strict=True) if rank == 1]

    def score(self) -> Score:
        score: Score = {
            "breakdown": self.breakdown,
            "ranks": self.ranks,
            "winner": " and ".join(self.winners),
        }
        if self.notes:
            score["notes"] = list(self.notes)
        return score


def totalled(categories: Mapping[str, str], points: Sequence[int]) -> dict[str, int]:
    return dict(zip(categories, points, strict=True)) | {"total": sum(points)}
