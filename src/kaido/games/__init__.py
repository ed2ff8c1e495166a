"""The catalogue of games. A game's rules are imported when it is first asked for."""

import unicodedata
from functools import cache
from pathlib import Path

from kaido.core.definition import GameDefinition
from kaido.core.errors import BadSetup, quoted

# An 18xx title is one data file.
_TITLES = sorted(p.stem for p in Path(__file__).parent.glob("eighteenxx/titles/*.json"))
NAMES = tuple(dict.fromkeys(["18tokaido", "tokaido", "yokohama", *_TITLES]))  # these three first
RAILWAYS = tuple(name for name in NAMES if name in _TITLES)


def definition(name: object) -> GameDefinition:
    """The game of this name, in any letter case, spacing and accents, or `BadSetup`."""
    if isinstance(name, str):
        key = name if name in NAMES else _plain(name)
        if key in NAMES:
            return _load(key)
    raise BadSetup(f"There is no game {quoted(name)}. The games: {', '.join(NAMES)}.")


def _plain(name: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", name[:100].lower()) if c.isalnum())


@cache
def _load(name: str) -> GameDefinition:
    match name:
        case "tokaido":
            from kaido.games.tokaido.definition import DEFINITION
        case "yokohama":
            from kaido.games.yokohama.definition import DEFINITION
        case _:
            from kaido.games.eighteenxx.definition import title_definition

            return title_definition(name)
    return DEFINITION
