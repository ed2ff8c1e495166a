"""What a board may ask about a position. These search, so a server leaves them to a worker.

best_run  `{"keep": routes}`, or `{}`: the best run that holds those routes
routes    `{"routes": routes}`: what they earn, whether they are legal, and how each can change
tile      `{"move": "tile I9 57 1"}`: the best run once that tile, or a private's, is laid

`routes` has a list of hexes for each train in the charter's order, an empty one if it is idle.
"""

from collections.abc import Mapping
from typing import Any

from kaido.core.definition import Question
from kaido.core.errors import KaidoError, quoted
from kaido.core.game import Game, engine_of
from kaido.games.eighteenxx.engine import RailEngine
from kaido.games.eighteenxx.moves import LayTile, LayWith
from kaido.games.eighteenxx.operating import depot
from kaido.games.eighteenxx.operating.building import fleet_of, layout_of
from kaido.games.eighteenxx.state import OPERATING, RUN, TRACK, State
from kaido.games.eighteenxx.track.atlas import Atlas
from kaido.games.eighteenxx.track.routes import (
    Fleet,
    Route,
    read_route,
    revenue,
    revenues,
    why_not_run,
)
from kaido.games.eighteenxx.track.solver import best_routes
from kaido.games.eighteenxx.view.answers import RailRunAnswer, RailTileAnswer
from kaido.games.eighteenxx.view.drafts import judged
from kaido.games.eighteenxx.view.drawing import drawn_route

Body = Mapping[str, Any]


def best_run(game: Game, body: Body) -> RailRunAnswer:
    _check_fields(body, "keep")
    state = _state_at(game, RUN)
    layout, fleet = layout_of(state), fleet_of(state, state.operating())
    drafts = _read_routes(layout.atlas, fleet, body.get("keep", [[] for _ in fleet.trains]))
    keep = [route for route in drafts if route.hexes]
    if rule := why_not_run(layout, fleet, keep):
        raise KaidoError(f"Those routes cannot be kept. {rule.text}")
    found = best_routes(layout, fleet, keep)
    # The solver's routes come in their own order and direction; each goes to an idle train.
    kept = [(route.train, hexes) for route in keep for hexes in (route.hexes, route.hexes[::-1])]
    for route in found:
        if (route.train, route.hexes) not in kept:
            idle = [not draft.hexes and draft.train == route.train for draft in drafts]
            drafts[idle.index(True)] = route
    return judged(layout, fleet, drafts)


def routes(game: Game, body: Body) -> RailRunAnswer:
    _check_fields(body, "routes")
    state = _state_at(game, RUN)
    layout, fleet = layout_of(state), fleet_of(state, state.operating())
    return judged(layout, fleet, _read_routes(layout.atlas, fleet, body.get("routes")))


def tile(game: Game, body: Body) -> RailTileAnswer:
    _check_fields(body, "move")
    engine, text = engine_of(game), body.get("move")
    move = engine.parse(text) if isinstance(text, str) else None
    if isinstance(move, LayWith) and isinstance(engine, RailEngine):
        state = engine.state  # a private may lay its tile at other steps too
        if state.round != OPERATING:
            raise KaidoError("That question is asked only while a corporation operates.")
    else:
        state = _state_at(game, TRACK)
    trial = RailEngine(state.copy())
    if not isinstance(move, LayTile | LayWith):
        raise KaidoError(f'"move" is the text of a move that lays a tile, not {quoted(text)}.')
    trial.play(move)
    before = layout_of(state)
    # Only the tile is taken over, since the trial may have gone on into another's turn.
    after = before.with_tile(layout_of(trial.state).lays[before.atlas.hex_by_id[move.hex].index])
    fleet = fleet_of(state, state.operating())
    supposed = None if fleet.trains else depot.cheapest_train(state)
    if supposed is not None:
        fleet.trains.append(supposed.name)
    run = best_routes(after, fleet, [])
    earned = revenues(after, fleet, run)
    return {
        "revenue": sum(earned),
        "before": revenue(before, fleet, best_routes(before, fleet, [])),
        "routes": [drawn_route(after, *pair) for pair in zip(run, earned, strict=True)],
        "supposed": None if supposed is None else supposed.name,
    }


QUESTIONS: dict[str, Question] = {"best_run": best_run, "routes": routes, "tile": tile}


def _state_at(game: Game, step: str) -> State:
    engine = engine_of(game)
    if not isinstance(engine, RailEngine) or engine.state.step != step:
        raise KaidoError(f"That question is asked only at the {step} step of an 18xx game.")
    return engine.state


def _check_fields(body: Body, known: str) -> None:
    for field in body:
        if field != known:
            raise KaidoError(f'The question takes only "{known}", not {quoted(field)}.')


def _read_routes(atlas: Atlas, fleet: Fleet, given: object) -> list[Route]:
    if not isinstance(given, list) or len(given) != len(fleet.trains):
        trains = ", ".join(fleet.trains)
        raise KaidoError(f"The routes are a list with one list of hexes for each train: {trains}.")
    return [_read_route(atlas, train, ids) for train, ids in zip(fleet.trains, given, strict=True)]


def _read_route(atlas: Atlas, train: str, ids: object) -> Route:
    if not isinstance(ids, list):
        raise KaidoError(f"A route is a list of hexes, not {quoted(ids)}.")
    if len(ids) > len(atlas.facing):
        raise KaidoError("That route crosses more hex sides than the map has.")
    for id in ids:
        if not isinstance(id, str) or read_route(atlas, train, [id.strip().upper()]) is None:
            raise KaidoError(f"The map has no hex {quoted(id)}.")
    route = read_route(atlas, train, [id.strip().upper() for id in ids])
    assert route is not None
    return route
