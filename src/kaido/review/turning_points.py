"""The large swings in the chance to win, and the moves that caused them."""

from itertools import pairwise
from math import sqrt
from statistics import median
from typing import Final

from kaido.core.moves import Draw, Stop
from kaido.review import chart, lines
from kaido.review.adapters.adapter import told
from kaido.review.schemas import Moment, TurningPoint
from kaido.review.timeline import Timeline

LARGE_SWING: Final = 0.15
MOST_POINTS: Final = 12
MOST_CAUSES: Final = 3
# A swing is narrowed to the turns that hold this much of it, and explained by moves that do.
MOST_OF_IT: Final = 0.8


def swings(moments: list[Moment]) -> list[tuple[int, int, int]]:
    """Each as its seat and the indexes of its first and last moment, in the order of play."""
    seats = range(len(moments[0]["chances"]) if moments else 0)
    found = [(size, seat, *span) for seat in seats for size, span in _spans(moments, seat)]
    chosen: list[tuple[int, int, int]] = []
    for _, seat, first, last in sorted(found, reverse=True):
        if all(last <= begin or end <= first for _, begin, end in chosen):
            chosen.append((seat, first, last))
    return sorted(chosen[:MOST_POINTS], key=lambda swing: swing[1])


def _spans(moments: list[Moment], seat: int) -> list[tuple[float, tuple[int, int]]]:
    """The stretches of up to a round over which the seat's chance moves far, and stays moved."""
    shares = [moment["chances"][seat] for moment in moments]
    padded = [shares[0], *shares, shares[-1]]
    steady = [median(padded[index : index + 3]) for index in range(len(shares))]

    def size(first: int, last: int) -> float:
        return min(abs(line[last] - line[first]) for line in (shares, steady))

    spans = []
    for first, start in enumerate(moments):
        for last in range(first + 1, len(moments)):
            if last - first > len(start["chances"]) and moments[last - 1]["when"] != start["when"]:
                break
            if (whole := size(first, last)) >= LARGE_SWING:
                begin, end = first, last
                while size(begin + 1, end) >= max(LARGE_SWING, MOST_OF_IT * whole):
                    begin += 1
                while size(begin, end - 1) >= max(LARGE_SWING, MOST_OF_IT * whole):
                    end -= 1
                # Of two that overlap, the sharper one is the better explained.
                spans.append((size(begin, end) / sqrt(end - begin), (begin, end)))
    return spans


def explained(timeline: Timeline, seat: int, first: Moment, last: Moment) -> TurningPoint:
    marks = sorted({first["at"], last["at"], *_decisions_between(timeline, first, last)})
    shares = {at: chart.chances(timeline, at)[seat] for at in marks}
    whole = shares[marks[-1]] - shares[marks[0]]
    steps = [((shares[end] - shares[at]) / whole, at, end) for at, end in pairwise(marks)]
    causes: list[tuple[int, int]] = []
    covered = 0.0
    for part, at, end in sorted(steps, reverse=True)[:MOST_CAUSES]:
        if covered < MOST_OF_IT and part > 0:
            causes.append((at, end))
            covered += part
    causes.sort()
    what = [line for at, end in causes for line in _cause(timeline, seat, at, end)]
    return {
        "at": causes[0][0],
        "until": last["at"],
        "when": timeline.when(causes[0][0]),
        "seat": seat,
        "before": first["chances"],
        "after": last["chances"],
        "what": what,
        "line": [each for each in lines.real(timeline, causes[-1][1], seat) if each not in what],
    }


def _decisions_between(timeline: Timeline, first: Moment, last: Moment) -> list[int]:
    return [at for at in timeline.decisions if first["at"] < at < last["at"]]


def _cause(timeline: Timeline, seat: int, at: int, end: int) -> list[str]:
    """A decision, with any draw and any consequence that came before the next one."""
    adapter, engine, move = timeline.adapter, timeline.engine(at), timeline.moves[at]
    if isinstance(move, Stop):
        return ["The game is ended early."]
    moves = timeline.decisions[at].moves if at in timeline.decisions else [move]
    steps = [n for n in range(at, end) if not isinstance(timeline.moves[n], Stop)]
    highlights = [
        line for n in steps for line in adapter.highlights(timeline.engine(n), timeline.moves[n])
    ]
    if highlights:
        return highlights
    sentences = [adapter.did(engine, moves)]
    for step in steps:
        before, made = timeline.engine(step), timeline.moves[step]
        if isinstance(made, Draw):
            sentences += told(before, made)[:1]
        else:
            sentences += adapter.consequences(before, made, timeline.engine(step + 1), seat)
    gone = timeline.resigned_by(end) - timeline.resigned_by(at)
    sentences += [f"{timeline.game.players[each]} resigns." for each in sorted(gone)]
    # The decision's own words may be its line in the log, with something added.
    return [sentences[0], *(s for s in sentences[1:] if not sentences[0].startswith(s[:-1]))]
