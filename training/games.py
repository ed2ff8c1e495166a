"""Each game's recipe, loaded when it is asked for."""

from collections.abc import Callable
from functools import partial

from kaido.games import RAILWAYS
from training.recipe import Recipe


def _railway(title: str) -> Recipe:
    from training.eighteenxx.recipe import recipe

    return recipe(title)


def _tokaido() -> Recipe:
    from training.tokaido import RECIPE

    return RECIPE


def _yokohama() -> Recipe:
    from training.yokohama import RECIPE

    return RECIPE


RECIPES: dict[str, Callable[[], Recipe]] = {
    **{title: partial(_railway, title) for title in RAILWAYS},
    "tokaido": _tokaido,
    "yokohama": _yokohama,
}
