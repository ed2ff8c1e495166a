"""Every rule that a refusal can name, set into the topic of the guide that it belongs to."""

from collections.abc import Iterable, Iterator
from inspect import getmembers, ismodule
from types import ModuleType

from kaido.core import rules as common
from kaido.core.definition import GameDefinition
from kaido.core.rules import Rule
from kaido.games import eighteenxx, tokaido, yokohama
from kaido.learn.markup import GuideNode

THE_REST = "*"


def rules_of(definition: GameDefinition) -> list[Rule]:
    """The `Rule` constants of the game's package and of core, one for each id and wording."""
    modules = [*_within(_package(definition)), common]
    values = (v for m in modules for name, v in vars(m).items() if not name.startswith("__"))
    return list({(rule.id, rule.text): rule for rule in _among(values)}.values())


def _package(definition: GameDefinition) -> ModuleType:
    match definition.family:
        case "eighteenxx":
            return eighteenxx
        case "tokaido":
            return tokaido
        case "yokohama":
            return yokohama
    raise definition.lacks("guide")


def _within(package: ModuleType) -> Iterator[ModuleType]:
    """Nothing is imported here: the engine has already imported every rule that it can name."""
    yield package
    for name, module in getmembers(package, ismodule):
        if module.__name__ == f"{package.__name__}.{name}":
            yield from _within(module)


def _among(values: Iterable[object]) -> Iterator[Rule]:
    for value in values:
        if isinstance(value, Rule):
            yield value
        elif isinstance(value, dict | tuple | list):
            yield from _among(value.values() if isinstance(value, dict) else value)


def place_rules(nodes: list[GuideNode], rules: list[Rule]) -> None:
    """Add each rule to the topic that names its id, or else its id's topic, or else the rest."""
    homes = {name: node for node in nodes for name in node.attrs.pop("rules", "").split()}
    entries: dict[str, GuideNode] = {}
    for rule in rules:
        if rule.id in entries:
            entries[rule.id].children.append(f" {rule.text}")
            continue
        entries[rule.id] = GuideNode("rule", {"id": rule.id}, [rule.text])
        home = homes.get(rule.id) or homes.get(rule.id.partition(".")[0]) or homes[THE_REST]
        last = home.children[-1]
        if isinstance(last, str) or last.tag != "rules":
            last = GuideNode("rules", {}, [])
            home.children.append(last)
        last.children.append(entries[rule.id])
