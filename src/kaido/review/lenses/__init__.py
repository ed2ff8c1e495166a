"""What a review needs to know of each game. A game's engine is imported when first needed."""

from importlib import import_module

from kaido.review.lenses.lens import Lens

_MODULES = {"18tokaido": "eighteenxx", "tokaido": "tokaido", "yokohama": "yokohama"}


def lens_for(game: str) -> Lens:
    found: Lens = import_module(f"{__name__}.{_MODULES[game]}").LENS
    return found
