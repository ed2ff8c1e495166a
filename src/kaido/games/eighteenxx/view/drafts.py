"""A run as it is being drawn: what it earns, what is wrong with it, and how it can be changed."""

from kaido.core.view import Forbidding, forbidding
from kaido.games.eighteenxx.operating.building import run_move
from kaido.games.eighteenxx.track.editing import extensions
from kaido.games.eighteenxx.track.layout import Layout
from kaido.games.eighteenxx.track.routes import (
    NO_TRACK,
    Fleet,
    Route,
    canonical,
    revenues,
    why_not_run,
    why_not_way,
)
from kaido.games.eighteenxx.view.answers import RailDraft, RailEdit, RailRunAnswer
from kaido.games.eighteenxx.view.drawing import drawn_route
from kaido.games.eighteenxx.view.types import RailRoute

_ELSEWHERE: Forbidding = {
    "id": NO_TRACK.id,
    "text": "A route starts at a station and grows along track from either end, a stop at a time. "
    "It goes no further than an off-board, or a city full of others' stations.",
}


def judged(layout: Layout, fleet: Fleet, drafts: list[Route]) -> RailRunAnswer:
    """`drafts` has a route for each train. Those that break no rule count towards the revenue."""
    legal: list[Route] = []
    rules: list[Forbidding | None] = []
    for draft in drafts:
        rule = why_not_run(layout, fleet, [*legal, draft]) if draft.hexes else None
        rules.append(forbidding(rule) if rule else None)
        if draft.hexes and not rule:
            legal.append(draft)
    earned = dict(zip(legal, revenues(layout, fleet, legal), strict=True))
    routes: list[RailDraft] = []
    for draft, broken in zip(drafts, rules, strict=True):
        shown = _shown(layout, fleet, draft, earned.get(draft, 0))
        others = [other for other in drafts if other is not draft]
        edits = _cuts(layout, draft, shown) + _additions(layout, fleet, draft, others)
        routes.append({**shown, "forbidden": broken, "edits": edits})
    first_broken = next(filter(None, rules), None)
    return {
        "move": None if first_broken else str(run_move(canonical(legal))),
        "forbidden": first_broken,
        "revenue": sum(earned.values()),
        "routes": routes,
        "elsewhere": _ELSEWHERE,
    }


def _shown(layout: Layout, fleet: Fleet, draft: Route, revenue: int) -> RailRoute:
    if not why_not_way(layout, fleet.corporation, draft, bytearray(len(layout.atlas.facing)), []):
        return drawn_route(layout, draft, revenue)
    return {"train": draft.train, "hexes": draft.ids(), "legs": [], "stops": [], "revenue": 0}


def _cuts(layout: Layout, draft: Route, shown: RailRoute) -> list[RailEdit]:
    """Clicking an end takes it off, and clicking a stop between them makes it the last."""
    ids = shown["hexes"]
    if len(ids) == 1:
        stops = range(len(layout.lays[draft.hexes[0]].face.stops))
        return [_cut(ids[0], stop, []) for stop in stops]
    calls = [(at, leg["stop"]) for at, leg in enumerate(shown["legs"]) if leg["stop"] is not None]
    if not calls:
        return []
    (_, first), *between, (_, last) = calls
    return [
        _cut(ids[0], first, ids[calls[1][0] :]),
        *(_cut(ids[at], stop, ids[: at + 1]) for at, stop in between),
        _cut(ids[-1], last, ids[: calls[-2][0] + 1]),
    ]


def _cut(hex: str, stop: int, hexes: list[str]) -> RailEdit:
    return {"hex": hex, "stop": stop, "hexes": hexes, "shortens": True, "forbidden": None}


def _additions(layout: Layout, fleet: Fleet, draft: Route, others: list[Route]) -> list[RailEdit]:
    """The next stops along the track, including those that the train's length or another bars."""
    atlas, corporation = layout.atlas, fleet.corporation
    taken = bytearray(len(atlas.facing))
    for other in others:
        why_not_way(layout, corporation, other, taken, [])
    longest = max(atlas.train_stops, key=atlas.train_stops.__getitem__)
    edits: list[RailEdit] = []
    unlimited = Route(atlas, longest, draft.hexes, draft.around)
    for extension in extensions(layout, corporation, unlimited, []):
        longer = extension.route(atlas, draft.train)
        rule = why_not_way(layout, corporation, longer, taken[:], []) if draft.hexes else None
        edits.append(
            {
                "hex": atlas.hexes[extension.place // 6].id,
                "stop": extension.place % 6,
                "hexes": longer.ids(),
                "shortens": False,
                "forbidden": forbidding(rule) if rule else None,
            }
        )
    return edits
