"""Each game's actions and observations. Models depend on their order, so it never changes."""

from kaido.arena.spaces.space import Space
from kaido.core.game import Game, definition_of, engine_of


def space_for(game: Game) -> Space:
    definition, engine = definition_of(game), engine_of(game)
    match definition.family:
        case "eighteenxx":
            from kaido.arena.spaces.eighteenxx import RailSpace

            return RailSpace(engine)
        case "tokaido":
            from kaido.arena.spaces.tokaido import TokaidoSpace

            return TokaidoSpace(engine)
        case "yokohama":
            from kaido.arena.spaces.yokohama import YokohamaSpace

            return YokohamaSpace(engine)
    raise definition.lacks("environment")
