"""What lies on the map: tiles, stations, reserved homes and the port marker."""

from typing import Final, final

from kaido.games.eighteenxx.track.atlas import NO_LIMIT, Atlas, Hex, Lay
from kaido.games.eighteenxx.track.tiles import Stop, Tile

NOWHERE: Final = -1


@final
class Layout:
    """A layout never changes: each `with_` method returns a new one, and checks no rule.

    So a copy of a game keeps the same layout, and shares what has been worked out about it.
    """

    def __init__(
        self,
        atlas: Atlas,
        lays: list[Lay],
        supply: list[int],
        holders: list[list[int]],
        stations: list[list[int]],
        reserved: list[int],
        port: int,
    ) -> None:
        self.atlas: Final = atlas
        self.lays = lays  # by hex index
        self.supply = supply  # by tile index; see `left`
        self.holders = holders  # by hex index: `corporation * 6 + n` for a station in its nth stop
        self.stations = stations  # by corporation: its places, oldest first
        self.reserved = reserved  # by corporation: the place kept for its home, or NOWHERE
        self.port = port  # the index of the hex with the marker, or NOWHERE
        self.reaches: dict[int, object] | None = None  # `reach` keeps its answers here

    def left(self, tile: Tile) -> int | None:
        """How many of this tile are in the supply; None is unlimited."""
        return None if tile.count is None else self.supply[tile.index]

    def laid(self) -> list[Lay]:
        """The tiles on the map."""
        return [lay for lay in self.lays if lay.tile is not None]

    def stop(self, place: int) -> Stop:
        return self.lays[place // 6].face.stops[place % 6]

    def corporations_at(self, place: int) -> list[int]:
        """Those with a station in this city, in the order in which they came."""
        return [held // 6 for held in self.holders[place // 6] if held % 6 == place % 6]

    def has_station(self, corporation: int, place: int) -> bool:
        return self.station_in(corporation, place // 6) == place

    def station_in(self, corporation: int, hex: int) -> int:
        """The place of the corporation's station in this hex, or NOWHERE."""
        for held in self.holders[hex]:
            if held // 6 == corporation:
                return hex * 6 + held % 6
        return NOWHERE

    def empty_slots(self, place: int) -> int:
        """Reserved slots count as empty."""
        empty = self.stop(place).slots
        for held in self.holders[place // 6]:
            if held % 6 == place % 6:
                empty -= 1
        return empty

    def blocks(self, corporation: int, place: int) -> bool:
        """Whether this stop is a city full of other corporations' stations."""
        if not self.holders[place // 6] or not self.stop(place).is_city:
            return False
        return self.empty_slots(place) == 0 and not self.has_station(corporation, place)

    def place_name(self, place: int) -> str:
        """`I9`; or `J8/1`, by its lowest side, where the hex has two stops with track."""
        lay = self.lays[place // 6]
        sides = self.stop(place).sides
        return f"{lay.hex.id}/{sides[0]}" if sides and len(lay.face.stops) > 1 else lay.hex.id

    def place_at(self, hex: Hex, side: int = -1) -> int:
        """The stop that any of its sides names, or with -1 the hex's only stop; else NOWHERE."""
        face = self.lays[hex.index].face
        if side < 0:
            return hex.index * 6 if len(face.stops) == 1 else NOWHERE
        stop = face.stop_at[side] if side < 6 else -1
        return NOWHERE if stop < 0 else hex.index * 6 + stop

    def with_tile(self, lay: Lay) -> "Layout":
        """The replaced tile goes back to the supply; stations and reservations stay."""
        hex, new = lay.hex.index, self._twin()
        old = self.lays[hex]
        new.lays = self.lays.copy()
        new.lays[hex] = lay
        new.supply = self.supply.copy()
        if old.tile is not None:
            new.supply[old.tile.index] += 1
        if lay.tile is not None:
            new.supply[lay.tile.index] -= 1
        if len(old.face.stops) > 1:
            heirs = [old.face.heir(stop, lay.face) for stop in range(len(old.face.stops))]
            new.holders = self.holders.copy()
            new.holders[hex] = [held - held % 6 + heirs[held % 6] for held in self.holders[hex]]
            new.stations = [_moved(places, hex, heirs) for places in self.stations]
            new.reserved = _moved(self.reserved, hex, heirs)
        return new

    def with_station(self, corporation: int, place: int) -> "Layout":
        new = self._twin()
        new.holders = self.holders.copy()
        new.holders[place // 6] = [*self.holders[place // 6], corporation * 6 + place % 6]
        new.stations = self.stations.copy()
        new.stations[corporation] = [*self.stations[corporation], place]
        return new

    def with_home(self, corporation: int) -> "Layout":
        """The home station goes into the slot that was reserved for it."""
        return self.without_home(corporation).with_station(corporation, self.reserved[corporation])

    def with_home_lifted(self, corporation: int, place: int) -> "Layout":
        """The home station leaves the map, until one of its hex's cities is chosen for it."""
        new = self._twin()
        new.holders = self.holders.copy()
        new.holders[place // 6] = [h for h in self.holders[place // 6] if h // 6 != corporation]
        new.stations = self.stations.copy()
        new.stations[corporation] = [at for at in self.stations[corporation] if at != place]
        new.reserved = self.reserved.copy()
        new.reserved[corporation] = place
        return new

    def without_home(self, corporation: int) -> "Layout":
        """The corporation's slot is no longer kept for it."""
        new = self._twin()
        new.reserved = self.reserved.copy()
        new.reserved[corporation] = NOWHERE
        return new

    def with_port(self, hex: Hex) -> "Layout":
        new = self._twin()
        new.port = hex.index
        return new

    def _twin(self) -> "Layout":
        return Layout(
            self.atlas,
            self.lays,
            self.supply,
            self.holders,
            self.stations,
            self.reserved,
            self.port,
        )


def _moved(places: list[int], hex: int, heirs: list[int]) -> list[int]:
    return [hex * 6 + heirs[place % 6] if place // 6 == hex else place for place in places]


def empty_layout(atlas: Atlas) -> Layout:
    """The map at the start, with every home reserved."""
    supply = [NO_LIMIT if tile.count is None else tile.count for tile in atlas.tiles]
    holders: list[list[int]] = [[] for _ in atlas.hexes]
    stations: list[list[int]] = [[] for _ in atlas.homes]
    return Layout(atlas, atlas.printed, supply, holders, stations, atlas.homes, NOWHERE)
