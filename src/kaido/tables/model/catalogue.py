"""The games, options and bots that a table can be made with."""

from kaido import games
from kaido.bots import LEVELS, bot
from kaido.core.definition import GameDefinition
from kaido.tables.model.schemas import Catalogue, GameEntry


def catalogue() -> Catalogue:
    return {"games": [_entry(games.definition(name)) for name in games.NAMES], "bots": list(LEVELS)}


def bot_level(text: str) -> str:
    """A level's one spelling, or `BadSetup`."""
    bot(text)
    return text.strip().lower()


def _entry(definition: GameDefinition) -> GameEntry:
    return {
        "name": definition.name,
        "title": definition.title,
        "designer": definition.designer,
        "blurb": definition.blurb,
        "players": list(definition.players),
        "options": [
            {
                "name": option.name,
                "title": option.title,
                "text": option.text,
                "players": list(option.players or definition.players),
                "excludes": list(option.excludes),
                "takes_value": option.read_value is not None,
                "values": option.values(),
            }
            for option in definition.options
        ],
        "board": definition.family,
        "has_secrets": definition.has_secrets,
        "has_luck": definition.has_luck,
        "unit": definition.unit,
        "export_formats": list(definition.export_formats),
        "standing_orders": definition.standing_orders,
    }
