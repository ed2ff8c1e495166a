"""Harvest in the terminal."""

from collections.abc import Iterator, Mapping
from typing import Any

from rich.console import RenderableType

from kaido.cli.terminal.drawing import Drawing
from kaido.cli.terminal.tables import joined, table


def picture(components: Mapping[str, Any], view: Mapping[str, Any]) -> Iterator[RenderableType]:
    yield table(components["players"], [[joined(basket) for basket in view["baskets"]]])


DRAWING = Drawing(picture)
