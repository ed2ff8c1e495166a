"""What things are called, in the log and on the board."""

from typing import Final

from kaido.core.wording import counted, listed
from kaido.games.yokohama.components import Achievement, Area, Order, Space, Town

PIECES: Final = {"assistant": "an assistant", "shop": "a shop", "house": "a trading house"}
TRIGGERS: Final = {
    "houses": "a player has built all 4 trading houses",
    "shops": "a player has built all 8 shops",
    "orders": "a port's row cannot be filled",
    "church": "the church board has reached its limit",
    "customs": "the customs board has reached its limit",
}

# The other kinds are alike in the plural.
_COUNTABLE: Final = {
    "points": "point",
    "imports": "import",
    "goods": "free good",
    "warehouse": "warehouse take",
    "moves": "shift",
    "completed_orders": "completed order",
}
_NEEDS: Final = {
    "tokens_and_agents": "tokens and agents",
    "production": "production areas built in",
    "commercial": "commercial areas built in",
}


def _amount(kind: str, count: int) -> str:
    if kind in _COUNTABLE:
        return counted(count, _COUNTABLE[kind])
    return f"{count} {_NEEDS.get(kind, kind)}"


def amounts_text(amounts: dict[str, int]) -> str:
    return listed([_amount(kind, count) for kind, count in amounts.items() if count]) or "nothing"


def area_name(town: Town, area: Area) -> str:
    """Twins are told apart by a letter, where both are in play."""
    alike = [other for other in town.areas if other.name == area.name]
    return f"{area.name} {'AB'[area.twin]}" if len(alike) > 1 else area.name


def the(town: Town, area: Area) -> str:
    name = area_name(town, area)
    return f"the {name}" if name == area.name and area.kind != "chinatown" else name


def order_name(order: Order) -> str:
    goods = ", ".join([f"{count} {good}" for good, count in order.cost.printed.items()])
    return f"the {order.country.adjective} order ({goods})"


def achievement_name(achievement: Achievement) -> str:
    parts = [_amount(need.what, need.count) for need in achievement.needs]
    return listed([part.removesuffix(" areas built in") for part in parts[:-1]] + parts[-1:])


def space_id(space: Space) -> str:
    return f"{space.board}:{space.number}"
