"""Printing. Users' text is never taken for markup or for terminal codes."""

import json
import sys
from typing import Annotated

import typer
from rich.console import Console

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]


def console() -> Console:
    return Console(markup=False, emoji=False, highlight=False)


def printable(text: str) -> str:
    """The text with control characters spelled out, except line ends."""
    return "".join(c if c.isprintable() or c in "\n\u3000" else ascii(c)[1:-1] for c in text)


def print_json(data: object) -> None:
    print(json.dumps(data, indent=2))


def complain(message: str) -> None:
    print(message, file=sys.stderr)
