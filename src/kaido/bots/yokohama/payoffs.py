"""What an action would bring, guessed from the cards and spaces on offer without playing it."""

from typing import Final

from kaido.bots.yokohama.features import TECHNOLOGY_WORTH
from kaido.bots.yokohama.prospects import ORDER_WORTH, WANT, Prospects, rough_worth, to_choose
from kaido.games.yokohama.components import (
    BUILD_POWER,
    CHURCH_SPACES,
    CUSTOMS_SPACES,
    HAND_LIMIT,
    TOKEN_POWER,
    Amounts,
    Area,
)
from kaido.games.yokohama.state import EMPTY, Player, State
from kaido.games.yokohama.turn.rows import technology_fee, units_held

# The places in `Prospects.wants` after the four goods
_BANK: Final = 4
_PORT: Final = 5
_LAB: Final = 6
_AGENCY: Final = 7
_CHINATOWN: Final = 8
_CHURCH: Final = 9


def payoff(prospects: Prospects, area: Area, power: int, left: float) -> float:
    """In points, for the player whom `prospects` last looked at, with `left` turns after it."""
    state, player = prospects.state, prospects.player
    lasting = min(1.0, 0.25 + 0.2 * left)  # of what is not points
    want, strength = WANT[area.index], area.by_power[power - 1]
    if want < _BANK:
        worth = _goods(prospects, area, want, area.yields[power - 1], lasting)
    elif want == _BANK:
        worth = (0.5 + 0.45 * lasting) * strength + _claim(
            state, player, area, player.yen, strength
        )
    elif want == _PORT:
        worth = _orders(state, player, area, strength, left) + area.yields[power - 1].points
    elif want == _LAB:
        worth = _technology(state, player, area, power, left)
    elif want == _AGENCY:
        worth = _pieces(player, strength) * min(1.0, left / 5.0)
    elif want == _CHINATOWN:
        worth = 0.3 * min(strength, player.yen) + _purchase(player, strength, lasting)
    elif want == _CHURCH:
        worth = _church(prospects, power, lasting)
    else:
        worth = _customs(state, min(strength, player.imports), lasting)
    token = state.tokens[area.index]
    if token is not None and power >= TOKEN_POWER:
        worth += lasting * rough_worth(token.reward)
    if power >= BUILD_POWER:
        worth += (1.0 - 0.4 * lasting) * prospects.site(area)
    return worth


def missing(player: Player, cost: Amounts) -> int:
    """How many goods the player lacks for this cost."""
    count = max(0, cost.copper - player.copper) + max(0, cost.silk - player.silk)
    return count + max(0, cost.tea - player.tea) + max(0, cost.fish - player.fish)


def _goods(prospects: Prospects, area: Area, good: int, gain: Amounts, lasting: float) -> float:
    player = prospects.player
    if good == 0:
        count, held, needed, each = player.copper_from(gain), player.copper, prospects.copper, 1.8
    elif good == 1:
        count, held, needed, each = gain.silk, player.silk, prospects.silk, 1.3
    elif good == 2:
        count, held, needed, each = gain.tea, player.tea, prospects.tea, 1.0
    else:
        count, held, needed, each = gain.fish, player.fish, prospects.fish, 1.0
    useful, completed = min(count, max(0, int(needed) - held)), 0.0
    for order in player.orders:
        cost = order.cost
        asked = cost.copper if good == 0 else cost.silk if good == 1 else cost.tea
        short = (cost.fish if good == 3 else asked) - held
        if 0 < short <= count and short == missing(player, cost):
            completed = max(completed, (1.0 - 0.8 * lasting) * ORDER_WORTH[order.index])
    worth = lasting * each * (useful + 0.55 * (count - useful)) + completed
    return worth + _claim(prospects.state, player, area, held, count)


def _claim(state: State, player: Player, area: Area, held: int, gained: int) -> float:
    """The worth of an achievement that so much more of this area's yield would meet."""
    achievement = state.achievements[1 if WANT[area.index] == _BANK else 0]
    need = achievement.needs[0]
    if held + gained < need.count or need.what != area.gives:
        return 0.0
    return 0.0 if player.seat in state.claims[achievement.group] else 0.7 * achievement.later


def _orders(state: State, player: Player, area: Area, reach: int, left: float) -> float:
    room, row = HAND_LIMIT - len(player.orders), state.ports[area.twin]
    best = second = 0.0
    for slot in range(reach if room else 0):
        order = row[slot]
        if order is not None:
            lacking, worth = missing(player, order.cost), ORDER_WORTH[order.index]
            share = 0.42 * min(1.0, left / (1.0 + 0.5 * lacking)) if lacking else 0.7
            worth = share * (worth + 1.5) - 0.25 * lacking
            second, best = max(second, min(best, worth)), max(best, worth)
    return best + max(0.0, second - 1.5) if room > 1 and units_held(player) else best


def _technology(state: State, player: Player, area: Area, power: int, left: float) -> float:
    best, units, slot = 0.0, units_held(player), 0
    for card in state.labs[area.twin]:
        if card is not None and not player.owns(card):
            fee = technology_fee(player, power, card, slot)
            if fee <= units:
                worth = TECHNOLOGY_WORTH[card.index] * min(1.0, left / 12.0) + card.at_once.points
                best = max(best, worth + 0.4 * card.production + 1.5 - 1.7 * fee)
        slot += 1  # noqa: SIM113
    return best


def _pieces(player: Player, takes: int) -> float:
    worth, yen, store = 0.0, player.yen, player.warehouse
    if takes and store.houses and yen >= 8 - store.houses:
        worth, yen, takes = 3.0, yen - 8 + store.houses, takes - 1
    shops = min(takes, min(store.shops, yen // 2))
    return worth + 2.0 * shops + 1.1 * min(takes - shops, store.assistants)


def _purchase(player: Player, trades: int, lasting: float) -> float:
    """The best order that Chinatown's goods would complete."""
    best = 0.0
    for order in player.orders:
        lacking = missing(player, order.cost)
        if 0 < lacking <= trades and 3 * lacking <= 2 * player.yen:
            best = max(best, (1.0 - 0.75 * lasting) * ORDER_WORTH[order.index])
    return best


def _church(prospects: Prospects, power: int, lasting: float) -> float:
    best = 0.0
    for space in CHURCH_SPACES:
        donations = max(0, space.price - power)
        if donations <= prospects.faith and prospects.state.spaces.church[space.index] == EMPTY:
            worth = space.reward.points + lasting * (to_choose(space.reward) - 1.3 * donations)
            best = max(best, worth + 3.0 - 3.0 * lasting)
    return best


def _customs(state: State, imports: int, lasting: float) -> float:
    best = 0.0
    for space in CUSTOMS_SPACES:
        if space.price <= imports and state.spaces.customs[space.index] == EMPTY:
            best = max(best, rough_worth(space.reward) - (0.5 + 2.7 * lasting) * space.price + 1.5)
    return best
