"""The work of a review, in pieces of a second or two.

    draft = begin(game)
    while draft["review"]["progress"] < 1:
        draft = advance(game.record(), draft)  # store it, and show draft["review"]

The same record, seed and effort give the same review, however the work is spread: each stage is a
list of jobs, one for a position, and each job has dice of its own.
"""

from collections.abc import Callable, Collection, Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass
from itertools import zip_longest
from time import perf_counter
from typing import Any, Final, TypedDict, cast

from kaido.core.errors import BadSetup, quoted
from kaido.core.game import Game, engine_of, move_count
from kaido.games.opening import from_data
from kaido.review import chart, luck, verdicts
from kaido.review.adapters import adapter_for
from kaido.review.judging import Judgement, followed_up, judge
from kaido.review.schemas import FORMAT, Draft, Review, Verdict
from kaido.review.timeline import Timeline

LEAST_EFFORT: Final = 0.01
MOST_EFFORT: Final = 100


class _Notes(TypedDict):
    seats: list[int]
    stages: list[str]  # all that were asked for
    stage: int  # how many have been begun
    jobs: list[int]  # of the last one begun, each as an `at`
    done: int
    screened: list[Judgement]
    studied: list[Judgement]
    gains: list[luck.Gain]


class _Work:
    def __init__(self, timeline: Timeline, review: Review, notes: _Notes) -> None:
        self.timeline, self.review, self.notes = timeline, review, notes

    def step(self) -> bool:
        """Do the next job. False if there is none."""
        notes = self.notes
        while notes["done"] == len(notes["jobs"]):
            if notes["stage"] == len(notes["stages"]):
                return False
            notes["jobs"], notes["done"] = STAGES[notes["stages"][notes["stage"]]].jobs(self), 0
            notes["stage"] += 1
        STAGES[notes["stages"][notes["stage"] - 1]].do(self, notes["jobs"][notes["done"]])
        notes["done"] += 1
        return True

    def progress(self) -> float:
        notes = self.notes
        stages = [name for name in notes["stages"] if name != "luck" or self.timeline.adapter.luck]
        *over, last = [STAGES[name].weight for name in notes["stages"][: notes["stage"]]]
        done = sum(over) + last * notes["done"] / len(notes["jobs"])
        return min(0.99, round(done / sum(STAGES[name].weight for name in stages), 3))

    def verdict(self, seat: int) -> Verdict:
        notes = self.notes
        gains = [gain for gain in notes["gains"] if gain["seat"] == seat]
        screened, studied = _own(notes["screened"], seat), _own(notes["studied"], seat)
        return verdicts.verdict(self.timeline, screened, studied, gains)

    # What each stage has to do

    def start(self) -> list[int]:
        return [0]

    def moments(self) -> list[int]:
        return self.timeline.moments()

    def decisions(self) -> list[int]:
        return [
            at for at, each in self.timeline.decisions.items() if each.seat in self.notes["seats"]
        ]

    def suspects(self) -> list[int]:
        """Each seat's likeliest, then each one's second: the worst mistakes are shown first."""
        screened = self.notes["screened"]
        by_seat = [verdicts.suspects(self.timeline, _own(screened, s)) for s in self.notes["seats"]]
        return [at for rank in zip_longest(*by_seat) for at in rank if at is not None]

    def draws(self) -> list[int]:
        return self.timeline.draws()

    # And how it does one job

    def count(self, at: int) -> None:
        self.review["tables"] = self.timeline.adapter.tables(self.timeline.game)

    def plot(self, at: int) -> None:
        self.review["chart"].append(chart.moment(self.timeline, at, self.review["effort"]))

    def screen(self, at: int) -> None:
        timeline, effort = self.timeline, self._effort(self.timeline.adapter.scale.screening)
        self.notes["screened"].append(
            judge(timeline, timeline.decisions[at], effort, timeline.dice("screen", at))
        )

    def study(self, at: int) -> None:
        timeline, scale, dice = (
            self.timeline,
            self.timeline.adapter.scale,
            self.timeline.dice("study", at),
        )
        found = judge(timeline, timeline.decisions[at], self._effort(scale.study), dice)
        self.notes["studied"].append(
            followed_up(timeline, found, self._effort(scale.screening), dice)
        )

    def weigh(self, at: int) -> None:
        self.notes["gains"] += luck.gains(self.timeline, at, self.review["effort"])

    def _effort(self, usual: int) -> int:
        return round(usual * self.review["effort"])


@dataclass(frozen=True)
class _Stage:
    jobs: Callable[[_Work], list[int]]
    do: Callable[[_Work, int], None]
    weight: int  # about its share of the time


STAGES: Final = {
    "tables": _Stage(_Work.start, _Work.count, 1),
    "chart": _Stage(_Work.moments, _Work.plot, 5),
    "screen": _Stage(_Work.decisions, _Work.screen, 35),
    "study": _Stage(_Work.suspects, _Work.study, 52),
    "luck": _Stage(_Work.draws, _Work.weigh, 7),
}


def begin(
    game: Game,
    seed: int = 0,
    effort: float = 1.0,
    seats: Collection[int] | None = None,
    stages: Collection[str] = tuple(STAGES),
) -> Draft:
    """An empty review of the game as far as it goes. It searches nothing, so it is quick.

    With `seats`, only their decisions are judged.
    """
    if not LEAST_EFFORT <= effort <= MOST_EFFORT:
        raise BadSetup(f"The effort is {LEAST_EFFORT} to {MOST_EFFORT}, not {quoted(effort)}.")
    notes: _Notes = {
        "seats": [seat for seat in range(len(game.players)) if seats is None or seat in seats],
        "stages": [name for name in STAGES if name in stages],
        "stage": 0,
        "jobs": [],
        "done": 0,
        "screened": [],
        "studied": [],
        "gains": [],
    }
    review: Review = {
        "format": FORMAT,
        "game": game.name,
        "players": game.players,
        "moves": move_count(game),
        "is_over": game.is_over,
        "scores": game.scores(),
        "ranks": game.ranks(),
        "unit": adapter_for(game.name).unit(engine_of(game)),
        "seed": seed,
        "effort": effort,
        "progress": 0.0,
        "chart": [],
        "verdicts": [verdicts.blank() for _ in game.players],
        "tables": [],
    }
    return {"review": review, "notes": dict(notes)}


def advance(record: Mapping[str, Any], draft: Draft, seconds: float = 1.0) -> Draft:
    """A new draft, one piece further on. `record` is that of the game given to `begin`.

    The piece ends with the first job that ends after `seconds`.
    """
    if not draft["notes"]:
        return draft
    return _piece(Timeline(from_data(record), draft["review"]["seed"]), draft, seconds)


def growing(game: Game, draft: Draft, seconds: float = 0.25) -> Iterator[Review]:
    """The review after each piece, in this process. The last is whole."""
    timeline = Timeline(game, draft["review"]["seed"])
    while draft["notes"]:
        draft = _piece(timeline, draft, seconds)
        yield draft["review"]


def _piece(timeline: Timeline, draft: Draft, seconds: float) -> Draft:
    draft, until = deepcopy(draft), perf_counter() + seconds
    review = draft["review"]
    work = _Work(timeline, review, cast(_Notes, draft["notes"]))
    while (going := work.step()) and perf_counter() < until:
        pass
    review["verdicts"] = [work.verdict(seat) for seat in range(len(review["players"]))]
    review["progress"] = work.progress() if going else 1.0
    return draft if going else {"review": review, "notes": {}}


def _own(judgements: list[Judgement], seat: int) -> list[Judgement]:
    return [each for each in judgements if each["seat"] == seat]
