"""A title's printed map and tile set, read once and shared by all its games.

Two kinds of number name the parts of a map. A *door* is a side of a hex: `hex.index * 6 + side`.
A *place* is a stop: `hex.index * 6 + n` for the nth stop of the face that lies there now.
"""

from string import ascii_uppercase
from typing import Any, Final, final

from kaido.games.eighteenxx.track.tiles import GRAY, Face, Tile

# Column and row of the neighbour beyond each side.
_FLAT_STEPS: Final = ((0, 2), (-1, 1), (-1, -1), (0, -2), (1, -1), (1, 1))
_POINTY_STEPS: Final = ((-1, 1), (-2, 0), (-1, -1), (1, -1), (2, 0), (1, 1))
NO_LIMIT: Final = 1 << 20


@final
class Hex:
    def __init__(self, index: int, id: str, data: dict[str, Any], is_pointy: bool) -> None:
        letters = id.rstrip("0123456789")
        letter, number = ascii_uppercase.index(letters), int(id[len(letters) :])
        self.index: Final = index
        self.id: Final = id  # such as "I9"
        self.name: Final[str] = data.get("name", "")  # such as "Yokohama"
        # The letter counts from 0, and the number in half hexes.
        self.column: Final[int] = number if is_pointy else letter
        self.row: Final[int] = letter if is_pointy else number
        self.impassable: Final[tuple[int, ...]] = tuple(data.get("impassable", ()))  # sides
        self.drawn_with: Final[str] = data.get("drawn_with", "")  # a hex of the same area
        self.printed: Final = Face(id, data, 0)
        self.neighbours: Final[list[int]] = []  # by side: a hex's index, or -1 off the map
        self.open_sides = 0  # a bit for each side at which track may point


@final
class Lay:
    """A face on a hex. Each is built once, so `is` compares them."""

    def __init__(self, number: int, hex: Hex, tile: Tile | None, face: Face) -> None:
        self.number: Final = number  # unique in its atlas, for tables of moves
        self.hex: Final = hex
        self.tile: Final = tile  # None for the hex as printed
        self.face: Final = face  # with the tile's `name` and its lowest `rotation`
        self.upgrades: list[Lay] | None = None  # `laying` works them out on first use

    def __str__(self) -> str:
        return f"{self.hex.id} {self.face.name} {self.face.rotation}"


@final
class Atlas:
    """Made from a title's parsed file. A tile is found by its name in capitals too."""

    def __init__(self, title: dict[str, Any]) -> None:
        self.is_pointy: Final[bool] = title["layout"] == "pointy"
        self.upgrade_must_add_track: Final[bool] = title["upgrade_must_add_track"]
        # Sorted as text, so that routes compare by index as they do by spelling.
        self.hexes: Final[list[Hex]] = [
            Hex(index, id, title["hexes"][id], self.is_pointy)
            for index, id in enumerate(sorted(title["hexes"]))
        ]
        self.hex_by_id: Final[dict[str, Hex]] = {hex.id: hex for hex in self.hexes}
        self.tiles: Final[list[Tile]] = [
            Tile(index, name, data) for index, (name, data) in enumerate(title["tiles"].items())
        ]
        self.tile_by_name: Final[dict[str, Tile]] = {
            name: tile for tile in self.tiles for name in (tile.name, tile.name.upper())
        }
        self.train_stops: Final[dict[str, int]] = {
            train["name"]: train["stops"] or NO_LIMIT for train in title["trains"]
        }
        self.printed: Final[list[Lay]] = [
            Lay(hex.index, hex, None, hex.printed) for hex in self.hexes
        ]
        self.facing: Final[list[int]] = []  # by door: the door across the same side, or -1
        self._join_hexes()
        # By `hex * len(hexes) + other`: 1 more than the side of `hex` that touches `other`, or 0.
        touching = bytearray(len(self.hexes) ** 2)
        for door, beyond in enumerate(self.facing):
            if beyond >= 0:
                touching[door // 6 * len(self.hexes) + beyond // 6] = door % 6 + 1
        self.touching: Final = bytes(touching)
        faces = [hex.printed for hex in self.hexes] + [tile.faces[0] for tile in self.tiles]
        self.has_bypass: Final[bool] = any(face.stops and face.track for face in faces)
        self.homes: Final[list[int]] = [self._home(c["home"]) for c in title["corporations"]]
        # By corporation: whether its home is a whole hex, of whose cities one is chosen later.
        self.open_homes: Final[list[bool]] = [
            "/" not in c["home"] and self.hex_by_id[c["home"]].printed.cities > 1
            for c in title["corporations"]
        ]
        self._lays: Final[dict[int, Lay]] = {}

    def lay(self, hex: Hex, tile: Tile, rotation: int) -> Lay:
        """That tile on that hex, at the lowest rotation with the same picture. It may not fit."""
        face = tile.faces[rotation]
        number = (1 + tile.index * 6 + face.rotation) * len(self.hexes) + hex.index
        lay = self._lays.get(number)
        if lay is None:
            lay = self._lays.setdefault(number, Lay(number, hex, tile, face))
        return lay

    def _join_hexes(self) -> None:
        by_position = {(hex.column, hex.row): hex for hex in self.hexes}
        for hex in self.hexes:
            for side, (right, down) in enumerate(_POINTY_STEPS if self.is_pointy else _FLAT_STEPS):
                other = by_position.get((hex.column + right, hex.row + down))
                back = (side + 3) % 6
                hex.neighbours.append(-1 if other is None else other.index)
                self.facing.append(-1 if other is None else other.index * 6 + back)
                if other is None or side in hex.impassable or back in other.impassable:
                    continue
                if other.printed.colour < GRAY or other.printed.exits >> back & 1:
                    hex.open_sides |= 1 << side

    def _home(self, name: str) -> int:
        id, _, side = name.partition("/")
        hex = self.hex_by_id[id]
        return hex.index * 6 + (hex.printed.stop_at[int(side)] if side else 0)
