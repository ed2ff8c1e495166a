"""What a seat sees. A field is secret until it is named here."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from kaido.games.tokaido import inns, scoring
from kaido.games.tokaido.collection import set_points, souvenir_sets
from kaido.games.tokaido.components import PANORAMAS, SPRING_POINTS
from kaido.games.tokaido.crossroads import calligraphy, legendary_objects, piles
from kaido.games.tokaido.crossroads.components import (
    AMULETS,
    CALLIGRAPHY,
    LEGENDARY_OBJECTS,
    SECRET_CARDS,
    cards_in,
    count_of,
    ids_in,
)
from kaido.games.tokaido.state import BUY_FROM_PILE, OVER, STEPS, State, Traveller
from kaido.games.tokaido.view.types import (
    TokaidoAchievement,
    TokaidoDonor,
    TokaidoHeld,
    TokaidoPawn,
    TokaidoPlayer,
    TokaidoRoll,
    TokaidoSet,
    TokaidoView,
)


def seen_by(state: State, seat: int | None) -> TokaidoView:
    over = state.due == OVER
    awards = state.awards()
    public: TokaidoView = {
        "step": STEPS[state.due],
        "day": state.leg,
        "active": None if over else state.active.seat,
        "players": [_player(state, player, awards, over) for player in state.players()],
        "pawns": _pawns(state),
        "menu": _faces(state.menu, over),
        "offer": _offer(state, over),
        "temple": _temple(state),
        "achievements": _achievements(state, awards),
        "piles": _piles(state) if state.journey.crossroads else {},
        "legendary_objects": ids_in(state.supply & LEGENDARY_OBJECTS)
        if state.journey.crossroads
        else [],
        "roll": _roll(state),
    }
    return public if seat is None else with_secrets(state, public, seat)


def with_secrets(state: State, public: TokaidoView, seat: int) -> TokaidoView:
    """A spectator's view, with what this seat knows besides."""
    own, traveller = public.copy(), state.travellers[seat]
    own["players"] = public["players"].copy()
    own["players"][seat] = _player(state, traveller, state.awards(), True)
    if inns.is_guest(state, traveller):
        own["menu"] = _faces(state.menu, True)
    if seat == state.active.seat:
        own["offer"] = _offer(state, True)
    return own


def position(state: State) -> dict[str, Any]:
    """Everything, but for the order of the decks, which a record does not fix."""
    awards = state.awards()
    return {
        **seen_by(state, None),
        "players": [_player(state, player, awards, True) for player in state.players()],
        "menu": list(state.menu),
        "offer": _offer(state, True),
        "decks": {deck.name: sorted(deck.cards[deck.top :]) for deck in state.decks},
    }


def _faces(cards: Sequence[str], shown: bool) -> list[str | None]:
    return [card if shown else None for card in cards]


def _offer(state: State, insider: bool) -> list[str | None]:
    if state.due != BUY_FROM_PILE:
        return _faces(state.offer, insider or state.offer_hand < 0)
    cards = piles.on_sale(state)
    return _faces(ids_in(cards), insider or not cards & SECRET_CARDS)


def _piles(state: State) -> dict[str, int]:
    return {
        "cherry_tree": state.cherry_trees,
        "bathhouse": state.bathhouses,
        "legendary_object": count_of(state.supply & LEGENDARY_OBJECTS),
        "amulet": count_of(state.supply & AMULETS),
        "calligraphy": count_of(state.supply & CALLIGRAPHY),
    }


def _roll(state: State) -> TokaidoRoll | None:
    roll = state.roll
    if roll is None:
        return None
    return {"number": roll.number, "seat": roll.seat, "face": roll.face, "coins": roll.coins}


def _sets(player: Traveller) -> list[TokaidoSet]:
    sets = zip_longest(
        souvenir_sets(player.souvenirs), ids_in(player.held & legendary_objects.FIFTH_FAMILY)
    )
    return [
        {
            "souvenirs": cards or [],
            "legendary_object": fifth,
            "points": set_points([1] * (len(cards or []) + bool(fifth))),
        }
        for cards, fifth in sets
    ]


def _legendary_objects(player: Traveller) -> list[TokaidoHeld]:
    return [
        {
            "card": card.id,
            "points": legendary_objects.alone(card.bit, player.held, player.souvenirs),
        }
        for card in cards_in(player.held & LEGENDARY_OBJECTS)
    ]


def _calligraphy(player: Traveller, achievements: int, shown: bool) -> list[TokaidoHeld]:
    return [
        {"card": card.id, "points": calligraphy.points(player, card.bit, achievements)}
        if shown
        else {"card": None, "points": None}
        for card in cards_in(player.held & CALLIGRAPHY)
    ]


def _player(
    state: State, player: Traveller, awards: scoring.Awards, insider: bool
) -> TokaidoPlayer:
    won = scoring.achievements_held(player, awards, player.seat)
    projected = scoring.projected(player, awards, player.seat, insider)
    return {
        "name": state.journey.names[player.seat],
        "traveller": (player.chosen if insider else player.tile.id) or None,
        "dealt": list(player.dealt) if insider else [],
        "coins": player.coins,
        "score": projected if state.due == OVER else scoring.on_the_road(player),
        "projected": projected,
        "panoramas": {panorama.id: player.sections[panorama.kind] for panorama in PANORAMAS},
        "sets": _sets(player),
        "meals": list(player.meals),
        "springs": [SPRING_POINTS[card] for card in player.springs],
        "encounters": list(player.encounters),
        "donated": player.donated,
        "cherry_trees": player.cherry_trees,
        "bathhouses": player.bathhouses,
        "legendary_objects": _legendary_objects(player),
        "amulets": _faces(ids_in(player.held & AMULETS), insider),
        "calligraphy": _calligraphy(player, won, insider),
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
