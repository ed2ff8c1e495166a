"""A guide's Markdown, read into a tree that a page can draw without parsing anything.

Beyond CommonMark and tables:

- `{#id .look key=value}` on the line above a block, or right after a span or an image, marks it.
- `###` opens a topic. Its `rules="inn meal"` gathers the rules whose ids have those topics.
- `####` opens a card, which runs to the next heading or `---`. Neighbours form a group of cards,
  which takes the first one's look.
- A span with no look of its own, `[exported]{.plain}`, keeps the glossary off its words.
- `![](icon:tea)` is one of the board's icons, and `![What it shows](figure:money)` a drawing.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.attrs import attrs_block_plugin, attrs_plugin

_PARSER = (
    MarkdownIt("commonmark", {"html": False, "typographer": True})
    .enable(["table", "smartquotes"])
    .use(attrs_block_plugin)
    .use(attrs_plugin, spans=True)
)


@dataclass
class GuideNode:
    """An HTML element by its tag, or a topic, cards, card, rules, rule, term, icon or figure."""

    tag: str
    attrs: dict[str, str]
    children: list["GuideNode | str"]

    def walk(self) -> Iterator["GuideNode"]:
        yield self
        for child in self.children:
            if not isinstance(child, str):
                yield from child.walk()

    def text(self) -> str:
        return "".join(c if isinstance(c, str) else c.text() for c in self.children)


def _slug(text: str) -> str:
    plain = unicodedata.normalize("NFKD", text.lower()).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", plain))


def parse(markdown: str) -> list[GuideNode]:
    top = GuideNode("section", {}, [])
    topic = holder = top
    cards: GuideNode | None = None
    for block in _children(SyntaxTreeNode(_PARSER.parse(markdown))):
        assert not isinstance(block, str)
        if block.tag == "h3":
            topic = holder = _opened("topic", block, top)
            cards = None
        elif block.tag == "h4":
            if cards is None:
                cards = GuideNode("cards", {"class": block.attrs.pop("class", "")}, [])
                topic.children.append(cards)
            holder = _opened("card", block, cards)
            block.attrs["level"] = "3" if topic is top else "4"  # in the page's outline
        elif block.tag == "hr":
            holder, cards = topic, None
        else:
            holder.children.append(block)
    return [node for node in top.children if not isinstance(node, str)]


def _opened(tag: str, heading: GuideNode, parent: GuideNode) -> GuideNode:
    node = GuideNode(tag, {"id": _slug(heading.text())} | heading.attrs, [heading])
    heading.attrs = {}
    parent.children.append(node)
    return node


def _children(parent: SyntaxTreeNode) -> list[GuideNode | str]:
    children: list[GuideNode | str] = []
    for child in parent.children:
        for part in _converted(child):
            if isinstance(part, str) and children and isinstance(children[-1], str):
                children[-1] += part
            elif part:
                children.append(part)
    return children


def _converted(node: SyntaxTreeNode) -> list[GuideNode | str]:
    if node.type in ("text", "softbreak"):
        return [node.content if node.type == "text" else " "]
    attrs = {name: str(value) for name, value in node.attrs.items()}
    if node.type == "code_inline":
        return [GuideNode("code", attrs, [node.content])]
    if node.type == "image":
        tag, name = attrs.pop("src").split(":")
        return [GuideNode(tag, attrs | {"name": name, "alt": node.content.replace("'", "’")}, [])]
    children = _children(node)
    lone = children[0] if len(children) == 1 else ""
    holds_figure = node.type == "paragraph" and not isinstance(lone, str) and lone.tag == "figure"
    if node.type == "inline" or node.hidden or holds_figure:
        return children
    return [GuideNode(node.tag, attrs, children)]
