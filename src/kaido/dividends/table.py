"""`rules.toml`, read once into typed values."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, Literal

Direction = Literal["right", "up", "left", "down", "none"]
Measure = Literal["paid", "ten_shares", "percent", "regions"]


@dataclass(frozen=True)
class Rung:
    """A multiple of the price, kept in halves so that nothing is ever rounded."""

    halves: int
    strict: bool  # whether it must be exceeded

    def reached(self, amount: float, unit: int) -> bool:
        bar = self.halves * unit
        return 2 * amount > bar if self.strict else 2 * amount >= bar


@dataclass(frozen=True, eq=False)
class Case:
    """How the marker moves for the companies that `when` and the price limits describe."""

    ladder: tuple[Rung, ...]
    who: str = "a company"
    when: Mapping[str, list[str | int]] = field(default_factory=dict)
    price_from: int = 0
    price_is: int | None = None
    measure: Measure = "paid"
    direction: Direction = "right"
    then: Direction | None = None  # the second half of a diagonal step
    to_price: int | None = None
    aside: str = ""


@dataclass(frozen=True, eq=False)
class Title:
    name: str
    family: str
    aliases: tuple[str, ...]
    cases: tuple[Case, ...]
    instead: str  # why there are no cases
    covered_from: Rung | None
    kinds: tuple[str, ...]
    phases: tuple[str, ...]
    zones: Mapping[str, str]  # those that it reads, as its market names them
    notes: tuple[str, ...]


@cache
def data() -> dict[str, Any]:
    # Imported here so that `import kaido` stays quick.
    import tomllib
    from importlib.resources import files

    return tomllib.loads(files(__package__).joinpath("rules.toml").read_text(encoding="utf-8"))


@cache
def titles() -> tuple[Title, ...]:
    """Every title, in alphabetical order."""
    rules = {name: rule for rule in data()["rules"] for name in rule["titles"]}
    return tuple(
        _title(name, rules[name], f"{name} v2" in rules) for name in sorted(rules, key=str.lower)
    )


def _title(name: str, rule: dict[str, Any], has_second_version: bool) -> Title:
    first_version = [f"{name} v1"] if has_second_version else []
    return Title(
        name=name,
        family=rule["family"],
        aliases=(*data()["aliases"].get(name, []), *first_version),
        cases=tuple(map(_case, rule.get("cases", []))),
        instead=rule.get("instead", ""),
        covered_from=_rung(rule["covered_from"]) if "covered_from" in rule else None,
        kinds=tuple(rule.get("kinds", [])),
        phases=tuple(rule.get("phases", [])),
        zones=rule.get("zones", {}),
        notes=tuple(note["text"] for note in data()["notes"] if name in note["titles"]),
    )


def _case(case: dict[str, Any]) -> Case:
    return replace(Case(**case), ladder=tuple(map(_rung, case["ladder"])))


def _rung(text: str) -> Rung:
    return Rung(int(2 * float(text.lstrip(">="))), strict="=" not in text)
