"""Reading a move's text, in any letter case and spacing. Ids and names are in capitals."""

import re
from typing import Final

from kaido.core.errors import UnreadableMove
from kaido.core.moves import PASS, STOP, Draw, Move
from kaido.games.eighteenxx.moves import (
    BANK,
    BANKRUPT,
    IPO,
    MARKET,
    PAYOUT,
    POOL,
    RUN_BEST,
    RUN_NONE,
    WITHHOLD,
    Bid,
    BuyPrivate,
    BuyShare,
    BuyTrain,
    Discard,
    Exchange,
    LayTile,
    LayWith,
    Par,
    PlacePort,
    PlaceStation,
    RunRoutes,
    Sell,
    Trade,
)
from kaido.games.eighteenxx.title import Title

MOST_REMEMBERED: Final = 10_000
LONGEST_REMEMBERED: Final = 200
LONGEST_MOVE: Final = 10_000  # characters; a route's pieces take a hundred times their text's room

_ONE_WORD: Final[dict[str, Move]] = {
    str(move).upper(): move for move in (PASS, STOP, PAYOUT, WITHHOLD, BANKRUPT, RUN_BEST)
}
_SPACED_SIGN: Final = re.compile(r" ?([-:/]) ?|(?<=\() | (?=\))")
_PRICES: Final = re.compile(r"([0-9]{1,9})(?:-([0-9]{1,9}))?")
_remembered: Final[dict[str, Move]] = {}


def parse(text: str) -> Move:
    move = _remembered.get(text)
    if move is None:
        move = _read(text) if len(text) <= LONGEST_MOVE else None
        if move is None:
            raise UnreadableMove(text)
        if len(_remembered) >= MOST_REMEMBERED:
            _remembered.clear()
        if len(text) <= LONGEST_REMEMBERED:
            _remembered[text] = move
    return move


def spelled_for(title: Title, move: Move) -> Move:
    """The parsed move, with a tile's name as the title spells it."""
    spellings = title.tile_spellings
    if isinstance(move, LayTile) and move.tile in spellings:
        return LayTile(move.hex, spellings[move.tile], move.rotation)
    if isinstance(move, LayWith) and move.tile in spellings:
        return LayWith(move.private, move.hex, spellings[move.tile], move.rotation)
    return move


def _read(text: str) -> Move | None:
    words = text.upper().split()
    # Most text is tidy already, and the pattern costs more than all the rest.
    return _read_words(words) or _read_words(_SPACED_SIGN.sub(r"\1", " ".join(words)).split())


def _read_words(words: list[str]) -> Move | None:
    if len(words) < 2:
        return _ONE_WORD.get(words[0]) if words else None
    verb, name = words[0], words[1]
    if verb == "RUN":
        return RUN_NONE if words[1:] == ["NONE"] else _read_run(words[1:])
    if len(words) == 2:
        return _read_two(verb, name)
    if len(words) == 3:
        return _read_three(verb, name, words[2])
    if len(words) == 4:
        return _read_four(verb, name, words[2], words[3])
    if len(words) == 5 and verb == "LAY" and _is_rotation(words[4]):
        return LayWith(name, words[2], words[3], int(words[4]))
    return None


def _read_two(verb: str, name: str) -> Move | None:
    if verb == "STATION":
        return PlaceStation(name)
    if verb == "PORT":
        return PlacePort(name)
    if verb == "TRADE":
        return Trade(name)
    if verb == "DISCARD":
        return Discard(name)
    return Draw([name]) if verb == "DRAW" else None


def _read_three(verb: str, name: str, last: str) -> Move | None:
    source = last.lower()
    if verb == "BUY":
        return BuyShare(name, source) if source in (IPO, MARKET) else None
    if verb == "EXCHANGE":
        return Exchange(name, source) if source in (IPO, MARKET) else None
    if verb == "TRAIN":
        return BuyTrain(name, source) if source in (BANK, POOL) else None
    if verb in ("PAR", "SELL") and _is_number(last):
        return Par(name, int(last)) if verb == "PAR" else Sell(name, int(last))
    prices = _read_prices(last)
    if prices is None:
        return None
    if verb == "PRIVATE":
        return BuyPrivate(name, prices[0], prices[1])
    return Bid(name, prices[0], prices[1]) if verb == "BID" else None


def _read_four(verb: str, name: str, third: str, last: str) -> Move | None:
    if verb == "TILE":
        return LayTile(name, third, int(last)) if _is_rotation(last) else None
    prices = _read_prices(last)
    if verb != "TRAIN" or prices is None or third.lower() in (BANK, POOL):
        return None
    return BuyTrain(name, third, prices[0], prices[1])


def _read_run(words: list[str]) -> Move | None:
    routes: list[tuple[str, list[str]]] = []
    for word in words:
        train, _, way = word.partition(":")
        hexes = way.split("-")
        if not train or "" in hexes or way.count("(") != way.count(")"):
            return None
        routes.append((train, hexes))
    return RunRoutes(routes)


def _is_number(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) < 10


def _is_rotation(word: str) -> bool:
    return _is_number(word) and int(word) < 6


def _read_prices(word: str) -> tuple[int, int] | None:
    found = _PRICES.fullmatch(word)
    if found is None:
        return None
    least, most = int(found[1]), int(found[2] or found[1])
    return (least, most) if least <= most else None
