"""Each game's recipe, loaded when it is asked for."""

from collections.abc import Callable

from training.recipe import Recipe


def _yokohama() -> Recipe:
    from training.yokohama import RECIPE

    return RECIPE


RECIPES: dict[str, Callable[[], Recipe]] = {"yokohama": _yokohama}
