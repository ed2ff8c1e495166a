"""The reference as a reader uses it: what to ask, what follows, and what more would do."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from kaido.dividends import wording
from kaido.dividends.errors import MissingFact
from kaido.dividends.facts import Facts, checked, known_to, read_by, values_to_try
from kaido.dividends.house import why_not_borrow
from kaido.dividends.marker import matters
from kaido.dividends.move import DividendMove, dividend_move, settled
from kaido.dividends.names import titles_like
from kaido.dividends.table import Direction, Title, data, titles

MOST_MONEY = 1_000_000  # that the command and the routes take

# What the table can see at a glance comes first, since it often spares the other questions.
_QUESTIONS = {
    "zone": "Where does the marker stand?",
    "payout": "How much is paid out?",
    "kind": "What kind of company?",
    "shares": "How many shares has it?",
    "phase": "Which phase?",
    "regions": "How many regions are irrigated?",
    "percent": "What is the payout percentage?",
}


@dataclass(frozen=True)
class DividendTitle:
    name: str
    aliases: tuple[str, ...]
    family: str
    rule: list[str]
    notes: tuple[str, ...]
    choices: dict[str, list[str]]  # by fact: the values that this title has
    no_house_rule: str | None  # why 18Tokaido cannot be played with it
    game: str | None  # its name in kaido's catalogue, if it can be played


@dataclass(frozen=True)
class DividendFamily:
    id: str
    name: str
    text: str


@dataclass(frozen=True)
class DividendCatalogue:
    credit: str
    source: str  # the address of the list
    families: list[DividendFamily]
    titles: list[DividendTitle]


@dataclass(frozen=True)
class DividendChoice:
    value: str
    label: str


@dataclass(frozen=True)
class DividendQuestion:
    fact: str
    text: str
    choices: list[DividendChoice]  # empty for a number
    value: str | None  # the answer in force
    needed: bool  # whether the move is open until it is answered


@dataclass(frozen=True)
class DividendResult:
    steps: int
    direction: Direction
    path: tuple[Direction, ...]
    to_price: int | None
    covered: bool
    why: str
    notes: tuple[str, ...]


@dataclass(frozen=True)
class DividendStep:
    """What the dividends from `least` up to the next step's do."""

    least: int
    outcome: str


@dataclass(frozen=True)
class DividendAnswer:
    title: str
    outcome: str
    move: DividendResult | None  # None until the needed questions are answered
    questions: list[DividendQuestion]
    ladder: list[DividendStep]
    next_step: DividendStep | None


def credit() -> str:
    source = data()["source"]
    return (
        f"The rules are from section {source['section']} of {source['author']}’s "
        f"{source['work']} ({source['date']})."
    )


def source() -> str:
    return str(data()["source"]["url"])


def catalogue(playable: Iterable[str] = ()) -> DividendCatalogue:
    """`playable` names the games that kaido plays."""
    games = {title: game for game in playable for title in titles_like(game, exact=True)}
    families = [DividendFamily(id, **family) for id, family in data()["families"].items()]
    entries = [
        DividendTitle(
            name=title.name,
            aliases=title.aliases,
            family=title.family,
            rule=wording.rule_of(title),
            notes=title.notes,
            choices={
                fact: [choice.value for choice in choices]
                for fact in read_by(title)
                if (choices := _choices(title, fact))
            },
            no_house_rule=why_not_borrow(title),
            game=games.get(title),
        )
        for title in titles()
    ]
    return DividendCatalogue(credit(), source(), families, entries)


def result_of(move: DividendMove) -> DividendResult:
    return DividendResult(
        move.steps, move.direction, move.path, move.to_price, move.covered, move.why, move.notes
    )


def look_up(title: Title, paid: int, price: int, facts: Mapping[str, object]) -> DividendAnswer:
    """Like `dividend_move`, but a missing fact is a question rather than an error."""
    given = checked(facts)
    known = known_to(title, given)
    try:
        move = result_of(dividend_move(title.name, paid=paid, price=price, **given))
    except MissingFact:
        move = None
    ladder = _ladder(title, price, known)
    return DividendAnswer(
        title=title.name,
        outcome=_outcome(title, paid, price, known),
        move=move,
        questions=_questions(title, paid, price, known, given),
        ladder=ladder,
        next_step=next((step for step in ladder if step.least > paid), None),
    )


def _outcome(title: Title, paid: int, price: int, facts: Facts) -> str:
    try:
        shift = settled(title, paid, price, facts)
    except MissingFact as missing:
        return f"depends on {wording.FACTS[missing.fact]}"
    return wording.motion(shift) if shift.covered else "is not covered"


def _ladder(title: Title, price: int, facts: Facts) -> list[DividendStep]:
    """Each dividend from which the outcome is another."""
    bars = {1}
    for case in title.cases:
        # A rung counts halves of the price, and 1761 tests tenths of the dividend for each share.
        for tenths in {facts.get("shares", 1), 10} if case.measure == "ten_shares" else {10}:
            for rung in filter(None, (*case.ladder, title.covered_from)):
                bar = rung.halves * price * tenths // 20
                bars.update((max(bar, 1), bar + 1))
    steps: list[DividendStep] = []
    for least in sorted(bars):
        outcome = _outcome(title, least, price, facts)
        if not steps or steps[-1].outcome != outcome:
            steps.append(DividendStep(least, outcome))
    return steps


def _questions(
    title: Title, paid: int, price: int, known: Facts, given: Facts
) -> list[DividendQuestion]:
    """Those that matter given the answers before them, and those already answered."""
    questions = []
    earlier: Facts = {}
    for name in filter(read_by(title).__contains__, _QUESTIONS):
        if (name in known and name in given) or matters(title, name, paid, price, earlier):
            needed = name not in known and matters(title, name, paid, price, known)
            value = str(known[name]) if name in known else None
            questions.append(
                DividendQuestion(name, _QUESTIONS[name], _choices(title, name), value, needed)
            )
        if name in known:
            earlier[name] = known[name]
    return questions


def _choices(title: Title, name: str) -> list[DividendChoice]:
    if name in ("shares", "regions", "percent"):
        return []
    labels = {"zone": {"plain": "Anywhere else", **title.zones}, "payout": wording.PAYOUTS}
    return [
        DividendChoice(value, wording.capital(labels.get(name, {}).get(value, value)))
        for value in values_to_try(title, name, 0)
    ]
