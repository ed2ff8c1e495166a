"""Spreadsheets: pads that come as CSV, and results that leave as CSV."""

import csv
import io
import re
from collections.abc import Iterable
from itertools import islice, zip_longest

from kaido.core.errors import quoted
from kaido.core.spreadsheet import csv_text
from kaido.pads.errors import BadPad
from kaido.pads.fields import plain
from kaido.pads.results import Result

MOST_ROWS = 500
NAME_HEADINGS = ("name", "player", "names", "players", "player name", "名前")
_NAMES = {plain(heading) for heading in NAME_HEADINGS}
_SUMS = ("total", "totals", "sum")  # a last row that adds up the players

Cells = list[list[str]]


class Row(dict[str, str]):
    """A row of a sheet, by its headings."""


def read_players(text: str, fields: Iterable[str]) -> list[Row] | None:
    """A row for each player of a table that names these fields. None if the text has no table."""
    if text.lstrip().startswith(("{", "[")) or re.search(r'"\s*:', text[:10_000]):
        return None
    text = re.sub(r"(?m)^[ \t]*```\w*", "", text)  # as pasted from a chat
    known = set(map(plain, fields))
    tables = [table for mark in ",;\t|" if (table := _table(_cells(text, mark), known))]
    if not tables:
        return None
    table = max(tables, key=lambda table: len(table[0]))
    across = _turned(table)
    if _count(known, across[0]) > _count(known, table[0]):  # categories down the side, as on paper
        table = across
    headings, *rows = table
    if not _count(_NAMES, headings) and plain(headings[0]) not in known:
        headings[0] = "name"
    for heading in headings:
        if heading and headings.count(heading) > 1:
            raise BadPad(f"The heading {quoted(heading)} is given twice.")
    found = [_row(headings, cells) for cells in rows if any(cells) and cells[1:] != headings[1:]]
    names = [next((row[key] for key in row if plain(key) in _NAMES), "") for row in found]
    if "" in names:
        raise BadPad(f"Entry {names.index('') + 1} under the headings has figures, but no name.")
    for name, row in zip(names, found, strict=True):
        if sum(map(bool, row.values())) == 1:
            raise BadPad(
                f"{quoted(name)} has no figures. Delete that entry, or for a player write 0."
            )
    return found[:-1] if names and plain(names[-1]) in _SUMS else found


def _cells(text: str, separator: str) -> Cells:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        # A row of dashes is the rule under a Markdown table's headings.
        filled = (row for row in reader if any(cell.strip().strip("-:") for cell in row))
        rows = [[cell.strip() for cell in row] for row in islice(filled, MOST_ROWS)]
    except csv.Error:
        return []
    if any(any(row[MOST_ROWS:]) for row in rows):
        raise BadPad(f"A pad has at most {MOST_ROWS} columns.")
    return [row[:MOST_ROWS] for row in rows]


def _table(rows: Cells, known: set[str]) -> Cells:
    """From the row of headings on, without empty columns. What stands above it is a title."""
    starts = [at for at, row in enumerate(rows) if len(row) > 1 and _count(_NAMES, row)]
    if starts:
        # A title such as "Players, 4" has no field beside it or under it.
        sure = [at for at in starts if _count(known, [*rows[at], *_first_below(rows, at)])]
        return _trimmed(rows[(sure or starts)[0] :])
    # The corner is empty, or says something else. The first field is a heading, or below them.
    for at, row in enumerate(rows):
        if len(row) > 1 and _count(known, row):
            table = _trimmed(rows[at:])
            return _trimmed(rows[at - 1 :]) if at and plain(table[0][0]) in known else table
    return []


def _first_below(rows: Cells, at: int) -> list[str]:
    return [cell for row in rows[at + 1 : at + 2] for cell in row if cell][:1]


def _trimmed(rows: Cells) -> Cells:
    return _turned([column for column in _turned(rows) if any(column)])


def _turned(rows: Cells) -> Cells:
    return [list(column) for column in zip_longest(*rows, fillvalue="")]


def _count(words: set[str], cells: list[str]) -> int:
    return sum(plain(cell) in words for cell in cells)


def _row(headings: list[str], cells: list[str]) -> Row:
    for heading, cell in zip(headings, cells, strict=True):
        if cell and not heading:
            raise BadPad(
                f"{quoted(cell)}, in the row of {quoted(cells[0])}, has no heading. "
                "Write a list with spaces, or in quotes."
            )
    return Row((heading, cell) for heading, cell in zip(headings, cells, strict=True) if heading)


def as_csv(result: Result) -> str:
    rows = zip(result.names, result.breakdown, result.ranks, strict=True)
    return csv_text(
        [
            ["Name", *result.categories.values(), "Total", "Rank"],
            *([name, *points.values(), rank] for name, points, rank in rows),
        ]
    )
