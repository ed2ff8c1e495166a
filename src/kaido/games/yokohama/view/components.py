"""What a board needs and play never changes."""

from kaido.games.yokohama.components import (
    ACHIEVEMENTS,
    CHURCH_SPACES,
    COUNTRIES,
    CUSTOMS_SPACES,
    DATA,
    ORDERS,
    SITES,
    SURCHARGES,
    TECHNOLOGIES,
    TOKENS,
    Area,
    Space,
    Town,
)
from kaido.games.yokohama.names import achievement_name, area_name, order_name, space_id
from kaido.games.yokohama.scoring import CATEGORIES
from kaido.games.yokohama.view.types import YokohamaComponents, YokohamaSpace, YokohamaTile

# By kind: what the numbers under the powers count, and what the area is for.
_ACTIONS = {
    "port": (
        "orders in reach",
        "Take an order within reach, and a second for 2 yen or 1 import. Power 5 scores 3 points.",
    ),
    "lab": (
        "card production",
        "Learn a technology. Each point of production that you lack costs 2 yen or 1 import.",
    ),
    "agency": (
        "pieces fetched",
        "Fetch pieces from your warehouse: assistants free, shops for 2 yen, houses for 4 to 7.",
    ),
    "chinatown": (
        "trades",
        "Buy or sell copper and silk for 2 yen, tea and fish for 1. Buy imports for 4.",
    ),
    "church": (
        "faith",
        "Enrol an assistant on the church board. Each kind that you donate adds 1 faith.",
    ),
    "customs": ("imports, at most", "Pay imports to enrol an assistant on the customs board."),
    "canal": ("", "A president may cross the canal for 1 yen. Nothing ever stands on it."),
}


def components(town: Town) -> YokohamaComponents:
    return {
        "rows": list(town.rows),
        "tiles": {tile.id: _tile(town, tile) for tile in town.tiles},
        "countries": {country.id: country.name for country in COUNTRIES.values()},
        "orders": {
            order.id: {
                "name": order_name(order),
                "country": order.country.id,
                "cost": dict(order.cost.printed),
                "reward": dict(order.reward.printed),
            }
            for order in ORDERS.values()
        },
        "technologies": {
            card.id: {
                "name": card.name,
                "country": card.country.id,
                "production": card.production,
                "effect": card.effect,
                "gist": card.gist,
            }
            for card in TECHNOLOGIES.values()
        },
        "achievements": {
            card.id: {
                "name": achievement_name(card),
                "needs": {need.what: need.count for need in card.needs},
                "first": card.first,
                "later": card.later,
            }
            for card in ACHIEVEMENTS.values()
        },
        "sites": {
            site.id: {
                "shops": [dict(reward.printed) for reward in site.shops],
                "house": dict(site.house.printed),
            }
            for site in SITES.values()
        },
        "tokens": {token.id: dict(token.reward.printed) for token in TOKENS.values()},
        "church": list(map(_space, CHURCH_SPACES)),
        "customs": list(map(_space, CUSTOMS_SPACES)),
        "port_powers": list(DATA["port_board"]["power_needed"]),
        "surcharges": list(SURCHARGES),
        "prizes": {
            name: list(DATA["scoring"][name]) for name in ("church", "customs", "technology")
        },
        "categories": dict(CATEGORIES),
    }


def _tile(town: Town, tile: Area) -> YokohamaTile:
    name = area_name(town, tile)
    unit, text = _ACTIONS.get(tile.kind, (tile.gives or "", f"Gain {tile.gives} by your power."))
    return {
        "name": name,
        "short_name": name.replace(tile.name, tile.id.rstrip("12").title()),
        "kind": tile.kind,
        "category": tile.category,
        "gives": tile.gives,
        "by_power": list(tile.by_power),
        "points_by_power": [gain.points for gain in tile.yields],
        "unit": unit,
        "text": text,
    }


def _space(space: Space) -> YokohamaSpace:
    return {"id": space_id(space), "price": space.price, "reward": dict(space.reward.printed)}
