"""Tokaido: each move is judged alone."""

from kaido.core.engine import Engine
from kaido.core.moves import PASS, Draw, Move
from kaido.core.wording import counted
from kaido.games.tokaido.moves import Go, With
from kaido.review.adapters.adapter import Adapter, Scale, told


class _Tokaido(Adapter):
    scale = Scale(screening=6_000, study=50_000, suspects=6, horizon=4, trifle=1.0, digits=1)

    def when(self, engine: Engine) -> str:
        return f"Day {engine.round()}" if engine.round() else "Set-up"

    def consequences(self, before: Engine, move: Move, after: Engine, seat: int) -> list[str]:
        """What the seat gains or goes without. Of a walk, only where it ends in a gain at once."""
        if isinstance(move, Draw) or before.to_move() != seat:
            return []
        lines = told(before, move)
        if isinstance(move.move if isinstance(move, With) else move, Go):
            return lines[1:2] or lines
        return [] if move == PASS else lines[:1]

    def did(self, engine: Engine, moves: list[Move]) -> str:
        line = super().did(engine, moves)
        walks = [move for move in engine.legal_moves() if isinstance(move, Go)]
        passed = walks.index(moves[0]) if isinstance(moves[0], Go) else 0
        return f"{line[:-1]}, walking past {counted(passed, 'free space')}." if passed else line


ADAPTER: Adapter = _Tokaido()
