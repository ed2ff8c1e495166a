"""The network's row for a seat: the planner's features, and then what only the network sees."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from kaido.bots.position import BASELINE, PHASE
from kaido.bots.yokohama import features as f
from kaido.bots.yokohama.evaluation import Appraiser, presence
from kaido.bots.yokohama.horizon import orders_to_come, rounds_left, rounds_to_triggers
from kaido.bots.yokohama.payoffs import missing, payoff
from kaido.bots.yokohama.prospects import WANT, WANTS, Prospects, within_a_walk
from kaido.bots.yokohama.weights import RULES_OF_THUMB, phase
from kaido.games.yokohama.components import BUILD_POWER, GOODS, MAX_POWER, POSTAL
from kaido.games.yokohama.state import Player, State

NAMES: Final[list[str]] = ["baseline", "phase", *f.THUMB]
PLANNED: Final = len(NAMES)  # the features up to here are all that the planner weighs


def _named(*names: str) -> i64:
    """Features that follow each other; gives the first."""
    NAMES.extend(names)
    return len(NAMES) - len(names)


def _by_kind(name: str) -> i64:
    return _named(*[f"{name}: {kind}" for kind in WANTS[:-1]])


_TABLE: Final = _named("players", "two players", "dummy", "round", "end triggered", "last orders")
_TRIGGERS: Final = _named(
    *[f"end near: {n}" for n in ["shops", "houses", "orders", "church", "customs"]]
)
_SEAT: Final = _named("seat", "turns to wait", "is to move", "has just moved")
_LEADS: Final = _named("lead over the best", "lead over the mean", "leads")
_GAPS: Final = _named("lead at the church", "lead at the customs", "lead in production")
_STORES: Final = _named("assistants in hand", "assistants in store", "goods short", "least short")
_POWER: Final = _by_kind("power next turn")
_PAYOFF: Final = _by_kind("payoff next turn")
_BUILT: Final = _by_kind("buildings")
_BEST: Final = _named("best payoff", "second payoff", "third payoff", "best payoff uncontested")
_BONUSES: Final = _named("best site in reach", "sites in reach", "tokens in reach", "tokens left")
_LATER: Final = _named("an agent's best payoff", "payoff waiting", "areas in reach")
_SHORT: Final = _named(*[f"short: {good}" for good in GOODS])
_RECORD: Final = _named("orders completed", "technologies", "at the church", "at the customs")
_PIECES: Final = _named("shops in store", "houses in store", "largest crowd", "posted by rivals")
SIZE: Final[i64] = len(NAMES)


def write_rows(appraiser: Appraiser, state: State, rows: vec[float], at: i64) -> None:
    """For a position in which the seat to move is about to begin its turn."""
    rounds, triggers, seats = rounds_left(state), rounds_to_triggers(state), len(state.players)
    last_orders = 1.0 / (1 + max(0, orders_to_come(state)))
    for player in state.players:
        row: i64 = at + SIZE * player.seat
        left = rounds + 1.0 if player.seat >= state.player.seat or not state.round else rounds
        wait = (player.seat - state.player.seat) % seats
        _write_planned(appraiser, state, player, left, rows, row)
        rows[row + _TABLE] = float(seats)
        rows[row + _TABLE + 1] = float(seats == 2)
        rows[row + _TABLE + 2] = float(appraiser.dummy)
        rows[row + _TABLE + 3] = float(min(state.round, 25))
        rows[row + _TABLE + 4] = float(state.end_triggered is not None)
        rows[row + _TABLE + 5] = last_orders
        _write_holdings(appraiser.prospects, rows, row)
        for index, each in enumerate(triggers):
            rows[row + _TRIGGERS + index] = 5.0 / (5.0 + max(each, 0.0))
        rows[row + _SEAT] = player.seat / (seats - 1)
        rows[row + _SEAT + 1] = wait / (seats - 1)
        rows[row + _SEAT + 2] = float(wait == 0)
        rows[row + _SEAT + 3] = float(wait == seats - 1)
        if left:
            _write_next_turn(appraiser.prospects, wait, left - 1.0, rows, row)
    _write_leads(seats, rows, at)


def _write_planned(
    appraiser: Appraiser, state: State, player: Player, left: float, rows: vec[float], row: i64
) -> None:
    appraiser.face(state, player.seat)
    rows[row + BASELINE] = appraiser.score(state, left, RULES_OF_THUMB.at(left))
    rows[row + PHASE] = phase(left)
    counts, spaces = appraiser.counts, state.spaces
    size: i64 = len(counts)
    for index in range(size):
        rows[row + PHASE + 1 + index] = counts[index]
    rows[row + _GAPS] = presence(spaces.church, player.seat) - appraiser.church.best_rival()
    rows[row + _GAPS + 1] = presence(spaces.customs, player.seat) - appraiser.customs.best_rival()
    rows[row + _GAPS + 2] = counts[f.PRODUCTION] - appraiser.technology.best_rival()
    rows[row + _STORES] = float(min(player.hand.assistants, 8))
    rows[row + _STORES + 1] = float(player.warehouse.assistants)
    least = 6
    for order in player.orders:
        short = missing(player, order.cost)
        rows[row + _STORES + 2] += float(short)
        least = min(least, short)
    rows[row + _STORES + 3] = float(least)


def _write_holdings(prospects: Prospects, rows: vec[float], row: i64) -> None:
    state, player = prospects.state, prospects.player
    rows[row + _SHORT] = float(max(0, prospects.copper - player.copper))
    rows[row + _SHORT + 1] = float(max(0, prospects.silk - player.silk))
    rows[row + _SHORT + 2] = float(max(0, prospects.tea - player.tea))
    rows[row + _SHORT + 3] = float(max(0, prospects.fish - player.fish))
    rows[row + _RECORD] = float(len(player.completed))
    rows[row + _RECORD + 1] = float(len(player.technologies))
    rows[row + _RECORD + 2] = presence(state.spaces.church, player.seat)
    rows[row + _RECORD + 3] = presence(state.spaces.customs, player.seat)
    rows[row + _PIECES] = float(player.warehouse.shops)
    rows[row + _PIECES + 1] = float(player.warehouse.houses)
    for count in player.assistants:
        rows[row + _PIECES + 2] = max(rows[row + _PIECES + 2], float(min(count, 4)))
    for other in state.players:
        if other is not player and other.president is not None:
            rows[row + _PIECES + 3] += float(player.assistants[other.president.index])


def _write_next_turn(
    prospects: Prospects, wait: int, left: float, rows: vec[float], row: i64
) -> None:
    """What the seat could do in its next turn, with `left` more after that."""
    state, player = prospects.state, prospects.player
    hand, near = player.hand.assistants, within_a_walk(state, player, player.staffed)
    further = 0  # with one assistant placed to walk through
    for area in state.town.areas:
        if area.bit & near:
            further |= state.neighbours[area.index]
    barred, contested = _in_the_way(state, player, wait)
    best = second = third = 0.0
    for area in state.town.areas:
        kind, there = WANT[area.index], player.assistants[area.index]
        buildings, token = prospects.buildings(area), state.tokens[area.index] is not None
        rows[row + _BUILT + kind] += float(buildings)
        rows[row + _BONUSES + 3] += float(token)
        if there + buildings > 1 and there:
            waiting = payoff(prospects, area, min(MAX_POWER, there + buildings + 1), left)
            rows[row + _LATER + 1] += waiting
            if player.agents:
                rows[row + _LATER] = max(rows[row + _LATER], waiting)
        placed = min(hand, 2) if area.bit & near else min(hand - 1, 1)
        if area.bit & barred or not area.bit & (near | further) or placed < 0 or not there + placed:
            continue
        power = min(MAX_POWER, there + buildings + placed + 1)
        worth = payoff(prospects, area, power, left)
        rows[row + _LATER + 2] += 1.0
        rows[row + _POWER + kind] = max(rows[row + _POWER + kind], float(power))
        rows[row + _PAYOFF + kind] = max(rows[row + _PAYOFF + kind], worth)
        third, second = max(third, min(second, worth)), max(second, min(best, worth))
        best = max(best, worth)
        if not area.bit & contested:
            rows[row + _BEST + 3] = max(rows[row + _BEST + 3], worth)
        if power >= BUILD_POWER:
            site = prospects.site(area)
            rows[row + _BONUSES] = max(rows[row + _BONUSES], site)
            rows[row + _BONUSES + 1] += float(site > 0.0)
            rows[row + _BONUSES + 2] += float(token and power == MAX_POWER)
    rows[row + _BEST] = best
    rows[row + _BEST + 1] = second
    rows[row + _BEST + 2] = third


def _in_the_way(state: State, player: Player, wait: int) -> tuple[int, int]:
    """The set of areas that the seat's next turn will find barred, and of those that it may."""
    barred = contested = 0
    for other in state.players:
        president = other.president
        if (other.seat - state.player.seat) % len(state.players) < wait:
            for area in state.town.areas:
                if area.bit & other.staffed and other.assistants[area.index] > 1:
                    contested |= area.bit
        elif president is not None and (other is player or not player.owns(POSTAL)):
            barred |= president.bit
    return barred, contested


def _write_leads(seats: i64, rows: vec[float], at: i64) -> None:
    for seat in range(seats):
        best, total, row = -1000.0, 0.0, at + SIZE * seat
        for other in range(seats):
            if other != seat:
                score = rows[at + SIZE * other + BASELINE]
                best, total = max(best, score), total + score
        lead = rows[row + BASELINE] - best
        rows[row + _LEADS] = lead
        rows[row + _LEADS + 1] = rows[row + BASELINE] - total / float(seats - 1)
        rows[row + _LEADS + 2] = lead / (5.0 + abs(lead))
