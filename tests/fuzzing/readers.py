"""kaido's readers, held to one promise: each works, or refuses in a line with its own error.

Each function here returns whether the input was taken.
"""

import json
import tempfile
from contextlib import contextmanager
from pathlib import Path

import kaido
from kaido.core.game import engine_of
from kaido.pads.live.pad import Pad
from kaido.pads.scoring import result_of
from kaido.pads.sheets import as_csv
from tests.pads.entering import enter

LONGEST_MESSAGE = 800


@contextmanager
def only(documented):
    try:
        yield
    except documented as error:
        message = str(error)
    else:
        return
    assert message.isprintable(), message
    assert 0 < len(message) <= LONGEST_MESSAGE, message


@contextmanager
def saved(data):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "file")
        path.write_bytes(data)
        yield path


def read_move(position, text):
    game = position.copy()
    with only(kaido.IllegalMove):
        game.play(text)
    moves, before = game.record()["moves"], position.record()["moves"]
    again = position.copy()
    for move in moves[len(before) :]:
        again.play(move)
    assert game.position() == again.position()
    return moves != before


def read_game(source):
    game = None
    with only(kaido.BadRecord):
        game = kaido.load(source, seed=1)
    if game is not None:
        assert kaido.load(game.record()).position() == game.position()
        shown = [game.view(None), game.log(), engine_of(game).prompt()]
        json.dumps(shown, ensure_ascii=False).encode()
    return game is not None


def read_pad(game, source):
    result = None
    with only(kaido.BadPad):
        result = result_of(game, source)
    if result is not None:
        assert min(result.ranks) == 1
        as_csv(result).encode()
    return result is not None


def read_touches(origin, choose):
    """`choose(pad)` gives the next touch, or None. A refused one must change nothing."""
    pad = Pad(origin)
    before = pad.ledger.view()
    while touch := choose(pad):
        with only(kaido.KaidoError):
            enter(pad, touch)
        view = pad.ledger.view()
        assert touch.id in pad.touches or view == before
        assert min(pad.ledger.result().ranks) == 1
        before = view
    stored = Pad(origin)
    stored.catch_up(pad.touches.values())
    assert stored.ledger.view() == before
    return bool(pad.touches)


def read_dividend(question):
    move = None
    with only(kaido.KaidoError):
        move = kaido.dividend_move(**{"title": None, "paid": None, "price": None} | question)
    if move is not None:
        assert move.why
        assert len(move.path) >= move.steps
    return move is not None
