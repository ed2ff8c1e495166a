"""The playouts' way of choosing: a move's appeal is a sum of entries from small fitted tables."""

import json
from importlib.resources import files
from typing import Final, final

from kaido.bots.tokaido import standing
from kaido.core.moves import Move
from kaido.games.tokaido import inns, road, stops, villages
from kaido.games.tokaido.components import (
    ENCOUNTER,
    END,
    FARM,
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
    TO_EDO,
    TO_KYOTO,
    VILLAGE,
    Space,
)
from kaido.games.tokaido.moves import Buy, Choose, Donate, Eat, Go, Keep, Paint
from kaido.games.tokaido.state import State, Traveller, holds

SIDE: Final = 16  # each table is read at three figures from 0 to 15
CELLS: Final = SIDE**3
TABLES: Final[list[str]] = []


def _table(name: str) -> int:
    TABLES.append(name)
    return (len(TABLES) - 1) * CELLS


_PURSE: Final = _table("stop: kind, leg, coins")
_POWER: Final = _table("stop: kind, traveller, leg")
_STRIDE: Final = _table("stop: stops skipped, players, rivals passed")
_AGAIN: Final = _table("stop: kind, stops skipped, rivals passed")
_PLACE: Final = _table("stop: road and leg, place in the leg, double spaces")
_SUPPER: Final = _table("stop: kind, coins, way to the inn")
_DENIAL: Final = _table("stop: kind, need of those behind, leg")
_VIEW: Final = _table("section: panorama and first, sections, views ahead")
_RACE: Final = _table("achievement: which, margin, leg")
_TEMPLE: Final = _table("temple: rise in prize, coins, leg")
_GIVEN: Final = _table("temple: given, most given by a rival, leg")
_VILLAGE: Final = _table("village: promise, coins, leg")
_INN: Final = _table("inn: menu to spare, coins, leg")
_NEUTRAL: Final = _table("neutral: kind, stops skipped, rivals passed")
_BLOCK: Final = _table("neutral: kind, need of the one behind, need of the other")
_GIFT: Final = _table("donate: coins, rise in prize, leg")
_BASKET: Final = _table("buy: points, price, leg")
_SETS: Final = _table("buy: cards, collector's margin, leg")
_LEFT: Final = _table("pay: coins left, way to the inn, leg")
_DISH: Final = _table("eat: price, coins, leg")
_FEAST: Final = _table("eat: printed cost, gourmet's margin, leg")
_MEETING: Final = _table("keep: person, coins, leg")
_CHOICE: Final = _table("traveller: which, players")
_PASS: Final = _table("pass: question, leg")

_TILES: Final = {id: number + 1 for number, id in enumerate(TILE)}
_PEOPLE: Final = {id: number for number, id in enumerate(PERSON)}


def _ahead(way: list[Space]) -> list[list[int]]:
    """By distance and kind, how many such spaces lie beyond."""
    return [
        [len([s for s in way[far + 1 :] if s.kind == kind]) for kind in range(SEA + 1)]
        for far in range(END + 1)
    ]


def _to_inn(way: list[Space]) -> list[int]:
    return [min([s.distance for s in way[far:] if s.kind == INN]) - far for far in range(END + 1)]


_AHEAD: Final = [_ahead(TO_EDO), _ahead(TO_KYOTO)]
_TO_INN: Final = [_to_inn(TO_EDO), _to_inn(TO_KYOTO)]


def fitted_weights() -> list[float]:
    text = files("kaido.bots.tokaido").joinpath("habit.json").read_text(encoding="utf-8")
    weights = [0.0] * (len(TABLES) * CELLS)
    for name, cells in json.loads(text).items():
        for cell, weight in cells.items():  # a cell is its three figures as hexadecimal digits
            weights[TABLES.index(name) * CELLS + int(cell, SIDE)] = float(weight)
    return weights


@final
class Habit:
    def __init__(self, weights: list[float]) -> None:
        self.weights: Final = weights
        self.read: list[int] | None = None  # in fitting, it collects the entries that are read

    def favourite(self, state: State, moves: list[Move]) -> Move:
        best, most = moves[0], -1e9
        if len(moves) > 1:
            for skipped, move in enumerate(moves):
                appeal = self.appeal(state, move, skipped)
                if appeal > most:
                    best, most = move, appeal
        return best

    def appeal(self, state: State, move: Move, skipped: int) -> float:
        """`skipped` is the move's place among the legal ones: for a walk, the stops passed."""
        traveller, leg = state.active, state.leg
        if isinstance(move, Go):
            space = road.space_at(state, move.space)
            if traveller.neutral:
                return self._block(state, space, skipped)
            return self._walk(state, space, skipped) + self._stop(state, space)
        if isinstance(move, Eat):
            price, margin = inns.meal_price(state, move.dish), _margin(state, standing.GOURMET)
            feast = self._at(_FEAST, MEAL[move.dish].cost, margin, leg)
            return feast + self._at(_DISH, price, min(traveller.coins, 7), leg)
        if isinstance(move, Buy):
            return self._buy(state, move.souvenirs)
        if isinstance(move, Donate):
            gift = self._at(_GIFT, move.coins, _rise(state, move.coins), leg)
            return gift + self._pay(state, move.coins)
        if isinstance(move, Paint):
            return self._section(state, PANORAMA[move.panorama].kind, traveller.space)
        if isinstance(move, Keep):
            view = PERSON[move.encounter].panorama
            meeting = self._at(_MEETING, _PEOPLE[move.encounter], min(traveller.coins, 4), leg)
            if view is None:
                return meeting
            return meeting + self._section(state, view.kind, traveller.space)
        if isinstance(move, Choose):
            return self._at(_CHOICE, _TILES[move.traveller], state.journey.players, 0)
        return self._at(_PASS, state.due, leg, 0) + self._pay(state, 0)

    def _at(self, table: int, a: int, b: int, c: int) -> float:
        index = table + (min(a, 15) * SIDE + min(b, 15)) * SIDE + min(c, 15)
        if self.read is not None:
            self.read.append(index)
        return self.weights[index]

    def _walk(self, state: State, space: Space, skipped: int) -> float:
        traveller, journey, leg, kind = state.active, state.journey, state.leg, space.kind
        way, coins = int(journey.return_trip), traveller.coins
        to_inn, passed = _TO_INN[way][space.distance], _passed(state, space)
        return (
            self._at(_PURSE, kind, leg, min(coins, 9))
            + self._at(_POWER, kind, _TILES.get(traveller.tile.id, 0), leg // 4)
            + self._at(_STRIDE, min(skipped, 8), journey.players, passed)
            + self._at(_AGAIN, kind, min(skipped, 5), min(passed, 2))
            + self._at(_PLACE, way * 5 + leg, to_inn, int(journey.doubles))
            + self._at(_SUPPER, kind, min(coins, 4), to_inn // 4)
            + self._at(_DENIAL, kind, _need_behind(state, space), leg // 3)
        )

    def _stop(self, state: State, space: Space) -> float:
        traveller, leg, kind = state.active, state.leg, space.kind
        if kind <= SEA:
            return self._section(state, kind, space)
        if kind in (HOT_SPRING, ENCOUNTER):
            which = standing.BATHER if kind == HOT_SPRING else standing.CHATTERBOX
            return self._at(_RACE, which, _margin(state, which), leg)
        if kind == TEMPLE:
            most = 0
            for other in state.travellers:
                most = most if other is traveller else max(most, other.donated)
            rise = _rise(state, min(3, max(1, traveller.coins - 1)))
            given = self._at(_GIVEN, min(traveller.donated, 6), min(most, 6), leg)
            return given + self._at(_TEMPLE, rise, min(traveller.coins, 5), leg)
        if kind == VILLAGE:
            promise = standing.souvenir_promise(traveller) // 2
            return self._at(_VILLAGE, promise, min(traveller.coins, 8), leg // 2)
        if kind == INN:
            spare = state.journey.menu_size - state.guests
            return self._at(_INN, spare, min(traveller.coins, 4), leg)
        return 0.0

    def _section(self, state: State, kind: int, space: Space) -> float:
        unclaimed = 1
        for other in state.travellers:
            if holds(other.firsts, PANORAMAS[kind].id):
                unclaimed = 0
        ahead = _AHEAD[int(state.journey.return_trip)][space.distance][kind]
        return self._at(_VIEW, kind * 2 + unclaimed, state.active.sections[kind], ahead)

    def _block(self, state: State, space: Space, skipped: int) -> float:
        mover, other = state.travellers[state.decider], state.travellers[1 - state.decider]
        behind, ahead = _need(other, space), _need(mover, space)
        stride = self._at(_NEUTRAL, space.kind, min(skipped, 6), _passed(state, space))
        return stride + self._at(_BLOCK, space.kind, behind, ahead)

    def _buy(self, state: State, cards: tuple[str, ...]) -> float:
        basket = 0
        for card in cards:
            basket |= SOUVENIR[card].bit
        _, price = villages.bill(state.active, villages.wares(state), basket)
        points, leg = standing.basket_points(state.active, cards), state.leg
        sets = self._at(_SETS, len(cards), _margin(state, standing.COLLECTOR), leg)
        return sets + self._at(_BASKET, points, price, leg // 2) + self._pay(state, price)

    def _pay(self, state: State, price: int) -> float:
        to_inn = _TO_INN[int(state.journey.return_trip)][state.active.space.distance]
        return self._at(_LEFT, min(state.active.coins - price, 7), (to_inn + 4) // 5, state.leg)


def _margin(state: State, achievement: int) -> int:
    return max(-4, min(2, standing.margin(state, achievement))) + 4


def _rise(state: State, coins: int) -> int:
    given = state.active.donated
    amount = given + coins + stops.bank_donation(state.active)
    return standing.temple_prize(state, amount) - standing.temple_prize(state, given)


def _passed(state: State, space: Space) -> int:
    """How many others would move before this traveller moves again."""
    count = 0
    for other in state.travellers:
        if other is not state.active and other.space.distance < space.distance:
            count += 1
    return count


def _need(traveller: Traveller, space: Space) -> int:
    """From 0, how much this traveller wants the space; 0 too if it is behind them."""
    if traveller.space.distance >= space.distance:
        return 0
    if space.kind <= SEA:
        sections = traveller.sections[space.kind]
        return 0 if sections == PANORAMAS[space.kind].length else 1 + sections
    if space.kind == FARM:
        return 1 + max(0, 3 - traveller.coins)
    return 1 + min(traveller.coins, 6) // 2 if space.kind in (VILLAGE, TEMPLE) else 1


def _need_behind(state: State, space: Space) -> int:
    most = 0
    for other in state.travellers:
        if other is not state.active and not other.neutral:
            most = max(most, _need(other, space))
    return most
