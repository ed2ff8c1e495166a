"""Each `power.kind` of a title's file, and its class."""

from collections.abc import Callable
from typing import Final

from kaido.games.eighteenxx.powers.exchange import ShareExchange
from kaido.games.eighteenxx.powers.passive import CityBonus, ExtraStation, TerrainDiscount
from kaido.games.eighteenxx.powers.port import Port
from kaido.games.eighteenxx.powers.power import Power, Row
from kaido.games.eighteenxx.powers.tiles import (
    ExtraTile,
    PlayerTile,
    TileAndStation,
    TileOnSale,
    TilePair,
)

KINDS: Final[dict[str, Callable[[Row], Power]]] = {
    "city_bonus": CityBonus,
    "exchange": ShareExchange,
    "extra_station": ExtraStation,
    "extra_tile": ExtraTile,
    "player_tile": PlayerTile,
    "port": Port,
    "terrain_discount": TerrainDiscount,
    "tile_and_station": TileAndStation,
    "tile_on_sale": TileOnSale,
    "tile_pair": TilePair,
}


def read_power(row: Row) -> Power:
    return KINDS[row["kind"]](row)
