"""The games, options and bots that a table can be made with."""

from kaido import games
from kaido.bots import LEVELS, bot
from kaido.core.box import Box
from kaido.tables.shapes import Catalogue, GameEntry


def catalogue() -> Catalogue:
    return {"games": [_entry(games.box(name)) for name in games.NAMES], "bots": list(LEVELS)}


def bot_level(text: str) -> str:
    """A level's one spelling, or `BadSetup`."""
    bot(text)
    return text.strip().lower()


def _entry(box: Box) -> GameEntry:
    return {
        "name": box.name,
        "title": box.title,
        "designer": box.designer,
        "blurb": box.blurb,
        "players": list(box.players),
        "options": [
            {
                "name": option.name,
                "title": option.title,
                "text": option.text,
                "players": list(option.players or box.players),
                "excludes": list(option.excludes),
                "takes_value": option.read_value is not None,
                "values": option.values(),
            }
            for option in box.options
        ],
        "railway": box.name in games.RAILWAYS,
    }
