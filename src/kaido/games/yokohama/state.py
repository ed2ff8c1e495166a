"""One position: numbers and lists in named fields. Tuples are replaced, so copies share them."""

from typing import Final, final

from kaido.core.chance import Deck
from kaido.core.engine import Setup
from kaido.core.journal import Journal
from kaido.games.yokohama.components import (
    CANAL,
    MINING,
    ORDERS,
    Achievement,
    Amounts,
    Area,
    Order,
    Site,
    Technology,
    Token,
    Town,
)
from kaido.games.yokohama.steps import DRAW_TILES, OPENING, Step

# Who stands on a space, besides a seat.
EMPTY: Final = -1
DUMMY: Final = -2

# Places in `State.decks`. The three groups of achievements follow each other.
ORDER_DECK: Final = 0
TECHNOLOGY_DECK: Final = 1
TILE_DECK: Final = 2
SITE_DECK: Final = 3
TOKEN_DECK: Final = 4
ACHIEVEMENT_DECKS: Final = 5


@final
class Pieces:
    """The pieces in a hand or in a warehouse."""

    def __init__(self, assistants: int, shops: int, houses: int) -> None:
        self.assistants = assistants
        self.shops = shops
        self.houses = houses

    def copy(self) -> "Pieces":
        return Pieces(self.assistants, self.shops, self.houses)


@final
class Player:
    def __init__(self, seat: int, hand: Pieces, warehouse: Pieces, assistants: list[int]) -> None:
        self.seat: Final = seat
        self.hand: Final = hand
        self.warehouse: Final = warehouse
        self.assistants: Final = assistants  # by area index; changed only by `send`
        self.staffed = 0  # the set of areas that hold an assistant
        self.shops = 0  # the set of areas with a shop
        self.houses = 0  # the set of areas with a house
        self.president: Area | None = None
        self.points = 0
        self.yen = 0
        self.copper = 0
        self.silk = 0
        self.tea = 0
        self.fish = 0
        self.imports = 0
        self.dealt: tuple[Order, ...] = ()  # the two starting orders, as they were drawn
        self.kept: Order | None = None
        self.orders: tuple[Order, ...] = ()
        self.completed: tuple[Order, ...] = ()
        self.technologies: tuple[Technology, ...] = ()
        self.known = 0  # the same technologies, as a set
        self.agents = 0
        self.agents_used = 0
        self.tokens = 0

    def copy(self) -> "Player":
        twin = Player(self.seat, self.hand.copy(), self.warehouse.copy(), self.assistants.copy())
        twin.staffed = self.staffed
        twin.shops = self.shops
        twin.houses = self.houses
        twin.president = self.president
        twin.points = self.points
        twin.yen = self.yen
        twin.copper = self.copper
        twin.silk = self.silk
        twin.tea = self.tea
        twin.fish = self.fish
        twin.imports = self.imports
        twin.dealt = self.dealt
        twin.kept = self.kept
        twin.orders = self.orders
        twin.completed = self.completed
        twin.technologies = self.technologies
        twin.known = self.known
        twin.agents = self.agents
        twin.agents_used = self.agents_used
        twin.tokens = self.tokens
        return twin

    def owns(self, technology: Technology) -> bool:
        return self.known & technology.bit != 0

    def send(self, area: Area, count: int) -> None:
        """Move assistants from the hand to an area, or back if `count` is negative."""
        self.hand.assistants -= count
        there = self.assistants[area.index] + count
        self.assistants[area.index] = there
        self.staffed = self.staffed | area.bit if there else self.staffed & ~area.bit

    def can_pay(self, cost: Amounts) -> bool:
        return (
            self.copper >= cost.copper
            and self.silk >= cost.silk
            and self.tea >= cost.tea
            and self.fish >= cost.fish
            and self.yen >= cost.yen
            and self.imports >= cost.imports
        )

    def pay(self, cost: Amounts) -> None:
        self.yen -= cost.yen
        self.copper -= cost.copper
        self.silk -= cost.silk
        self.tea -= cost.tea
        self.fish -= cost.fish
        self.imports -= cost.imports

    def gain(self, gain: Amounts) -> None:
        self.points += gain.points
        self.yen += gain.yen
        self.copper += self.copper_from(gain)
        self.silk += gain.silk
        self.tea += gain.tea
        self.fish += gain.fish
        self.imports += gain.imports

    def copper_from(self, gain: Amounts) -> int:
        return gain.copper + 1 if gain.copper and self.owns(MINING) else gain.copper


@final
class Spaces:
    """Who has built or enrolled where."""

    def __init__(
        self, shops: list[int], houses: list[int], church: list[int], customs: list[int]
    ) -> None:
        self.shops: Final = shops  # four spaces for each area index: a seat, or EMPTY
        self.houses: Final = houses
        self.church: Final = church  # a seat, EMPTY or DUMMY
        self.customs: Final = customs

    def copy(self) -> "Spaces":
        return Spaces(
            self.shops.copy(), self.houses.copy(), self.church.copy(), self.customs.copy()
        )


@final
class State:
    def __init__(
        self, setup: Setup, town: Town, players: list[Player], decks: list[Deck], spaces: Spaces
    ) -> None:
        self.setup: Final = setup
        self.town: Final = town
        self.players: Final = players
        self.decks: Final = decks
        self.spaces: Final = spaces
        self.journal: Journal | None = None

        # The table
        self.layout: tuple[Area, ...] = ()
        self.neighbours: tuple[int, ...] = ()  # by tile index, a set of tiles
        self.sites: tuple[Site | None, ...] = ()  # by area index
        self.tokens: tuple[Token | None, ...] = ()
        self.station: Area | None = None
        self.ports: list[list[Order | None]] = []
        self.labs: list[list[Technology | None]] = []
        self.achievements: tuple[Achievement, ...] = ()
        self.claims: list[tuple[int, ...]] = []  # by group, the seats in order
        self.agents: list[int] = []  # the supply, by country index

        # The game
        self.round = 0
        self.turns = 0  # begun so far; the choice of a starting order counts as one
        self.revelations = 0
        self.end_triggered: str | None = None
        self.last_round = 0

        # The turn
        self.player = players[0]
        self.step: Step = DRAW_TILES
        self.stage: Step = OPENING  # OPENING or CLOSING: the question to which actions return
        self.rivals = 0  # the set of areas that hold another player's president
        self.placements = 0
        self.placed = 0  # the set of areas placed in
        self.agent_sent = False
        self.used = 0  # the set of once-a-turn technologies used

        # The action
        self.area: Area = CANAL  # where the player acts; in set-up, whose row is drawn
        self.power = 0  # 0 between actions
        self.left = 0  # how many cards, trades, takes, shifts or goods remain
        self.resume: Step = OPENING  # what follows the questions of a reward
        self.chosen = 0  # the index of the slot or space that is being paid for
        self.owed = 0  # for it, in fee units or donations
        self.source: Area | None = None  # of the assistant being shifted; None for the hand

    def copy(self) -> "State":
        players = [player.copy() for player in self.players]
        return self.copy_with(players, [deck.copy() for deck in self.decks])

    def copy_with(self, players: list[Player], decks: list[Deck]) -> "State":
        """A copy of all but these, which a search may share between its positions."""
        twin = State(self.setup, self.town, players, decks, self.spaces.copy())
        twin.layout = self.layout
        twin.neighbours = self.neighbours
        twin.sites = self.sites
        twin.tokens = self.tokens
        twin.station = self.station
        twin.ports = [row.copy() for row in self.ports]
        twin.labs = [row.copy() for row in self.labs]
        twin.achievements = self.achievements
        twin.claims = self.claims.copy()
        twin.agents = self.agents.copy()
        twin.round = self.round
        twin.turns = self.turns
        twin.revelations = self.revelations
        twin.end_triggered = self.end_triggered
        twin.last_round = self.last_round
        twin.player = players[self.player.seat]
        twin.step = self.step
        twin.stage = self.stage
        twin.rivals = self.rivals
        twin.placements = self.placements
        twin.placed = self.placed
        twin.agent_sent = self.agent_sent
        twin.used = self.used
        twin.area = self.area
        twin.power = self.power
        twin.left = self.left
        twin.resume = self.resume
        twin.chosen = self.chosen
        twin.owed = self.owed
        twin.source = self.source
        return twin

    def orders_left(self) -> int:
        """The orders removed at set-up are never named, so they are the bottom of the deck."""
        return len(ORDERS) - self.town.orders_removed - self.decks[ORDER_DECK].top

    def rivals_in(self, areas: int) -> list[Player]:
        """The other players whose presidents stand in this set of areas."""
        rivals: list[Player] = []
        for other in self.players:
            there = other.president
            if there is not None and there.bit & areas and other is not self.player:
                rivals.append(other)
        return rivals
