"""Rules of thumb: a move is worth its points, less its coins and the stops that it walks past.

They choose which moves the network is asked about, and give it what each stop is worth.
"""

from typing import Final, final

from kaido.bots.tokaido import standing
from kaido.core.moves import Move
from kaido.games.tokaido import inns, road, scoring, stops, villages
from kaido.games.tokaido.collection import families
from kaido.games.tokaido.components import (
    ACHIEVEMENT_POINTS,
    ENCOUNTER,
    FARM,
    FARM_COINS,
    HOT_SPRING,
    INN,
    MEAL,
    PANORAMA,
    PANORAMAS,
    PERSON,
    SEA,
    TEMPLE,
    TILE,
    VILLAGE,
    Panorama,
)
from kaido.games.tokaido.crossroads import amulets, calligraphy, legendary_objects, turn
from kaido.games.tokaido.crossroads.components import (
    AMULETS,
    BATHHOUSE_COST,
    CALLIGRAPHY,
    CARD,
    CHERRY_TREE_POINTS,
    DEVOTION,
    DIE_FACES,
    FARM_STAKE,
    FORTUNE,
    FRIENDSHIP,
    HEALTH,
    HOSPITALITY,
    JIROCHO_STAKE,
    LEGENDARY_OBJECTS,
    Card,
    cards_in,
)
from kaido.games.tokaido.moves import (
    CHOOSE_USUAL,
    Buy,
    BuyCard,
    Choose,
    Donate,
    Eat,
    Go,
    Keep,
    Paint,
    TravelAs,
    Use,
    With,
)
from kaido.games.tokaido.state import STAKE, State, Traveller

MEAL_MONEY: Final = 2  # kept back for the next inn
MEAN_ROLL: Final[float] = sum(DIE_FACES) / len(DIE_FACES)
_LEGENDARY: Final = cards_in(LEGENDARY_OBJECTS)


@final
class Thumb:
    """A style of play."""

    def __init__(self, haste: float = 1.2, views: float = 1.0, thrift: float = 1.3) -> None:
        self.haste: Final = haste  # what each stop walked past is thought to be worth
        self.views: Final = views  # the liking for panoramas
        self.thrift: Final = thrift  # what a coin is thought to be worth

    def value(self, state: State, move: Move, place: int) -> float:
        """`place` is the move's among the legal ones: for a walk, the open spaces passed."""
        traveller = state.active
        if isinstance(move, Go):
            kind = road.space_at(state, move.space).kind
            stop = 0.0 if traveller.neutral else self.stop(state, traveller, kind)
            return stop - self.haste * place
        if isinstance(move, Choose):
            if state.due == STAKE:
                return MEAN_ROLL * self.coin(state, traveller) - self._cost(
                    state, traveller, JIROCHO_STAKE
                )
            kind = traveller.space.kind
            if move is CHOOSE_USUAL[kind]:
                return self.usual_choice(state, traveller, kind)
            return self.new_choice(state, traveller, kind)
        if isinstance(move, Eat):
            price = inns.meal_price(state, move.dish) * self.coin(state, traveller)
            return scoring.meal_points(traveller, move.dish) + 0.3 * MEAL[move.dish].cost - price
        if isinstance(move, Buy):
            _, paid = villages.bill(
                traveller, villages.wares(state), villages.basket_of(move.souvenirs)
            )
            points = scoring.souvenir_gain(traveller, list(move.souvenirs))
            return points + 1.5 * len(move.souvenirs) - self._cost(state, traveller, paid)
        if isinstance(move, Donate):
            return self._gift(state, traveller, move.coins)
        if isinstance(move, BuyCard):
            return self._purchase(state, traveller, CARD[move.card])
        if isinstance(move, Use):
            return self._use(state, CARD[move.amulet].bit)
        if isinstance(move, With):
            return self._with(state, move)
        if isinstance(move, Paint):
            return self._section(state, traveller, PANORAMA[move.panorama])
        if isinstance(move, Keep):
            person = PERSON[move.encounter]
            if person.panorama is not None:
                return self._section(state, traveller, person.panorama)
            others = 2.5 * (person.donation + person.gives_souvenir)
            return person.points + person.coins * self.coin(state, traveller) + others
        return TILE[move.traveller].coins * 0.3 if isinstance(move, TravelAs) else 0.0

    def stop(self, state: State, traveller: Traveller, kind: int) -> float:
        """What stopping at this kind of space is worth."""
        if kind == INN:
            return 1.0
        if not state.journey.crossroads:
            return self.usual_choice(state, traveller, kind)
        finished = kind <= SEA and traveller.sections[kind] == PANORAMAS[kind].length
        usual = 0.0 if finished else self.usual_choice(state, traveller, kind)
        if turn.why_not_new(state, traveller, kind) is not None:
            return usual
        return max(usual, self.new_choice(state, traveller, kind))

    def usual_choice(self, state: State, traveller: Traveller, kind: int) -> float:
        if kind <= SEA:
            return self._section(state, traveller, PANORAMAS[kind])
        if kind == FARM:
            hungry = 3.0 if traveller.coins < MEAL_MONEY else 0.0
            rich = traveller.coins > 6 and not traveller.held & calligraphy.FORESIGHT
            return hungry + FARM_COINS * self.coin(state, traveller) * (0.4 if rich else 1.0)
        if kind in (HOT_SPRING, ENCOUNTER):
            return 3.0
        if kind == TEMPLE:
            return max(self._gift(state, traveller, 1), self._gift(state, traveller, 2))
        spare = min(4, traveller.coins - MEAL_MONEY)
        return spare * (0.4 + standing.souvenir_promise(families(traveller.souvenirs)) / 20)

    def new_choice(self, state: State, traveller: Traveller, kind: int) -> float:
        """It reads no secret pile, which the traveller has yet to see."""
        coin = self.coin(state, traveller)
        if kind <= SEA:
            hungry = 1.0 if traveller.coins < MEAL_MONEY else 0.0
            contemplated = 1.0 if traveller.held & calligraphy.CONTEMPLATION else 0.0
            return CHERRY_TREE_POINTS + coin + hungry + contemplated
        if kind == FARM:
            return FARM_STAKE * (MEAN_ROLL - 1.0) * coin * (0.4 if traveller.coins > 6 else 0.9)
        if kind == HOT_SPRING:
            return 4.5 - self._cost(state, traveller, BATHHOUSE_COST)
        if kind == VILLAGE:
            best = 0.0
            for card in _LEGENDARY:
                if state.supply & card.bit and card.cost <= traveller.coins:
                    best = max(best, self._purchase(state, traveller, card))
            return best
        card_worth = amulet_worth(traveller, DEVOTION) if kind == TEMPLE else 5.5
        return card_worth - self._cost(state, traveller, 1)

    def coin(self, state: State, traveller: Traveller) -> float:
        if traveller.held & calligraphy.FORESIGHT:
            return 2.0
        return self.thrift * (0.2 if state.leg == standing.LAST_LEG else 1.0)

    def _cost(self, state: State, traveller: Traveller, price: int) -> float:
        short = max(0, MEAL_MONEY - (traveller.coins - price))
        return price * self.coin(state, traveller) + 2.5 * short

    def _section(self, state: State, traveller: Traveller, panorama: Panorama) -> float:
        section = min(panorama.length, traveller.sections[panorama.kind] + 1)
        later = 0.0 if state.leg == standing.LAST_LEG else 0.4 * (panorama.length - section)
        first = ACHIEVEMENT_POINTS if stops.wins_panorama(state, traveller, panorama) else 0
        return self.views * (section + later + first)

    def _gift(self, state: State, traveller: Traveller, coins: int) -> float:
        gift = _donation(state, traveller, coins + stops.bank_donation(traveller))
        return gift - self._cost(state, traveller, coins)

    def _purchase(self, state: State, traveller: Traveller, card: Card) -> float:
        if card.bit & AMULETS:
            worth = amulet_worth(traveller, card.bit) + stops.bank_donation(traveller)
        elif card.bit & CALLIGRAPHY:
            worth = 0.5 + calligraphy_worth(traveller, card.bit)
        else:
            grows = 0.0 if card.bit & legendary_objects.SWORDS else 4.0
            worth = legendary_objects.gain(traveller, card.bit) + grows * standing.road_left(
                traveller
            )
        return worth - self._cost(state, traveller, card.cost)

    def _use(self, state: State, amulet: int) -> float:
        traveller = state.active
        if amulet != HEALTH:
            return 20.0 if amulet == FORTUNE else 1.0
        kind = traveller.space.kind
        if state.both_choices or len(turn.choice_moves(state)) < 2:
            return -20.0
        both = self.usual_choice(state, traveller, kind) + self.new_choice(state, traveller, kind)
        return both - 0.7 * amulet_worth(traveller, HEALTH)

    def _with(self, state: State, move: With) -> float:
        traveller, plain, amulet = state.active, move.move, CARD[move.amulet].bit
        place, gain = 0, 0.0
        if isinstance(plain, Go):
            far = road.space_at(state, plain.space).distance
            place = (far - traveller.space.distance) // 2
        elif amulet == HOSPITALITY and isinstance(plain, Eat):
            gain = inns.meal_price(state, plain.dish) * self.coin(state, traveller)
        else:
            gain = _donation(state, traveller, amulets.gift(state, plain))
        return self.value(state, plain, place) + gain - 0.7 * amulet_worth(traveller, amulet)


def _donation(state: State, traveller: Traveller, coins: int) -> float:
    return coins + standing.temple_rise(state, traveller, coins) * (0.2 + 0.15 * state.leg)


def amulet_worth(traveller: Traveller, amulet: int) -> float:
    """It fades to nothing as the chances to use it run out."""
    if amulet in (DEVOTION, HEALTH):
        worth = 3.6
    else:
        worth = 3.0 if amulet in (FORTUNE, HOSPITALITY) else 2.2 if amulet == FRIENDSHIP else 1.8
    return worth * min(1.0, 5.0 * standing.road_left(traveller))


def calligraphy_worth(traveller: Traveller, card: int) -> float:
    """What it scores as things stand, and a guess at what the rest of the road adds."""
    left = standing.road_left(traveller)
    now = float(calligraphy.points(traveller, card, len(traveller.firsts)))
    if card == calligraphy.FORESIGHT:
        return 3.0 * min(1.0, 4.0 * left) + 0.5 * now
    if card == calligraphy.PATIENCE:
        return now if left == 0.0 else 4.0
    if card == calligraphy.PERFECTION:
        return now + 2.5 + 1.5 * left
    return now + left * (2.5 if card == calligraphy.FASTING else 4.5)
