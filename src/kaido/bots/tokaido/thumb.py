"""Rules of thumb: a move is worth its points, less its coins and the stops that it walks past."""

from typing import Final, final

from kaido.bots.tokaido import standing
from kaido.core.moves import Move
from kaido.games.tokaido import inns, road, stops, villages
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
    SOUVENIR,
    TEMPLE,
    TILE,
    Panorama,
)
from kaido.games.tokaido.moves import Buy, Choose, Donate, Eat, Go, Keep, Paint
from kaido.games.tokaido.state import State

MEAL_MONEY: Final = 2  # kept back for the next inn


@final
class Thumb:
    """A style of play. The defaults are `easy`'s."""

    def __init__(self, haste: float = 1.2, views: float = 1.0, thrift: float = 1.3) -> None:
        self.haste: Final = haste  # what each stop walked past is thought to be worth
        self.views: Final = views  # the liking for panoramas
        self.thrift: Final = thrift  # what a coin is thought to be worth

    def values(self, state: State, moves: list[Move]) -> list[float]:
        return [self._value(state, move, skipped) for skipped, move in enumerate(moves)]

    def _value(self, state: State, move: Move, skipped: int) -> float:
        traveller = state.active
        if isinstance(move, Go):
            stop = (
                0.0
                if traveller.neutral
                else self._stop(state, road.space_at(state, move.space).kind)
            )
            return stop - self.haste * skipped
        if isinstance(move, Eat):
            meal, price = MEAL[move.dish], inns.meal_price(state, move.dish)
            return meal.points + 0.3 * meal.cost - price * self._coin(state)
        if isinstance(move, Buy):
            basket = sum([SOUVENIR[card].bit for card in move.souvenirs])
            _, price = villages.bill(traveller, villages.wares(state), basket)
            points = standing.basket_points(traveller, move.souvenirs)
            return points + 1.5 * len(move.souvenirs) - self._cost(state, price)
        if isinstance(move, Donate):
            return self._gift(state, move.coins)
        if isinstance(move, Paint):
            return self._section(state, PANORAMA[move.panorama])
        if isinstance(move, Keep):
            person = PERSON[move.encounter]
            if person.panorama is not None:
                return self._section(state, person.panorama)
            others = 2.5 * (person.donation + person.gives_souvenir)
            return person.points + person.coins * self._coin(state) + others
        return TILE[move.traveller].coins * 0.3 if isinstance(move, Choose) else 0.0

    def _stop(self, state: State, kind: int) -> float:
        traveller = state.active
        if kind <= SEA:
            return self._section(state, PANORAMAS[kind])
        if kind == FARM:
            hungry = 3.0 if traveller.coins < MEAL_MONEY else 0.0
            return hungry + FARM_COINS * self._coin(state) * (0.4 if traveller.coins > 6 else 1.0)
        if kind in (HOT_SPRING, ENCOUNTER):
            return 3.0
        if kind == TEMPLE:
            return max(self._gift(state, 1), self._gift(state, 2))
        if kind == INN:
            return 1.0
        spare = min(4, traveller.coins - MEAL_MONEY)
        return spare * (0.4 + standing.souvenir_promise(traveller) / 20)

    def _section(self, state: State, panorama: Panorama) -> float:
        section = min(panorama.length, state.active.sections[panorama.kind] + 1)
        later = 0.0 if state.leg == standing.LAST_LEG else 0.4 * (panorama.length - section)
        first = ACHIEVEMENT_POINTS if stops.wins_panorama(state, panorama) else 0
        return self.views * (section + later + first)

    def _gift(self, state: State, coins: int) -> float:
        gift = coins + stops.bank_donation(state.active)
        rise = standing.temple_rise(state, gift)
        return gift + rise * (0.2 + 0.15 * state.leg) - self._cost(state, coins)

    def _coin(self, state: State) -> float:
        return self.thrift * (0.2 if state.leg == standing.LAST_LEG else 1.0)

    def _cost(self, state: State, price: int) -> float:
        short = max(0, MEAL_MONEY - (state.active.coins - price))
        return price * self._coin(state) + 2.5 * short
