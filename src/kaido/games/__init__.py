"""The catalogue: each folder here that has a `box.py`, and each file in `eighteenxx/titles/`."""

import unicodedata
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

from kaido.core.box import Box
from kaido.core.errors import BadSetup, quoted

_HERE = Path(__file__).parent
_RAILWAY = "eighteenxx"
RAILWAYS = tuple(sorted(path.stem for path in _HERE.glob(f"{_RAILWAY}/titles/*.json")))
_OTHERS = {path.parent.name for path in _HERE.glob("*/box.py")} - {_RAILWAY}
NAMES = tuple(sorted({*RAILWAYS, *_OTHERS}))


def box(name: object) -> Box:
    """The game of this name, in any letter case, spacing and accents, or `BadSetup`."""
    if isinstance(name, str):
        key = name if name in NAMES else _plain(name)
        if key in NAMES:
            return _opened(key)
    raise BadSetup(f"There is no game {quoted(name)}. The games: {', '.join(NAMES)}.")


def folder_of(name: str) -> str:
    """What a game's code is called in every room. The 18xx titles share theirs."""
    return _RAILWAY if name in RAILWAYS else name


def part(name: str, module: str, what: str) -> ModuleType:
    """A game's module in another room, such as `kaido.pads.{}`, or `BadSetup` if it has none."""
    wanted = module.format(folder_of(name))
    try:
        return import_module(wanted)
    except ModuleNotFoundError as error:
        if not f"{wanted}.".startswith(f"{error.name}."):
            raise
        raise BadSetup(f"{box(name).title} has no {what}.") from None


def _plain(name: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", name[:100].lower()) if c.isalnum())


@cache
def _opened(name: str) -> Box:
    """A game's rules are imported when it is first asked for."""
    module = import_module(f"{__name__}.{folder_of(name)}.box")
    found: Box = module.title_box(name) if name in RAILWAYS else module.BOX
    return found
