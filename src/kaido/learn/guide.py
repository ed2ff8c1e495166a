"""A whole guide: its facts, and its sections under the headings that all guides share."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from kaido.core.definition import GameDefinition
from kaido.learn.figures import about, filled, results, template_of
from kaido.learn.glossary import GuideTerm, mark_terms, terms_of
from kaido.learn.lessons import scripts
from kaido.learn.markup import GuideNode, parse
from kaido.learn.rules import place_rules, rules_of
from kaido.learn.walkthrough import script, walkthrough

# A guide has those sections for which its folder, or its family's, has a page.
HEADINGS = {
    "summary": "In one screen",
    "setup": "Set-up",
    "money": "Who holds what",
    "turn": "The turn",
    "scoring": "Scoring and the end",
    "walkthrough": "A game, step by step",
    "reference": "Reference",
    "variants": "Variants",
    "crossroads": "Crossroads",
    "questions": "Common mistakes and questions",
    "strategy": "Strategy, from the bots’ games",
    "compared": "The four titles compared",
    "differences": "Where sources differ",
    "box": "In the box",
    "glossary": "Glossary",
}


@dataclass(frozen=True)
class GuideSection:
    id: str
    title: str
    nodes: list[GuideNode]


@dataclass(frozen=True)
class Guide:
    game: str
    title: str
    family: str  # whose drawings its figures are
    has_lessons: bool
    opening: list[GuideNode]  # what the game is about, its facts and outside links
    usual_players: int  # whom the section on set-up is for, until `checklist` is asked for another
    sections: list[GuideSection]
    terms: list[GuideTerm]


@cache
def guide(definition: GameDefinition) -> Guide:
    players = about(definition.name)["usual_players"]
    example = script(definition.name)
    steps = walkthrough(definition.name).views if example else []
    table = {"seats": players, "chosen": (), "example": example, "steps": steps}
    table["results"] = results(definition.name)
    pages = {
        page: parse(filled(definition.name, page, **table))
        for page in HEADINGS
        if page != "glossary" and _has(definition, page)
    }
    place_rules([node for nodes in pages.values() for node in nodes], rules_of(definition))
    glossary, terms, spellings = _glossary(definition)
    for nodes in pages.values():
        mark_terms(nodes, spellings)
    if glossary:
        pages["glossary"] = glossary
    return Guide(
        game=definition.name,
        title=definition.title,
        family=definition.family,
        has_lessons=bool(scripts(definition.name)),
        opening=parse(
            filled(
                definition.name,
                "opening",
                fewest=definition.players[0],
                most=definition.players[-1],
            )
        ),
        usual_players=players,
        sections=[GuideSection(page, HEADINGS[page], nodes) for page, nodes in pages.items()],
        terms=terms,
    )


def checklist(definition: GameDefinition, players: int, options: Iterable[str]) -> list[GuideNode]:
    """The section on set-up for this table, or `BadSetup`."""
    chosen = definition.setup(players, options).options
    nodes = parse(filled(definition.name, "setup", seats=players, chosen=chosen))
    mark_terms(nodes, _glossary(definition)[2])
    return nodes


def _has(definition: GameDefinition, page: str) -> bool:
    if page == "walkthrough" and not script(definition.name):
        return False
    if page == "strategy" and not results(definition.name):
        return False
    return template_of(definition.name, page) is not None


@cache
def _glossary(
    definition: GameDefinition,
) -> tuple[list[GuideNode], list[GuideTerm], dict[str, str]]:
    nodes = parse(filled(definition.name, "glossary")) if _has(definition, "glossary") else []
    return nodes, *terms_of(nodes)
