"""Writing CSV in which users' text stays text. Every CSV file that kaido makes comes from here."""

import csv
import io
import re
from collections.abc import Iterable
from typing import Final

from kaido.core.names import name_key

_MONTH: Final = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
# What a spreadsheet would run as a formula, or turn into a truth value, a number or a date.
_NOT_TEXT: Final = re.compile(
    rf"[-=+@#'].*|true|false|\W*\d[\d\W]*(e[-+]?\d+|[ap]m?|{_MONTH}[\d\W]*)?|{_MONTH}\W*\d[\d\W]*"
)


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """Save it as UTF-8: it opens with the byte order mark by which Excel knows that."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        writer.writerow([_as_text(cell) if isinstance(cell, str) else cell for cell in row])
    return f"\ufeff{text.getvalue()}"


def _as_text(cell: str) -> str:
    risky = cell.startswith(("\t", "\r")) or _NOT_TEXT.fullmatch(name_key(cell))
    return f"'{cell}" if risky else cell
