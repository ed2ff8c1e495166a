"""What the evaluation counts, each with a rule of thumb for its worth in points.

The three figures hold with no turn left, with one, and with many. The first is the final scoring.
The others make the baseline, which the network corrects. The planner weighs these features alone.
Those in `rows.py` follow them in the network's row.
"""

from typing import Final

from mypy_extensions import i64

from kaido.games.yokohama.components import GOODS, TECHNOLOGIES

THUMB: Final[dict[str, list[float]]] = {}


def _feature(name: str, at_end: float, late: float, early: float) -> i64:
    THUMB[name] = [at_end, late, early]
    return len(THUMB) - 1


def _family(name: str, members: list[str], late: list[float], early: list[float]) -> i64:
    """Features that follow each other; gives the first."""
    for index, member in enumerate(members):
        _feature(f"{name}: {member}", 0.0, late[index], early[index])
    return len(THUMB) - len(members)


TURNS: Final = _feature("turns left", 0.0, 4.0, 4.0)
LEFTOVERS: Final = _feature("leftover points", 1.0, 0.0, 0.0)
COUNTRY_SETS: Final = _feature("country points", 1.0, 1.0, 0.6)
CHURCH_PRIZE: Final = _feature("church prize", 1.0, 1.0, 1.0)
CUSTOMS_PRIZE: Final = _feature("customs prize", 1.0, 1.0, 1.0)
TECHNOLOGY_PRIZE: Final = _feature("technology prize", 1.0, 1.0, 0.8)

YEN: Final = _feature("yen", 0.0, 0.5, 0.6)
YEN_TO_2: Final = _feature("yen, up to 2", 0.0, 0.2, 0.4)
YEN_TO_7: Final = _feature("yen, up to 7", 0.0, 0.1, 0.3)
IMPORTS: Final = _feature("imports", 0.0, 1.0, 2.0)
CUSTOMS_IN_REACH: Final = _feature("best customs space paid for", 0.0, 0.2, 0.25)
FAITH: Final = _feature("kinds to donate", 0.0, 0.1, 0.2)
CHURCH_IN_REACH: Final = _feature("best church space paid for", 0.0, 0.1, 0.05)
HELD: Final = _family("held", list(GOODS), [0.33] * 4, [0.6, 0.5, 0.35, 0.35])
SPARE: Final = _family("up to 3 spare", list(GOODS), [0.0] * 4, [0.7, 0.5, 0.3, 0.3])
PLEDGED: Final = _family("held for orders", list(GOODS), [0.1] * 4, [1.0, 0.8, 0.5, 0.5])

ORDERS_HELD: Final = _feature("orders", 0.0, 0.0, -0.5)
ANY_ORDER: Final = _feature("any order", 0.0, 0.0, 0.5)
ORDER_WORTH: Final = _feature("worth of orders", 0.0, 0.0, 0.25)
ORDER_NEARNESS: Final = _feature("worth of orders, by nearness", 0.0, 0.1, 0.2)
NEAREST_ORDER: Final = _feature("worth of the nearest order", 0.0, 0.3, 0.1)
KINDS_SHORT: Final = _feature("kinds of goods short", 0.0, 0.0, -0.2)
NEW_FLAGS: Final = _feature("orders of a new country", 0.0, 0.2, 0.6)
PAIRING_ORDERS: Final = _feature("orders that bring an agent", 0.0, 0.1, 0.7)

ICONS: Final = _feature("icons", 0.0, 0.1, 0.8)
FLAGS: Final = _feature("countries", 0.0, 0.1, 0.6)
HALF_PAIRS: Final = _feature("icons one short of an agent", 0.0, 0.1, 0.8)
AGENTS: Final = _feature("agents", 0.0, 1.0, 3.5)
ANY_AGENT: Final = _feature("any agent", 0.0, 1.5, 0.3)
PRODUCTION: Final = _feature("production", 0.0, 0.0, 0.1)
DEAR_TECHNOLOGY: Final = _feature("technologies past the second", 0.0, 0.0, -0.3)
_TECHNOLOGY_WORTH: Final = {
    "ball": 6.0,
    "electric": 4.0,
    "exposition": 0.0,
    "gaslight": 7.0,
    "newspaper": 6.0,
    "station": 5.0,
    "stock": 6.0,
    "telegram": 7.0,
    "telephone": 8.0,
    "tram": 8.0,
}
TECHNOLOGY_WORTH: Final = [_TECHNOLOGY_WORTH.get(name, 3.0) for name in TECHNOLOGIES]
TECHNOLOGY: Final = _family(
    "technology", list(TECHNOLOGIES), [worth / 12 for worth in TECHNOLOGY_WORTH], TECHNOLOGY_WORTH
)
PROGRESS: Final = _family("achievement", ["a", "b", "c"], [0.0] * 3, [0.3, 0.6, 0.7])
NEARLY: Final = _family("achievement near", ["a", "b", "c"], [0.3] * 3, [0.3, 0.2, 0.2])

WORKFORCE: Final = _feature("assistants", 0.0, 0.0, 0.3)
WORKFORCE_TO_7: Final = _feature("assistants, up to 7", 0.0, 0.1, 0.8)
WORKFORCE_TO_10: Final = _feature("assistants, up to 10", 0.0, 0.0, 0.7)
HAND_TO_2: Final = _feature("assistants in hand, up to 2", 0.0, 0.8, 1.0)
HAND_TO_3: Final = _feature("assistants in hand, up to 3", 0.0, 0.1, 0.4)
SHOPS_HELD: Final = _feature("shops in hand", 0.0, 0.0, 2.4)
ANY_SHOP: Final = _feature("any shop in hand", 0.0, 1.0, 1.0)
HOUSES_HELD: Final = _feature("houses in hand", 0.0, 0.0, 6.0)
ANY_HOUSE: Final = _feature("any house in hand", 0.0, 4.0, 1.0)
SHOPS_BUILT: Final = _feature("shops built", 0.0, 0.1, 3.0)
HOUSES_BUILT: Final = _feature("houses built", 0.0, 0.2, 3.0)

KINDS: Final[list[str]] = [
    "gain",
    "bank",
    "port",
    "lab",
    "agency",
    "chinatown",
    "church",
    "customs",
]
POSTED: Final = _family("posted", KINDS, [0.0] * 8, [0.3] * 8)
WANTED: Final = _family("posted where wanted", KINDS, [0.3] * 8, [1.0] * 8)
AREAS_STAFFED: Final = _feature("areas staffed", 0.0, 0.1, 0.1)
BY_A_SITE: Final = _feature("posted by a site to build on", 0.0, 0.03, 0.06)
BY_A_TOKEN: Final = _feature("posted by a token", 0.0, 0.05, 0.3)
BY_BUILDINGS: Final = _feature("posted by own buildings", 0.0, 0.05, 0.1)
CONNECTED: Final = _feature("posted within a walk", 0.0, 0.1, 0.2)
NEXT_ACTION: Final = _feature("best next action", 0.0, 0.4, 0.2)
SECOND_ACTION: Final = _feature("second-best next action", 0.0, 0.1, 0.1)
AT_HOME: Final = _feature("president at home", 0.0, 0.3, 0.3)
