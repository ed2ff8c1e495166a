"""Tokaido's actions and observation. Those of Crossroads follow the base game's."""

from itertools import combinations
from typing import Final, final

from kaido.arena.spaces.features import Features, Kinds
from kaido.arena.spaces.space import Space
from kaido.core.engine import Engine
from kaido.core.moves import PASS, Move
from kaido.games.tokaido import inns, moves, scoring
from kaido.games.tokaido.components import (
    ENCOUNTER_CARDS,
    END,
    MEAL,
    MEAL_CARDS,
    PANORAMAS,
    PERSON,
    SOUVENIR,
    SPRING_CARDS,
    TILE,
    TILE_CARDS,
)
from kaido.games.tokaido.crossroads import piles
from kaido.games.tokaido.crossroads.components import (
    AMULETS,
    BATHHOUSES,
    CALLIGRAPHY,
    CARD,
    CHERRY_TREES,
    FARM_STAKE,
    LEGENDARY_OBJECTS,
    SECRET_CARDS,
    count_of,
    ids_in,
)
from kaido.games.tokaido.engine import state_of
from kaido.games.tokaido.state import (
    BUY_FROM_PILE,
    CROSSROADS_STEPS,
    NO_CARDS,
    OVER,
    STEPS,
    State,
    Traveller,
)

DAYS: Final = 4
MEAL_COPIES: Final[int] = max([MEAL_CARDS.count(dish) for dish in MEAL])
ENCOUNTER_COPIES: Final[int] = max([ENCOUNTER_CARDS.count(person) for person in PERSON])
PILE: Final[int] = count_of(AMULETS)

_MEALS: Final = Kinds(list(MEAL))
_SOUVENIRS: Final = Kinds(list(SOUVENIR))
_PEOPLE: Final = Kinds(list(PERSON))
_OFFERS: Final = Kinds([*MEAL, *SOUVENIR, *PERSON])
_SPACES: Final = Kinds([str(index) for index in range(END + 1)])
_CARDS: Final = Kinds(list(CARD))


def _actions(travellers: list[str], crossroads: bool) -> list[str]:
    fixed: list[Move] = [PASS, *moves.GO, *moves.DONATIONS, *moves.PAINT]
    fixed += [moves.TRAVEL_AS[traveller] for traveller in travellers]
    fixed += [*moves.KEEP.values(), *moves.EAT.values()]
    souvenirs = sorted(SOUVENIR)
    baskets = [" ".join(basket) for size in (1, 2, 3) for basket in combinations(souvenirs, size)]
    actions = [str(move) for move in fixed] + [f"buy {basket}" for basket in baskets]
    if not crossroads:
        return actions
    more: list[Move] = [*moves.CHOOSE_USUAL, *moves.CHOOSE_NEW, *moves.BUY_CARD.values()]
    more += [moves.USE_FORTUNE, moves.USE_HEALTH, moves.USE_VITALITY]
    actions += list(dict.fromkeys([str(move) for move in more]))
    actions += [f"{move} with friendship" for move in moves.GO]
    actions += [f"{move} with hospitality" for move in moves.EAT.values()]
    purchases = [action for action in actions if action.startswith(("buy ", "eat ", "choose bath"))]
    return actions + [f"{action} with devotion" for action in purchases if " with " not in action]


@final
class TokaidoSpace(Space):
    def __init__(self, engine: Engine) -> None:
        journey = state_of(engine).journey
        crossroads = journey.crossroads
        travellers = [tile for tile in TILE if crossroads or tile in TILE_CARDS]
        super().__init__(journey.players, _actions(travellers, crossroads))
        self._travellers: Final = Kinds(travellers)
        self._steps: Final = Kinds([s for s in STEPS if crossroads or s not in CROSSROADS_STEPS])

    def write(self, features: Features, engine: Engine) -> None:
        state = state_of(engine)
        over, observer = state.due == OVER, features.observer
        sees_menu = over or inns.is_guest(state, state.travellers[observer])
        sees_offer = over or observer == state.active.seat
        features.one_of("step", STEPS[state.due], self._steps)
        features.number("day", state.leg, DAYS)
        features.number("dishes", len(state.menu), state.journey.menu_size)
        features.seat("active", -1 if over else state.active.seat)
        features.counts("menu", state.menu if sees_menu else NO_CARDS, _MEALS, MEAL_COPIES)
        offer = state.offer if sees_offer or state.offer_hand < 0 else NO_CARDS
        features.counts("offer", offer, _OFFERS, ENCOUNTER_COPIES)
        for seat in features.seats:
            features.player(seat)
            _write_pawn(features, state, state.travellers[seat])
        features.group("neutral")
        _write_pawn(features, state, state.travellers[-1] if self.players == 2 else None)
        awards = state.awards()
        for seat in features.seats:
            self._write_player(features, state, state.travellers[seat], awards)
        _write_achievements(features, state, awards)
        if state.journey.crossroads:
            _write_crossroads(features, state, sees_offer)

    def _write_player(
        self, features: Features, state: State, player: Traveller, awards: scoring.Awards
    ) -> None:
        over = state.due == OVER
        insider = over or player.seat == features.observer
        so_far = scoring.on_the_road(player)
        projected = so_far + scoring.still_to_come(player, awards, player.seat, insider)
        features.player(player.seat)
        features.number("coins", player.coins)
        features.number("score", projected if over else so_far)
        features.number("final_score", projected)
        features.number("hot_springs", len(player.springs), len(SPRING_CARDS))
        for panorama in PANORAMAS:
            features.number(panorama.id, player.sections[panorama.kind], panorama.length)
        features.one_of("traveller", player.chosen if insider else player.tile.id, self._travellers)
        features.counts("dealt", player.dealt if insider else NO_CARDS, self._travellers)
        features.counts("meal", player.meals, _MEALS)
        features.counts("encounter", player.encounters, _PEOPLE, ENCOUNTER_COPIES)
        features.counts("souvenir", player.souvenirs, _SOUVENIRS)


def _write_pawn(features: Features, state: State, pawn: Traveller | None) -> None:
    earlier = 0
    for other in state.travellers:
        if pawn is not None and other.space is pawn.space and _stands_behind(pawn, other):
            earlier += 1
    features.at_place("space", -1 if pawn is None else pawn.space.index, _SPACES)
    features.number("place_in_line", earlier, state.journey.pawns - 1)
    features.number("donated", 0 if pawn is None else pawn.donated)


def _stands_behind(pawn: Traveller, other: Traveller) -> bool:
    """Before the order of leaving is drawn, the lower seat stands behind."""
    return pawn.is_behind(other) or (pawn.arrival == other.arrival and pawn.seat < other.seat)


def _write_achievements(features: Features, state: State, awards: scoring.Awards) -> None:
    players, over = state.players(), state.due == OVER
    for panorama in PANORAMAS:
        settled = over or any(panorama.id in player.firsts for player in players)
        most = max([player.sections[panorama.kind] for player in players])
        features.group("achievement", panorama.id)
        features.flag("settled", settled)
        for player in players:
            is_ahead = player.sections[panorama.kind] == most > 0
            if panorama.id in player.firsts if settled else is_ahead:
                features.add_seat(player.seat, 1)
        features.by_seat("leader")
    for id in scoring.END_ACHIEVEMENTS:
        features.group("achievement", id)
        features.flag("settled", over)
        for seat, won in enumerate(awards.achievements):
            features.add_seat(seat, 1 if id in won else 0)
        features.by_seat("leader")


def _write_crossroads(features: Features, state: State, sees_offer: bool) -> None:
    on_sale = piles.on_sale(state) if state.due == BUY_FROM_PILE else 0
    open_pile = state.supply & LEGENDARY_OBJECTS
    features.group("supply")
    features.number("cherry_trees", state.cherry_trees, CHERRY_TREES)
    features.number("bathhouses", state.bathhouses, BATHHOUSES)
    features.number("amulets", count_of(state.supply & AMULETS), PILE)
    features.number("calligraphy", count_of(state.supply & CALLIGRAPHY), PILE)
    features.counts("card", ids_in(open_pile | (on_sale if sees_offer else 0)), _CARDS)
    features.group("")
    features.number("stake", state.stake, FARM_STAKE)
    for seat in features.seats:
        player = state.travellers[seat]
        insider = state.due == OVER or seat == features.observer
        features.player(seat)
        features.number("cherry_trees", player.cherry_trees, CHERRY_TREES)
        features.number("bathhouses", player.bathhouses, BATHHOUSES)
        features.number("amulets", count_of(player.held & AMULETS), PILE)
        features.number("calligraphy", count_of(player.held & CALLIGRAPHY), PILE)
        shown = player.held if insider else player.held & ~SECRET_CARDS
        features.counts("card", ids_in(shown), _CARDS)
