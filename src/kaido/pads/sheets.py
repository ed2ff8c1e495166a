"""Spreadsheets: pads that come as CSV, and results that leave as CSV."""

import csv
import io
import re
from itertools import islice, zip_longest

from kaido.core.errors import quoted
from kaido.pads.errors import BadPad
from kaido.pads.fields import plain
from kaido.pads.results import Result

MOST_ROWS = 500
_CORNERS = ("name", "player")
_SUMS = ("total", "totals", "sum")  # a last row that adds up the players
# What a spreadsheet would take for a truth value or a date, though it begins with a letter.
_NOT_TEXT = re.compile(
    r"true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d[\d\W]*", re.IGNORECASE
)


class Row(dict[str, str]):
    """A row of a sheet, by its headings."""


def read_players(text: str) -> list[Row] | None:
    """The rows under a `name` heading, or the columns beside it. None if the text has no such."""
    if text.lstrip().startswith(("{", "[")) or re.search(r'"\s*:', text[:10_000]):
        return None
    text = re.sub(r"(?m)^[ \t]*```\w*", "", text)  # as pasted from a chat
    tables = [table for mark in ",;\t|" if (table := _table(text, mark))]
    if not tables:
        return None
    table = max(tables, key=lambda table: len(table[0]))
    if _has_players_across(table):
        table = [list(column) for column in zip_longest(*table, fillvalue="")]
    headings, *rows = table
    for heading in headings:
        if heading and headings.count(heading) > 1:
            raise BadPad(f"The heading {quoted(heading)} is given twice.")
    found = [_row(headings, cells) for cells in rows if any(cells) and cells != headings]
    names = [next((row[key] for key in row if plain(key) in _CORNERS), "") for row in found]
    if "" in names:
        raise BadPad(f"Entry {names.index('') + 1} under the headings has figures, but no name.")
    for name, row in zip(names, found, strict=True):
        if sum(map(bool, row.values())) == 1:
            raise BadPad(
                f"{quoted(name)} has no figures. Delete that entry, or for a player write 0."
            )
    return found[:-1] if names and plain(names[-1]) in _SUMS else found


def _table(text: str, separator: str) -> list[list[str]]:
    """From the row of headings on; what stands above it is a title."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        filled = (row for row in reader if any(cell.strip() for cell in row))
        rows = [[cell.strip() for cell in row] for row in islice(filled, MOST_ROWS)]
    except csv.Error:
        return []
    for start, row in enumerate(rows):
        if len(row) > 1 and any(plain(cell) in _CORNERS for cell in row):
            if len(row) > MOST_ROWS:
                raise BadPad(f"A pad has at most {MOST_ROWS} columns.")
            return rows[start:]
    return []


def _has_players_across(table: list[list[str]]) -> bool:
    """Whether the categories run down the side, as on a paper pad."""
    known = {"points", "cash", "church", "customs", "yen", "meals", "springs", "traveller", "sea"}
    return not known & set(map(plain, table[0])) and any(plain(row[0]) in known for row in table)


def _row(headings: list[str], cells: list[str]) -> Row:
    row = Row()
    for heading, cell in zip_longest(headings, cells, fillvalue=""):
        if heading:
            row[heading] = cell
        elif cell:
            raise BadPad(
                f"{quoted(cell)}, in the row of {quoted(cells[0])}, has no heading. "
                "Write a list with spaces, or in quotes."
            )
    return row


def as_csv(result: Result) -> str:
    """A row for each player. The byte order mark tells a spreadsheet that it is UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["Name", *result.categories.values(), "Total", "Rank"])
    for name, points, rank in zip(result.names, result.breakdown, result.ranks, strict=True):
        writer.writerow([_as_text(name), *points.values(), rank])
    return f"\ufeff{text.getvalue()}"


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a formula, a number or a date."""
    return name if name[0].isalpha() and not _NOT_TEXT.fullmatch(name) else f"'{name}"
