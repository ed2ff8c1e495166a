"""What a game gives to its environment: a fixed list of actions, and an observation."""

from abc import ABC, abstractmethod
from typing import Final

from librt.vecs import vec

from kaido.arena.spaces.features import Features, Kinds, Layout
from kaido.core.engine import Engine
from kaido.core.moves import Move


class Space(ABC):
    """For one game, number of players and set of options."""

    def __init__(self, players: int, actions: list[str]) -> None:
        self.players: Final = players
        self.actions: Final = actions
        self.action_numbers: Final = {action: number for number, action in enumerate(actions)}
        self._seats: Final = Kinds([str(seat) for seat in range(players)])
        self._zeros = vec[float]()

    @abstractmethod
    def write(self, features: Features, engine: Engine) -> None:
        """The same features in every position, from only what the observer may know."""

    def offered(self, engine: Engine) -> dict[int, Move]:
        """The legal actions, each with its move."""
        return {self.action_numbers[str(move)]: move for move in engine.legal_moves()}

    def action_of(self, engine: Engine, move: Move) -> int | None:
        for action, offered in self.offered(engine).items():
            if offered == move:
                return action
        return None

    def mask(self, offered: dict[int, Move]) -> bytearray:
        mask = bytearray(len(self.actions))
        for action in offered:
            mask[action] = 1
        return mask

    def layout(self, engine: Engine) -> Layout:
        """Called once, before any observation."""
        layout = Layout(self.players)
        self._write_all(layout, engine)
        self._zeros = vec[float]([0.0] * len(layout.names))
        return layout

    def observation(self, engine: Engine, seat: int) -> vec[float]:
        features = Features(self._zeros[:], seat, self.players)
        self._write_all(features, engine)
        return features.numbers

    def _write_all(self, features: Features, engine: Engine) -> None:
        features.at_place("own_seat", features.observer, self._seats)
        self.write(features, engine)
