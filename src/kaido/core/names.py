"""When two players' names are the same name."""

import re
import unicodedata
from typing import Final

# Besides the format characters: variation selectors, fillers and other marks that print as nothing.
_BLANK_MARKS: Final = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U000e0000-\U000e0fff]"
)


def as_seen(name: str) -> str:
    """The name without its invisible characters, and with single plain spaces."""
    if not name.isascii():
        kept = [c for c in _BLANK_MARKS.sub("", name) if unicodedata.category(c) != "Cf"]
        name = unicodedata.normalize("NFC", "".join(kept))
    return " ".join(name.split())


def name_key(name: str) -> str:
    """Equal for names that people take for one, whatever their letter case and width too."""
    return as_seen(unicodedata.normalize("NFKC", name)).casefold()
