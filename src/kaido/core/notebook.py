"""HTML and SVG for notebooks. Built as a tree, so that a player's name is always text."""

from collections.abc import Iterable, Sequence
from xml.etree.ElementTree import Element, SubElement, tostring

from kaido.core.game import Game, definition_of, engine_of, prompt_of

INK = "#26211c"
PAPER = "#fcf7ea"
SEAT_COLOURS = ("#245fa6", "#96610a", "#2c7247", "#8a3a86", "#0e7079", "#a8324f")


def add(parent: Element, tag: str, text: object = "", /, **attributes: object) -> Element:
    named = {
        key.replace("_", "-"): f"{value:.1f}" if isinstance(value, float) else str(value)
        for key, value in attributes.items()
    }
    child = SubElement(parent, tag, named)
    child.text = str(text)
    return child


def add_drawing(parent: Element, x: float, y: float, width: float, height: float) -> Element:
    return add(
        parent,
        "svg",
        viewBox=f"{x:.0f} {y:.0f} {width:.0f} {height:.0f}",
        width=width,
        style="max-width:100%;display:block",
        font_size=10,
        text_anchor="middle",
        fill=INK,
    )


def add_marker(drawing: Element, x: float, y: float, seat: int | None, label: object) -> None:
    """A disc in a seat's colour; None is nobody's."""
    add(drawing, "circle", cx=x, cy=y, r=8, fill="#6b655b" if seat is None else SEAT_COLOURS[seat])
    add(drawing, "text", label, x=x, y=y + 3.5, fill="white")


def add_table(
    parent: Element, headings: Sequence[object], rows: Iterable[Iterable[object]]
) -> None:
    table = add(parent, "table", style="color:inherit;font:inherit;margin-top:8px")
    for tag, cells in [("th", headings), *(("td", row) for row in rows)]:
        line = add(table, "tr", style="background:none")
        for cell in cells:
            add(line, tag, cell, style="padding:1px 8px;text-align:right")


def html_of(game: Game) -> str:
    """The position as a spectator sees it, with no script."""
    definition = definition_of(game)
    # The class keeps Jupyter from setting what lies between two dollar signs as mathematics.
    style = f"background:{PAPER};color:{INK};padding:8px;font:13px sans-serif"
    root = Element("div", {"class": "tex2jax_ignore mathjax_ignore", "style": style})
    add(root, "b", f"{definition.title}. {prompt_of(game)}")
    if definition.picture is not None:
        definition.picture(game, root)
    rows = [[label, *points] for label, points in engine_of(game).breakdown() if any(points)]
    names = [f"{seat + 1}: {name}" for seat, name in enumerate(game.players)]
    add_table(root, ["", *names], [*rows, ["Total", *game.scores()]])
    return tostring(root, encoding="unicode", method="html")
