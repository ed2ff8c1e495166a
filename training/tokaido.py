"""How Tokaido is trained, and its rivals of other styles.

The arena can seat those too, as in `kaido arena tokaido strong training.tokaido:Painter`.
"""

from typing import ClassVar

from kaido.bots.network import untrained
from kaido.bots.tokaido.columns import LINEAR, NAMES
from kaido.bots.tokaido.strategy import SCALE, TokaidoStrategy
from kaido.bots.tokaido.thumb import Thumb
from kaido.core.chance import Dice
from kaido.core.engine import Engine
from kaido.core.game import Game, engine_of
from kaido.core.moves import Move
from kaido.games.tokaido.engine import state_of
from kaido.games.tokaido.state import WALK
from training.recipe import BOTS, Recipe, Setup


class Stylist:
    """It plays by rules of thumb, bent one way."""

    thumb: ClassVar[Thumb]

    def __init__(self, seed: int = 0) -> None:
        self.dice = Dice(seed)

    def choose(self, game: Game) -> Move:
        """Near ties fall either way."""
        state, moves = state_of(engine_of(game)), game.legal_moves()
        values = [
            self.thumb.value(state, move, place) + self.dice.below(100) / 200
            for place, move in enumerate(moves)
        ]
        return moves[values.index(max(values))]


class Dawdler(Stylist):
    """It stops at nearly every open space."""

    thumb = Thumb(haste=3.0)


class Painter(Stylist):
    thumb = Thumb(views=1.8)


class Spender(Stylist):
    thumb = Thumb(thrift=0.5)


class Miser(Stylist):
    """It takes the farms, and so starves the others."""

    thumb = Thumb(thrift=2.2)


def windfall(engine: Engine, seat: int, dice: Dice) -> bool:
    """Now and then, between turns, give the seat coins or take some away."""
    state = state_of(engine)
    if state.due != WALK or dice.below(30):
        return False
    traveller = state.travellers[seat]
    traveller.coins = max(0, traveller.coins + (-2, -1, 1, 2)[dice.below(4)])
    return True


_OPTIONS = [
    *[()] * 5,
    *[("gastronomy",)] * 2,
    ("first_journey",),
    ("return_trip",),
    ("gastronomy", "preparations", "return_trip"),
]

RECIPE = Recipe(
    strategy=TokaidoStrategy,
    untrained=untrained(NAMES, SCALE, hidden=128, second=48),
    weights=BOTS / "tokaido" / "network.npz",
    setups=[
        Setup("tokaido", players, (*expansion, *options))
        for players in (4, 4, 4, 4, 3, 3, 2, 2, 5)
        for expansion in ((), ("crossroads",))
        for options in _OPTIONS
    ],
    rivals=[Dawdler, Painter, Spender, Miser],
    games=600,
    exploration=0.08,
    disturb=windfall,
    trace=0.35,
    linear=LINEAR,
    replays=12.0,
    rate=1.5e-3,
    linear_penalty=3.0,
    hidden_penalty=0.7,
)
