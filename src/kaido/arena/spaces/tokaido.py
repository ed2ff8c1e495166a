"""Tokaido's actions and observation. With Crossroads, more of each follow the base game's."""

from itertools import combinations

from kaido.arena.spaces.features import Features
from kaido.core.moves import PASS, Move
from kaido.games.tokaido import moves
from kaido.games.tokaido.state import CROSSROADS_STEPS, STEPS
from kaido.games.tokaido.view.types import TokaidoComponents, TokaidoView


def actions(printed: TokaidoComponents) -> list[str]:
    travellers = [moves.TRAVEL_AS[id] for id in printed["travellers"]]
    tables = (travellers, moves.KEEP.values(), moves.EAT.values())
    fixed = [PASS, *moves.GO, *moves.DONATIONS, *moves.PAINT, *(m for t in tables for m in t)]
    souvenirs = sorted(printed["souvenirs"])
    baskets = (basket for size in (1, 2, 3) for basket in combinations(souvenirs, size))
    purchases = [f"buy {' '.join(basket)}" for basket in baskets]
    return [*map(str, fixed), *purchases, *(_crossroads(purchases) if printed["cards"] else [])]


def _crossroads(purchases: list[str]) -> list[str]:
    cards, meals = moves.BUY_CARD.values(), moves.EAT.values()
    uses = [moves.USE_FORTUNE, moves.USE_HEALTH, moves.USE_VITALITY]
    return [
        *dict.fromkeys(map(str, [*moves.CHOOSE_USUAL, *moves.CHOOSE_NEW, *cards, *uses])),
        *(f"{move} with friendship" for move in moves.GO),
        *(f"{move} with hospitality" for move in meals),
        *(f"{move} with devotion" for move in ["choose bathhouse", *cards, *meals, *purchases]),
    ]


def named(legal: list[Move]) -> dict[str, object]:
    return {str(move): move for move in legal}


def observe(features: Features, printed: TokaidoComponents, seen: TokaidoView) -> None:
    features.one_of(seen["step"], (step for step in STEPS if step not in CROSSROADS_STEPS))
    features.add(seen["day"], len(seen["menu"]))
    features.seat(seen["active"])
    features.counts(seen["menu"], printed["meals"])
    features.counts(seen["offer"], printed["meals"] | printed["souvenirs"] | printed["encounters"])
    pawns = {pawn["seat"]: pawn for pawn in seen["pawns"]}
    gifts = {donor["seat"]: donor["coins"] for donor in seen["temple"]}
    for seat in [*features.seats, len(features.seats)]:  # the last is the neutral traveller's
        pawn = pawns.get(seat)
        features.one_of(pawn and pawn["space"], range(len(printed["road"])))
        features.add(pawn["place"] if pawn else 0, gifts.get(seat))
    for seat in features.seats:
        player = seen["players"][seat]
        features.add(player["coins"], player["score"], player["projected"], len(player["springs"]))
        features.add(*player["panoramas"].values())
        features.one_of(player["traveller"], printed["travellers"])
        features.counts(player["dealt"], printed["travellers"])
        features.counts(player["meals"], printed["meals"])
        features.counts(player["encounters"], printed["encounters"])
        held = (souvenir for each in player["sets"] for souvenir in each["souvenirs"])
        features.counts(held, printed["souvenirs"])
    for achievement in seen["achievements"]:
        features.add(achievement["settled"])
        features.counts(achievement["leaders"], features.seats)
    if printed["cards"]:
        _observe_crossroads(features, printed, seen)


def _observe_crossroads(features: Features, printed: TokaidoComponents, seen: TokaidoView) -> None:
    features.one_of(seen["step"], CROSSROADS_STEPS)
    features.add(*seen["piles"].values())
    features.counts({*seen["offer"], *seen["legendary_objects"]}, printed["cards"])
    for seat in features.seats:
        player = seen["players"][seat]
        features.add(player["cherry_trees"], player["bathhouses"])
        features.add(len(player["amulets"]), len(player["calligraphy"]))
        scoring = (held["card"] for held in [*player["legendary_objects"], *player["calligraphy"]])
        features.counts([*player["amulets"], *scoring], printed["cards"])
