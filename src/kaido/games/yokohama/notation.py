"""Reading a move's text."""

from typing import Final

from kaido.core.errors import UnreadableMove
from kaido.core.moves import PASS, STOP, Draw, Move, tidied
from kaido.core.rules import Rule
from kaido.games.yokohama.components import TILE
from kaido.games.yokohama.moves import SPELLED, go

MOST_TOLLS: Final = 4  # three rivals and the canal

ALPHABETICAL: Final = Rule(
    "notation.alphabetical",
    "Goods, donations and toll tiles are named in alphabetical order.",
)


def parse(text: str) -> Move:
    move = SPELLED.get(text)
    if move is not None:
        return move
    if text == "pass":
        return PASS
    words = text.lower().split()
    if len(words) > 1 and words[0] == "draw":
        return Draw(words[1:])
    move = _decision(words)
    if move is not None:
        return move
    for head in (1, 3):
        if _decision(words[:head] + sorted(words[head:])) is not None:
            raise UnreadableMove(tidied(text), ALPHABETICAL)
    raise UnreadableMove(text)


def _decision(words: list[str]) -> Move | None:
    text = " ".join(words)
    if text == "pass":
        return PASS
    if text == "stop":
        return STOP
    if 3 < len(words) <= 3 + MOST_TOLLS and words[0] == "go" and words[2] == "via":
        tolls = words[3:]
        if tolls == sorted(set(tolls)) and all(tile in TILE for tile in [words[1], *tolls]):
            return go(TILE[words[1]], sum([TILE[tile].bit for tile in tolls]))
    return SPELLED.get(text)
