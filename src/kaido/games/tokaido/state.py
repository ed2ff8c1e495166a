"""A position. Lists of cards are shared between copies: replace one, never change it."""

from typing import Final, final

from kaido.core.chance import Deck
from kaido.core.engine import Setup
from kaido.core.journal import Journal
from kaido.games.tokaido.collection import Collection
from kaido.games.tokaido.components import (
    CROSSROADS_TILE_CARDS,
    DOUBLE_SPACES_FROM,
    ENCOUNTER_CARDS,
    GASTRONOMY_SPARE_MEALS,
    MEAL_CARDS,
    SOUVENIR_CARDS,
    SPARE_MEALS,
    SPRING_CARDS,
    TILE_CARDS,
    TO_EDO,
    TO_KYOTO,
    Space,
)
from kaido.games.tokaido.crossroads.components import BATHHOUSES, CHERRY_TREES, EVERY_CARD
from kaido.games.tokaido.scoring import Awards

# What is due. The decisions come first, then the draws.
CHOOSE_TILE: Final = 0
WALK: Final = 1
DONATE: Final = 2
SHOP: Final = 3
KEEP_ONE: Final = 4
PAINT_ANY: Final = 5
FREE_MEAL: Final = 6
DINE: Final = 7
FIRST_CHOICE: Final = 8  # this and the next four decisions are Crossroads'
OTHER_CHOICE: Final = 9
BUY_FROM_PILE: Final = 10
MOVE_AGAIN: Final = 11
STAKE: Final = 12
DRAW_TILES: Final = 13
DRAW_ORDER: Final = 14
DRAW_SPRING: Final = 15
DRAW_WARES: Final = 16
DRAW_ENCOUNTER: Final = 17
DRAW_SOUVENIR: Final = 18
DRAW_MENU: Final = 19
DRAW_FREE_MEAL: Final = 20
DRAW_DISCARD: Final = 21
DRAW_ROLL: Final = 22
OVER: Final = 23
DONE: Final = 24  # only within a move: this part of the turn needs nothing more
STEPS: Final = (
    "traveller",
    "walk",
    "donate",
    "shop",
    "keep",
    "panorama",
    "free_meal",
    "meal",
    "choose",
    "choose_other",
    "pile",
    "move_again",
    "stake",
    "draw_travellers",
    "draw_order",
    "draw_spring",
    "draw_wares",
    "draw_encounter",
    "draw_souvenir",
    "draw_menu",
    "draw_free_meal",
    "draw_discard",
    "draw_roll",
    "over",
)
CROSSROADS_STEPS: Final = (*STEPS[FIRST_CHOICE:DRAW_TILES], STEPS[DRAW_ROLL])

# The decks. Those that can hold a secret come first.
TILES: Final = 0
MEALS: Final = 1
ENCOUNTERS: Final = 2
SOUVENIRS: Final = 3
SPRINGS: Final = 4
DECK_NAMES: Final = ["travellers", "meals", "encounters", "souvenirs", "hot_springs"]
_DECK_CARDS: Final = [TILE_CARDS, MEAL_CARDS, ENCOUNTER_CARDS, SOUVENIR_CARDS, SPRING_CARDS]
_CROSSROADS_DECK_CARDS: Final = [CROSSROADS_TILE_CARDS, *_DECK_CARDS[1:]]

# The hands into which secret cards are drawn. A seat's own number is the hand of its tiles.
MENU: Final = 5
GIFT: Final = 6
MEETING: Final = 7
HAND_DECKS: Final = [TILES, TILES, TILES, TILES, TILES, MEALS, MEALS, ENCOUNTERS]

# What can happen to a hand.
DRAWN: Final = 0
SEEN: Final = 1  # someone looks at what is left of it
TAKEN: Final = 2  # one card is taken, in everyone's sight
DISCARDED: Final = 3  # one card goes under the deck, by chance
RETURNED: Final = 4  # what is left goes under the deck

NO_CARDS: Final[list[str]] = []


@final
class Fact:
    """One thing that happened to a hand. The chain of them tells who has seen what."""

    def __init__(
        self, event: int, hand: int, cards: list[str], seat: int, at: int, before: "Fact | None"
    ) -> None:
        self.event: Final = event
        self.hand: Final = hand
        self.cards: Final = cards
        self.seat: Final = seat  # of the traveller who did it
        self.at: Final = at  # the move's place in the record
        self.before: Final = before


@final
class PileFact:
    """A look at a secret pile of Crossroads (`SEEN`), a card `TAKEN` from it, or one `RETURNED`."""

    def __init__(
        self, event: int, cards: int, seat: int, at: int, turn: int, before: "PileFact | None"
    ) -> None:
        self.event: Final = event
        self.cards: Final = cards  # as bits
        self.seat: Final = seat
        self.at: Final = at
        self.turn: Final = turn
        self.before: Final = before


@final
class Roll:
    """One roll of the die."""

    def __init__(self, number: int, seat: int, face: int, coins: int) -> None:
        self.number: Final = number  # from 1
        self.seat: Final = seat
        self.face: Final = face
        self.coins: Final = coins  # that it paid


@final
class Journey:
    """What the players and the options fix for the whole game."""

    def __init__(self, setup: Setup) -> None:
        options = setup.options
        players = len(setup.players)
        pawns = 3 if players == 2 else players
        self.names: Final = setup.players
        self.players: Final = players
        self.pawns: Final = pawns
        self.tiles: Final = "first_journey" not in options
        self.preparations: Final = "preparations" in options
        self.return_trip: Final = "return_trip" in options
        self.road: Final[list[Space]] = TO_KYOTO if "return_trip" in options else TO_EDO
        self.doubles: Final = players >= DOUBLE_SPACES_FROM
        spare = GASTRONOMY_SPARE_MEALS if "gastronomy" in options else SPARE_MEALS
        self.menu_size: Final = pawns + spare
        crossroads = "crossroads" in options
        self.crossroads: Final = crossroads
        self.deck_cards: Final = _CROSSROADS_DECK_CARDS if crossroads else _DECK_CARDS


@final
class Traveller(Collection):
    """A pawn and what it holds. The neutral traveller has the seat after the players'."""

    def __init__(self, seat: int, neutral: bool, space: Space) -> None:
        super().__init__()
        self.seat: Final = seat
        self.neutral: Final = neutral
        self.space = space
        self.arrival = 0  # the turn on which it came there
        self.dealt = NO_CARDS
        self.chosen = ""  # it becomes `tile` once all have chosen

    def copy(self) -> "Traveller":
        twin = Traveller(self.seat, self.neutral, self.space)
        twin.arrival = self.arrival
        twin.coins = self.coins
        twin.dealt = self.dealt
        twin.chosen = self.chosen
        twin.tile = self.tile
        twin.sections = self.sections
        twin.firsts = self.firsts
        twin.springs = self.springs
        twin.meals = self.meals
        twin.souvenirs = self.souvenirs
        twin.encounters = self.encounters
        twin.donated = self.donated
        twin.held = self.held
        twin.cherry_trees = self.cherry_trees
        twin.bathhouses = self.bathhouses
        twin.performances = self.performances
        twin.missed_meals = self.missed_meals
        twin.followers = self.followers
        return twin

    def is_behind(self, other: "Traveller") -> bool:
        here, there = self.space.distance, other.space.distance
        return here < there or (here == there and self.arrival > other.arrival)


@final
class State:
    def __init__(self, journey: Journey, travellers: list[Traveller], decks: list[Deck]) -> None:
        self.journey: Final = journey
        self.travellers: Final = travellers
        self.decks: Final = decks
        self.active = travellers[0]  # whose turn it is
        self.decider = 0  # the seat that decides for it
        self.due = DRAW_TILES
        self.leg = 0
        self.turn = 0
        self.moves = 0
        self.revelations = 0
        # Spaces as bits. A space that the last traveller leaves never matters again.
        self.entered = 0
        self.full = 0
        self.guests = 0  # how many have reached this leg's inn
        self.unserved = False  # whether the active traveller has a meal still to come
        self.menu = NO_CARDS
        self.offer = NO_CARDS  # a village's wares, Yoshiyasu's two cards or Satsuki's meal
        self.offer_hand = -1  # `GIFT` or `MEETING` if the offer is secret
        self.facts: Fact | None = None
        self.journal: Journal | None = None
        # Crossroads.
        self.cherry_trees = CHERRY_TREES  # left
        self.bathhouses = BATHHOUSES
        self.supply = EVERY_CARD  # what the other three piles hold, as bits
        self.at_stop = False  # whether the active traveller is taking a space's choices
        self.both_choices = False  # whether the other choice follows the first
        self.chose_new = False  # whether the first was the one that Crossroads adds
        self.new_amulet = 0  # the one bought at this stop, as a bit
        self.stake = 0  # on the roll that is due
        self.roll: Roll | None = None  # the latest
        self.pile_facts: PileFact | None = None

    def copy(self) -> "State":
        twin = State(
            self.journey,
            [traveller.copy() for traveller in self.travellers],
            [deck.copy() for deck in self.decks],
        )
        twin.active = twin.travellers[self.active.seat]
        twin.decider = self.decider
        twin.due = self.due
        twin.leg = self.leg
        twin.turn = self.turn
        twin.moves = self.moves
        twin.revelations = self.revelations
        twin.entered = self.entered
        twin.full = self.full
        twin.guests = self.guests
        twin.unserved = self.unserved
        twin.menu = self.menu
        twin.offer = self.offer
        twin.offer_hand = self.offer_hand
        twin.facts = self.facts
        twin.cherry_trees = self.cherry_trees
        twin.bathhouses = self.bathhouses
        twin.supply = self.supply
        twin.at_stop = self.at_stop
        twin.both_choices = self.both_choices
        twin.chose_new = self.chose_new
        twin.new_amulet = self.new_amulet
        twin.stake = self.stake
        twin.roll = self.roll
        twin.pile_facts = self.pile_facts
        return twin

    def players(self) -> list[Traveller]:
        """The travellers without the neutral one."""
        return self.travellers[: self.journey.players]

    def collections(self) -> list[Collection]:
        return [traveller for traveller in self.travellers if not traveller.neutral]

    def awards(self) -> Awards:
        """What the end would bring if it came now."""
        last = self.travellers[-1]
        return Awards(self.collections(), last.donated if last.neutral else 0)

    def note(self, event: int, hand: int, cards: list[str]) -> None:
        self.facts = Fact(event, hand, cards, self.active.seat, self.moves, self.facts)

    def note_pile(self, event: int, cards: int) -> None:
        seat = self.active.seat
        self.pile_facts = PileFact(event, cards, seat, self.moves, self.turn, self.pile_facts)

    def show(self, cards: list[str], hand: int) -> None:
        """Lay cards before the active traveller to choose from."""
        self.offer = cards
        self.offer_hand = hand


def new_state(setup: Setup) -> State:
    journey = Journey(setup)
    travellers = [
        Traveller(seat, seat == journey.players, journey.road[0]) for seat in range(journey.pawns)
    ]
    cards = journey.deck_cards
    decks = [Deck(name, cards[number].copy()) for number, name in enumerate(DECK_NAMES)]
    return State(journey, travellers, decks)


def holds(cards: list[str], card: str) -> bool:
    for other in cards:  # noqa: SIM110 - compiled, this compares strings without a generic call
        if other == card:
            return True
    return False


def added(cards: list[str], card: str) -> list[str]:
    more = cards.copy()
    more.append(card)
    return more


def without(cards: list[str], card: str) -> list[str]:
    """The cards, less one copy of this one."""
    rest: list[str] = []
    found = False
    for other in cards:
        if not found and other == card:
            found = True
        else:
            rest.append(other)
    return rest
