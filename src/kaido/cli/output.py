"""Printing. Users' text is never taken for markup or for terminal codes."""

import json
import sys
import unicodedata
from collections.abc import Sequence
from typing import Annotated

import typer
from rich import box
from rich.console import Console
from rich.table import Column, Table

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]


def console() -> Console:
    return Console(markup=False, emoji=False, highlight=False)


def printable(text: str) -> str:
    """The text with control characters spelled out, except line ends."""
    return "".join(c if _is_harmless(c) else ascii(c)[1:-1] for c in text)


def _is_harmless(c: str) -> bool:
    """Python calls no space but the plain one printable, nor the joiners of emoji and scripts."""
    return c.isprintable() or c in "\n\u200c\u200d" or unicodedata.category(c) == "Zs"


def standings(
    names: Sequence[str], rows: list[tuple[str, list[int]]], totals: list[int], ranks: list[int]
) -> Table:
    """A column for each player, the leader first: there are more categories than players."""
    seats = sorted(range(len(ranks)), key=ranks.__getitem__)
    table = Table("", box=box.SIMPLE_HEAD)
    for seat in seats:
        table.add_column(printable(names[seat]), justify="right", overflow="fold")
    for label, points in rows:
        table.add_row(label, *(str(points[seat]) for seat in seats))
    table.add_row("Total", *(str(totals[seat]) for seat in seats), style="bold")
    table.add_row("Rank", *(str(ranks[seat]) for seat in seats))
    return table


def tabled(title: str | None, words: list[str], figures: list[str]) -> Table:
    right = (Column(printable(name), justify="right", overflow="fold") for name in figures)
    return Table(
        *words, *right, box=box.SIMPLE_HEAD, title=title, title_justify="left", title_style="bold"
    )


def print_json(data: object) -> None:
    print(json.dumps(data, indent=2))


def complain(message: str) -> None:
    print(message, file=sys.stderr)
