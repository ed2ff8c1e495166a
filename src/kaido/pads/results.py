"""A pad's result."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypedDict


class Score(TypedDict):
    breakdown: list[dict[str, int]]  # by seat: the points of each category, and `total`
    ranks: list[int]
    winner: str  # those who share the win are joined by "and"


@dataclass(frozen=True)
class Result:
    names: Sequence[str]
    categories: Mapping[str, str]  # the labels of the breakdown's keys
    breakdown: list[dict[str, int]]
    ranks: list[int]

    @property
    def winners(self) -> list[str]:
        return [name for name, rank in zip(self.names, self.ranks, strict=True) if rank == 1]

    def score(self) -> Score:
        return {
            "breakdown": self.breakdown,
            "ranks": self.ranks,
            "winner": " and ".join(self.winners),
        }


def totalled(categories: Mapping[str, str], points: Sequence[int]) -> dict[str, int]:
    return dict(zip(categories, points, strict=True)) | {"total": sum(points)}
