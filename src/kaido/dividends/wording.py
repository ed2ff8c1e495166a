"""Rules and moves in words."""

from kaido.core.wording import listed
from kaido.dividends.facts import Facts, completions
from kaido.dividends.marker import Shift, case_for, rungs_reached, too_small
from kaido.dividends.table import Case, Rung, Title

FACTS = {
    "kind": "the kind of company",
    "shares": "how many shares the company has",
    "phase": "the phase",
    "payout": "how much of the earnings is paid out",
    "zone": "where the marker stands",
    "regions": "how many regions of the terrain are irrigated",
    "percent": "the payout percentage",
}
PAYOUTS = {
    "full": "full pay",
    "half": "half pay",
    "three_quarters": "three-quarters pay",
    "plus_200": "a +200% payout",
}
_NUMBERS = ("no", "one", "two", "three", "four", "five")
_MULTIPLES = {1: "half the price", 2: "the price", 3: "1½ times the price", 4: "twice the price"}


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def rule_of(title: Title) -> list[str]:
    """The whole rule, a sentence for each case."""
    clauses = [_clause(case) for case in title.cases] or [title.instead]
    if title.covered_from:
        clauses.append(f"a dividend under {_multiple(title.covered_from)} is not covered")
    return [f"{capital(clause)}." for clause in clauses]


def motion(shift: Shift) -> str:
    """What the marker does: "moves two spaces right"."""
    if shift.to_price is not None:
        return f"jumps to {shift.to_price}"
    if not shift.steps:
        return "stays put"
    diagonal = f" and one {shift.then}" if shift.then else ""
    return f"moves {_spaces(shift.steps)} {shift.direction}{diagonal}"


def why(title: Title, paid: int, price: int, facts: Facts, shift: Shift) -> str:
    """One sentence with the rule and the figures. No absent fact changes `shift`."""
    if not shift.covered:
        return _why_not_covered(title, paid, price, facts)
    possible = [case_for(title, price, whole) for whole in completions(title, facts, paid)]
    cases = [case for case in title.cases if case in possible]
    rule = ", and ".join(map(_clause, cases))
    if len(cases) > 1:
        here = f"with {paid} paid at a price of {price}, either way"
    else:
        here = f"{_figures(cases[0], paid, price, facts)}, so"
    return f"In {title.name}, {rule}; {here} the marker {motion(shift)}."


def _why_not_covered(title: Title, paid: int, price: int, facts: Facts) -> str:
    if not title.cases:
        return f"{title.name} is not covered: {title.instead}."
    if paid == 0:
        return (
            "Withholding (0 paid) is not covered by this reference. Most titles move the marker "
            f"one space left for it; the rulebook of {title.name} has the last word."
        )
    if title.covered_from and too_small(title, paid, price):
        bar = _bar(title.covered_from, price)
        return (
            f"In {title.name}, {paid} paid is under {bar}, which is not covered by this rule: "
            "so small a dividend moves the marker left, as withholding does."
        )
    return f"In {title.name}, {PAYOUTS[facts['payout']]} is not covered: the list has no such case."


def _clause(case: Case) -> str:
    if case.measure == "regions":
        return f"{case.who} moves one space right for each irrigated region of the terrain"
    if not case.ladder:
        return f"{case.who} stays put"
    # A rung that stands twice in the ladder is worth two spaces.
    steps = {rung: count for count, rung in enumerate(case.ladder, 1)}
    first, *others = steps
    move = motion(Shift(steps[first], case.direction, case.then, case.to_price))
    parts = [f"{move} {_test(case, first)}"]
    parts += [f"{_NUMBERS[steps[rung]]} {_test(case, rung)}" for rung in others]
    aside = f" ({case.aside})" if case.aside else ""
    if case.measure == "ten_shares":
        aside = " (counting ten times the dividend per share)"
    return f"{case.who} {listed(parts)}{aside}"


def _test(case: Case, rung: Rung) -> str:
    if case.measure == "percent":
        return f"for a payout of at least {_half_of(rung.halves)}%"
    if not rung.halves:
        return "for any dividend"
    return f"for {'more than' if rung.strict else 'at least'} {_multiple(rung)}"


def _figures(case: Case, paid: int, price: int, facts: Facts) -> str:
    if case.measure == "regions":
        return f"{facts['regions']} {'is' if facts['regions'] == 1 else 'are'} irrigated"
    if case.measure == "percent":
        return f"the payout is {facts['percent']}%"
    reached = rungs_reached(case, paid, price, facts)
    missed = case.ladder[len(reached) :]
    tests = []
    if reached and reached[-1].halves:
        tests.append(f"{'exceeds' if reached[-1].strict else 'reaches'} {_bar(reached[-1], price)}")
    if missed:
        verb = "does not exceed" if missed[0].strict else "falls short of"
        tests.append(f"{verb} {_bar(missed[0], price)}")
    if not tests:
        return f"{paid} is paid at a price of {price}"
    amount = f"10 × {paid} ÷ {facts['shares']}" if case.measure == "ten_shares" else f"{paid} paid"
    return f"{amount} {listed(tests, 'but')}"


def _bar(rung: Rung, price: int) -> str:
    return f"{_multiple(rung)} ({_half_of(rung.halves * price)})"


def _multiple(rung: Rung) -> str:
    return _MULTIPLES.get(rung.halves) or f"{_NUMBERS[rung.halves // 2]} times the price"


def _half_of(number: int) -> str:
    return f"{number // 2}{'.5' if number % 2 else ''}"


def _spaces(count: int) -> str:
    number = _NUMBERS[count] if count < len(_NUMBERS) else count
    return f"{number} space{'' if count == 1 else 's'}"
