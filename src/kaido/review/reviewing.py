"""The work of a review, in pieces of a second or two.

    draft = begin(game)
    while draft["review"]["progress"] < 1:
        draft = advance(game.record(), draft)  # store it, and show draft["review"]

The same record, seed and effort give the same review, however the work is spread: each stage is a
list of jobs, one for a position, and each job has dice of its own.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass
from itertools import zip_longest
from time import perf_counter
from typing import Any, Final, TypedDict, cast

from kaido.core.arguments import checked_seat
from kaido.core.errors import BadSetup, KaidoError, quoted
from kaido.core.game import Game, definition_of, move_count
from kaido.core.names import name_key
from kaido.games.opening import from_data
from kaido.review import chart, findings, luck, turning_points, verdicts
from kaido.review.adapters import adapter_for
from kaido.review.judging import Judgement, judge
from kaido.review.schemas import FORMAT, BestMove, Draft, Mistake, Review, Verdict
from kaido.review.timeline import Timeline

LEAST_EFFORT: Final = 0.01
MOST_EFFORT: Final = 100
NOTES_VERSION: Final = 2  # a stored draft of another version is begun again


class _Notes(TypedDict):
    version: int
    seats: list[int]
    stages: list[str]  # all that were asked for
    stage: int  # how many have been begun
    jobs: list[int]  # of the last one begun, each as an `at` or an index
    done: int
    screened: list[Judgement]
    studied: list[Judgement]
    mistakes: dict[str, Mistake]  # by the `at` of a studied decision
    best_moves: dict[str, BestMove]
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
        stages = [name for name in notes["stages"] if name != "luck" or self.timeline.draws]
        *over, last = [STAGES[name].weight for name in notes["stages"][: notes["stage"]]]
        done = sum(over) + last * notes["done"] / len(notes["jobs"])
        return min(0.99, round(done / sum(STAGES[name].weight for name in stages), 3))

    def verdict(self, seat: int) -> Verdict:
        """From what has been found so far. A study replaces the screening of its decision."""
        timeline, notes = self.timeline, self.notes
        gains = [gain for gain in notes["gains"] if gain["seat"] == seat]
        studied = _own(notes["studied"], seat)
        judged = {each["at"]: each for each in [*_own(notes["screened"], seat), *studied]}
        worst, best = verdicts.mistakes(timeline, studied), verdicts.best_moves(timeline, studied)
        return {
            "decisions": len(judged),
            "loss": verdicts.clear_losses(timeline, judged.values()),
            "mistakes": [notes["mistakes"][str(at)] for at in worst],
            "best_moves": [notes["best_moves"][str(at)] for at in best],
            "luck": verdicts.total(timeline, [gain["score"] for gain in gains]) if gains else None,
            "swings": verdicts.swings(timeline, gains),
        }

    # What each stage has to do

    def start(self) -> list[int]:
        return [0]

    def moments(self) -> list[int]:
        return self.timeline.moments()

    def swings(self) -> list[int]:
        return list(range(len(turning_points.swings(self.review["chart"]))))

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
        return list(self.timeline.draws)

    # And how it does one job

    def count(self, at: int) -> None:
        self.review["tables"] = self.timeline.adapter.tables(self.timeline.game)

    def plot(self, at: int) -> None:
        self.review["chart"].append(chart.moment(self.timeline, at))

    def explain(self, index: int) -> None:
        moments = self.review["chart"]
        seat, first, last = turning_points.swings(moments)[index]
        point = turning_points.explained(self.timeline, seat, moments[first], moments[last])
        self.review["turning_points"].append(point)

    def screen(self, at: int) -> None:
        timeline, effort = self.timeline, self._effort(self.timeline.adapter.scale.screening)
        self.notes["screened"].append(
            judge(timeline, timeline.decisions[at], effort, timeline.dice("screen", at))
        )

    def study(self, at: int) -> None:
        timeline, dice = self.timeline, self.timeline.dice("study", at)
        effort = self._effort(timeline.adapter.scale.study)
        found = judge(timeline, timeline.decisions[at], effort, dice)
        self.notes["studied"].append(found)
        if verdicts.is_mistake(timeline, found):
            self.notes["mistakes"][str(at)] = findings.mistake(timeline, found, dice)
        elif verdicts.is_best_move(timeline, found):
            self.notes["best_moves"][str(at)] = findings.best_move(timeline, found, dice)

    def weigh(self, at: int) -> None:
        self.notes["gains"] += luck.gains(self.timeline, at, self.review["effort"])

    def _effort(self, usual: int) -> int:
        return max(2, round(usual * self.review["effort"]))


@dataclass(frozen=True)
class _Stage:
    jobs: Callable[[_Work], list[int]]
    do: Callable[[_Work, int], None]
    weight: int  # about its share of the time


STAGES: Final = {
    "tables": _Stage(_Work.start, _Work.count, 1),
    "chart": _Stage(_Work.moments, _Work.plot, 3),
    "story": _Stage(_Work.swings, _Work.explain, 2),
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
    adapter_for(game.name)
    if not isinstance(effort, int | float) or not LEAST_EFFORT <= effort <= MOST_EFFORT:
        raise BadSetup(f"The effort is {LEAST_EFFORT} to {MOST_EFFORT}, not {quoted(effort)}.")
    notes: _Notes = {
        "version": NOTES_VERSION,
        "seats": [seat for seat in range(len(game.players)) if seats is None or seat in seats],
        "stages": [name for name in STAGES if name in stages],
        "stage": 0,
        "jobs": [],
        "done": 0,
        "screened": [],
        "studied": [],
        "mistakes": {},
        "best_moves": {},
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
        "unit": definition_of(game).unit,
        "seed": seed,
        "effort": effort,
        "progress": 0.0,
        "chart": [],
        "turning_points": [],
        "verdicts": [_blank() for _ in game.players],
        "tables": [],
    }
    return {"review": review, "notes": dict(notes)}


def seats_of(game: Game, players: Iterable[str | int]) -> list[int]:
    """The seats of these players, each given by its number or by a name in any letter case."""
    keys = [name_key(name) for name in game.players]
    seats = []
    for player in [players] if isinstance(players, str) else players:
        if not isinstance(player, str):
            seats.append(checked_seat(player, len(keys)) or 0)
        elif player in game.players:
            seats.append(game.players.index(player))
        elif name_key(player) in keys:
            seats.append(keys.index(name_key(player)))
        else:
            names = ", ".join(game.players)
            raise KaidoError(f"{quoted(player)} did not play. The players: {names}.")
    return seats


def advance(record: Mapping[str, Any], draft: Draft, seconds: float = 1.0) -> Draft:
    """A new draft, one piece further on. `record` is that of the game given to `begin`.

    The piece ends with the first job that ends after `seconds`.
    """
    if not draft["notes"]:
        return draft
    game, seed = from_data(record), draft["review"]["seed"]
    if draft["notes"].get("version") != NOTES_VERSION:
        draft = begin(game, seed, draft["review"]["effort"])
    return _piece(Timeline(game, seed), draft, seconds)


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


def _blank() -> Verdict:
    return {
        "decisions": 0,
        "loss": {"value": 0.0, "error": 0.0},
        "mistakes": [],
        "best_moves": [],
        "luck": None,
        "swings": [],
    }


def _own(judgements: list[Judgement], seat: int) -> list[Judgement]:
    return [each for each in judgements if each["seat"] == seat]
