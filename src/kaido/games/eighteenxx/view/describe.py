"""Words for the moves that the first line of their log would not tell apart."""

from kaido.core.engine import Engine
from kaido.core.journal import Journal
from kaido.core.moves import Move
from kaido.core.wording import listed
from kaido.games.eighteenxx.moves import Bankrupt, BuyShare, BuyTrain, LayTile, LayWith
from kaido.games.eighteenxx.track.atlas import Atlas


def describe(engine: Engine, atlas: Atlas, move: Move) -> str:
    if isinstance(move, LayTile | LayWith):
        return f"{_logged(engine, move, 'tile').removesuffix('.')}: {_track(atlas, move)}."
    if isinstance(move, BuyShare | BuyTrain):
        return _logged(engine, move, " buys ")
    return _logged(engine, move, " is bankrupt") if isinstance(move, Bankrupt) else ""


def _logged(engine: Engine, move: Move, deed: str) -> str:
    """The line that tells the deed itself, after any that lead up to it."""
    twin, journal = engine.copy(), Journal()
    twin.narrate(journal)
    twin.play(move)
    return next((entry.text for entry in journal.entries if deed in entry.text), "")


def _track(atlas: Atlas, move: LayTile | LayWith) -> str:
    hex, face = atlas.hex_by_id[move.hex], atlas.tile_by_name[move.tile].faces[move.rotation]

    def towards(sides: list[int]) -> list[str]:
        return sorted(atlas.hexes[hex.neighbours[side]].id for side in sides)

    parts = [f"a {stop.kind} towards {listed(towards(stop.sides))}" for stop in face.stops]
    parts += [f"track from {' to '.join(towards([a, b]))}" for a, b in face.track]
    return "; ".join(parts)
