"""Small fitted tables. A judgement is the sum of one entry from each of several."""

import json
from importlib.resources import files
from typing import Final, final

SIDE: Final = 16  # each table is read at three figures from 0 to 15
CELLS: Final = SIDE**3


def table(names: list[str], name: str) -> int:
    """Add a table to these, and give the place of its first entry."""
    names.append(name)
    return (len(names) - 1) * CELLS


@final
class Tables:
    def __init__(self, names: list[str]) -> None:
        self.names: Final = names
        self.weights: Final = [0.0] * (len(names) * CELLS)
        self.read: list[int] | None = None  # in fitting, it collects the entries that are read

    def at(self, table: int, a: int, b: int, c: int) -> float:
        index = table + (min(a, 15) * SIDE + min(b, 15)) * SIDE + min(c, 15)
        if self.read is not None:
            self.read.append(index)
        return self.weights[index]

    def written(self, digits: int) -> str:
        """JSON with a line for each table. A cell is its three figures as hexadecimal digits."""
        lines: list[str] = []
        for number, name in enumerate(self.names):
            cells = enumerate(self.weights[number * CELLS : (number + 1) * CELLS])
            kept = {format(c, "03x"): round(w, digits) for c, w in cells if abs(w) >= 0.1**digits}
            lines.append(f"{json.dumps(name)}: {json.dumps(kept, separators=(',', ':'))}")
        return "{\n" + ",\n".join(lines) + "\n}\n"


def fitted(names: list[str], file: str) -> Tables:
    text = files("kaido.bots.tokaido").joinpath(file).read_text(encoding="utf-8")
    tables = Tables(names)
    for name, cells in json.loads(text).items():
        for cell, weight in cells.items():
            tables.weights[names.index(name) * CELLS + int(cell, SIDE)] = float(weight)
    return tables
