"""Yokohama's actions and observation."""

from collections import Counter

from kaido.arena.spaces.features import Features
from kaido.core.moves import PASS, Move
from kaido.games.yokohama.moves import SPELLED, Go
from kaido.games.yokohama.view.types import YokohamaComponents, YokohamaView

# No way's tolls are a subset of another's, and four toll tiles allow at most six such sets.
WAYS = 6
PHASES = ("setup", "opening", "placement", "movement", "action", "closing", "over")


def actions(printed: YokohamaComponents) -> list[str]:
    """A walk with tolls is `go AREA way N`, counting the legal ones in alphabetical order."""
    fixed = sorted(text for text in SPELLED if " via " not in text and text != str(PASS))
    ways = [f"go {tile} way {way + 1}" for tile in printed["tiles"] for way in range(WAYS)]
    return [str(PASS), *fixed, *ways]


def named(legal: list[Move]) -> dict[str, object]:
    found: dict[str, object] = {}
    ways: Counter[str] = Counter()
    for move in sorted(legal, key=str):
        if isinstance(move, Go) and move.tolls:
            ways[move.area.id] += 1
            found[f"go {move.area.id} way {ways[move.area.id]}"] = move
        else:
            found[str(move)] = move
    return found


def observe(features: Features, printed: YokohamaComponents, seen: YokohamaView) -> None:
    action = seen["action"]
    features.add(seen["round"], seen["last_round"], action["power"] if action else 0)
    features.add(*seen["agents"].values(), *seen["decks"].values())
    features.seat(seen["turn"])
    features.one_of(seen["phase"], PHASES)
    features.one_of(action and action["area"], printed["tiles"])
    for tile in printed["tiles"]:
        features.one_of(tile, seen["layout"])
    for area in seen["areas"].values():
        features.add(area["station"], *(area["assistants"][seat] for seat in features.seats))
        features.one_of(area["site"], printed["sites"])
        features.one_of(area["token"], printed["tokens"])
        for owner in [*area["shops"], area["house"]]:
            features.seat(owner)
    for rows, cards in (
        (seen["ports"], printed["orders"]),
        (seen["labs"], printed["technologies"]),
    ):
        for card in (card for row in rows.values() for card in row):
            features.one_of(card, cards)
    for holder in seen["church"] + seen["customs"]:
        features.one_of(holder, [*features.seats, "dummy"])
    for claims in seen["achievements"]:
        features.one_of(claims["id"], printed["achievements"])
        features.counts(claims["claimants"], features.seats)
    for seat in features.seats:
        player = seen["players"][seat]
        features.add(*player["holdings"].values(), *player["icons"].values())
        for pieces in (player["hand"], player["warehouse"]):
            features.add(pieces["assistants"], pieces["shops"], pieces["houses"])
        features.add(player["agents"], player["agents_used"], player["tokens"])
        features.add(player["hidden_orders"], player["production"], player["score"]["total"])
        features.one_of(player["president"], printed["tiles"])
        features.counts((order["id"] for order in player["orders"]), printed["orders"])
        features.counts(player["technologies"], printed["technologies"])
