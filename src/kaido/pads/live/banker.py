"""The banker of an 18xx game on a cardboard map. The engine keeps all but the map."""

from typing import Self

from kaido.core.definition import GameDefinition
from kaido.core.engine import Setup, shared_ranks
from kaido.core.journal import Journal
from kaido.core.moves import Draw
from kaido.games.eighteenxx import draws, notation, play, privates, rounds, summary, view
from kaido.games.eighteenxx.log.sentences import money
from kaido.games.eighteenxx.operating import building, operating_round, trains
from kaido.games.eighteenxx.state import (
    DRAW,
    MAP_STEPS,
    OVER,
    RUN,
    STATION,
    STOPPED,
    TRACK,
    TRAINS,
    Corporation,
    Map,
    State,
    new_state,
)
from kaido.games.eighteenxx.title import SHARES, Charter, Title
from kaido.games.eighteenxx.view.types import RailChoices
from kaido.pads import eighteenxx, fields
from kaido.pads.errors import BadPad
from kaido.pads.live import overrides
from kaido.pads.live.ledger import FINISH, Effect, Ledger, Touch
from kaido.pads.live.types import PadBanker, PadFigure, PadOffer, PadQuestion
from kaido.pads.results import Result, totalled

ROUTE = "route"  # a step of the banker's own


class CardboardMap(Map):
    """It cannot be seen, so it says yes to everything, and the players are asked."""

    def __init__(self, title: Title) -> None:
        self.title = title
        self.routed: set[str] = set()  # for good, since track is never taken away
        self.stranded: str | None = None  # who has no route in this turn

    def copy(self) -> "CardboardMap":
        twin = CardboardMap(self.title)
        twin.routed, twin.stranded = set(self.routed), self.stranded
        return twin

    def remove(self, charter: Charter) -> None:
        """The players see to it."""

    def place_home(self, corporation: Corporation) -> None:
        """The players see to it."""

    def place_port(self, hex: str) -> None:
        """The players see to it."""

    def hex_name(self, hex: str) -> str:
        return building.new_map(self.title).hex_name(hex)

    def can_lay_tile(self, state: State, corporation: Corporation) -> bool:
        return True

    def has_city_for_station(self, corporation: Corporation) -> bool:
        return True

    def has_route(self, corporation: Corporation) -> bool:
        return corporation.name != self.stranded


class Banker(Ledger):
    is_sequential = True

    def __init__(self, definition: GameDefinition, setup: Setup, seed: int) -> None:
        title = eighteenxx.title_of(definition, setup)
        self._map = CardboardMap(title)
        self._journal = Journal()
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
        self.state.journal = self._journal = Journal()
        state, entries = self.state, self._journal.entries
        if touch.kind == "set":
            self._overrides = [*self._overrides, overrides.override(state, touch)]
            self._journal.say(f"Set by hand: {self._overrides[-1]}")
            entries.insert(0, entries.pop())  # before what it brought about
        elif touch.kind == FINISH and not self.is_over:
            rounds.end_game(state, STOPPED)
        elif touch.kind == "move" and self.step != ROUTE:
            play.play(state, notation.parse(" ".join(touch.item.split())))
        elif touch.kind == self.step and touch.kind in (*MAP_STEPS, ROUTE):
            self._tell(state.operating(), touch)
        else:
            raise BadPad(f"That is not what the banker asks now. {self._prompt()}")
        if state.step != DRAW:
            rounds.advance(state)
        if state.step == TRACK:
            self._map.stranded = None
        return Effect([{"text": e.text, "seat": e.seat, "heading": e.heading} for e in entries])

    def _tell(self, corporation: Corporation, touch: Touch) -> None:
        """What has happened on the map."""
        state, name = self.state, corporation.name
        amount = fields.number(touch.amount, "The amount")
        if touch.kind == TRACK:
            if amount > corporation.cash:
                raise BadPad(privates.TREASURY_IS_SHORT.text)
            deed = f"pays {money(state, amount) if amount else 'nothing'} for track"
            operating_round.tile_laid(state, corporation, amount)
        elif touch.kind == STATION:
            deed = f"places a station for {money(state, corporation.station_costs[0])}"
            operating_round.station_placed(state, corporation)
        elif touch.kind == RUN:
            if amount % SHARES:
                raise BadPad(f"Trains earn a multiple of {SHARES}. Give the total, on all shares.")
            deed = f"earns {money(state, amount) if amount else 'nothing'}"
            operating_round.trains_ran(state, amount)
        else:
            deed = f"has {'a' if amount else 'no'} route"
            self._map.stranded = None if amount else name
        if amount and touch.kind in (RUN, ROUTE):
            self._map.routed.add(name)
        self._journal.say(f"{name} {deed}.", corporation.president)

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
            "question": self._question(),
            "overrides": list(self._overrides),
        }

    def _choices(self, blank: State) -> RailChoices | None:
        step = self.step
        if step in (DRAW, ROUTE, OVER):
            return None
        if step not in MAP_STEPS:
            return view.choices(self.state)
        # At the map's steps, only privates and the port are left to the engine.
        return view.choices(blank) | {"track": [], "stations": [], "run": None, "finish": None}

    def _prompt(self) -> str:
        state = self.state
        if state.step == DRAW:
            return "One corporation is drawn to leave the game. Which?"
        asked = {
            TRACK: "lay a tile, and say what it cost.",
            RUN: "what did the trains earn in all?",
            ROUTE: "it has no train. Does it have a route?",
        }.get(self.step)
        if asked is None:
            return summary.prompt(state)
        corporation = state.operating()
        return f"{state.players[corporation.president].name}, for {corporation.name}: {asked}"

    def _question(self) -> PadQuestion | None:
        state, step = self.state, self.step
        if step == DRAW:
            ids = draws.drawable(state)
            return {"offers": [_offer(id, "move", str(Draw([id]))) for id in ids], "typed": None}
        if step == ROUTE:
            yes, no = _offer("It has a route", ROUTE, amount=1), _offer("No route", ROUTE)
            return {"offers": [yes, no], "typed": None}
        if step == STATION:
            cost = money(state, state.operating().station_costs[0])
            offers = [_offer(f"Station for {cost}", STATION), _offer("No station", "move", "pass")]
            return {"offers": offers, "typed": None}
        if step == TRACK:
            offers = [_offer("Free, or no tile", TRACK)] + [
                _offer(f"Mountain: {money(state, cost)}", TRACK, amount=cost)
                for cost in self._mountain_costs(state.operating())
            ]
            return {"offers": offers, "typed": _offer("Another cost", TRACK)}
        if step == RUN:
            last = state.operating().last_revenue
            again = [_offer(f"{money(state, last)} again", RUN, amount=last)] if last else []
            return {"offers": [*again, _offer("Nothing", RUN)], "typed": _offer("Earned", RUN)}
        return None

    def _mountain_costs(self, corporation: Corporation) -> list[int]:
        budget = building.tile_budget(corporation)
        hexes = building.new_map(self.state.title).layout.atlas.hexes
        costs = {budget.cost(hex.printed) for hex in hexes}
        return sorted(cost for cost in costs if 0 < cost <= corporation.cash)


def _offer(label: str, kind: str, item: str = "", amount: int = 0) -> PadOffer:
    return {"label": label, "kind": kind, "item": item, "amount": amount}
