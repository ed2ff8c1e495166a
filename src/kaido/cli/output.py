"""Printing. Users' text is never taken for markup or for terminal codes."""

import json
import sys
import unicodedata
from typing import Annotated

import typer
from rich.console import Console

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]


def console() -> Console:
    return Console(markup=False, emoji=False, highlight=False)


def printable(text: str) -> str:
    """The text with control characters spelled out, except line ends."""
    return "".join(c if _is_harmless(c) else ascii(c)[1:-1] for c in text)


def _is_harmless(c: str) -> bool:
    """Python calls no space but the plain one printable, nor the joiners of emoji and scripts."""
    return c.isprintable() or c in "\n\u200c\u200d" or unicodedata.category(c) == "Zs"


def print_json(data: object) -> None:
    print(json.dumps(data, indent=2))


def complain(message: str) -> None:
    print(message, file=sys.stderr)
