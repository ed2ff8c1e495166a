"""Reaching a position by playing moves."""

from pathlib import Path

import kaido

FAULTS = Path(__file__).parent / "records" / "faults"


def played(game, players, options=(), moves=()):
    """A game with manual draws, after these moves."""
    started = kaido.new_game(game, players=players, options=options, draws="manual")
    for move in moves:
        started.play(move)
    return started


def spelled(moves):
    return sorted(str(move) for move in moves)
