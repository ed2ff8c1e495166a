"""Pads that are filled in at the end: Yokohama's final scoring, and the quick 18xx sum.

Each holds what a written pad would, so the same reader checks and scores both.
"""

from collections.abc import Collection
from typing import Any

from kaido.core.definition import GameDefinition
from kaido.core.engine import Setup
from kaido.core.game import draw_by_itself, seeded
from kaido.games.yokohama.components import COUNTRIES, TOWNS
from kaido.games.yokohama.scoring import PASSIVE_DUMMY
from kaido.pads import eighteenxx, yokohama
from kaido.pads.errors import BadPad
from kaido.pads.live.ledger import FINISH, Effect, Ledger, Touch, said
from kaido.pads.live.types import PadSpace, PadSum, PadTally
from kaido.pads.results import Result

Entries = list[dict[str, Any]]  # by seat. Their lists are replaced, never changed.

_FIGURES = {
    "points": "points",
    **{id: f"{country.adjective} icons" for id, country in COUNTRIES.items()},
    **{id: id for id in yokohama.LEFTOVERS},
}


def _figure(entries: Entries, touch: Touch) -> tuple[int, int]:
    """The new figure and its change. Two phones' `add` both count; `set` is for what is typed."""
    entry = entries[touch.seat_among(entries)]
    change: int = touch.amount - (0 if touch.kind == "add" else entry[touch.item])
    entry[touch.item] += change
    return entry[touch.item], change


def _hand_over(entries: Entries, field: str, piece: object, touch: Touch) -> None:
    """A space or a private goes to the touch's seat, or with none to nobody."""
    holder = None if touch.seat is None else touch.seat_among(entries)
    for seat, entry in enumerate(entries):
        entry[field] = [other for other in entry[field] if other != piece] + [piece] * (
            seat == holder
        )


def _figures(entries: Entries, names: Collection[str]) -> list[dict[str, int]]:
    return [{name: entry[name] for name in names} for entry in entries]


class Tally(Ledger):
    def __init__(self, definition: GameDefinition, setup: Setup, seed: int) -> None:
        self._definition, self._setup, self._seed = definition, setup, seed
        blank: dict[str, Any] = dict.fromkeys(_FIGURES, 0) | {
            "church": [],
            "customs": [],
            "technologies": [],
        }
        self._entries: Entries = [dict(blank) for _ in setup.players]
        self._has_dummy = TOWNS[len(setup.players)].dummy
        self._dummy_scores = False if PASSIVE_DUMMY in setup.options else None
        self._deals = 0

    def apply(self, touch: Touch) -> Effect:
        if touch.kind == "deal":
            self._deals += 1
            return said("A town is drawn.")
        if touch.kind == "dummy" and self._has_dummy:
            self._dummy_scores = bool(touch.amount)
            self._setup = self._definition.setup(
                self._setup.players, [PASSIVE_DUMMY] * (not touch.amount)
            )
            return said(f"The dummy {'competes for' if touch.amount else 'takes no'} majorities.")
        if touch.kind == FINISH:
            if self._has_dummy and self._dummy_scores is None:
                raise BadPad("First say whether the dummy competes for the majorities.")
            self._finished = True
            return said("The scoring is done.")
        entries = [dict(entry) for entry in self._entries]
        effect = self._change(entries, touch)
        yokohama.read(self._definition, self._setup, {}, entries)
        self._entries = entries
        return effect

    def _change(self, entries: Entries, touch: Touch) -> Effect:
        names, amount = self._setup.players, touch.amount
        if touch.kind == "hold" and touch.item in yokohama.BOARDS:
            if amount not in [space.number for space in yokohama.BOARDS[touch.item]]:
                raise BadPad(f"The {touch.item} board has no space {amount}.")
            _hand_over(entries, touch.item, amount, touch)
            who = "Nobody" if touch.seat is None else names[touch.seat]
            return said(f"{who} is on {touch.item} space {amount}.", touch.seat)
        seat = touch.seat_among(names)
        if touch.kind in ("add", "set") and touch.item in _FIGURES:
            figure, change = _figure(entries, touch)
            return said(f"{names[seat]}'s {_FIGURES[touch.item]}: {figure}.", seat, change)
        owned = list(entries[seat]["technologies"])
        if touch.kind == "collect" and amount in yokohama.PRODUCTIONS:
            owned.append(amount)
        elif touch.kind == "return" and amount in owned:
            owned.remove(amount)
        else:
            raise touch.unknown()
        entries[seat]["technologies"] = owned
        return said(f"{names[seat]}'s production: {sum(owned)}.", seat)

    def result(self) -> Result:
        return yokohama.read(self._definition, self._setup, {}, self._entries)

    def view(self) -> PadTally:
        town: Any = None
        if self._deals:
            seed = self._seed + self._deals
            game = seeded(self._definition, self._definition.setup(self._setup.players), seed)
            draw_by_itself(game)
            town = game.view(None)
        return {
            "kind": "tally",
            "figures": _figures(self._entries, _FIGURES),
            "technologies": [entry["technologies"] for entry in self._entries],
            "productions": sorted(yokohama.PRODUCTIONS),
            "church": self._spaces("church"),
            "customs": self._spaces("customs"),
            "has_dummy": self._has_dummy,
            "dummy_scores": self._dummy_scores,
            "town": town,
        }

    def _spaces(self, board: str) -> list[PadSpace]:
        seats = {n: seat for seat, entry in enumerate(self._entries) for n in entry[board]}
        return [
            {"number": s.number, "seat": seats.get(s.number), "dummy": s.dummy and self._has_dummy}
            for s in yokohama.BOARDS[board]
        ]


class Sum(Ledger):
    def __init__(self, definition: GameDefinition, setup: Setup, seed: int) -> None:
        self._definition, self._setup = definition, setup
        self._title = eighteenxx.title_of(definition, setup)
        self._labels = {"cash": "cash"} | {
            id: f"shares of {id}" for id in self._title.charter_named
        }
        blank: dict[str, Any] = dict.fromkeys(self._labels, 0) | {"privates": []}
        self._entries: Entries = [dict(blank) for _ in setup.players]
        self._prices: dict[str, int] = {}

    def apply(self, touch: Touch) -> Effect:
        if touch.kind == FINISH:
            self._finished = True
            return said("The sum is done.")
        names, item, change = self._setup.players, touch.item, 0
        entries, prices = [dict(entry) for entry in self._entries], dict(self._prices)
        if touch.kind == "price" and item in self._title.charter_named:
            prices[item] = touch.amount
            text = f"The price of {item}: {touch.amount}."
        elif touch.kind == "hold" and item in self._title.private_named:
            _hand_over(entries, "privates", item, touch)
            who = "No player" if touch.seat is None else names[touch.seat]
            text = f"{who} owns {self._title.private_named[item].name}."
        elif touch.kind in ("add", "set") and item in self._labels:
            figure, change = _figure(entries, touch)
            text = f"{names[touch.seat_among(names)]}'s {self._labels[item]}: {figure:,}."
        else:
            raise touch.unknown()
        eighteenxx.read(self._definition, self._setup, {"prices": prices}, entries)
        self._entries, self._prices = entries, prices
        return said(text, None if touch.kind == "price" else touch.seat, change)

    def result(self) -> Result:
        return eighteenxx.read(
            self._definition, self._setup, {"prices": self._prices}, self._entries
        )

    def view(self) -> PadSum:
        return {
            "kind": "sum",
            "figures": _figures(self._entries, self._labels),
            "prices": self._prices,
            "market": eighteenxx.market_prices(self._title),
            "owners": {id: seat for seat, e in enumerate(self._entries) for id in e["privates"]},
        }
