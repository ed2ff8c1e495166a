"""What a review needs to know of each game."""

from kaido.games import definition
from kaido.review.adapters.adapter import Adapter


def adapter_for(game: str) -> Adapter:
    found = definition(game)
    match found.family:
        case "eighteenxx":
            from kaido.review.adapters.eighteenxx import ADAPTER
        case "tokaido":
            from kaido.review.adapters.tokaido import ADAPTER
        case "yokohama":
            from kaido.review.adapters.yokohama import ADAPTER
        case _:
            raise found.lacks("review")
    return ADAPTER
