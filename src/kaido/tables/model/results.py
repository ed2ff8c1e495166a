"""A player's finished games, summed up by game, by rival and by bot level."""

from collections import Counter, defaultdict
from datetime import UTC, datetime
from statistics import fmean
from typing import Literal

from typing_extensions import TypedDict

from kaido import games
from kaido.core.names import name_key
from kaido.core.spreadsheet import csv_text
from kaido.review.schemas import Estimate

REGULAR = 2  # games against a rival


class GameResult(TypedDict):
    """Its lists are by seat."""

    id: str
    kind: Literal["table", "pad"]
    game: str
    name: str | None
    finished: float
    stopped: bool  # ended early, by agreement or at a limit
    players: list[str]
    bots: list[str | None]
    scores: list[int]
    ranks: list[int]
    seat: int | None  # the caller's; a game without one is in no total
    is_shared: bool  # played at one screen or on a pad, so the seat is found by its name
    clear_losses: list[Estimate | None] | None  # from the table's review, if it has a whole one


class GameTotal(TypedDict):
    game: str
    played: int
    wins: int  # a shared first place is one
    mean_score: float
    best_score: int
    mean_rank: float


class HeadToHead(TypedDict):
    """How often the caller finished ahead of a rival, or of the best-placed bot of a level."""

    name: str
    played: int
    ahead: int
    level: int
    behind: int


class Results(TypedDict):
    name: str | None  # by which the caller's seat is found in shared games
    names: list[str]  # all in those games, the commonest first
    results: list[GameResult]  # the latest first
    totals: list[GameTotal]
    rivals: list[HeadToHead]  # people met in two games or more
    bots: list[HeadToHead]


def summed_up(results: list[GameResult], name: str | None) -> Results:
    results = sorted(results, key=lambda result: result["finished"], reverse=True)
    shared = [result for result in results if result["is_shared"]]
    names = _commonest([who for result in shared for _, who in _people(result)])
    own = _commonest([r["players"][r["seat"]] for r in results if r["seat"] is not None])
    likeliest = [who for who in names if name_key(who) in map(name_key, own)] or own or names
    name = name or next(iter(likeliest), None)
    for result in shared:
        seats = (seat for seat, who in _people(result) if name_key(who) == name_key(name or ""))
        result["seat"] = next(seats, None)
    counted = [(result, result["seat"]) for result in results if result["seat"] is not None]
    rivals, bots = _head_to_head(counted)
    regulars = [rival for rival in rivals if rival["played"] >= REGULAR]
    totals = _totals(counted)
    return Results(
        name=name, names=names, results=results, totals=totals, rivals=regulars, bots=bots
    )


def _people(result: GameResult) -> list[tuple[int, str]]:
    return [(seat, who) for seat, who in enumerate(result["players"]) if not result["bots"][seat]]


def _commonest(names: list[str]) -> list[str]:
    """Each name once, spelled as it first comes."""
    spelled = {name_key(name): name for name in reversed(names)}
    return [spelled[key] for key, _ in Counter(map(name_key, names)).most_common()]


def _totals(counted: list[tuple[GameResult, int]]) -> list[GameTotal]:
    places = defaultdict(list)
    for result, seat in counted:
        places[result["game"]].append((result["scores"][seat], result["ranks"][seat]))
    return [
        {
            "game": game,
            "played": len(own),
            "wins": sum(rank == 1 for _, rank in own),
            "mean_score": round(fmean(score for score, _ in own), 2),
            "best_score": max(score for score, _ in own),
            "mean_rank": round(fmean(rank for _, rank in own), 2),
        }
        for game, own in sorted(places.items(), key=lambda item: -len(item[1]))
    ]


def _head_to_head(counted: list[tuple[GameResult, int]]) -> list[list[HeadToHead]]:
    """Against each person, and against each level of bot."""
    people: dict[str, HeadToHead] = {}
    levels: dict[str, HeadToHead] = {}
    for result, seat in counted:
        ranks, bots = result["ranks"], result["bots"]
        met = [(people, who, ranks[other]) for other, who in _people(result) if other != seat]
        for level in dict.fromkeys(filter(None, bots)):
            best = min(rank for rank, bot in zip(ranks, bots, strict=True) if bot == level)
            met.append((levels, level, best))
        for records, who, rank in met:
            blank = HeadToHead(name=who, played=0, ahead=0, level=0, behind=0)
            record = records.setdefault(name_key(who), blank)
            record["played"] += 1
            record["ahead"] += ranks[seat] < rank
            record["level"] += ranks[seat] == rank
            record["behind"] += ranks[seat] > rank
    return [sorted(each.values(), key=lambda r: -r["played"]) for each in (people, levels)]


def as_csv(results: Results) -> str:
    """A row for each seat of each game."""
    columns = "Finished (UTC),Game,Kind,Id,Name,Ended early,Player,You,Bot,Score,Rank,Clear losses"
    rows: list[list[object]] = [[*columns.split(",")]]
    for result in results["results"]:
        finished = datetime.fromtimestamp(int(result["finished"]), UTC).replace(tzinfo=None)
        game = [finished, games.definition(result["game"]).title, result["kind"], result["id"]]
        game += [result["name"] or "", int(result["stopped"])]
        for seat, who in enumerate(result["players"]):
            loss = result["clear_losses"][seat] if result["clear_losses"] else None
            player = [who, int(seat == result["seat"]), result["bots"][seat] or ""]
            figures = [result["scores"][seat], result["ranks"][seat], loss["value"] if loss else ""]
            rows.append([*game, *player, *figures])
    return csv_text(rows)
