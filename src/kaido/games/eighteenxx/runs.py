"""The best run of a game in progress, and a game's past runs beside the best."""

from collections.abc import Iterable
from typing import Final, final

from kaido.core.engine import check
from kaido.core.errors import KaidoError, UnreadableMove, quoted
from kaido.core.game import Game, definition_of, moves_of, seeded
from kaido.core.moves import Move
from kaido.games.eighteenxx import notation, rounds, summary
from kaido.games.eighteenxx.engine import state_of
from kaido.games.eighteenxx.moves import RUN_NONE, RunRoutes
from kaido.games.eighteenxx.operating.building import fleet_of, layout_of, routes_of
from kaido.games.eighteenxx.state import RUN, State
from kaido.games.eighteenxx.track.layout import Layout
from kaido.games.eighteenxx.track.routes import Fleet, Route, revenues, stops_of, why_not_run
from kaido.games.eighteenxx.track.solver import best_routes
from kaido.games.eighteenxx.valued import ValuedRoute, ValuedRun


@final
class PastRun:
    def __init__(self, at: int, state: State, move: RunRoutes) -> None:
        self._layout: Final = layout_of(state)
        self._fleet: Final = fleet_of(state, state.operating())
        self.at: Final = at  # how many moves came before it
        self.round: Final = rounds.round_name(state)
        self.corporation: Final = state.operating().name
        self.played: Final = _valued(self._layout, self._fleet, routes_of(self._layout.atlas, move))

    def best(self) -> ValuedRun:
        """What could have been run instead. Each call searches."""
        return _valued(self._layout, self._fleet, best_routes(self._layout, self._fleet, []))


def best_run(game: Game, keep: object) -> ValuedRun:
    state = _rail_state(game)
    if state.step != RUN:
        raise KaidoError(f"There is a best run only at the run step. {summary.prompt(state)}")
    layout, fleet = layout_of(state), fleet_of(state, state.operating())
    move = _kept(keep)
    kept = routes_of(layout.atlas, move)
    if kept:
        check(move, why_not_run(layout, fleet, kept))
    return _valued(layout, fleet, best_routes(layout, fleet, kept))


def past_runs(game: Game) -> list[PastRun]:
    definition = definition_of(game)
    again = seeded(definition, definition.setup(game.players, game.options), 0)
    state = _rail_state(again)
    runs: list[PastRun] = []
    for at, move in enumerate(moves_of(game)):
        if isinstance(move, RunRoutes):
            runs.append(PastRun(at, state, move))
        again.play(move)
    return runs


def _rail_state(game: Game) -> State:
    state = state_of(game)
    if state is None:
        raise KaidoError(f"{definition_of(game).title} has no trains to run.")
    return state


def _kept(keep: object) -> RunRoutes:
    if not keep:
        return RUN_NONE
    if isinstance(keep, (str, Move, ValuedRoute)):
        text = str(keep)
    elif isinstance(keep, Iterable):
        text = " ".join([str(route) for route in keep])
    else:
        raise KaidoError(f"The routes to keep are text such as '2:I9-J10', not {quoted(keep)}.")
    words = text.split()
    if words and words[0].lower() == "run":
        del words[0]
    move = notation.parse("run " + (" ".join(words) or "none"))
    if not isinstance(move, RunRoutes):
        raise UnreadableMove(text)
    return move


def _valued(layout: Layout, fleet: Fleet, run: list[Route]) -> ValuedRun:
    hexes, earned = layout.atlas.hexes, revenues(layout, fleet, run)
    valued: list[ValuedRoute] = []
    for index, route in enumerate(run):
        stops = [hexes[place // 6].id for place in stops_of(layout, route)]
        valued.append(ValuedRoute(route.train, route.ids(), stops, earned[index]))
    return ValuedRun(valued)
