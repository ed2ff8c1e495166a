"""What a review needs to know of each game."""

from kaido.games import definition
from kaido.review.lenses.lens import Lens


def lens_for(game: str) -> Lens:
    found = definition(game)
    match found.family:
        case "eighteenxx":
            from kaido.review.lenses.eighteenxx import LENS
        case "tokaido":
            from kaido.review.lenses.tokaido import LENS
        case "yokohama":
            from kaido.review.lenses.yokohama import LENS
        case _:
            raise found.lacks("review")
    return LENS
