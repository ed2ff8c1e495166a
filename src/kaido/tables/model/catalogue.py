"""The games, options and bots that a table can be made with."""

from kaido import games
from kaido.bots import LEVELS
from kaido.core.definition import GameDefinition
from kaido.core.errors import BadSetup, quoted
from kaido.tables.model.schemas import Catalogue, GameEntry
from kaido.tables.settings import Settings


def catalogue(settings: Settings) -> Catalogue:
    entries = [_entry(games.definition(name)) for name in games.NAMES]
    return {"games": entries, "bots": [*LEVELS, *settings.bots]}


def bot_level(text: str, settings: Settings) -> str:
    """The one spelling of a level or of a host's own bot, or `BadSetup`."""
    name, known = text.strip().lower(), [*LEVELS, *settings.bots]
    if name not in known:
        raise BadSetup(f"There is no bot {quoted(text)}. The levels: {', '.join(known)}.")
    return name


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
        "standing_orders": definition.standing_orders is not None,
    }
