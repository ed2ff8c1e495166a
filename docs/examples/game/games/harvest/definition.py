"""Harvest's entry in the catalogue."""

from kaido.core.definition import GameDefinition
from kaido.games.harvest.engine import start

DEFINITION = GameDefinition(
    name="harvest",
    family="harvest",
    title="Harvest",
    designer="The kaido project",
    blurb="Take this card, or wait for a better one?",
    players=range(2, 4),
    options=(),
    start=start,
)
