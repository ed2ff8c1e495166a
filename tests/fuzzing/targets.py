"""The readers as fuzzers drive them: each target is a good input, and the call that reads it."""

import json
from functools import cache, partial
from itertools import count
from random import Random

from kaido.games import NAMES
from kaido.games.eighteenxx.play import legal_moves
from kaido.pads.live.banker import Banker
from kaido.pads.live.ledger import Touch
from tests.fuzzing import readers, samples

KINDS = "points collect return donate traveller gifts hold add set dummy deal price undo finish"
ITEMS = "sea paddy 2 soba art miko kinko hirotada bather church customs gb yen cash YSL FM"
AMOUNTS = [0, 1, 2, 3, 4, 5, 6, 10, 40, 70, 100, 900, -1, 10**6]


@cache
def with_values():
    """By name: a good value, and the call that reads another in its place."""

    def at(read, spots):
        return [(samples.value_at(*spot), partial(_read_changed, read, *spot)) for spot in spots]

    moves = {
        f"{name}-moves": [
            (move, partial(readers.read_move, game)) for game, move in samples.positions(name)
        ]
        for name in NAMES
    }
    pads = [at(partial(readers.read_pad, n), samples.spots([samples.PADS[n]])) for n in NAMES]
    return moves | {
        "records": at(readers.read_game, samples.spots(samples.records())),
        "exports": at(readers.read_game, samples.export_spots()),
        "pads": [target for targets in pads for target in targets],
        "dividends": at(readers.read_dividend, samples.spots(samples.QUESTIONS)),
    }


@cache
def with_bytes():
    """By name: good bytes, and the call that reads others."""
    games = [*samples.records(), samples.export(12)]
    texts = [*samples.SHEETS.items(), *((n, json.dumps(pad)) for n, pad in samples.PADS.items())]
    return {
        "game-files": _files([(readers.read_game, json.dumps(data)) for data in games]),
        "pad-files": _files([(partial(readers.read_pad, name), text) for name, text in texts]),
        "touches": [
            (Random(1).randbytes(240), partial(_touch, origin)) for origin in samples.ORIGINS
        ],
    }


def _read_changed(read, data, path, value):
    return read(samples.changed(data, path, value))


def _files(texts):
    def read_file(read, data):
        with readers.saved(data) as path:
            return read(path)

    return [
        (text.encode(encoding), partial(read_file, read))
        for read, text in texts
        for encoding in ("utf-8", "utf-16")
    ]


def _touch(origin, data):
    """Four bytes make a touch. Most of a banker's are among those that it offers."""
    fours, ids = zip(*[iter(data)] * 4, strict=False), map(str, count())

    def choose(pad):
        for kind, seat, item, amount in fours:
            figure = _one_of(AMOUNTS, amount)
            if isinstance(pad.ledger, Banker) and kind % 16:
                return Touch(next(ids), **_for_banker(pad.ledger, kind, item, amount))
            word = _one_of(KINDS.split(), seat if isinstance(pad.ledger, Banker) else kind)
            what = pad.last if word == "undo" else _one_of(ITEMS.split(), item)
            return Touch(next(ids), word, _one_of([0, 1, None, 7], seat), what, figure)
        return None

    return readers.read_touches(origin, choose)


def _for_banker(banker, kind, item, amount):
    if kind % 4 == 0:
        figure = _one_of(banker.figures(), item)
        to = amount % len(figure["values"]) if figure["values"] else _one_of(AMOUNTS, amount)
        return {"kind": "set", "item": figure["item"], "seat": figure["seat"], "amount": to}
    offers = [{"kind": "move", "item": str(move)} for move in legal_moves(banker.state)]
    offers += [{"kind": "move", "item": "draw NAN"}]
    offers += [{"kind": banker.step, "amount": _one_of(AMOUNTS, amount)}]
    return _one_of(offers, item)


def _one_of(choices, number):
    return choices[number % len(choices)]
