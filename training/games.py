"""Each game's recipe, loaded when it is asked for."""

from collections.abc import Callable

from training.recipe import Recipe

RECIPES: dict[str, Callable[[], Recipe]] = {}
