"""The banker of an 18xx game on a cardboard map. The engine keeps all but the map."""

from typing import Self

from kaido.core.definition import GameDefinition
from kaido.core.engine import Setup, shared_ranks
from kaido.core.journal import Journal
from kaido.games.eighteenxx import draws, notation, play, rounds, summary, view
from kaido.games.eighteenxx.operating import building, trains
from kaido.games.eighteenxx.state import (
    DRAW,
    MAP_STEPS,
    OVER,
    PRIVATE_TILE,
    RUN,
    STOPPED,
    TRACK,
    TRAINS,
    State,
    new_state,
)
from kaido.games.eighteenxx.view.types import RailChoices
from kaido.pads import eighteenxx
from kaido.pads.errors import BadPad
from kaido.pads.live import cardboard, overrides
from kaido.pads.live.cardboard import POWER, ROUTE, CardboardMap
from kaido.pads.live.ledger import FINISH, Effect, Ledger, Touch
from kaido.pads.live.types import PadBanker, PadFigure
from kaido.pads.results import Result, totalled

# The step at which the banker takes each touch that tells of the map.
_TOLD_AT = {step: step for step in (*MAP_STEPS, ROUTE, PRIVATE_TILE)} | {POWER: TRACK}


class Banker(Ledger):
    is_sequential = True

    def __init__(self, definition: GameDefinition, setup: Setup, seed: int) -> None:
        title = eighteenxx.title_of(definition, setup)
        self._map = CardboardMap(title)
        self._overrides: list[str] = []
        self.state = new_state(title, setup.players, self._map)
        rounds.begin(self.state)

    def copy(self) -> Self:
        twin = super().copy()
        twin._map = self._map.copy()
        twin.state = self.state.copy_onto(twin._map)
        return twin

    @property
    def is_over(self) -> bool:
        return self.state.step == OVER

    @property
    def step(self) -> str:
        """The engine's, or ROUTE when a route would oblige the corporation to buy a train."""
        state = self.state
        if state.step == TRAINS:
            corporation = state.operating()
            if corporation.name not in self._map.routed and trains.must_buy(state, corporation):
                return ROUTE
        return state.step

    def apply(self, touch: Touch) -> Effect:
        journal = self.state.journal = Journal()
        state, entries = self.state, journal.entries
        if touch.kind == "set":
            self._overrides = [*self._overrides, overrides.override(state, touch)]
            journal.say(f"Set by hand: {self._overrides[-1]}")
            entries.insert(0, entries.pop())  # before what it brought about
        elif touch.kind == FINISH and not self.is_over:
            rounds.end_game(state, STOPPED)
        elif touch.kind == "move" and self.step != ROUTE:
            play.play(state, notation.parse(" ".join(touch.item.split())))
        elif _TOLD_AT.get(touch.kind) == self.step:
            seat = rounds.to_move(state)
            journal.say(cardboard.tell(state, self._map, touch), seat)
            entries.insert(0, entries.pop())
        else:
            raise BadPad(f"That is not what the banker asks now. {self._prompt()}")
        if state.step != DRAW:
            rounds.advance(state)
        if state.step == TRACK:
            self._map.stranded = None
        return Effect([{"text": e.text, "seat": e.seat, "heading": e.heading} for e in entries])

    def result(self) -> Result:
        columns = [points for _, points in summary.breakdown(self.state)]
        rows = [totalled(eighteenxx.CATEGORIES, row) for row in zip(*columns, strict=True)]
        names = [player.name for player in self.state.players]
        return Result(names, eighteenxx.CATEGORIES, rows, shared_ranks([r["total"] for r in rows]))

    def figures(self) -> list[PadFigure]:
        return overrides.figures(self.state)

    def view(self) -> PadBanker:
        blank = self.state.copy_onto(building.new_map(self.state.title))
        return {
            "kind": "banker",
            "prompt": self._prompt(),
            "view": view.view(blank),
            "choices": self._choices(blank),
            "question": cardboard.question(self.state, self.step),
            "exchanges": []
            if self.step in (ROUTE, OVER)
            else list(cardboard.exchanges(self.state)),
            "overrides": list(self._overrides),
        }

    def _choices(self, blank: State) -> RailChoices | None:
        step = self.step
        if step in (DRAW, ROUTE, PRIVATE_TILE, OVER):
            return None
        if step not in MAP_STEPS:
            return view.choices(self.state, with_powers=False)
        # At the map's steps, only privates and the port are left to the engine.
        found = view.choices(blank, with_powers=False)
        return found | {"track": [], "stations": [], "run": None, "finish": None}

    def _prompt(self) -> str:
        state = self.state
        if state.step == DRAW:
            return f"{draws.prompt(state)} Which?"
        asked = {
            TRACK: "lay a tile, and say what it cost.",
            RUN: "what did the trains earn in all?",
            ROUTE: "it has no train. Does it have a route?",
        }.get(self.step)
        if asked is None:
            return summary.prompt(state)
        corporation = state.operating()
        return f"{state.players[corporation.president].name}, for {corporation.name}: {asked}"
