"""The catalogue of games, by name."""

import unicodedata
from functools import cache
from importlib import import_module

from kaido.core.box import Box
from kaido.core.errors import BadSetup, quoted

# Each module offers its `BOX`, and is imported when its game is first asked for.
_MODULES = {
    "18tokaido": "kaido.games.eighteenxx.box",
    "tokaido": "kaido.games.tokaido.box",
    "yokohama": "kaido.games.yokohama.box",
}
NAMES = tuple(_MODULES)
RAILWAYS = tuple(name for name, module in _MODULES.items() if ".eighteenxx." in module)


def box(name: object) -> Box:
    """The game of this name, in any letter case, spacing and accents, or `BadSetup`."""
    if isinstance(name, str):
        key = name if name in _MODULES else _plain(name)
        if key in _MODULES:
            return _opened(key)
    raise BadSetup(f"There is no game {quoted(name)}. The games: {', '.join(NAMES)}.")


def package_of(box: Box) -> str:
    """The name of the package that holds this game's rules."""
    return _MODULES[box.name].removesuffix(".box")


def _plain(name: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", name[:100].lower()) if c.isalnum())


@cache
def _opened(name: str) -> Box:
    found: Box = import_module(_MODULES[name]).BOX
    return found
