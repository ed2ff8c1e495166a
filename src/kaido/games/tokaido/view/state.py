"""What a seat sees. A field is secret until it is named here."""

from collections.abc import Sequence
from typing import Any

from kaido.games.tokaido import inns, scoring
from kaido.games.tokaido.components import PANORAMAS, SPRING_POINTS
from kaido.games.tokaido.state import OVER, STEPS, State, Traveller
from kaido.games.tokaido.view.types import (
    TokaidoAchievement,
    TokaidoDonor,
    TokaidoPawn,
    TokaidoPlayer,
    TokaidoView,
)


def seen_by(state: State, seat: int | None) -> TokaidoView:
    over = state.due == OVER
    awards = state.awards()
    final = scoring.sheet(state.collections(), awards)
    public: TokaidoView = {
        "step": STEPS[state.due],
        "day": state.leg,
        "active": None if over else state.active.seat,
        "players": [
            _player(state, player, sum(final[player.seat]), over) for player in state.players()
        ],
        "pawns": _pawns(state),
        "menu": _faces(state.menu, over),
        "offer": _faces(state.offer, over or state.offer_hand < 0),
        "temple": _temple(state),
        "achievements": _achievements(state, awards),
    }
    return public if seat is None else with_secrets(state, public, seat)


def with_secrets(state: State, public: TokaidoView, seat: int) -> TokaidoView:
    """A spectator's view, with what this seat knows besides."""
    own, traveller = public.copy(), state.travellers[seat]
    own["players"] = public["players"].copy()
    own["players"][seat] = _player(state, traveller, public["players"][seat]["projected"], True)
    if inns.is_guest(state, traveller):
        own["menu"] = _faces(state.menu, True)
    if seat == state.active.seat:
        own["offer"] = _faces(state.offer, True)
    return own


def position(state: State) -> dict[str, Any]:
    """Everything, but for the order of the decks, which a record does not fix."""
    seen = seen_by(state, None)
    return {
        **seen,
        "players": [
            {**row, "traveller": player.chosen or None, "dealt": list(player.dealt)}
            for row, player in zip(seen["players"], state.players(), strict=True)
        ],
        "menu": list(state.menu),
        "offer": list(state.offer),
        "decks": {deck.name: sorted(deck.cards[deck.top :]) for deck in state.decks},
    }


def _faces(cards: Sequence[str], shown: bool) -> list[str | None]:
    return [card if shown else None for card in cards]


def _player(state: State, player: Traveller, projected: int, insider: bool) -> TokaidoPlayer:
    return {
        "name": state.journey.names[player.seat],
        "traveller": (player.chosen if insider else player.tile.id) or None,
        "dealt": list(player.dealt) if insider else [],
        "coins": player.coins,
        "score": projected if state.due == OVER else sum(scoring.points(player)),
        "projected": projected,
        "panoramas": {panorama.id: player.sections[panorama.kind] for panorama in PANORAMAS},
        "sets": [
            {"souvenirs": cards, "points": scoring.souvenir_points(cards)}
            for cards in scoring.souvenir_sets(player.souvenirs)
        ],
        "meals": list(player.meals),
        "springs": [SPRING_POINTS[card] for card in player.springs],
        "encounters": list(player.encounters),
        "donated": player.donated,
    }


def _pawns(state: State) -> list[TokaidoPawn]:
    line = sorted(state.travellers, key=lambda pawn: (pawn.space.distance, -pawn.arrival))
    return [
        {
            "seat": pawn.seat,
            "neutral": pawn.neutral,
            "space": pawn.space.index,
            "place": sum(other.space is pawn.space for other in line[number + 1 :]),
        }
        for number, pawn in enumerate(line)
    ]


def _temple(state: State) -> list[TokaidoDonor]:
    amounts = [traveller.donated for traveller in state.travellers]
    donors: list[TokaidoDonor] = [
        {"seat": seat, "coins": amounts[seat], "points": points}
        for seat, points in enumerate(scoring.temple_points(amounts))
    ]
    return sorted(donors, key=lambda donor: -donor["coins"])


def _achievements(state: State, awards: scoring.Awards) -> list[TokaidoAchievement]:
    players = state.players()
    rows: list[TokaidoAchievement] = []
    for panorama in PANORAMAS:
        counts = [player.sections[panorama.kind] for player in players]
        first = [player.seat for player in players if panorama.id in player.firsts]
        ahead = [seat for seat, count in enumerate(counts) if count == max(counts) > 0]
        settled = bool(first) or state.due == OVER
        leaders = first if settled else ahead
        rows.append({"id": panorama.id, "counts": counts, "leaders": leaders, "settled": settled})
    for id in scoring.END_ACHIEVEMENTS:
        counts = [scoring.achievement_count(player, id) for player in players]
        leaders = [seat for seat, won in enumerate(awards.achievements) if id in won]
        rows.append({"id": id, "counts": counts, "leaders": leaders, "settled": state.due == OVER})
    return rows
