"""`easy`: it tries nothing out, but places and goes where it wants most, and takes what is best."""

from typing import Final

from kaido.bots.yokohama.answers import by_rule
from kaido.bots.yokohama.judge import Judge
from kaido.bots.yokohama.lines import Line
from kaido.bots.yokohama.prospects import Prospects, rough_worth, within_a_walk
from kaido.core.chance import Dice
from kaido.core.moves import Move
from kaido.games.yokohama import moves as m
from kaido.games.yokohama import steps
from kaido.games.yokohama.areas import power_in
from kaido.games.yokohama.components import MAX_POWER, SHOP_SPACES, Amounts, Area
from kaido.games.yokohama.movement import cost_of
from kaido.games.yokohama.questions import legal_moves
from kaido.games.yokohama.rows import technology_fee, units_held
from kaido.games.yokohama.state import EMPTY, State
from kaido.games.yokohama.town import count_rivals

_WHIM: Final = 0.4  # points of appeal, so that no two games are alike
_SETTLED: Final = 12  # rounds, after which it grows keener on what brings the end nearer
_RESTLESSNESS: Final = 0.3  # by so many points a round
_NO: Final = -1.0  # less appeal than `pass`, `home` and `end` have


def plain_turns(root: State, judge: Judge, dice: Dice, count: int) -> list[Line]:
    """The turn played out from each of the most appealing moves, in that order."""
    lines: list[Line] = []
    for move in _by_appeal(root, judge, dice)[:count]:
        line = Line(root.copy(), [])
        while move is not m.END:
            line.play(move)
            move = _by_appeal(line.state, judge, dice)[0]
        line.lead = judge.lead(line.state)
        lines.append(line)
    return lines


def _by_appeal(state: State, judge: Judge, dice: Dice) -> list[Move]:
    ruled = None if state.step is steps.CONSTRUCTION else by_rule(state, judge)
    if ruled is not None:
        return [ruled]
    prospects, last = judge.prospects(state), judge.turns_left(state) == 0.0
    near = within_a_walk(state, state.player, state.player.staffed) & ~state.rivals
    rated: list[tuple[float, Move]] = []
    for move in legal_moves(state):
        if isinstance(move, m.Place):
            appeal = _placing(state, prospects, move.area, near)
        else:
            appeal = _appeal(state, prospects, move, last)
        rated.append((appeal + _WHIM * dice.below(100) / 100 if appeal > 0.0 else appeal, move))
    rated.sort(key=lambda pair: -pair[0])
    return [move for _, move in rated]


def _acting(state: State, prospects: Prospects, area: Area, more: int) -> float:
    """The appeal of acting here with this much more power: none, if that would bring nothing."""
    power = min(MAX_POWER, power_in(state, state.player, area) + more)
    if not _is_fruitful(state, prospects, area, power):
        return 0.7 * prospects.site(area) if power >= 4 else 0.0
    appeal = prospects.action(area, power, prospects.site(area))
    hastens = area.kind == "church" or (area.kind == "port" and prospects.want(area) > 0.0)
    return appeal + _RESTLESSNESS * max(0, state.round - _SETTLED) if hastens else appeal


def _is_fruitful(state: State, prospects: Prospects, area: Area, power: int) -> bool:
    player, strength = state.player, area.by_power[power - 1]
    if area.kind == "lab":
        for slot, card in enumerate(state.labs[area.twin]):
            wanted = card is not None and not player.owns(card)
            if card and wanted and technology_fee(player, power, card, slot) <= units_held(player):
                return True
        return False
    if area.kind == "church":
        return EMPTY in state.spaces.church[: max(0, power + prospects.faith - 3)]
    if area.kind == "customs":
        return EMPTY in state.spaces.customs[: 2 * min(strength, player.imports)]
    if area.kind == "chinatown":
        return any(_trading(state, prospects, trade) > 0.0 for trade in m.TRADES)
    return strength > 0


def _placing(state: State, prospects: Prospects, area: Area, near: int) -> float:
    if power_in(state, state.player, area) + 2 > MAX_POWER:
        return _NO
    appeal = _acting(state, prospects, area, 2) + 0.1
    if area.by_power[1] == 0:  # a mine gives nothing to one assistant, so think of the second
        appeal = max(appeal, 0.6 * _acting(state, prospects, area, 3))
    return (appeal if area.bit & near else appeal / 3) - count_rivals(state, area.bit)


def _trading(state: State, prospects: Prospects, trade: m.Trade) -> float:
    """It buys what its orders lack, and imports."""
    player = state.player
    if not trade.buys or not player.can_pay(trade.cost):
        return _NO
    return _lacking(state, prospects, trade.gain) + trade.gain.imports - 0.5


def _lacking(state: State, prospects: Prospects, goods: Amounts) -> float:
    """How many of these goods the orders in hand still need."""
    player = state.player
    count = min(goods.copper, max(0, prospects.copper - player.copper))
    count += min(goods.silk, max(0, prospects.silk - player.silk))
    count += min(goods.tea, max(0, prospects.tea - player.tea))
    return float(count + min(goods.fish, max(0, prospects.fish - player.fish)))


def _appeal(state: State, prospects: Prospects, move: Move, last: bool) -> float:
    player = state.player
    if isinstance(move, m.Achieve):
        return 200.0
    if isinstance(move, m.Complete):
        return 100.0 + move.order.reward.points
    if isinstance(move, m.Go):
        return _acting(state, prospects, move.area, 1) - 0.5 * cost_of(state, move) - 0.01
    if isinstance(move, m.Agent):
        ripe = last or power_in(state, player, move.area) >= 3
        appeal = _acting(state, prospects, move.area, 0)
        return appeal if ripe and appeal > 1.5 and state.step is steps.CLOSING else _NO
    if isinstance(move, m.Recall):
        return 3.5 - player.hand.assistants - prospects.want(move.area) / 3
    if move is m.USE_UNIVERSITY:
        return 1.0 if player.warehouse.assistants > 8 and player.yen > 2 and not last else _NO
    if move is m.USE_TEXTILE:
        return 50.0 if player.silk > prospects.silk else _NO
    return _appeal_in_action(state, prospects, move, last)


def _appeal_in_action(state: State, prospects: Prospects, move: Move, last: bool) -> float:
    player = state.player
    if isinstance(move, m.Take):
        if last:
            return 1.0 if player.can_pay(move.order.cost) else _NO
        appeal = rough_worth(move.order.reward) - rough_worth(move.order.cost)
        return max(0.1, 5.0 + appeal) if state.left == 2 else appeal - 3.0
    if isinstance(move, m.Learn):
        fee = technology_fee(player, state.power, move.technology, move.slot)
        return 14.0 - 1.5 * fee + 0.5 * move.technology.at_once.points
    if isinstance(move, m.Enrol):
        return rough_worth(move.space.reward)
    if isinstance(move, m.Shop):
        return 1.0 + prospects.site_worths[SHOP_SPACES * state.area.index + move.space]
    if isinstance(move, m.Trade):
        return _trading(state, prospects, move)
    if isinstance(move, m.Gain):
        return rough_worth(move.gain) + _lacking(state, prospects, move.gain)
    if move is m.GET_HOUSE:
        return _NO if last or player.hand.houses else 3.0
    if move is m.GET_SHOP:
        return _NO if last else 2.0 - player.hand.shops
    if move is m.HOUSE:
        return 20.0
    return 1.5 if move is m.GET_ASSISTANT or move is m.LEAVE else 0.0
