"""Tokaido's actions and observation."""

from itertools import combinations

from kaido.arena.spaces.features import Features
from kaido.core.moves import PASS, Move
from kaido.games.tokaido import moves
from kaido.games.tokaido.state import STEPS
from kaido.games.tokaido.view.types import TokaidoComponents, TokaidoView


def actions(printed: TokaidoComponents) -> list[str]:
    tables = (moves.CHOOSE.values(), moves.KEEP.values(), moves.EAT.values())
    fixed = [PASS, *moves.GO, *moves.DONATIONS, *moves.PAINT, *(m for t in tables for m in t)]
    souvenirs = sorted(printed["souvenirs"])
    baskets = (basket for size in (1, 2, 3) for basket in combinations(souvenirs, size))
    return [str(move) for move in fixed] + [f"buy {' '.join(basket)}" for basket in baskets]


def named(legal: list[Move]) -> dict[str, object]:
    return {str(move): move for move in legal}


def observe(features: Features, printed: TokaidoComponents, seen: TokaidoView) -> None:
    features.one_of(seen["step"], STEPS)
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
