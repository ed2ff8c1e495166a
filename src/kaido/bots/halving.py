"""The search: actions are compared on the same sampled deals, by sequential halving."""

from math import ceil, inf, sqrt
from typing import Final, final

from kaido.bots.lookahead import Estimate, Evaluator
from kaido.bots.position import Action, Position
from kaido.bots.strategy import Plan
from kaido.core.chance import Dice

_FIRST_DEAL: Final = 0.4  # of the budget: as many actions are tried as fit in it
_LEAST_TRIED: Final = 3
_LAST_TWO: Final = 0.75  # of the budget, from which only two actions are left
_LEAST_SPARED: Final = 3.0  # first deals; with less time left, no variation could prove itself
_SETTLED_AFTER: Final = 16  # deals, from which a clear result ends the search
_CLEAR: Final = 4.0  # standard errors
_MOST_DEALS: Final = 4096
_NO_WEIGHT: Final = 1e-9  # with which a glance counts only if no deal was played


@final
class _Entry:
    """An action and its results so far."""

    def __init__(self, action: Action, glance: Estimate, stays: bool) -> None:
        self.action: Final = action
        self.glance: Final = glance
        self.stays: Final = stays  # it is valued to the end, however badly it does
        self.chances: Final[list[float]] = []  # by deal
        self.margins: Final[list[float]] = []
        self.utilities: Final[list[float]] = []
        self.endings = 0  # deals that were played to the end of the game
        self.total = 0.0  # of the utilities, and of the glance's by its weight


def search(
    position: Position, actions: list[Action], staying: int, evaluator: Evaluator, dice: Dice
) -> list[Plan]:
    """Plans for the actions, the best first. The first `staying` of them never drop out."""
    entries = _entries(position, actions, staying, evaluator)
    alive = sorted(entries, key=_by_promise)
    if len(alive) > 1:
        alive = _compare(position, alive, evaluator.settings.enough, evaluator, dice)
    best = min(alive, key=_by_total)
    plans = [_plan(best, best, evaluator)]
    others = [(entry, _plan(entry, best, evaluator)) for entry in entries if entry is not best]
    for _, plan in others:  # one that dropped out early may have met only the best's worse deals
        if _utility(plan, evaluator) > _utility(plans[0], evaluator):
            plan.chance, plan.value = plans[0].chance, plans[0].value
    others.sort(key=lambda pair: (not pair[0].chances, -_utility(pair[1], evaluator)))
    plans = _sobered(plans + [plan for _, plan in others], entries, best, evaluator)
    refined = _refined(position, best.action, plans[0], evaluator, dice)
    return plans if refined is plans[0] else [refined, *plans[0 if best.stays else 1 :]]


def evaluate(
    position: Position, actions: list[Action], evaluator: Evaluator, dice: Dice
) -> list[Plan]:
    """Plans for the actions in their own order, all valued with the same care."""
    entries = _entries(position, actions, len(actions), evaluator)
    best = min(_compare(position, entries, inf, evaluator, dice), key=_by_total)
    return _sobered([_plan(entry, best, evaluator) for entry in entries], entries, best, evaluator)


def _refined(
    position: Position, action: Action, plan: Plan, evaluator: Evaluator, dice: Dice
) -> Plan:
    """Climb from the winner to the best of its variations, for as long as one is better."""
    while evaluator.budget.used() < _LAST_TWO and (variations := position.variations(action)):
        entries = _entries(position, [action, *variations], 1, evaluator)
        ordered = sorted(entries, key=_by_promise)
        alive = _compare(position, ordered, evaluator.settings.enough, evaluator, dice)
        best = min(alive, key=_by_total)
        if best is entries[0] or not best.chances:
            break
        old, new = _plan(entries[0], best, evaluator), _plan(best, best, evaluator)
        new.chance = min(1.0, max(0.0, plan.chance + new.chance - old.chance))
        new.value += plan.value - old.value
        action, plan = best.action, new
    return plan


def _entries(
    position: Position, actions: list[Action], staying: int, evaluator: Evaluator
) -> list[_Entry]:
    entries: list[_Entry] = []
    for index, glance in enumerate(_glances(position, actions, evaluator)):
        entry = _Entry(actions[index], glance, index < staying)
        entry.total = _weight(evaluator) * _favoured(entry, glance, evaluator)
        entries.append(entry)
    return entries


def _glances(position: Position, actions: list[Action], evaluator: Evaluator) -> list[Estimate]:
    seat = position.to_move()
    guessed = any(action.prior is not None for action in actions)
    values = evaluator.glance(position, actions[:1] if guessed else actions)
    glances = [Estimate(value.chances[seat], value.margins[seat]) for value in values]
    if not guessed:
        return glances
    chance, margin = glances[0].chance, glances[0].margin
    slope = chance * (1.0 - chance) / evaluator.network.scale
    priors = [action.prior or 0.0 for action in actions]
    return [Estimate(chance + slope * prior, margin + prior) for prior in priors]


def _compare(
    position: Position, entries: list[_Entry], enough: float, evaluator: Evaluator, dice: Dice
) -> list[_Entry]:
    """Play deal after deal, and give the entries that lasted, which all met the same deals."""
    budget, seat = evaluator.budget, position.to_move()
    alive, tried, begun, share = entries, len(entries), budget.used(), 1.0
    for number in range(_MOST_DEALS):
        deal, seed = position.sample(seat, dice), dice.word()
        results: list[Estimate] = []
        for entry in alive:
            late = number == 0 and budget.used() > begun + _FIRST_DEAL * (1.0 - begun)
            if late and len(results) >= _LEAST_TRIED and not entry.stays:
                break
            # The same dice for each, so that luck cancels out between them.
            result = evaluator.look_ahead(deal, entry.action, number, Dice(seed))
            if result is None:
                return alive
            results.append(result)
        alive = alive[: len(results)]
        for entry, result in zip(alive, results, strict=True):
            utility = _favoured(entry, result, evaluator)
            entry.chances.append(result.chance)
            entry.margins.append(result.margin)
            entry.utilities.append(utility)
            entry.total += utility
            entry.endings += int(result.is_final)
        if number == 0:
            tried, share = len(alive), _share(1.0 - begun, budget.used() - begun, enough)
        alive = sorted(alive, key=_by_total)
        used = (budget.used() - begun) / share
        done = min(1.0, max(used, number / _MOST_DEALS) / _LAST_TWO)
        kept = ceil(tried * (2.0 / tried) ** done - 1e-9)
        alive = alive[:kept] + [entry for entry in alive[kept:] if entry.stays]
        if used >= 1.0 or ((number + 1) % _SETTLED_AFTER == 0 and _is_settled(alive)):
            break
    return alive


def _share(left: float, first_deal: float, enough: float) -> float:
    """How much of the budget a comparison takes, out of what was left when it began."""
    wanted = max(left / 2, enough * first_deal) if first_deal else left
    return wanted if left - wanted >= _LEAST_SPARED * first_deal else left


def _is_settled(alive: list[_Entry]) -> bool:
    best = alive[0]
    return all(
        (best.total - entry.total) / len(best.utilities)
        >= _CLEAR * _error(entry.utilities, best.utilities, 0.0)
        for entry in alive[1:]
    )


def _plan(entry: _Entry, best: _Entry, evaluator: Evaluator) -> Plan:
    """The best entry's value over all its deals, less this one's gap on those that both met."""
    shared, weight = len(entry.chances), _weight(evaluator)
    chance_gap = _mean(best.glance.chance, best.chances[:shared], weight)
    chance_gap -= _mean(entry.glance.chance, entry.chances, weight)
    gap = _mean(best.glance.margin, best.margins[:shared], weight)
    gap -= _mean(entry.glance.margin, entry.margins, weight)
    plan = Plan(entry.action.moves, _mean(best.glance.margin, best.margins, _NO_WEIGHT) - gap)
    chance = _mean(best.glance.chance, best.chances, _NO_WEIGHT) - chance_gap
    plan.chance = min(1.0, max(0.0, chance))
    plan.error = _error(entry.margins, best.margins, gap)
    plan.chance_error = _error(entry.chances, best.chances, chance_gap)
    plan.deals = shared
    return plan


def _sobered(
    plans: list[Plan], entries: list[_Entry], best: _Entry, evaluator: Evaluator
) -> list[Plan]:
    """Picking the best of several lines with hindsight flatters all plans alike.

    So their gaps are kept, and their level is the network's until the game's end is in sight.
    """
    if not evaluator.settings.widening or not best.chances:
        return plans
    glances = [entry.glance for entry in entries]
    glance = max(glances, key=lambda each: evaluator.utility(each.chance, each.margin))
    share = 1.0 - best.endings / len(best.chances)
    shift = share * (glance.margin - sum(best.margins) / len(best.margins))
    factor = (_odds(glance.chance) / _odds(sum(best.chances) / len(best.chances))) ** share
    for plan in plans:
        plan.value += shift
        plan.chance *= factor / (1.0 + plan.chance * (factor - 1.0))
    return plans


def _odds(chance: float) -> float:
    return max(chance, 0.001) / max(1.0 - chance, 0.001)


def _favoured(entry: _Entry, result: Estimate, evaluator: Evaluator) -> float:
    return evaluator.utility(result.chance, result.margin + entry.action.head_start)


def _weight(evaluator: Evaluator) -> float:
    return max(evaluator.settings.prior, _NO_WEIGHT)


def _mean(glance: float, results: list[float], weight: float) -> float:
    return (weight * glance + sum(results)) / (weight + len(results))


def _error(results: list[float], best: list[float], gap: float) -> float:
    """The standard error of the gap. Too few deals cannot tell, so it is as large as the gap."""
    count = len(results)
    if count < 2:
        return abs(gap)
    gaps = [best[index] - results[index] for index in range(count)]
    mean = sum(gaps) / count
    return sqrt(sum([(each - mean) * (each - mean) for each in gaps]) / (count - 1) / count)


def _utility(plan: Plan, evaluator: Evaluator) -> float:
    return evaluator.utility(plan.chance, plan.value)


def _by_total(entry: _Entry) -> float:
    return -entry.total


def _by_promise(entry: _Entry) -> tuple[bool, float]:
    return not entry.stays, -entry.total
