"""The whole turns that are worth a look.

There are thousands of ways to place, but only a few for each area to act in: so a turn is built
from its action backwards, and the placements that it does not need are spent afterwards.
"""

from typing import Final, final

from kaido.bots.yokohama.answers import answered, best_answers, is_asked, with_additional_actions
from kaido.bots.yokohama.horizon import orders_to_come
from kaido.bots.yokohama.judge import Judge
from kaido.bots.yokohama.lines import Line, by_lead, cheapest_way
from kaido.bots.yokohama.payoffs import payoff
from kaido.bots.yokohama.ways import OPEN, Way, ways
from kaido.core.moves import Move
from kaido.games.yokohama import steps
from kaido.games.yokohama.components import (
    BUILD_POWER,
    HAND_LIMIT,
    MAX_POWER,
    NEWSPAPER,
    TRAM,
    Area,
)
from kaido.games.yokohama.moves import AGENT, GO, HOME, PLACE
from kaido.games.yokohama.state import State
from kaido.games.yokohama.turn.areas import power_in
from kaido.games.yokohama.turn.movement import rides, why_not_stop
from kaido.games.yokohama.turn.orders import why_no_agent
from kaido.games.yokohama.turn.placement import open_areas, why_not_place

_SPARE_PLACEMENT: Final = 0.9  # its rough worth, until it is spent
_BENEFIT_OF_DOUBT: Final = 0.3  # the next turn may find a better use for a placement
_WHIM: Final = 2.5  # points, at most
_ENDING: Final = 4.0  # points of promise, so that a narrow plan still thinks of ending the game


@final
class Breadth:
    """How hard a turn is planned."""

    def __init__(self, turns: int, approaches: int, answers: int, agents: int) -> None:
        self.turns: Final = turns  # that are kept
        self.approaches: Final = approaches  # tried out: an area, and a number to place there
        self.answers: Final = answers  # kept, to the first question of an action
        self.agents: Final = agents  # areas tried out for a foreign agent


@final
class _Approach:
    def __init__(self, area: Area, way: Way, placed: int, promise: float) -> None:
        self.area: Final = area
        self.way: Final = way
        self.placed: Final = placed
        self.promise: Final = promise


def whole_turns(line: Line, judge: Judge, breadth: Breadth, whim: int = 0) -> list[Line]:
    """The best ways to end this turn. Any `whim` but 0 bends the choice of an area a little."""
    line = answered(line, judge)
    step = line.state.step
    drafts: list[Line] = []
    if step is steps.CLOSING:
        drafts.append(with_additional_actions(line, judge))
    elif step is steps.OPENING:
        line = with_additional_actions(line, judge)
        _add_movements(line, judge, breadth, whim, drafts)
        for sent in _agents_sent(line, judge, 3, breadth.agents)[: breadth.answers]:
            if sent.lead > line.lead:
                fewer = Breadth(0, (breadth.approaches + 1) // 2, 1, 0)
                _add_movements(sent, judge, fewer, whim, drafts)
    else:
        _add_movements(line, judge, breadth, whim, drafts)
    each = _SPARE_PLACEMENT if judge.turns_left(line.state) else 0.0
    for draft in drafts:
        draft.worth = draft.lead + each * draft.spare
    drafts.sort(key=by_worth)
    turns: list[Line] = []
    for draft in _best_of(drafts, breadth.turns + 1):
        for sent in _agents_sent(draft, judge, 2 if each else 1, breadth.agents)[:1]:
            turns.append(with_placements_for_later(sent, judge))
        turns.append(with_placements_for_later(draft, judge))
    turns.sort(key=by_lead)
    return _best_of(turns, breadth.turns)


def _best_of(lines: list[Line], count: int) -> list[Line]:
    """The first few, and a choice about ending the game, which only the network can judge."""
    best = lines[:count]
    ends = best[0].state.end_triggered is not None
    for line in lines:
        if (line.state.end_triggered is not None) != ends:
            return best if count == 1 or line in best else [*best, line]
    return best


def by_worth(line: Line) -> float:
    return -line.worth


def _add_movements(
    line: Line, judge: Judge, breadth: Breadth, whim: int, drafts: list[Line]
) -> None:
    state, tried = line.state, 0
    player = state.player
    for approach in _approaches(line, judge, whim):
        if tried == breadth.approaches:
            break
        draft = _approach(line, approach.area, approach.way, approach.placed)
        if draft is None:
            continue
        tried += 1
        if breadth.answers > 1 and is_asked(draft.state):
            for option in best_answers(draft, judge, breadth.answers):
                drafts.append(with_additional_actions(answered(option, judge), judge))
        else:
            drafts.append(with_additional_actions(answered(draft, judge), judge))
    if tried == breadth.approaches and player.hand.assistants > 1:
        return
    home = line.fork()
    _note_spare_placements(home)
    home.play(HOME)
    home = answered(home, judge)
    for area in state.town.areas:
        if home.state.player.assistants[area.index] < player.assistants[area.index]:
            home.allowed &= ~area.bit
            home.fix(area.bit)
    drafts.append(with_additional_actions(home, judge))


def _approaches(line: Line, judge: Judge, whim: int) -> list[_Approach]:
    """The ways to act, the most promising first, so that a narrow plan can skip the rest."""
    state = line.state
    player, firm, gains = state.player, line.firmly_staffed(), judge.postings(state, 1)
    for area in state.town.areas:
        if area.bit & player.staffed & ~firm:
            gains[area.index] += 0.5
    found, prospects, left = (
        ways(state, firm, gains),
        judge.prospects(state),
        judge.turns_left(state),
    )
    each = _SPARE_PLACEMENT * min(1.0, left / 2.0)
    ending = state.end_triggered is None and orders_to_come(state) < 2
    approaches: list[_Approach] = []
    for area in state.town.areas:
        way = found[area.index]
        if way is None or area is player.president:
            continue
        there, power = player.assistants[area.index], power_in(state, player, area) + 1
        bias = _WHIM * ((whim >> area.index) % 8) / 7 - 0.3 * way.bother
        if ending and area.kind == "port" and len(player.orders) < HAND_LIMIT:
            bias += _ENDING
        power += line.aimable(area)
        for placed in range(3):
            if placed and power + placed > MAX_POWER + line.aimable(area):
                break
            worth = payoff(prospects, area, min(MAX_POWER, power + placed), left)
            spent = 0.7 * (there + placed) if placed < 2 else 0.7 * there + 2.2
            approaches.append(_Approach(area, way, placed, worth + bias - each * spent))
    approaches.sort(key=_by_promise)
    return approaches


def _by_promise(approach: _Approach) -> float:
    return -approach.promise


def _approach(line: Line, area: Area, way: Way, placed: int) -> Line | None:
    """A fork that has placed so many in the area, opened the way and gone there, if it can."""
    state = line.state
    power = power_in(state, state.player, area) + 1 + placed
    in_hand = 0 if state.step is steps.MOVEMENT else state.player.hand.assistants
    if placed > in_hand or (placed and power > MAX_POWER):
        return None
    draft = line.fork()
    state = draft.state
    needed = area.bit
    for stone in way.stones:
        needed |= stone.bit
    for _ in range(placed):
        if not _place(draft, area):
            return None
    for stone in way.stones:
        staffed = stone.bit & state.player.staffed != 0
        if not (staffed or _place(draft, stone) or draft.aim(stone, needed)):
            return None
    while power < MAX_POWER and draft.aim(area, needed):
        power += 1
    if in_hand and not placed and power < 3 and not state.player.owns(TRAM):
        return None
    if _is_idle(state, area, power):
        return None
    move: Move | None = GO[area.index]
    if way.tolled or area.bit & state.rivals:
        move = cheapest_way(state, area)
    elif why_not_stop(state, area) is not None and not area.bit & rides(state):
        move = None
    if move is None:
        return None
    _note_spare_placements(draft)
    draft.allowed &= ~area.bit
    draft.fix(needed)
    draft.power = power
    draft.play(move)
    return draft


def _is_idle(state: State, area: Area, power: int) -> bool:
    """Whether acting here is sure to bring nothing."""
    if power >= BUILD_POWER:
        return False
    if area.kind == "customs" and not state.player.imports:
        return True
    if area.kind == "port" and len(state.player.orders) == HAND_LIMIT:
        return True
    return area.by_power[power - 1] == 0


def _place(line: Line, area: Area) -> bool:
    if line.state.step is steps.MOVEMENT or why_not_place(line.state, area) is not None:
        return False
    line.make(PLACE[area.index])
    return True


def _note_spare_placements(line: Line) -> None:
    state = line.state
    if state.step is not steps.MOVEMENT:
        line.allowed = open_areas(state) & ~state.placed & ~state.rivals
        paired = state.placements == 2 and state.placed & (state.placed - 1) == 0
        most = 4 if state.player.owns(NEWSPAPER) and not paired else 3
        line.spare = min(most - state.placements, state.player.hand.assistants)
    if not line.allowed:
        line.spare = 0


def _agents_sent(line: Line, judge: Judge, least_power: int, count: int) -> list[Line]:
    """Forks in which a foreign agent has acted in one of so many areas, the best first."""
    state = line.state
    player = state.player
    options: list[Line] = []
    if why_no_agent(state) is not None:
        return options
    prospects, left = judge.prospects(state), judge.turns_left(state)
    approaches: list[_Approach] = []
    for area in state.town.areas:
        power = power_in(state, player, area)
        joined = line.spare > 0 and area.bit & line.allowed != 0 and player.hand.assistants > 0
        placed = 1 if joined and power < MAX_POWER else 0
        power = min(MAX_POWER, power + placed + line.aimable(area))
        staffed = placed or area.bit & player.staffed
        if area is not player.president and staffed and power >= least_power:
            approaches.append(_Approach(area, OPEN, placed, payoff(prospects, area, power, left)))
    approaches.sort(key=_by_promise)
    for approach in approaches[:count]:
        area = approach.area
        power = power_in(state, player, area) + approach.placed
        option = line.fork()
        if approach.placed:
            option.post(area)
        while power < MAX_POWER and option.aim(area, area.bit):
            power += 1
        if power < least_power or _is_idle(state, area, power):
            continue
        option.allowed &= ~area.bit
        option.fix(area.bit)
        option.play(AGENT[area.index])
        options.append(with_additional_actions(answered(option, judge), judge))
    options.sort(key=by_lead)
    return options


def with_placements_for_later(line: Line, judge: Judge) -> Line:
    """Spend the spare placements, for as long as each does good."""
    state, allowed = line.state, line.allowed
    while line.spare > 0 and state.player.hand.assistants:
        area = judge.best_post(state, allowed)
        if area is None:
            break
        state.player.send(area, 1)
        lead = judge.lead(state)
        state.player.send(area, -1)
        if lead < line.lead - _BENEFIT_OF_DOUBT:
            break
        line.post(area)
        line.lead = lead
        allowed &= ~area.bit
    return line
