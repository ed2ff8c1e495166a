"""What is printed on the boards and cards, read once from `components.json`."""

import json
from importlib.resources import files
from typing import Any, Final, final

DATA: Final[dict[str, Any]] = json.loads(
    files("kaido.games.yokohama").joinpath("components.json").read_text(encoding="utf-8")
)

GOODS: Final[tuple[str, ...]] = tuple(DATA["goods"])
MAX_POWER: Final[int] = DATA["constants"]["max_power"]
TOKEN_POWER: Final[int] = DATA["constants"]["token_power"]
BUILD_POWER: Final[int] = DATA["constants"]["build_power"]
HAND_LIMIT: Final[int] = DATA["constants"]["order_hand_limit"]
YEN_PER_UNIT: Final[int] = DATA["constants"]["fee_unit_yen"]
ORDERS_DEALT: Final[int] = DATA["start"]["orders_dealt"]
SHOP_PRICE: Final[int] = DATA["warehouse_costs"]["shop"]
HOUSE_PRICES: Final[list[int]] = DATA["warehouse_costs"]["houses"]
SECOND_ORDER_FEE: Final[int] = DATA["port_board"]["second_card_fee"]
SURCHARGES: Final[list[int]] = DATA["lab_board"]["surcharges"]
EXTRA_FEE_FROM: Final[int] = DATA["lab_board"]["extra_fee_from_card"]
SLOTS: Final = 6
SHOP_SPACES: Final = 4
ALL_SHOPS: Final = 8
ALL_HOUSES: Final = 4


@final
class Amounts:
    """A cost or a reward. `goods`, `warehouse` and `moves` are rewards that ask questions."""

    def __init__(self, printed: dict[str, int]) -> None:
        self.printed: Final = {kind: count for kind, count in printed.items() if count}
        self.points: Final = printed.get("points", 0)
        self.yen: Final = printed.get("yen", 0)
        self.copper: Final = printed.get("copper", 0)
        self.silk: Final = printed.get("silk", 0)
        self.tea: Final = printed.get("tea", 0)
        self.fish: Final = printed.get("fish", 0)
        self.imports: Final = printed.get("imports", 0)
        self.goods: Final = printed.get("goods", 0)
        self.warehouse: Final = printed.get("warehouse", 0)
        self.moves: Final = printed.get("moves", 0)


NOTHING: Final = Amounts({})


@final
class Country:
    def __init__(self, index: int, data: dict[str, Any]) -> None:
        self.index: Final = index
        self.id: Final[str] = data["id"]
        self.name: Final[str] = data["name"]
        self.adjective: Final[str] = data["adjective"]
        self.agents: Final[int] = data["agents"]


COUNTRIES: Final = {row["id"]: Country(i, row) for i, row in enumerate(DATA["countries"])}


@final
class Area:
    """A tile of the town. A set of tiles is an int: the sum of their `bit`s."""

    def __init__(self, index: int, data: dict[str, Any]) -> None:
        self.index: Final = index
        self.bit: Final[int] = 1 << index
        self.id: Final[str] = data["id"]
        self.name: Final[str] = data["name"]
        self.kind: Final[str] = data["kind"]
        self.category: Final[str | None] = data["category"]
        self.min_players: Final[int] = data["min_players"]
        self.twin: Final = 1 if self.id.endswith("2") else 0  # also which row of cards is its own
        self.gives: Final[str | None] = data.get("gives")
        self.by_power: Final[list[int]] = data.get("by_power", [])
        # What acting here brings unasked, by power.
        self.yields: Final = [
            Amounts({self.gives or "points": count})
            for count in (self.by_power if self.gives else data.get("points_by_power", [0] * 5))
        ]


TILES: Final = [Area(index, row) for index, row in enumerate(DATA["areas"])]
TILE: Final = {tile.id: tile for tile in TILES}
CANAL: Final = TILE["canal"]


def tiles_in(bits: int) -> list[Area]:
    return [tile for tile in TILES if tile.bit & bits]


@final
class Order:
    def __init__(self, index: int, data: dict[str, Any]) -> None:
        self.index: Final = index
        self.id: Final[str] = data["id"]
        self.country: Final = COUNTRIES[data["country"]]
        self.cost: Final = Amounts(data["cost"])
        self.reward: Final = Amounts(data["reward"])


ORDERS: Final = {row["id"]: Order(index, row) for index, row in enumerate(DATA["orders"])}


@final
class Technology:
    def __init__(self, index: int, data: dict[str, Any]) -> None:
        self.index: Final = index
        self.bit: Final[int] = 1 << index
        self.id: Final[str] = data["id"]
        self.name: Final[str] = data["name"]
        self.country: Final = COUNTRIES[data["country"]]
        self.production: Final[int] = data["production"]
        self.copies: Final[int] = data["copies"]
        self.effect: Final[str] = data["effect"]
        self.gist: Final[str] = data["gist"]
        self.on: Final[str] = data.get("on", "")  # the event at which it pays its bonus
        self.bonus: Final = Amounts(data.get("bonus", {}))
        self.at_once: Final = Amounts(data.get("at_once", {}))


TECHNOLOGIES: Final = {row["id"]: Technology(i, row) for i, row in enumerate(DATA["technologies"])}
MINING: Final = TECHNOLOGIES["mining"]
NEWSPAPER: Final = TECHNOLOGIES["newspaper"]
POSTAL: Final = TECHNOLOGIES["postal"]
STAGECOACH: Final = TECHNOLOGIES["stagecoach"]
STATION: Final = TECHNOLOGIES["station"]
STOCK: Final = TECHNOLOGIES["stock"]
TELEGRAM: Final = TECHNOLOGIES["telegram"]
TELEPHONE: Final = TECHNOLOGIES["telephone"]
TEXTILE: Final = TECHNOLOGIES["textile"]
TRAM: Final = TECHNOLOGIES["tram"]
UNIVERSITY: Final = TECHNOLOGIES["university"]


@final
class Site:
    def __init__(self, data: dict[str, Any]) -> None:
        self.id: Final[str] = data["id"]
        self.shops: Final = [Amounts(reward) for reward in data["shops"]]
        self.house: Final = Amounts(data["house"])


SITES: Final = {row["id"]: Site(row) for row in DATA["sites"]}


@final
class Token:
    def __init__(self, data: dict[str, Any]) -> None:
        self.id: Final[str] = data["id"]
        self.copies: Final[int] = data["copies"]
        self.reward: Final = Amounts(data["reward"])


TOKENS: Final = {row["id"]: Token(row) for row in DATA["tokens"]}


@final
class Need:
    """One condition of an achievement: at least `count` of `what`."""

    def __init__(self, what: str, count: int) -> None:
        self.what: Final = what
        self.count: Final = count


GROUPS: Final = ["a", "b", "c"]


@final
class Achievement:
    def __init__(self, index: int, data: dict[str, Any]) -> None:
        self.index: Final = index
        self.id: Final[str] = data["id"]
        self.group: Final = GROUPS.index(data["group"])
        self.needs: Final = [Need(what, count) for what, count in data["needs"].items()]
        self.first: Final[int] = data["first"]
        self.later: Final[int] = data["later"]


ACHIEVEMENTS: Final = {row["id"]: Achievement(i, row) for i, row in enumerate(DATA["achievements"])}


@final
class Space:
    """A space of the church or customs board. `price` is in faith or in imports."""

    def __init__(self, index: int, data: dict[str, Any]) -> None:
        self.index: Final = index
        self.board: Final = "church" if "faith" in data else "customs"
        self.number: Final[int] = data["faith"] if "faith" in data else data["space"]
        self.price: Final[int] = data["faith"] if "faith" in data else data["imports"]
        self.reward: Final = Amounts(data["reward"])
        self.dummy: Final[bool] = data.get("dummy", False)


CHURCH_SPACES: Final = [Space(index, row) for index, row in enumerate(DATA["church_board"])]
CUSTOMS_SPACES: Final = [Space(index, row) for index, row in enumerate(DATA["customs_board"])]


@final
class Town:
    """All that depends on the number of players."""

    def __init__(self, players: int) -> None:
        layout, figures = DATA["layouts"][str(players)], DATA["by_players"][str(players)]
        self.tiles: Final = [tile for tile in TILES if tile.min_players <= players]
        self.areas: Final = [tile for tile in self.tiles if tile is not CANAL]
        self.ports: Final = [area for area in self.areas if area.kind == "port"]
        self.labs: Final = [area for area in self.areas if area.kind == "lab"]
        self.area_bits: Final[int] = sum([area.bit for area in self.areas])
        self.rows: Final[list[int]] = layout["rows"]
        self.adjacent: Final[list[list[int]]] = layout["adjacent"]
        self.orders_removed: Final[int] = figures["orders_removed"]
        self.board_limit: Final[int] = figures["board_limit"]
        self.dummy: Final[bool] = figures["dummy"]


TOWNS: Final = {players: Town(players) for players in (2, 3, 4)}
