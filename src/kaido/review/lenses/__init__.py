"""What a review needs to know of each game."""

from kaido.games import part
from kaido.review.lenses.lens import Lens


def lens_for(game: str) -> Lens:
    found: Lens = part(game, "kaido.review.lenses.{}", "review").LENS
    return found
