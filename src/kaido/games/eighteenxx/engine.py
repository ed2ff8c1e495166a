"""The 18xx rules, bound to the interface that `Game` drives."""

from collections.abc import Mapping
from typing import Any, Final, final

from kaido.core.chance import Deck
from kaido.core.engine import Engine, check, shared_ranks
from kaido.core.game import Game, engine_of
from kaido.core.journal import Journal
from kaido.core.moves import Draw, Move
from kaido.games.eighteenxx import draws, notation, play, rounds, summary, view
from kaido.games.eighteenxx.log import round_log
from kaido.games.eighteenxx.moves import LayTile, LayWith, PlaceStation, RunBest, RunRoutes
from kaido.games.eighteenxx.operating import building, power_tiles
from kaido.games.eighteenxx.powers import using
from kaido.games.eighteenxx.state import DRAW, RUN, STOPPED, State, new_state
from kaido.games.eighteenxx.stock.shares import worth
from kaido.games.eighteenxx.timing import why_not_now
from kaido.games.eighteenxx.title import Title
from kaido.games.eighteenxx.valued import ValuedRun, plain_run
from kaido.games.eighteenxx.view.describe import describe


@final
class RailEngine(Engine):
    def __init__(self, state: State) -> None:
        self.state: Final = state

    def to_move(self) -> int:
        return rounds.to_move(self.state)

    def legal_moves(self) -> list[Move]:
        moves = play.legal_moves(self.state)
        building.add_moves(self.state, moves)
        power_tiles.add_moves(self.state, moves)
        return moves

    def mover(self, move: Move) -> int:
        return play.mover(self.state, move)

    def out_of_turn(self, seat: int) -> list[Move]:
        state, deciding = self.state, rounds.to_move(self.state)
        moves: list[Move] = []
        if deciding >= 0 and seat != deciding:
            using.add_moves(state, state.players[seat], moves)
            power_tiles.add_holders_moves(state, state.players[seat], moves)
        return moves

    def parse(self, text: str) -> Move:
        move, title = notation.parse(text), self.state.title
        return notation.spelled_for(title, move) if title.tile_spellings else move

    def play(self, move: Move) -> Move:
        state = self.state
        if isinstance(move, ValuedRun):
            return self.play(plain_run(move))
        if not isinstance(move, (LayTile, RunRoutes, RunBest, PlaceStation, LayWith)):
            return play.play(state, move)
        check(move, why_not_now(state, move))
        if isinstance(move, LayTile):
            recorded = building.lay_tile(state, state.operating(), move)
        elif isinstance(move, RunRoutes):
            recorded = building.run_given(state, state.operating(), move)
        elif isinstance(move, PlaceStation):
            recorded = building.place_station(state, state.operating(), move)
        elif isinstance(move, LayWith):
            recorded = power_tiles.lay_with(state, move)
        else:
            recorded = building.run_best(state, state.operating())
        rounds.advance(state)
        return recorded

    def stop(self) -> None:
        rounds.end_game(self.state, STOPPED)

    def copy(self) -> "RailEngine":
        return RailEngine(self.state.copy())

    def scores(self) -> list[int]:
        return [worth(self.state, player) for player in self.state.players]

    def ranks(self) -> list[int]:
        return shared_ranks(self.scores())

    def round(self) -> int:
        return 0 if self.state.step == DRAW else max(1, self.state.stock_round)

    def decks(self) -> list[Deck]:
        return []

    def next_draw(self, luck: int) -> Draw:
        return Draw([draws.by_luck(self.state, luck)])

    def revelations(self) -> int:
        return self.state.draws

    def turn(self) -> int:
        return self.state.turns

    def seller(self, move: Move) -> int | None:
        return play.seller(self.state, move)

    def searches(self, move: Move) -> bool:
        return self.state.step == RUN and isinstance(move, RunBest)

    def narrate(self, journal: Journal) -> None:
        self.state.journal = journal
        round_log.opened(self.state)

    def position(self) -> dict[str, Any]:
        return summary.position(self.state)

    def view(self, seat: int | None) -> Mapping[str, Any]:
        return view.view(self.state)

    def with_secrets(self, public: Any, seat: int) -> Mapping[str, Any]:
        same: Mapping[str, Any] = public
        return same

    def components(self) -> Mapping[str, Any]:
        return view.components(self.state)

    def choices(self) -> Mapping[str, Any]:
        return view.choices(self.state)

    def describe(self, move: Move) -> str:
        return describe(self, building.layout_of(self.state).atlas, move)

    def prompt(self) -> str:
        return summary.prompt(self.state)

    def breakdown(self) -> list[tuple[str, list[int]]]:
        return summary.breakdown(self.state)


def state_in(engine: Engine) -> State:
    assert isinstance(engine, RailEngine)
    return engine.state


def state_of(game: Game) -> State | None:
    """None for a game that is no 18xx game."""
    engine = engine_of(game)
    return engine.state if isinstance(engine, RailEngine) else None


def new_engine(title: Title, players: tuple[str, ...]) -> RailEngine:
    state = new_state(title, players, building.new_map(title))
    rounds.begin(state)
    return RailEngine(state)
