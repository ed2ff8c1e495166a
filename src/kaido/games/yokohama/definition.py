"""Yokohama's entry in the catalogue."""

from kaido.core.definition import GameDefinition, Option
from kaido.core.engine import Engine, Setup
from kaido.games.yokohama.dealing import new_state
from kaido.games.yokohama.engine import Yokohama
from kaido.games.yokohama.scoring import PASSIVE_DUMMY
from kaido.games.yokohama.view.notebook import picture


def start(setup: Setup) -> Engine:
    return Yokohama(new_state(setup))


DEFINITION = GameDefinition(
    name="yokohama",
    family="yokohama",
    title="Yokohama",
    designer="Hisashi Hayashi",
    blurb="Send assistants through a booming port town, fill foreign orders and build a firm.",
    players=range(2, 5),
    options=(
        Option(
            PASSIVE_DUMMY,
            "Passive dummy",
            "With 2 players, the dummy still blocks its spaces but wins no final majority.",
        ),
    ),
    start=start,
    has_secrets=True,
    has_luck=True,
    picture=picture,
    round_cap=60,
)
