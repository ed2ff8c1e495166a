"""What the trainer needs to know about a game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from kaido.bots import Bot
from kaido.bots.learned import LearnedStrategy
from kaido.bots.network import Network
from kaido.core.chance import Dice
from kaido.core.engine import Engine

if TYPE_CHECKING:
    from training.selfplay import Episode, Pairing

BOTS = Path(__file__).parent.parent / "src" / "kaido" / "bots"


@dataclass(frozen=True)
class Setup:
    game: str
    players: int
    options: tuple[str, ...] = ()


@dataclass(frozen=True)
class Recipe:
    strategy: Callable[[Network], LearnedStrategy]
    untrained: Network  # it sets the features, the scale and the sizes of the layers
    weights: Path  # where a promoted network goes
    setups: Sequence[Setup]  # drawn evenly, so repeat the usual ones; the first gauges progress
    rivals: Sequence[Callable[[int], Bot]] = ()  # of other styles, each made from a seed

    # Self-play
    games: int = 400  # in a generation
    exploration: float = 0.1  # the share of decisions at which any proposed action is taken
    # It may give or take something from the seat that has just decided, and says whether it did.
    # Without such experiments, the network cannot tell what causes a win from what goes with one.
    disturb: Callable[[Engine, int, Dice], bool] | None = None
    on_model: float = 0.0  # the share of games played on the `Position` alone, without the engine
    spacing: float = 0.0  # the least time on the game's clock between positions that are kept
    most_decisions: int = 3000  # after which a game is scored as it stands
    # For a game whose policy is its own, and not the network's best glance: how it plays a game,
    # and how it improves that policy, which it keeps among the network's arrays.
    play: "Callable[[Pairing], Episode] | None" = None
    refine: "Callable[[Network, list[Episode]], Network] | None" = None

    # Learning
    trace: float = 0.6  # the lambda of TD(lambda), for each unit of the game's clock
    linear: int | None = None  # how many of the first features the linear part uses; None for all
    window: int = 12  # generations that are kept for replay
    replays: float = 12.0  # rows learned from, for each new one
    batch: int = 1024  # positions
    rate: float = 2e-3
    decay: float = 0.1  # of the hidden layers' weights, as in AdamW
    # Pulls towards no correction, for the linear part and for the hidden layers. Each is divided
    # by the number of games learned from, so a network grows only as complex as its data allow.
    linear_penalty: float = 0.0
    hidden_penalty: float = 0.0
