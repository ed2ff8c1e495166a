"""An 18xx game's actions and observation."""

from collections.abc import Mapping
from itertools import product
from typing import Any

from kaido.arena.spaces.features import Features
from kaido.core.moves import Move
from kaido.games.eighteenxx import state
from kaido.games.eighteenxx.moves import Bid, BuyPrivate, BuyTrain
from kaido.games.eighteenxx.view.types import RailComponents, RailFace, RailView

RUNGS = (0, 25, 50, 75, 100)  # where in its range a price is named, in percent
SIDES = range(6)
FIGURES = ("cash", "par", "price", "floated", "ipo", "market", "stations_placed")
STEPS = (state.DRAFT, state.AUCTION, state.STOCK, *state.OPERATING_STEPS, state.DISCARD)


def actions(printed: RailComponents) -> list[str]:
    """A move with a price is listed at five rungs of its range, as in `bid FM at 25%`."""
    corporations = [corporation["id"] for corporation in printed["corporations"]]
    trains = [train["name"] for train in printed["trains"]]
    privates = [private["id"] for private in printed["privates"]]
    cells = [cell for row in printed["market"] for cell in row if cell]
    pars = sorted({cell["price"] for cell in cells if cell["zone"] == "par"})
    rungs = [f"at {rung}%" for rung in RUNGS]
    forms: list[tuple[list[object], ...]] = [
        (["pass", "run", "run none", "payout", "withhold", "bankrupt"],),
        (["par"], [*corporations], [*pars]),
        (["buy"], [*corporations], ["ipo", "market"]),
        (["sell"], [*corporations], [*range(1, 11)]),
        (["private", "bid"], [*privates], [*rungs]),
        (["train"], [*trains], ["bank", "pool"]),
        (["train"], [*trains], [*corporations], [*rungs]),
        (["trade", "discard"], [*trains]),
        (["port"], [hex["id"] for hex in printed["hexes"] if hex["port"]]),
    ]
    for hex in printed["hexes"]:
        id, face = hex["id"], hex["face"]
        if face["colour"] in ("white", "yellow"):
            tiles = [t["name"] for t in printed["tiles"] if _kind(t["face"]) == _kind(face)]
            forms.append((["tile"], [id], [*tiles], [*SIDES]))
        if any(stop["kind"] == "city" for stop in face["stops"]):
            forms.append((["station"], [id, *(f"{id}/{side}" for side in SIDES)]))
    return [" ".join(map(str, words)) for form in forms for words in product(*form)]


def _kind(face: RailFace) -> tuple[str | None, set[str]]:
    return face["label"], {stop["kind"] for stop in face["stops"]}


def named(legal: list[Move]) -> dict[str, object]:
    found: dict[str, object] = {}
    for move in legal:
        if isinstance(move, Bid | BuyPrivate) or (isinstance(move, BuyTrain) and move.most):
            stem = str(move).rpartition(" ")[0]
            prices = {move.price + (move.most - move.price) * r // 100: r for r in reversed(RUNGS)}
            found |= {f"{stem} at {rung}%": f"{stem} {price}" for price, rung in prices.items()}
        else:
            found[str(move)] = move
    return found


def observe(features: Features, printed: RailComponents, seen: RailView) -> None:
    corporations = [corporation["id"] for corporation in printed["corporations"]]
    trains = [train["name"] for train in printed["trains"]]
    features.one_of(seen["step"], STEPS)
    features.one_of(seen["phase"], (phase["name"] for phase in printed["phases"]))
    features.one_of(seen["acting"], corporations)
    features.one_of(seen["port"], (hex["id"] for hex in printed["hexes"] if hex["port"]))
    features.seat(seen["to_move"])
    features.seat(seen["priority"])
    features.one_of(seen["next_export"], trains)
    features.add(*(seen["bank_trains"].get(train) for train in trains))
    features.counts(seen["pool_trains"], trains)
    for seat in features.seats:
        player = seen["players"][seat]
        features.add(player["cash"], player["worth"], player["certificates"], player["passed"])
        features.add(*(player["shares"].get(id) for id in corporations))
        features.counts(player["sold"], corporations)
    _observe_companies(features, printed, seen)
    _observe_map(features, printed, seen)


def _observe_companies(features: Features, printed: RailComponents, seen: RailView) -> None:
    corporations = [corporation["id"] for corporation in printed["corporations"]]
    charters = {charter["id"]: charter for charter in seen["corporations"]}
    for id in corporations:
        charter = charters.get(id)
        figures: Mapping[str, Any] = charter or {}
        last = charter["last_run"] if charter else None
        features.add(
            charter is not None, last["revenue"] if last else 0, *map(figures.get, FIGURES)
        )
        features.seat(charter and charter["president"])
        features.counts(
            charter["trains"] if charter else [], (t["name"] for t in printed["trains"])
        )
    privates = {private["id"]: private for private in seen["privates"]}
    for card in printed["privates"]:
        private = privates.get(card["id"])
        bids = {bid["seat"]: bid["price"] for bid in private["bids"]} if private else {}
        features.add(private["price"] if private else 0, *map(bids.get, features.seats))
        features.seat(private and private["player"])
        features.one_of(private and private["corporation"], corporations)


def _observe_map(features: Features, printed: RailComponents, seen: RailView) -> None:
    """For each hex: its value, its slots, which sides its track joins, and its stations."""
    faces = {tile["name"]: tile["face"] for tile in printed["tiles"]}
    pairs = [(a, b) for a in SIDES for b in SIDES if a <= b]  # (a, a) is a side with a stop
    for hex in printed["hexes"]:
        now = seen["hexes"].get(hex["id"])
        face, turn = (
            (faces[now["tile"]], now["rotation"]) if now and now["tile"] else (hex["face"], 0)
        )
        ways = face["track"] + [[side, side] for stop in face["stops"] for side in stop["sides"]]
        features.counts((tuple(sorted((side + turn) % 6 for side in way)) for way in ways), pairs)
        values = (stop["values"].get(seen["tile_colour"], stop["value"]) for stop in face["stops"])
        features.add(sum(values), sum(stop["slots"] for stop in face["stops"]))
        slots = [slot for stop in now["slots"] for slot in stop] if now else []
        placed = (slot["corporation"] for slot in slots if not slot["reserved"])
        features.counts(placed, (corporation["id"] for corporation in printed["corporations"]))
