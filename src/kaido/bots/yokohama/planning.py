"""The whole turns that are worth a look.

There are thousands of ways to place, but only a few for each area to act in: so a turn is built
from its action backwards, and the placements that it does not need are spent afterwards.
"""

from typing import Final

from kaido.bots.yokohama.answers import answered, best_answers, is_asked, with_additional_actions
from kaido.bots.yokohama.judge import Judge
from kaido.bots.yokohama.lines import Line, by_lead, cheapest_way
from kaido.bots.yokohama.ways import Way, ways
from kaido.core.moves import Move
from kaido.games.yokohama import steps
from kaido.games.yokohama.areas import power_in
from kaido.games.yokohama.components import (
    BUILD_POWER,
    HAND_LIMIT,
    MAX_POWER,
    NEWSPAPER,
    TRAM,
    Area,
)
from kaido.games.yokohama.movement import rides, why_not_stop
from kaido.games.yokohama.moves import AGENT, GO, HOME, PLACE
from kaido.games.yokohama.orders import why_no_agent
from kaido.games.yokohama.placement import open_areas, why_not_place
from kaido.games.yokohama.state import State

_SPARE_PLACEMENT: Final = 0.9  # its rough worth, until it is spent
_BENEFIT_OF_DOUBT: Final = 0.3  # the next turn may find a better use for a placement


def whole_turns(line: Line, judge: Judge, count: int, answers: int) -> list[Line]:
    """The best ways to end this turn, with up to `answers` for the first question of an action."""
    line = answered(line, judge)
    step = line.state.step
    drafts: list[Line] = []
    if step is steps.CLOSING:
        drafts.append(with_additional_actions(line, judge))
    elif step is steps.OPENING:
        line = with_additional_actions(line, judge)
        _add_movements(line, judge, answers, drafts)
        for sent in _agents_sent(line, judge, 3)[:answers]:
            if sent.lead > line.lead:
                _add_movements(sent, judge, 1, drafts)
    else:
        _add_movements(line, judge, answers, drafts)
    each = _SPARE_PLACEMENT if judge.turns_left(line.state) else 0.0
    for draft in drafts:
        draft.worth = draft.lead + each * draft.spare
    drafts.sort(key=by_worth)
    turns: list[Line] = []
    for draft in drafts[: count + 2]:
        for sent in _agents_sent(draft, judge, 2 if each else 1)[:answers]:
            turns.append(_with_placements_for_later(sent, judge))
        turns.append(_with_placements_for_later(draft, judge))
    turns.sort(key=by_lead)
    return turns[:count]


def by_worth(line: Line) -> float:
    return -line.worth


def _add_movements(line: Line, judge: Judge, answers: int, drafts: list[Line]) -> None:
    state = line.state
    player, firm, gains = state.player, line.firmly_staffed(), judge.postings(state, 1)
    for area in state.town.areas:
        if area.bit & player.staffed & ~firm:
            gains[area.index] += 0.5
    found = ways(state, firm, gains)
    for area in state.town.areas:
        way = found[area.index]
        if way is None or area is player.president:
            continue
        for placed in range(3):
            draft = _approach(line, area, way, placed)
            if draft is None:
                continue
            full = draft.power == MAX_POWER
            if answers > 1 and is_asked(draft.state):
                for option in best_answers(draft, judge, answers):
                    drafts.append(with_additional_actions(answered(option, judge), judge))
            else:
                drafts.append(with_additional_actions(answered(draft, judge), judge))
            if full:
                break
    home = line.fork()
    _note_spare_placements(home)
    home.play(HOME)
    home = answered(home, judge)
    for area in state.town.areas:
        if home.state.player.assistants[area.index] < player.assistants[area.index]:
            home.allowed &= ~area.bit
            home.fix(area.bit)
    drafts.append(with_additional_actions(home, judge))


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


def _agents_sent(line: Line, judge: Judge, least_power: int) -> list[Line]:
    """Forks in which a foreign agent has acted, the best first."""
    state = line.state
    player = state.player
    options: list[Line] = []
    if why_no_agent(state) is not None:
        return options
    for area in state.town.areas:
        power = power_in(state, player, area)
        joined = line.spare > 0 and area.bit & line.allowed != 0 and player.hand.assistants > 0
        joined = joined and power < MAX_POWER
        power += 1 if joined else 0
        if area is player.president or not (joined or area.bit & player.staffed):
            continue
        option = line.fork()
        if joined:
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


def _with_placements_for_later(line: Line, judge: Judge) -> Line:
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
