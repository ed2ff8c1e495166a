"""The playouts' way of choosing: a move's appeal is a sum of entries from small fitted tables."""

from typing import Final, final

from kaido.bots.tokaido import standing
from kaido.bots.tokaido.tables import Tables, table
from kaido.core.chance import Dice
from kaido.core.moves import Move
from kaido.games.tokaido import inns, road, stops, villages
from kaido.games.tokaido.components import (
    ENCOUNTER,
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
    VILLAGE,
    Space,
)
from kaido.games.tokaido.moves import Buy, Choose, Donate, Eat, Go, Keep, Paint
from kaido.games.tokaido.state import State, Traveller

TABLES: Final[list[str]] = []
_PURSE: Final = table(TABLES, "stop: kind, leg, coins")
_POWER: Final = table(TABLES, "stop: kind, traveller, leg")
_STRIDE: Final = table(TABLES, "stop: stops skipped, players, rivals passed")
_AGAIN: Final = table(TABLES, "stop: kind, stops skipped, rivals passed")
_PLACE: Final = table(TABLES, "stop: road and leg, place in the leg, double spaces")
_SUPPER: Final = table(TABLES, "stop: kind, coins, way to the inn")
_DENIAL: Final = table(TABLES, "stop: kind, need of those behind, leg")
_VIEW: Final = table(TABLES, "section: panorama and first, sections, views ahead")
_RACE: Final = table(TABLES, "achievement: which, margin, leg")
_TEMPLE: Final = table(TABLES, "temple: rise in prize, coins, leg")
_GIVEN: Final = table(TABLES, "temple: given, most given by a rival, leg")
_VILLAGE: Final = table(TABLES, "village: promise, coins, leg")
_INN: Final = table(TABLES, "inn: menu to spare, coins, leg")
_NEUTRAL: Final = table(TABLES, "neutral: kind, stops skipped, rivals passed")
_BLOCK: Final = table(TABLES, "neutral: kind, need of the one behind, need of the other")
_GIFT: Final = table(TABLES, "donate: coins, rise in prize, leg")
_BASKET: Final = table(TABLES, "buy: points, price, leg")
_SETS: Final = table(TABLES, "buy: cards, collector's margin, leg")
_LEFT: Final = table(TABLES, "pay: coins left, way to the inn, leg")
_DISH: Final = table(TABLES, "eat: price, coins, leg")
_FEAST: Final = table(TABLES, "eat: printed cost, gourmet's margin, leg")
_MEETING: Final = table(TABLES, "keep: person, coins, leg")
_CHOICE: Final = table(TABLES, "traveller: which, players")
_PASS: Final = table(TABLES, "pass: question, leg")

_PEOPLE: Final = {id: number for number, id in enumerate(PERSON)}


@final
class Habit:
    def __init__(self, tables: Tables) -> None:
        self.tables: Final = tables

    def favourite(self, state: State, moves: list[Move]) -> Move:
        best, most = moves[0], -1e9
        if len(moves) > 1:
            for skipped, move in enumerate(moves):
                appeal = self.appeal(state, move, skipped)
                if appeal > most:
                    best, most = move, appeal
        return best

    def whimsical(self, state: State, moves: list[Move], dice: Dice) -> Move:
        """The favourite, once each appeal is blurred by up to 2 either way."""
        best, most = moves[0], -1e9
        if len(moves) > 1:
            for skipped, move in enumerate(moves):
                appeal = self.appeal(state, move, skipped) + dice.below(64) / 16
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
            feast = self.tables.at(_FEAST, MEAL[move.dish].cost, margin, leg)
            return feast + self.tables.at(_DISH, price, min(traveller.coins, 7), leg)
        if isinstance(move, Buy):
            return self._buy(state, move.souvenirs)
        if isinstance(move, Donate):
            gift = self.tables.at(_GIFT, move.coins, _rise(state, move.coins), leg)
            return gift + self._pay(state, move.coins)
        if isinstance(move, Paint):
            return self._section(state, PANORAMA[move.panorama].kind, traveller.space)
        if isinstance(move, Keep):
            view = PERSON[move.encounter].panorama
            meeting = self.tables.at(
                _MEETING, _PEOPLE[move.encounter], min(traveller.coins, 4), leg
            )
            if view is None:
                return meeting
            return meeting + self._section(state, view.kind, traveller.space)
        if isinstance(move, Choose):
            return self.tables.at(_CHOICE, standing.TILES[move.traveller], state.journey.players, 0)
        return self.tables.at(_PASS, state.due, leg, 0) + self._pay(state, 0)

    def _walk(self, state: State, space: Space, skipped: int) -> float:
        traveller, journey, leg, kind = state.active, state.journey, state.leg, space.kind
        way, coins = int(journey.return_trip), traveller.coins
        to_inn, passed = standing.way_to_inn(state, space.distance), _passed(state, space)
        return (
            self.tables.at(_PURSE, kind, leg, min(coins, 9))
            + self.tables.at(_POWER, kind, standing.TILES[traveller.tile.id], leg // 4)
            + self.tables.at(_STRIDE, min(skipped, 8), journey.players, passed)
            + self.tables.at(_AGAIN, kind, min(skipped, 5), min(passed, 2))
            + self.tables.at(_PLACE, way * 5 + leg, to_inn, int(journey.doubles))
            + self.tables.at(_SUPPER, kind, min(coins, 4), to_inn // 4)
            + self.tables.at(_DENIAL, kind, _need_behind(state, space), leg // 3)
        )

    def _stop(self, state: State, space: Space) -> float:
        traveller, leg, kind = state.active, state.leg, space.kind
        if kind <= SEA:
            return self._section(state, kind, space)
        if kind in (HOT_SPRING, ENCOUNTER):
            which = standing.BATHER if kind == HOT_SPRING else standing.CHATTERBOX
            return self.tables.at(_RACE, which, _margin(state, which), leg)
        if kind == TEMPLE:
            most = standing.most_given_by_another(state, traveller)
            rise = _rise(state, min(3, max(1, traveller.coins - 1)))
            given = self.tables.at(_GIVEN, min(traveller.donated, 6), min(most, 6), leg)
            return given + self.tables.at(_TEMPLE, rise, min(traveller.coins, 5), leg)
        if kind == VILLAGE:
            promise = standing.souvenir_promise(traveller) // 2
            return self.tables.at(_VILLAGE, promise, min(traveller.coins, 8), leg // 2)
        if kind == INN:
            spare = state.journey.menu_size - state.guests
            return self.tables.at(_INN, spare, min(traveller.coins, 4), leg)
        return 0.0

    def _section(self, state: State, kind: int, space: Space) -> float:
        view = kind * 2 + int(standing.is_unclaimed(state, kind))
        ahead = standing.spaces_ahead(state, space, kind)
        return self.tables.at(_VIEW, view, state.active.sections[kind], ahead)

    def _block(self, state: State, space: Space, skipped: int) -> float:
        mover, other = state.travellers[state.decider], state.travellers[1 - state.decider]
        behind, ahead = _need(other, space), _need(mover, space)
        stride = self.tables.at(_NEUTRAL, space.kind, min(skipped, 6), _passed(state, space))
        return stride + self.tables.at(_BLOCK, space.kind, behind, ahead)

    def _buy(self, state: State, cards: tuple[str, ...]) -> float:
        basket = 0
        for card in cards:
            basket |= SOUVENIR[card].bit
        _, price = villages.bill(state.active, villages.wares(state), basket)
        points, leg = standing.basket_points(state.active, cards), state.leg
        sets = self.tables.at(_SETS, len(cards), _margin(state, standing.COLLECTOR), leg)
        return sets + self.tables.at(_BASKET, points, price, leg // 2) + self._pay(state, price)

    def _pay(self, state: State, price: int) -> float:
        to_inn = standing.way_to_inn(state, state.active.space.distance)
        return self.tables.at(
            _LEFT, min(state.active.coins - price, 7), (to_inn + 4) // 5, state.leg
        )


def _margin(state: State, achievement: int) -> int:
    return max(-4, min(2, standing.margin(state, state.active, achievement))) + 4


def _rise(state: State, coins: int) -> int:
    return standing.temple_rise(state, coins + stops.bank_donation(state.active))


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
