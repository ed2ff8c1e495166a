"""The tables and lists of which the pictures are made."""

from collections.abc import Iterable, Mapping, Sequence

from rich import box
from rich.table import Table
from rich.text import Text

from kaido.cli.output import printable


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> Table:
    drawn = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for heading in headings:
        drawn.add_column(Text(printable(heading)), overflow="fold")
    for row in rows:
        drawn.add_row(*(Text("" if cell is None else printable(str(cell))) for cell in row))
    return drawn


def line(label: str, text: str) -> Text:
    return Text.assemble((f"{label}: ", "bold"), printable(text))


def joined(items: Iterable[object]) -> str:
    return ", ".join(str(item) for item in items if item)


def amounts(counts: Mapping[str, int]) -> str:
    """`2 tea, 1 fish`, without the zeros."""
    return joined(counted(count, kind) for kind, count in counts.items() if count)


def counted(count: int, kind: str, sign: str = "") -> str:
    name = kind.replace("_", " ")
    return f"{count:{sign}} {name.removesuffix('s') if abs(count) == 1 else name}"
