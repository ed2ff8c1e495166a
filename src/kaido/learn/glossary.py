"""Terms that explain themselves where they first appear in each topic."""

import re
from dataclasses import dataclass

from kaido.learn.markup import GuideNode

_LEFT_ALONE = ("a", "h3", "h4", "code", "table", "span")


@dataclass(frozen=True)
class GuideTerm:
    id: str  # its anchor
    name: str
    text: str


def terms_of(glossary: list[GuideNode]) -> tuple[list[GuideTerm], dict[str, str]]:
    """The glossary's cards, and their ids by spelling. `as` lists spellings beside the heading."""
    terms, spellings = [], {}
    for card in (node for top in glossary for node in top.walk() if node.tag == "card"):
        name, text = (part.text() for part in card.children if not isinstance(part, str))
        card.attrs["id"] = f"term-{card.attrs['id']}"
        terms.append(GuideTerm(card.attrs["id"], name, text))
        for spelling in filter(None, (name, *card.attrs.pop("as", "").split(", "))):
            spellings[spelling.lower()] = card.attrs["id"]
    return terms, spellings


def _in_a_name(match: re.Match[str]) -> bool:
    """Whether it has a capital in the middle of a sentence, like the Fish Market's market."""
    before = match.string[: match.start()].rstrip()
    return match[0].istitle() and before[-1:].isalpha()


def mark_terms(nodes: list[GuideNode], spellings: dict[str, str]) -> None:
    if not spellings:
        return
    longest_first = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))
    pattern = re.compile(rf"(?<![\w-])({longest_first})s?(?![\w’-])", re.IGNORECASE)

    def mark(node: GuideNode, seen: set[str]) -> None:
        marked: list[GuideNode | str] = []
        for child in node.children:
            if not isinstance(child, str):
                if child.tag not in _LEFT_ALONE:
                    mark(child, set() if child.tag == "topic" else seen)
                marked.append(child)
                continue
            start = 0
            for match in pattern.finditer(child):
                term = spellings[match[1].lower()]
                if term not in seen and not _in_a_name(match):
                    seen.add(term)
                    marked.append(child[start : match.start()])
                    marked.append(GuideNode("term", {"term": term}, [match[0]]))
                    start = match.end()
            marked.append(child[start:])
        node.children = [child for child in marked if child]

    mark(GuideNode("section", {}, [*nodes]), set())
