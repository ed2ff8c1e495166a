"""Starting a game: afresh, from a record or an 18xx.games export, or as another's playout."""

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal

from kaido.core.arguments import checked_seed
from kaido.core.errors import BadRecord, BadSetup, IllegalAction, KaidoError, quoted
from kaido.core.files import read_json
from kaido.core.game import Game, draw_by_itself, seeded, set_resignations
from kaido.core.game import playout as played_out
from kaido.core.record import Imported, Record, replay
from kaido.games import definition

Draws = Literal["auto", "manual"]


def new_game(
    game: str,
    players: int | Sequence[str],
    options: Iterable[str] = (),
    seed: int | None = None,
    draws: Draws = "auto",
) -> Game:
    """A new game. With `draws="manual"` it waits for each `draw` move instead of making it."""
    seed = _checked_chance(seed, draws)
    found = definition(game)
    started = seeded(found, found.new_setup(players, options), seed)
    if draws == "auto":
        draw_by_itself(started)
    return started


def load(
    source: str | os.PathLike[str] | Mapping[str, Any],
    seed: int | None = None,
    draws: Draws = "auto",
    encoding: str | None = None,
    partial: bool = False,
) -> Game:
    """The game after the last move of a record or an 18xx.games export: a path, or parsed data.

    A move that cannot be played raises `IllegalAction`; with `partial`, the game stands before it.
    """
    seed = _checked_chance(seed, draws)
    data = read_json(source, encoding) if isinstance(source, str | os.PathLike) else source
    game = with_details(data, seed, partial).game
    if draws == "auto":
        draw_by_itself(game)
    return game


def playout(game: Game, seed: int) -> Game:
    """A copy played to its end: each decision uniformly random, and chance dealt from `seed`."""
    return played_out(checked_game(game), checked_seed(seed))


def checked_game(game: object) -> Game:
    if not isinstance(game, Game):
        raise KaidoError(f"A game comes from kaido.new_game or kaido.load, not {quoted(game)}.")
    return game


def from_data(data: object, seed: int | None = None) -> Game:
    """Like `load` with manual draws, but it never takes text for a path: safe for an upload."""
    return with_details(data, seed).game


def with_details(data: object, seed: int | None = None, partial: bool = False) -> Imported:
    """Like `from_data`, with an export's chat, and its number and name on the site."""
    if not isinstance(data, Mapping):
        raise BadRecord(f"A game's file holds one JSON object, not {quoted(data)}.")
    try:
        if "format" not in data and ("actions" in data or "title" in data):
            from kaido.games.eighteenxx.interchange.replay import imported

            return imported(data, seed, partial)
        if "players" in data and {"format", "moves"}.isdisjoint(data):
            raise BadRecord('The file has no "moves". If it is a score pad, use `kaido score`.')
        record = Record(data)
        found = definition(record.game)
        game = seeded(found, found.setup(record.players, record.options), seed)
    except BadSetup as error:
        raise BadRecord(str(error)) from error
    try:
        replay(game, record.moves)
    except BadRecord as error:
        if not partial:
            raise IllegalAction(str(error), game.record()) from error.__cause__
    set_resignations(game, record.resignations(len(game.players)))
    return Imported(game, [], None, "")


def _checked_chance(seed: object, draws: object) -> int | None:
    if not isinstance(draws, str) or draws not in ("auto", "manual"):
        raise BadSetup(f'Draws are "auto" or "manual", not {quoted(draws)}.')
    return None if seed is None else checked_seed(seed)
