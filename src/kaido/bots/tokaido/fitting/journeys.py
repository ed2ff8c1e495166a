"""The games on which the tables are fitted."""

from collections.abc import Iterator
from random import Random

from kaido.core.chance import Dice
from kaido.core.engine import Engine
from kaido.core.game import engine_of
from kaido.games.opening import new_game

PLAYERS = (2, 3, 4, 4, 4, 5)
OPTIONS = {"first_journey": 0.1, "gastronomy": 0.5, "preparations": 0.2, "return_trip": 0.2}


def journeys(dice: Dice) -> Iterator[Engine]:
    """New games without end, of every size and with every option."""
    source = Random(0)
    while True:
        options = [name for name, share in OPTIONS.items() if source.random() < share]
        yield engine_of(new_game("tokaido", source.choice(PLAYERS), options, dice.word()))
