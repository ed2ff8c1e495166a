"""What a player wants from each area, and so where an assistant is well posted."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kaido.bots.yokohama import features as f
from kaido.games.yokohama.components import (
    CANAL,
    CHURCH_SPACES,
    CUSTOMS_SPACES,
    GOODS,
    HAND_LIMIT,
    ORDERS,
    SHOP_SPACES,
    TILES,
    TRAM,
    Amounts,
    Area,
)
from kaido.games.yokohama.state import EMPTY, Player, State

# Places in `Prospects.wants`: the four goods, and then the other kinds of area.
WANTS: Final = [*GOODS, "yen", *f.KINDS[2:], "canal"]
WANT: Final = [WANTS.index(tile.gives or tile.kind) for tile in TILES]
_KIND: Final = [max(0, want - 3) for want in WANT]
_YIELD: Final = vec[float]([0.0, 0.1, 0.3, 0.55, 0.8, 1.0])  # of a full action, by power
_CROWD: Final = vec[float]([0.0, 1.0, 1.9, 2.6, 3.0])  # assistants in one area count for less


def rough_worth(amounts: Amounts) -> float:
    goods = 1.4 * amounts.copper + 1.1 * amounts.silk + 0.7 * (amounts.tea + amounts.fish)
    return amounts.points + 0.9 * amounts.yen + 3.0 * amounts.imports + goods + to_choose(amounts)


def to_choose(reward: Amounts) -> float:
    """The rough worth of the part of a reward that asks questions."""
    return 1.3 * reward.goods + 1.0 * reward.warehouse + 0.9 * reward.moves


ORDER_WORTH: Final = vec[float]([rough_worth(order.reward) for order in ORDERS.values()])


@final
class Prospects:
    """One player's wants in one position. `look` turns it to another."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.player = state.player
        self.wants = vec[float]([0.0] * len(WANTS))  # each from 0 to about 1
        self.copper: i64 = 0  # what the orders in hand need
        self.silk: i64 = 0
        self.tea: i64 = 0
        self.fish: i64 = 0
        self.faith: i64 = 0
        self.church: i64 = 0  # the points of the best space that full power would reach
        self.customs: i64 = 0
        self.site_worths: Final = vec[float]([0.0] * (len(TILES) * SHOP_SPACES))
        for index, site in enumerate(state.sites):
            if site is not None:
                for space in range(SHOP_SPACES):
                    self.site_worths[index * SHOP_SPACES + space] = rough_worth(site.shops[space])

    def look(self, state: State, player: Player) -> None:
        self.state, self.player = state, player
        self.copper = self.silk = self.tea = self.fish = 0
        for order in player.orders:
            self.copper += order.cost.copper
            self.silk += order.cost.silk
            self.tea += order.cost.tea
            self.fish += order.cost.fish
        self._look_at_boards(state, player)
        wants, hand, yen = self.wants, player.hand, player.yen
        wants[0] = _hunger(self.copper, player.copper)
        wants[1] = _hunger(self.silk, player.silk)
        wants[2] = _hunger(self.tea, player.tea)
        wants[3] = _hunger(self.fish, player.fish)
        wants[4] = 0.7 - 0.06 * min(yen, 7)
        wants[5] = 0.3 * (HAND_LIMIT - len(player.orders))
        wants[6] = (0.6 if len(player.technologies) < 3 else 0.3) + 0.04 * min(yen, 6)
        bare = 0.09 if hand.shops + hand.houses == 0 else 0.04
        wants[7] = bare * min(yen, 8) + 0.04 * max(0, player.warehouse.assistants - 6)
        wants[8] = 0.2 + 0.05 * min(yen, 10)
        wants[9] = 0.07 * float(self.church)
        wants[10] = 0.07 * float(self.customs)

    def _look_at_boards(self, state: State, player: Player) -> None:
        faith = min(player.copper, 1) + min(player.silk, 1) + min(player.tea, 1)
        faith += min(player.fish, 1) + min(player.imports, 1) + (1 if player.yen > 1 else 0)
        self.faith, self.church, self.customs = faith, 0, 0
        index = faith + 1
        while index >= 0 and state.spaces.church[index] != EMPTY:
            index -= 1
        if index >= 0:
            self.church = CHURCH_SPACES[index].reward.points
        if player.imports:
            for space in CUSTOMS_SPACES:
                if space.price > player.imports:
                    break
                if state.spaces.customs[space.index] == EMPTY:
                    self.customs = space.reward.points

    def want(self, area: Area) -> float:
        return self.wants[WANT[area.index]]

    def site(self, area: Area) -> float:
        """The rough worth of the best building that the player could put up here."""
        player, spaces = self.player, self.state.spaces
        if player.hand.houses and spaces.houses[area.index] == EMPTY:
            site = self.state.sites[area.index]
            return 0.0 if site is None else float(site.house.points)
        best = 0.0
        if player.hand.shops and not player.shops & area.bit:
            first = area.index * SHOP_SPACES
            for space in range(first, first + SHOP_SPACES):
                if self.site_worths[space] + 1.0 > best and spaces.shops[space] == EMPTY:
                    best = self.site_worths[space] + 1.0
        return best

    def buildings(self, area: Area) -> int:
        count = 1 if self.state.station is area else 0
        if self.player.shops & area.bit:
            count += 1
        return count + 1 if self.player.houses & area.bit else count

    def action(self, area: Area, power: int, site: float) -> float:
        """The rough worth of acting here."""
        worth = 9.0 * self.want(area) * _YIELD[power]
        if power == 5 and self.state.tokens[area.index] is not None:
            worth += 3.0
        return worth + 0.7 * site if power >= 4 else worth

    def posting(self, area: Area, count: int, weights: vec[float]) -> float:
        """What the evaluation gives for this many assistants here, wherever the president is."""
        if count == 0:
            return 0.0
        kind, buildings = kind_of(area), self.buildings(area)
        each = weights[f.POSTED + kind] + weights[f.WANTED + kind] * self.want(area)
        each += weights[f.BY_A_SITE] * self.site(area) + weights[f.BY_BUILDINGS] * buildings
        if self.state.tokens[area.index] is not None:
            each += weights[f.BY_A_TOKEN]
        return weights[f.AREAS_STAFFED] + each * crowd(count, buildings)


def kind_of(area: Area) -> i64:
    return _KIND[area.index]


def crowd(count: int, buildings: int) -> float:
    return _CROWD[min(count, 4 - buildings)]


def _hunger(needed: i64, held: i64) -> float:
    if needed > held:
        return 0.55 + 0.12 * float(min(needed - held, 4))
    return 0.35 if held - needed < 2 else 0.15


def within_a_walk(state: State, player: Player, staffed: int) -> int:
    """The set of tiles that the president reaches through these areas, tolls aside."""
    start = player.president
    if start is None or player.owns(TRAM):
        return state.town.area_bits
    reached, unvisited = state.neighbours[start.index], staffed | CANAL.bit
    while reached & unvisited:
        for tile in TILES:
            if tile.bit & reached & unvisited:
                unvisited ^= tile.bit
                reached |= state.neighbours[tile.index]
    return reached & ~start.bit
