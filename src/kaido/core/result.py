"""Who won, and why. Prompts, logs, tables and reviews all take the result from here."""

from collections.abc import Collection
from typing import Final, final

from kaido.core.engine import Engine
from kaido.core.wording import counted, listed


def ranks_of(engine: Engine, resigned: Collection[int]) -> list[int]:
    """The rules' own ranks, with those who resigned behind all who stayed."""
    ranks = engine.ranks()
    if not resigned:
        return ranks
    places = [rank + len(ranks) * (seat in resigned) for seat, rank in enumerate(ranks)]
    return [1 + len([other for other in places if other < place]) for place in places]


@final
class Result:
    """How a finished game came out, in sentences."""

    def __init__(
        self, engine: Engine, names: tuple[str, ...], unit: str, resigned: Collection[int]
    ) -> None:
        self._engine: Final = engine
        self._names: Final = names
        self._unit: Final = unit
        self._resigned: Final = resigned
        self._scores: Final = engine.scores()
        self._ranks: Final = ranks_of(engine, resigned)

    def verdict(self) -> str:
        winners = [seat for seat, rank in enumerate(self._ranks) if rank == 1]
        verb = "wins" if len(winners) == 1 else "share the win"
        return f"{self._listed(winners)} {verb} with {self._score(winners[0])}."

    def explanation(self) -> list[str]:
        """What decided the ranks, where the scores alone do not show it."""
        ranks, scores = self._ranks, self._scores
        lines: list[str] = []
        order = sorted(range(len(ranks)), key=lambda seat: ranks[seat])
        for place in range(1, len(order)):
            ahead, behind = order[place - 1], order[place]
            alike = (ahead in self._resigned) == (behind in self._resigned)
            if alike and scores[ahead] == scores[behind] and ranks[ahead] < ranks[behind]:
                lines.append(
                    f"{self._listed([ahead, behind])} are level on {self._score(ahead)}: "
                    f"{self._names[ahead]} is ahead {self._engine.tie_break(ahead, behind)}."
                )
        if self._resigned:
            verb = "ranks" if len(self._resigned) == 1 else "rank"
            gone = self._listed(sorted(self._resigned))
            lines.append(f"{gone} resigned, and {verb} behind those who stayed.")
        return lines

    def _listed(self, seats: list[int]) -> str:
        return listed([self._names[seat] for seat in seats])

    def _score(self, seat: int) -> str:
        score = self._scores[seat]
        return counted(score, "point") if self._unit == "points" else f"{self._unit}{score:,}"
