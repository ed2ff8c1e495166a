"""Whole games on the real map, between styles."""

from collections.abc import Iterator, Sequence
from random import Random

from kaido.bots.eighteenxx.strategy import RailStrategy
from kaido.bots.eighteenxx.trial import PLAYOUTS
from kaido.bots.eighteenxx.weights import FITTED, STYLES, Style
from kaido.bots.search import draw
from kaido.core.chance import Dice
from kaido.core.engine import NOBODY
from kaido.games.eighteenxx.definition import title_definition
from kaido.games.eighteenxx.engine import RailEngine
from kaido.games.eighteenxx.moves import Par
from kaido.games.eighteenxx.state import State


def new_engine(players: int, luck: int, options: Sequence[str] = ()) -> RailEngine:
    definition = title_definition("18tokaido")
    engine = definition.start(definition.setup(players, list(options)))
    assert isinstance(engine, RailEngine)
    draw(engine, luck)
    return engine


def some_styles(dice: Random) -> list[Style]:
    """A table of two to four, half of them in the fitted style."""
    players = dice.choice([2, 3, 4, 4, 4])
    return dice.choices([*STYLES.values(), *[FITTED[players]] * len(STYLES)], k=players)


def positions(styles: list[Style], seed: int) -> Iterator[State]:
    """The one state of a game, before each move and at the end.

    Corporations start in a random order, so that every home is seen early and late.
    """
    engine, dice = new_engine(len(styles), seed), Dice(seed)
    strategies = [RailStrategy(style, PLAYOUTS) for style in styles]
    while (seat := engine.to_move()) != NOBODY:
        yield engine.state
        move = strategies[seat].rules_of_thumb(engine.copy(), dice)[0].moves[0]
        if isinstance(move, Par):
            unstarted = engine.state.unstarted
            move = Par(unstarted[dice.below(len(unstarted))].id, move.price)
        engine.play(move)
    yield engine.state
