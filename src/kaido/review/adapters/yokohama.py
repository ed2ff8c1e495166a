"""Yokohama: a turn is judged whole."""

from kaido.bots.levels import strategy
from kaido.bots.strategy import Plan
from kaido.core.engine import Engine
from kaido.core.moves import Move
from kaido.games.yokohama.moves import (
    HOME,
    HOUSE,
    Achieve,
    Complete,
    Donate,
    Enrol,
    Keep,
    Learn,
    Pay,
    Shop,
    Take,
)
from kaido.review.adapters.adapter import Adapter, Scale, told

# A card or a space that has a price is logged when that is paid.
_GAINS = (Achieve, Complete, Donate, Enrol, Learn, Pay, Shop, Take)


class _Yokohama(Adapter):
    scale = Scale(screening=10_000, study=60_000, suspects=6, horizon=2, trifle=2.0, digits=1)
    whole_turns = True

    def when(self, engine: Engine) -> str:
        return f"Round {engine.round()}" if engine.round() else "Set-up"

    def consequences(self, before: Engine, move: Move, after: Engine, seat: int) -> list[str]:
        """The seat's own cards, buildings and enrolments."""
        counts = move is HOUSE or isinstance(move, _GAINS)
        return told(before, move)[:1] if counts and before.to_move() == seat else []

    def highlights(self, engine: Engine, move: Move) -> list[str]:
        lines = told(engine, move)
        if move is HOME or move is HOUSE or isinstance(move, (Keep, *_GAINS)):
            return lines[:1]
        return [line for line in lines if " acts in " in line]

    def did(self, engine: Engine, moves: list[Move]) -> str:
        return strategy("yokohama").reason(engine.copy(), Plan(moves, 0.0))


ADAPTER: Adapter = _Yokohama()
