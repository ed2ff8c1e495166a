"""Harvest's entry in the catalogue."""

from kaido.core.box import Box
from kaido.games.harvest.engine import start

BOX = Box(
    name="harvest",
    title="Harvest",
    designer="The kaido project",
    blurb="Take this card, or wait for a better one?",
    players=range(2, 4),
    options=(),
    start=start,
)
