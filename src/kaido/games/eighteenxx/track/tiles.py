"""What is printed on a tile or a hex. Sides run clockwise from 0: south, or south-west."""

from typing import Any, Final, final

# A tile upgrades the colour before its own. Nothing is laid on the last three.
COLOURS: Final = ("white", "yellow", "green", "brown", "gray", "red", "blue")
YELLOW: Final = 1
GRAY: Final = 4


@final
class Stop:
    """A city, a town or an off-board."""

    def __init__(self, data: dict[str, Any], rotation: int) -> None:
        value = data["value"]
        self.kind: Final[str] = data["kind"]
        self.is_city: Final[bool] = self.kind == "city"
        self.is_offboard: Final[bool] = self.kind == "offboard"
        self.slots: Final[int] = data.get("slots", 0)
        self.sides: Final[list[int]] = sorted((side + rotation) % 6 for side in data["edges"])
        self.group: Final[str] = data.get("group", "")  # a route has at most one stop of a group
        self.by_train: Final[dict[str, int]] = data.get("value_by_train", {})  # not `values`
        self.printed_colours: Final[list[str]] = list(value) if isinstance(value, dict) else []
        # By the phase's tile colour. One that has no value of its own has that of the one before.
        self.values: Final[list[int]] = []
        last = 0 if isinstance(value, dict) else value
        for colour in COLOURS:
            last = value.get(colour, last) if isinstance(value, dict) else last
            self.values.append(last)

    def value(self, colour: int, train: str) -> int:
        return (
            self.by_train.get(train, self.values[colour]) if self.by_train else self.values[colour]
        )


@final
class Face:
    """A tile at one rotation, or a hex as printed. Its stops keep the title's order."""

    def __init__(self, name: str, data: dict[str, Any], rotation: int) -> None:
        self.name: Final = name
        self.rotation: Final = rotation
        self.colour: Final[int] = COLOURS.index(data["colour"])
        self.label: Final[str] = data.get("label", "")
        self.cost: Final[int] = data.get("cost", 0)  # of the tile that is laid on top of it
        self.terrain: Final[tuple[str, ...]] = tuple(data.get("terrain", ()))
        self.stops: Final[list[Stop]] = [Stop(stop, rotation) for stop in data.get("stops", ())]
        self.cities: Final[int] = sum(1 for stop in self.stops if stop.is_city)
        self.towns: Final[int] = len(self.stops) - self.cities
        # Plain track, as pairs of sides, the lower first.
        self.track: Final[list[tuple[int, int]]] = sorted(
            _piece(a + rotation, b + rotation) for a, b in data.get("track", ())
        )
        # By side: the stop that it leads to, or -1; the sides to which plain track leads; and all
        # the sides at which a train can leave.
        self.stop_at: Final[list[int]] = [-1] * 6
        self.plain: Final[list[list[int]]] = [[] for _ in range(6)]
        self.exits = 0  # a bit for each side with track
        for a, b in self.track:
            self.plain[a].append(b)
            self.plain[b].append(a)
            self.exits |= 1 << a | 1 << b
        self.onward: Final[list[list[int]]] = [sides.copy() for sides in self.plain]
        for index, stop in enumerate(self.stops):
            for side in stop.sides:
                if self.stop_at[side] >= 0 or not set(self.plain[side]) <= set(stop.sides):
                    # A route's notation can only say that it goes around a stop.
                    raise ValueError(f"On {name}, one side leads to a stop and somewhere else.")
                self.exits |= 1 << side
                self.stop_at[side] = index
                if not stop.is_offboard:
                    self.onward[side][:] = [other for other in stop.sides if other != side]

    def looks_like(self, other: "Face") -> bool:
        mine, theirs = [stop.sides for stop in self.stops], [stop.sides for stop in other.stops]
        return self.track == other.track and sorted(mine) == sorted(theirs)

    def heir(self, stop: int, new: "Face") -> int:
        """The stop of `new` that takes over this face's stop with all its track, or -1."""
        old = self.stops[stop]
        if not old.sides:
            return min(stop, len(new.stops) - 1)
        heir = new.stop_at[old.sides[0]]
        for side in old.sides:
            if new.stop_at[side] != heir:
                return -1
        return heir


def _piece(a: int, b: int) -> tuple[int, int]:
    return min(a % 6, b % 6), max(a % 6, b % 6)


@final
class Tile:
    """A kind of tile in the supply."""

    def __init__(self, index: int, name: str, data: dict[str, Any]) -> None:
        self.index: Final = index
        self.name: Final = name
        self.count: Final[int | None] = data.get("count")  # None is unlimited
        self.only_by_power: Final[bool] = data.get("only_by_power", False)
        # By rotation. Rotations that give the same picture share the face of the lowest.
        self.faces: Final[list[Face]] = []
        for rotation in range(6):
            face = Face(name, data, rotation)
            alike = [lower for lower in self.faces if lower.looks_like(face)]
            self.faces.append(alike[0] if alike else face)
        self.colour: Final[int] = self.faces[0].colour
