"""Tokaido behind the interface that every game has."""

from collections.abc import Mapping
from typing import Any, Final, final

from kaido.core.chance import Deck, Dice
from kaido.core.engine import CHANCE, NOBODY, Engine, Retelling, Setup, check
from kaido.core.errors import IllegalMove
from kaido.core.journal import Journal
from kaido.core.moves import Draw, Move, Pass
from kaido.core.rules import Rule
from kaido.games.tokaido import (
    departure,
    draws,
    encounters,
    inns,
    notation,
    road,
    scoring,
    secrets,
    stops,
    view,
    villages,
    words,
)
from kaido.games.tokaido.components import PANORAMA
from kaido.games.tokaido.crossroads import calligraphy
from kaido.games.tokaido.crossroads import play as crossroads
from kaido.games.tokaido.crossroads.components import CALLIGRAPHY, cards_in
from kaido.games.tokaido.moves import TRAVEL_AS, Buy, Donate, Eat, Go, Keep, Paint, TravelAs
from kaido.games.tokaido.state import (
    CHOOSE_TILE,
    DINE,
    DONATE,
    DONE,
    DRAW_TILES,
    FIRST_CHOICE,
    FREE_MEAL,
    KEEP_ONE,
    OVER,
    PAINT_ANY,
    SHOP,
    WALK,
    State,
    new_state,
)

DRAW_IS_DUE: Final = Rule("draw.due", "A draw is due before anyone decides.")
_MEAL_IS_DUE: Final = Rule("inn.meal", "At an inn, a traveller eats one dish or passes.")
# What to answer a move of the wrong kind, by the decision that is due.
_DUE: Final = {
    CHOOSE_TILE: departure.NOT_DEALT,
    WALK: Rule("road.turn", "The traveller furthest back must now go forward to a space."),
    DONATE: Rule("temple.must-give", "A traveller who stops at a temple must donate."),
    SHOP: Rule("village.buy", "In a village, a traveller buys souvenirs or passes."),
    KEEP_ONE: encounters.NOT_DRAWN,
    PAINT_ANY: Rule("panorama.choice", "The traveller now chooses a panorama or passes."),
    FREE_MEAL: inns.NOT_THE_FREE_MEAL,
    DINE: _MEAL_IS_DUE,
}


@final
class Tokaido(Engine):
    def __init__(self, state: State) -> None:
        self.state: Final = state

    def to_move(self) -> int:
        due = self.state.due
        if due < DRAW_TILES:
            return self.state.decider
        return NOBODY if due == OVER else CHANCE

    def legal_moves(self) -> list[Move]:
        state = self.state
        moves = _plain_moves(state)
        if state.active.held:
            crossroads.add_amulet_moves(state, moves)
        return moves

    def parse(self, text: str) -> Move:
        return notation.parse(text)

    def play(self, move: Move) -> Move:
        state = self.state
        if state.due < DRAW_TILES:
            _decide(state, move)
        elif isinstance(move, Draw):
            move = draws.play(state, move)
        else:
            raise IllegalMove(move, DRAW_IS_DUE)
        if state.due == DONE:
            road.carry_on(state)
        state.moves += 1
        return move

    def stop(self) -> None:
        road.finish(self.state)

    def copy(self) -> Engine:
        return Tokaido(self.state.copy())

    def scores(self) -> list[int]:
        return [scoring.total(row) for row in self._sheet()]

    def ranks(self) -> list[int]:
        return scoring.ranks(self.state.collections(), self._awards())

    def tie_break(self, ahead: int, behind: int) -> str:
        awards, players = self._awards(), self.state.players()
        more, fewer = [scoring.achievements_held(players[s], awards, s) for s in (ahead, behind)]
        return f"with more achievements ({more} to {fewer})"

    def round(self) -> int:
        return self.state.leg

    def decks(self) -> list[Deck]:
        return self.state.decks.copy()

    def next_draw(self, luck: int) -> Draw:
        return draws.next_draw(self.state, luck)

    def redeal(self, seat: int | None, dice: Dice) -> Retelling | None:
        return secrets.redeal(self.state, seat, dice)

    def hides_from(self, seat: int | None) -> bool:
        return self.state.due != OVER and secrets.hides_from(self.state, seat)

    def revelations(self) -> int:
        return self.state.revelations

    def turn(self) -> int:
        return self.state.turn

    def narrate(self, journal: Journal) -> None:
        self.state.journal = journal

    def position(self) -> dict[str, Any]:
        return view.position(self.state)

    def view(self, seat: int | None) -> Mapping[str, Any]:
        return view.seen_by(self.state, seat)

    def with_secrets(self, public: Any, seat: int) -> Mapping[str, Any]:
        return view.with_secrets(self.state, public, seat)

    def components(self) -> Mapping[str, Any]:
        return view.components(self.state)

    def choices(self) -> Mapping[str, Any]:
        return view.choices(self.state)

    def open_choices(self) -> Mapping[str, Any] | None:
        return view.open_choices(self.state)

    def describe(self, move: Move) -> str:
        return view.describe(self.state, move)

    def prompt(self) -> str:
        return words.prompt(self.state)

    def breakdown(self) -> list[tuple[str, list[int]]]:
        sheet, labels = self._sheet(), [*scoring.CATEGORIES]
        if self.state.journey.crossroads:
            labels += scoring.CROSSROADS_CATEGORIES[:-1]
        rows = [(label, [row[column] for row in sheet]) for column, label in enumerate(labels)]
        return rows + self._calligraphy()

    def _calligraphy(self) -> list[tuple[str, list[int]]]:
        """Once the game is over, a row for each calligraphy that was bought."""
        awards, players = self._awards(), self.state.players()
        rows: list[tuple[str, list[int]]] = []
        for player in players if awards is not None else []:
            won = scoring.achievements_held(player, awards, player.seat)
            for card in cards_in(player.held & CALLIGRAPHY):
                worth = calligraphy.points(player, card.bit, won)
                by_seat = [worth if other is player else 0 for other in players]
                rows.append((f"Calligraphy: {card.name}", by_seat))
        return rows

    def _awards(self) -> scoring.Awards | None:
        return self.state.awards() if self.state.due == OVER else None

    def _sheet(self) -> list[list[int]]:
        return scoring.sheet(self.state.collections(), self._awards())


def state_of(engine: Engine) -> State:
    assert isinstance(engine, Tokaido)
    return engine.state


def start(setup: Setup) -> Engine:
    state = new_state(setup)
    departure.begin(state)
    return Tokaido(state)


def _plain_moves(state: State) -> list[Move]:
    """The legal moves that use no amulet."""
    due = state.due
    if due == WALK:
        return road.walk_moves(state)
    if due >= FIRST_CHOICE:
        return crossroads.plain_moves(state)
    if due in (DINE, FREE_MEAL):
        return inns.meal_moves(state)
    if due == SHOP:
        return villages.purchase_moves(state)
    if due == DONATE:
        return stops.donation_moves(state.active)
    if due == CHOOSE_TILE:
        return [TRAVEL_AS[tile] for tile in state.active.dealt]
    return encounters.keep_moves(state) if due == KEEP_ONE else stops.panorama_moves(state.active)


def _decide(state: State, move: Move) -> None:
    due, traveller = state.due, state.active
    if due == WALK and isinstance(move, Go):
        space = road.space_at(state, move.space)
        check(move, road.why_not_go(state, space))
        road.go(state, space)
    elif due >= FIRST_CHOICE:
        crossroads.decide(state, move)
    elif due in (DINE, FREE_MEAL) and isinstance(move, Eat):
        price = inns.meal_price(state, move.dish)
        check(move, inns.why_not_eat(state, move.dish, price))
        inns.eat(state, move.dish, price)
    elif due in (DINE, FREE_MEAL) and isinstance(move, Pass):
        inns.refuse(state)
    elif due == DONATE and isinstance(move, Donate):
        check(move, stops.why_not_donate(traveller, move.coins))
        stops.donate(state, move.coins)
    elif due == SHOP and isinstance(move, Buy):
        check(move, villages.why_not_buy(state, move.souvenirs))
        villages.buy(state, move.souvenirs)
    elif due == SHOP and isinstance(move, Pass):
        villages.leave(state)
    elif due == CHOOSE_TILE and isinstance(move, TravelAs):
        check(move, departure.why_not_choose(traveller, move.traveller))
        departure.choose(state, move.traveller)
    elif due == KEEP_ONE and isinstance(move, Keep):
        check(move, encounters.why_not_keep(state, move.encounter))
        encounters.keep(state, move.encounter)
    elif due == PAINT_ANY and isinstance(move, Paint):
        check(move, stops.why_not_paint(traveller, PANORAMA[move.panorama]))
        stops.paint(state, PANORAMA[move.panorama])
    elif due == PAINT_ANY and isinstance(move, Pass):
        stops.decline_panorama(state)
    else:
        crossroads.use_amulet(state, move, _DUE[due])
