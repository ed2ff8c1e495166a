"""A player's expected final score: the points so far, and a weighted sum of features."""

from math import sqrt
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from kaido.bots.yokohama import features as f
from kaido.bots.yokohama.prospects import (
    ORDER_WORTH,
    Prospects,
    crowd,
    kind_of,
    within_a_walk,
)
from kaido.games.yokohama.components import (
    COUNTRIES,
    DATA,
    MAX_POWER,
    TECHNOLOGIES,
    TILES,
    Achievement,
)
from kaido.games.yokohama.scoring import PASSIVE_DUMMY
from kaido.games.yokohama.state import DUMMY, Player, State
from kaido.games.yokohama.turn.areas import houses_built, shops_built
from kaido.games.yokohama.turn.orders import progress

_DUMMY_PRODUCTION: Final = float(DATA["scoring"]["dummy_production"])
_BALL: Final = TECHNOLOGIES["ball"]
_SETS: Final[list[int]] = [0, *DATA["scoring"]["country_sets"]]
_PRODUCTION_AREAS: Final[int] = sum([t.bit for t in TILES if t.category == "production"])


@final
class Majority:
    """One of the three contests of the final scoring, as one player faces it."""

    def __init__(self, name: str, drift: float) -> None:
        self.first: Final = float(DATA["scoring"][name][0])
        self.second: Final = float(DATA["scoring"][name][1])
        self.drift: Final = drift  # the variance that a turn adds to a gap in merit
        self.rivals = vec[float]()  # their merits

    def best_rival(self) -> float:
        best = 0.0
        for rival in self.rivals:
            best = max(best, rival)
        return best

    def prize(self, merit: float, left: float) -> float:
        first, second = 1.0, 0.0
        for rival in self.rivals:
            gap = merit - rival
            ahead = 0.5 + 0.5 * gap / sqrt(gap * gap + self.drift * left + 1e-12)
            second = second * ahead + first * (1.0 - ahead)
            first *= ahead
        prize = first * self.first + second * self.second
        return prize if merit > 0.0 else prize * left / (left + 8.0)


def presence(board: list[int], seat: int) -> float:
    count, last = 0, 0
    for index, holder in enumerate(board):
        if holder == seat:
            count, last = count + 1, index
    return count + 0.05 * last


def _production(player: Player) -> float:
    total = 0
    for technology in player.technologies:
        total += technology.production
    return total - 0.01 * player.seat  # the lower seat wins a tie


@final
class Appraiser:
    """Values one seat's holdings, in positions where its rivals stand as they did at `face`."""

    def __init__(self, state: State) -> None:
        self.seat = 0
        self.prospects: Final = Prospects(state)
        self.dummy: Final = state.town.dummy and PASSIVE_DUMMY not in state.setup.options
        self.church: Final = Majority("church", 0.1)
        self.customs: Final = Majority("customs", 0.1)
        self.technology: Final = Majority("technology", 2.5)
        self.counts = vec[float]([0.0] * len(f.THUMB))  # the features last counted
        self.icons = vec[i64]([0] * len(COUNTRIES))

    def face(self, state: State, seat: int) -> None:
        self.seat = seat
        church, customs, production = vec[float](), vec[float](), vec[float]()
        for other in state.players:
            if other.seat != seat:
                church = append(church, presence(state.spaces.church, other.seat))
                customs = append(customs, presence(state.spaces.customs, other.seat))
                production = append(production, _production(other))
        if self.dummy:
            church = append(church, presence(state.spaces.church, DUMMY))
            customs = append(customs, presence(state.spaces.customs, DUMMY))
            production = append(production, _DUMMY_PRODUCTION)
        self.church.rivals = church
        self.customs.rivals = customs
        self.technology.rivals = production

    def score(self, state: State, left: float, weights: vec[float]) -> float:
        """The expected final score with `left` turns to come."""
        player, counts = state.players[self.seat], self.counts
        size: i64 = len(counts)
        for index in range(size):
            counts[index] = 0.0
        counts[f.TURNS] = left
        counts[f.CHURCH_PRIZE] = self.church.prize(presence(state.spaces.church, self.seat), left)
        counts[f.CUSTOMS_PRIZE] = self.customs.prize(
            presence(state.spaces.customs, self.seat), left
        )
        counts[f.PRODUCTION] = _production(player)
        counts[f.TECHNOLOGY_PRIZE] = self.technology.prize(counts[f.PRODUCTION], left)
        self.prospects.look(state, player)
        self._count_stores(player)
        self._count_cards(state, player)
        self._count_orders(state, player)
        self._count_pieces(state, player)
        for achievement in state.achievements:
            self._count_achievement(state, player, achievement)
        total = float(player.points)
        for index in range(size):
            total += counts[index] * weights[index]
        return total

    def _count_stores(self, player: Player) -> None:
        counts, prospects = self.counts, self.prospects
        goods = player.copper + player.silk + player.tea + player.fish
        counts[f.LEFTOVERS] = float(player.agents + player.imports + player.yen // 2 + goods // 3)
        counts[f.YEN] = float(player.yen)
        counts[f.YEN_TO_2] = float(min(player.yen, 2))
        counts[f.YEN_TO_7] = float(min(player.yen, 7))
        counts[f.IMPORTS] = float(player.imports)
        counts[f.CUSTOMS_IN_REACH] = float(prospects.customs)
        counts[f.CHURCH_IN_REACH] = float(prospects.church)
        counts[f.FAITH] = float(prospects.faith)
        self._count_good(0, player.copper, prospects.copper)
        self._count_good(1, player.silk, prospects.silk)
        self._count_good(2, player.tea, prospects.tea)
        self._count_good(3, player.fish, prospects.fish)

    def _count_good(self, good: i64, held: i64, needed: i64) -> None:
        counts = self.counts
        counts[f.HELD + good] = float(held)
        counts[f.PLEDGED + good] = float(min(held, needed))
        if held < needed:
            counts[f.KINDS_SHORT] += 1.0
        else:
            counts[f.SPARE + good] = float(min(held - needed, 3))

    def _count_cards(self, state: State, player: Player) -> None:
        counts, icons = self.counts, self.icons
        for country in range(len(icons)):
            icons[country] = 0
        for order in player.completed:
            icons[order.country.index] += 1
        for technology in player.technologies:
            icons[technology.country.index] += 1
            counts[f.TECHNOLOGY + technology.index] = 1.0
        for country in range(len(icons)):
            if icons[country] & 1 and state.agents[country]:
                counts[f.HALF_PAIRS] += 1.0
        layer: i64 = 0
        size = 2
        while size > 1:
            size = 0
            for count in icons:
                if count > layer:
                    size += 1
            if layer == 0:
                counts[f.FLAGS] = float(size)
            counts[f.COUNTRY_SETS] += float(_SETS[size])
            layer += 1
        counts[f.ICONS] = float(len(player.completed) + len(player.technologies))
        counts[f.DEAR_TECHNOLOGY] = float(max(0, len(player.technologies) - 2))
        counts[f.AGENTS] = float(player.agents)
        counts[f.ANY_AGENT] = float(min(player.agents, 1))

    def _count_orders(self, state: State, player: Player) -> None:
        counts = self.counts
        for order in player.orders:
            cost, country = order.cost, order.country.index
            trips = _trips(cost.copper - player.copper, 0.35) + _trips(cost.tea - player.tea, 0.12)
            trips += _trips(cost.silk - player.silk, 0.22) + _trips(cost.fish - player.fish, 0.12)
            worth = ORDER_WORTH[order.index] + (2.0 if player.owns(_BALL) else 0.0)
            counts[f.ORDERS_HELD] += 1.0
            counts[f.ANY_ORDER] = 1.0
            counts[f.ORDER_WORTH] += worth
            counts[f.ORDER_NEARNESS] += worth / (1.0 + trips)
            counts[f.NEAREST_ORDER] = max(counts[f.NEAREST_ORDER], worth / (1.0 + trips * trips))
            if self.icons[country] == 0:
                counts[f.NEW_FLAGS] += 1.0
            elif self.icons[country] & 1 and state.agents[country]:
                counts[f.PAIRING_ORDERS] += 1.0

    def _count_achievement(self, state: State, player: Player, achievement: Achievement) -> None:
        claims = state.claims[achievement.group]
        for seat in claims:
            if seat == self.seat:
                return
        had, needed, built = 0, 0, player.shops | player.houses
        for need in achievement.needs:
            if achievement.group < 2:
                have = progress(player, need.what)
            else:  # as `progress` counts them, without its lists
                producing = need.what == "production"
                have = _size(built & _PRODUCTION_AREAS if producing else built & ~_PRODUCTION_AREAS)
            had += min(have, need.count)
            needed += need.count
        share = float(had) / float(needed)
        points = float(achievement.later if claims else achievement.first)
        self.counts[f.PROGRESS + achievement.group] = points * share
        self.counts[f.NEARLY + achievement.group] = points * share * share * share

    def _count_pieces(self, state: State, player: Player) -> None:
        counts, hand, staffed = self.counts, player.hand, player.staffed
        in_hand = hand.assistants
        if state.power and state.player is player:  # these are about to be recovered
            in_hand += player.assistants[state.area.index]
            staffed &= ~state.area.bit
        workforce = in_hand + self._count_postings(state, player, staffed, min(in_hand, 2))
        counts[f.WORKFORCE] = float(workforce)
        counts[f.WORKFORCE_TO_7] = float(min(workforce, 7))
        counts[f.WORKFORCE_TO_10] = float(min(workforce, 10))
        counts[f.HAND_TO_2] = float(min(in_hand, 2))
        counts[f.HAND_TO_3] = float(min(in_hand, 3))
        counts[f.SHOPS_HELD] = float(hand.shops)
        counts[f.ANY_SHOP] = float(min(hand.shops, 1))
        counts[f.HOUSES_HELD] = float(hand.houses)
        counts[f.ANY_HOUSE] = float(min(hand.houses, 1))
        counts[f.SHOPS_BUILT] = float(shops_built(player))
        counts[f.HOUSES_BUILT] = float(houses_built(player))
        counts[f.AT_HOME] = 1.0 if player.president is None else 0.0

    def _count_postings(self, state: State, player: Player, staffed: int, more: int) -> int:
        """Count the assistants in the town, whom `more` may join, and give their number."""
        counts, prospects, posted = self.counts, self.prospects, 0
        near = within_a_walk(state, player, staffed)
        for area in state.town.areas:
            if not area.bit & staffed:
                continue
            count, buildings = player.assistants[area.index], prospects.buildings(area)
            size, kind, site = crowd(count, buildings), kind_of(area), prospects.site(area)
            posted += count
            counts[f.AREAS_STAFFED] += 1.0
            counts[f.POSTED + kind] += size
            counts[f.WANTED + kind] += size * prospects.want(area)
            counts[f.BY_A_SITE] += size * site
            counts[f.BY_BUILDINGS] += size * buildings
            if state.tokens[area.index] is not None:
                counts[f.BY_A_TOKEN] += size
            if area.bit & near:
                counts[f.CONNECTED] += size
                worth = prospects.action(area, min(MAX_POWER, count + buildings + more + 1), site)
                best = counts[f.NEXT_ACTION]
                counts[f.NEXT_ACTION] = max(best, worth)
                counts[f.SECOND_ACTION] = max(counts[f.SECOND_ACTION], min(best, worth))
        return posted


def _trips(short: int, each: float) -> float:
    """Roughly the turns that it takes to fetch these goods."""
    return 0.6 + each * short if short > 0 else 0.0


def _size(areas: int) -> int:
    size = 0
    while areas:
        areas &= areas - 1
        size += 1
    return size
