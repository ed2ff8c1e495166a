"""Tokaido's entry in the catalogue."""

from kaido.core.definition import GameDefinition, Option
from kaido.games.tokaido.components import PLAYERS
from kaido.games.tokaido.engine import start
from kaido.games.tokaido.view.notebook import picture

DEFINITION = GameDefinition(
    name="tokaido",
    family="tokaido",
    title="Tokaido",
    designer="Antoine Bauza",
    blurb="Walk the coast road from Kyoto to Edo. The traveller with the richest journey wins.",
    players=PLAYERS,
    options=(
        Option("first_journey", "First journey", "No travellers' powers, and 7 coins each."),
        Option("return_trip", "Return trip", "Walk the road the other way, from Edo to Kyoto."),
        Option("gastronomy", "Gastronomy", "Each menu has one dish fewer, so arrive early."),
        Option(
            "preparations",
            "Preparations",
            "Those who leave last start with more coins, and those who leave first with fewer.",
        ),
        Option(
            "crossroads",
            "Crossroads",
            "The expansion: a second choice at every stop, and six more travellers.",
        ),
    ),
    start=start,
    has_secrets=True,
    has_luck=True,
    picture=picture,
)
